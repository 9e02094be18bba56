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
  box_stock: {help: !t Thickness of one card in mm, type: float, least: 0.05, most: 2}
parts:
  rules: {file: rules.yaml, per: table, help: !t The rules}
  board: {file: board.yaml, per: table, help: !t The board}
  deck: {file: deck.yaml, per: table, help: !t The cards}
  box: {file: box.yaml, per: table, extra: true, help: !t A box for the cards}
