# What `playpress print` makes of this folder.
format: 1
title: Sparkle*Kingdom
about: Pick a silly spell each turn, and colour in the finest castle.
ages: 6+
minutes: 20-30
needs: Crayons, pencils and scissors
game: game.yaml
engine: kingdom
players: [1, any]
cover: cover.yaml
options:
  symbols: {help: Symbols, choices: "{{ all_symbols }}", count: "{{ len(symbols) }}"}
  default_title: {help: The players' title, type: text}
  turns_per_page: {help: Turns on a page (fewer are bigger), type: int, least: 1, most: 36}
parts:
  rules: {file: rules.yaml, per: kit, help: The rules}
  spellbook: {file: spellbook.yaml, per: table, help: The spellbook}
  playmat: {file: playmat.yaml, per: table, help: A playmat for each player}
  deck: {file: deck.yaml, per: kit, extra: true, help: Cards to shuffle yourself}
  slides: {file: slides.yaml, per: table, extra: true, together: true, help: The spellbook as slides}
  web: {file: web.yaml, per: table, web: true, help: The Spellbook on a screen}
