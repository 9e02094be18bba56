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
  default_title: {help: The players' title, type: text, personal: title}
  turns_per_page: {help: Turns on a page (fewer are bigger), type: int, least: 1, most: 36}
  short_spellbook: {help: Only the turns that a game needs, default: false}
  reveal:
    help: How the spellbook hides its turns
    choices: [cut, fold]
    labels: {cut: Cut apart, fold: "Folded once, with no cutting"}
    default: cut
  words_first: {help: Put the class’s words on the cards that come most, default: false, for_a_class: true}
  rules_for_each_table: {help: Rules for each table, default: false}
  playmats_for_each_game: {help: New playmats for each game, default: false}
parts:
  rules: {file: rules.yaml, per: "{{ 'table' if rules_for_each_table else 'kit' }}", help: The rules}
  spellbook: {file: spellbook.yaml, per: table, help: The spellbook}
  playmat: {file: playmat.yaml, per: "{{ 'game' if playmats_for_each_game else 'table' }}", help: A playmat for each player}
  deck: {file: deck.yaml, per: kit, extra: true, help: Cards to shuffle yourself}
  slides: {file: slides.yaml, per: table, extra: true, together: true, help: The spellbook as slides}
  tally: {file: tally.yaml, per: kit, extra: true, help: A tally sheet for a whole class’s “most” contests}
  web: {file: web.yaml, per: table, web: true, help: The Spellbook on a screen}
