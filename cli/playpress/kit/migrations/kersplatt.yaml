# The kit.yaml that a copy made by release 0.1.0 lacks. It never changes.
format: 1
about: Race your dough pawns home, before somebody squashes them.
ages: 6+
minutes: 20-30
needs: Modelling dough, scissors and tape
game: game.yaml
engine: kersplatt
players: [2, "{{ len(seats) }}"]
sets: true
cover: cover.yaml
options:
  board:
    help: Board size
    choices: [standard, one-sheet, large]
    labels: {standard: Standard (two sheets), one-sheet: Small (one sheet), large: Large (four sheets)}
parts:
  rules: {file: rules.yaml, per: table, help: The rules}
  board: {file: board.yaml, per: table, help: The board}
  deck: {file: deck.yaml, per: table, help: The cards}
