# The kit.yaml that a copy made by release 0.1.0 lacks. It never changes.
format: 1
about: Pick a silly spell each turn, and colour in the finest castle.
ages: 6+
minutes: 20-30
needs: Crayons, pencils and scissors
game: game.yaml
engine: kingdom
players: [1, any]
cover: cover.yaml
options:
  symbols:
    help: Symbols
    choices: "{{ all_symbols }}"
    labels: {heart: heart, star: star, crown: crown, flower: flower, gem: gem, bolt: bolt}
    count: "{{ len(symbols) }}"
  default_title: {help: The players' title, type: text, personal: title}
  turns_per_page: {help: Turns on a page (fewer are bigger), type: int, least: 1, most: 36}
  words_first: {help: Put the class’s words on the cards that come most, default: false, for_a_class: true}
parts:
  rules: {file: rules.yaml, per: kit, help: The rules}
  spellbook: {file: spellbook.yaml, per: table, help: The spellbook}
  playmat: {file: playmat.yaml, per: table, help: A playmat for each player}
  deck: {file: deck.yaml, per: kit, extra: true, help: Cards to shuffle yourself}
  slides: {file: slides.yaml, per: table, extra: true, together: true, help: The spellbook as slides}
  web: {file: web.yaml, per: table, web: true, help: The Spellbook on a screen}
