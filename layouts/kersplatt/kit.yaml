# What `playpress print` makes of this folder.
format: 1
title: Kersplatt!
about: !t Race your dough pawns home, before somebody squashes them.
ages: 6+
minutes: 20-30
needs: !t Modelling dough, scissors and tape
game: game.yaml
engine: kersplatt
players: [2, "{{ len(seats) }}"]
sets: true
cover: cover.yaml
options:
  board:
    help: !t Board size
    choices: [standard, one-sheet, large]
    labels: {standard: !t Standard (two sheets), one-sheet: !t Small (one sheet), large: !t Large (four sheets)}
  draw_from:
    help: !t Cards
    choices: [deck, sheet, screen]
    labels: {deck: !t A deck to cut out, sheet: !t "One sheet, with no cutting", screen: !t Slides on a screen}
    default: deck
  play_with:
    help: !t Pawns
    choices: [dough, paper, counters]
    labels: {dough: !t Modelling dough, paper: !t Paper pawns, counters: !t Buttons or other small things}
    default: dough
  numbers:
    help: !t What the number cards show
    choices: [digits, dots, words, add, subtract, divide]
    labels: {digits: !t Digits, dots: !t Dots, words: !t Words, add: !t Adding, subtract: !t Taking away, divide: !t Dividing}
    default: digits
  headline: {help: !t A headline for the board, type: text}
  box_stock: {help: !t Thickness of one card in mm, type: float, least: 0.05, most: 2}
pictures:
  hero: {help: !t The main character, figure: true}
  hero-red: {help: !t The red character, figure: true}
  hero-yellow: {help: !t The yellow character, figure: true}
  hero-green: {help: !t The green character, figure: true}
  hero-blue: {help: !t The blue character, figure: true}
  flat: {help: !t The squashed character, figure: true}
  hand: {help: !t The hand that squashes, figure: true}
  pot: {help: !t Where the pawns start, figure: true}
  house: {help: !t Where the pawns finish, figure: true}
  shape-red: {help: !t The red shape, figure: true}
  shape-yellow: {help: !t The yellow shape, figure: true}
  shape-green: {help: !t The green shape, figure: true}
  shape-blue: {help: !t The blue shape, figure: true}
  logo: {help: !t The name of the game}
  splat: {help: !t The shape behind the name}
  background: {help: !t The board’s background}
  back: {help: !t The back of the cards}
terms:
  squash_card: {word: KERSPLATT, help: !t The card that squashes a pawn}
  pot: {word: !t pot, help: !t Where the pawns start}
parts:
  rules: {file: rules.yaml, per: table, help: !t The rules}
  board: {file: board.yaml, per: table, help: !t The board}
  deck:
    file: deck.yaml
    per: "{{ 'game' if numbers in ['add', 'subtract', 'divide'] else 'table' }}"  # sums vary by game code
    extra: "{{ draw_from != 'deck' }}"
    help: !t The cards
  draws: {file: draws.yaml, per: table, extra: "{{ draw_from != 'sheet' }}", help: !t The shuffled cards on one sheet}
  slides: {file: slides.yaml, per: class, extra: "{{ draw_from != 'screen' }}", together: true, help: !t The shuffled cards as slides}
  pawns: {file: pawns.yaml, per: table, extra: "{{ play_with != 'paper' }}", help: !t Paper pawns}
  box: {file: box.yaml, per: table, extra: true, help: !t A box for the cards}
presets:
  quick:
    help: !t A small board and a sheet of shuffled cards, with nothing to cut
    per: {rules: kit}
    options: {board: one-sheet, draw_from: sheet, play_with: counters}
