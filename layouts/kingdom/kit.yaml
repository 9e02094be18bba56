# What `playpress print` makes of this folder.
format: 1
title: Sparkle*Kingdom
about: !t Pick a silly spell each turn, and colour in the finest castle.
ages: 6+
minutes: 20-30
needs: !t Crayons, pencils and scissors
game: game.yaml
engine: kingdom
players: [1, any]
cover: cover.yaml
pictures:
  hero: {help: !t The castle’s kitty, figure: true}
  logo: {help: !t The game’s name as a picture}
  background: {help: !t The sky behind the castle}
  back: {help: !t The back of the cards}
  rainbow: {help: !t "The Wild card’s picture, in place of the rainbow", figure: true}
  symbol-heart: {help: !t The heart symbol, figure: true}
  symbol-star: {help: !t The star symbol, figure: true}
  symbol-crown: {help: !t The crown symbol, figure: true}
  symbol-flower: {help: !t The flower symbol, figure: true}
  symbol-gem: {help: !t The gem symbol, figure: true}
  symbol-bolt: {help: !t The bolt symbol, figure: true}
terms:
  kitty: {word: !t:card Kitty, help: !t The card that shows the hero}
  sparkle: {word: !t:card Sparkle, help: !t The other card that fills a bonus space}
  princess: {word: !t Princess, help: !t Each player’s title}
  kingdom: {word: !t Kingdom, help: !t What each player rules}
  bonus: {word: !t Sparkle Kitty Bonus, help: !t The space under each tower}
  shiny: {word: !t:term Shiny, plural: !t:term Shinies, help: !t What a player loses when no card fits}
  moon: {word: !t:term moon, help: !t Where a player keeps them}
  hole: {word: !t:term hole, plural: !t:term holes, help: !t The place for one of them}
  rainbow: {word: !t:term rainbow, help: !t What has a stripe for each Wild}
  example_kingdom: {word: !t Giggleland, alone: true, help: !t The name in the scoring example}
symbols:
  heart: {word: !t:symbol heart, alone: true}
  star: {word: !t:symbol star, alone: true}
  crown: {word: !t:symbol crown, alone: true}
  flower: {word: !t:symbol flower, alone: true}
  gem: {word: !t:symbol gem, alone: true}
  bolt: {word: !t:symbol bolt, alone: true}
options:
  symbols:
    help: !t Symbols
    choices: "{{ all_symbols }}"
    labels: {heart: !t:symbol heart, star: !t:symbol star, crown: !t:symbol crown, flower: !t:symbol flower, gem: !t:symbol gem, bolt: !t:symbol bolt}
    count: "{{ len(symbols) }}"
  default_title: {help: !t Title, type: text, personal: title}
  default_kingdom: {help: !t Kingdom, type: text, personal: kingdom}
  playmat:
    help: !t Playmat
    choices: [standard, large, starter, junior]
    labels: {standard: !t:playmat Standard, large: !t "Large, with handwriting lines", starter: !t "Starter, with only towers and words", junior: !t "Junior, for ages 4 to 6"}
    default: standard
    personal: playmat
  large_print: {help: !t Large print, default: false, personal: large_print}
  colour_ticks: {help: !t Patterns to tick beside each window, default: false, personal: colour_ticks}
  headline: {help: !t Headline, type: text}
  turns_per_page: {help: !t Turns on a page (fewer are bigger), type: int, least: 1, most: 36}
  short_spellbook: {help: !t Only the turns that a game needs, default: false}
  reveal:
    help: !t How the spellbook hides its turns
    choices: [cut, fold]
    labels: {cut: !t Cut apart, fold: !t "Folded once, with no cutting"}
    default: cut
  words_first: {help: !t Put the class’s words on the cards that come most, default: false, for_a_class: true, only_with: words}
  rules_for_each_table: {help: !t Rules for each table, default: false, only_with: class}
  playmats_for_each_game: {help: !t New playmats for each game, default: false, only_with: games}
  box_stock: {help: !t Thickness of one card in mm, type: float, least: 0.05, most: 2}
parts:
  rules: {file: rules.yaml, per: "{{ 'table' if rules_for_each_table else 'kit' }}", help: !t The rules}
  starter_rules: {file: starter-rules.yaml, per: "{{ 'table' if rules_for_each_table else 'kit' }}", help: !t The rules for starter playmats}
  junior_rules: {file: junior-rules.yaml, per: kit, help: !t The rules for junior playmats}
  spellbook: {file: spellbook.yaml, per: table, help: !t The spellbook}
  playmat: {file: playmat.yaml, per: "{{ 'game' if playmats_for_each_game else 'table' }}", help: !t A playmat for each player}
  deck: {file: deck.yaml, per: kit, extra: true, help: !t Cards to shuffle yourself}
  box: {file: box.yaml, per: kit, extra: true, help: !t A box for the cards}
  slides: {file: slides.yaml, per: table, extra: true, together: true, help: !t The spellbook as slides}
  tally: {file: tally.yaml, per: kit, extra: true, help: !t A tally sheet for a whole class’s “most” contests}
  web: {file: web.yaml, per: table, web: true, help: !t The Spellbook on a screen}
presets:
  quick:
    help: !t A first game on the fewest sheets, with nothing to cut
    options: {playmat: starter, short_spellbook: true, reveal: fold}
  weekly:
    help: !t A class’s weekly pack, with its words first and nothing to cut
    options: {words_first: true, short_spellbook: true, reveal: fold}
