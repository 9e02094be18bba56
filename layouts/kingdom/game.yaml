# The game itself. The playmat and cards are drawn from this, and `playpress playtest` plays it.
format: 1
title: Sparkle*Kingdom
let:
  colours: [red, green, blue, yellow, purple]
  all_symbols: [heart, star, crown, flower, gem, bolt]
  symbol_names: {
    heart: !t:symbol heart, star: !t:symbol star, crown: !t:symbol crown,
    flower: !t:symbol flower, gem: !t:symbol gem, bolt: !t:symbol bolt}
  # `--symbols` and `--code` replace these two.
  symbols: [heart, star, crown, flower]
  code: SAMPLE-24
  spell_copies: 3
  # Sparkle and Kitty cards come in every colour: `copies` of each.
  specials:
    - {kind: wild, copies: 10}
    - {kind: sparkle, copies: 1}
    - {kind: kitty, copies: 1}
    - {kind: dark, copies: 4}
  # Left to right. `colours` and `symbols` say whether a tower's windows are all the same or all different.
  towers:
    - {stories: 2, colours: same, symbols: same, points: 2}
    - {stories: 3, colours: same, symbols: different, points: 3}
    - {stories: 4, colours: different, symbols: different, points: 10}
    - {stories: 3, colours: same, symbols: different, points: 3}
    - {stories: 2, colours: same, symbols: same, points: 2}
  doors:
    - {colours: [red, yellow, blue], points: 5}
    - {colours: [red, green, blue, purple], points: 8}
    - {colours: [green, yellow, purple], points: 5}
  shiny_holes: 5
  # The junior playmat, our own variant, has a tower of `windows` for each colour. A window is worth a star, and a
  # tower of matching symbols `match_stars` more. `flowers` are to colour when neither card fits.
  junior: {windows: 2, match_stars: 1, flowers: 12}
  # The starter playmat, our own variant, has these towers with only their colour rules. These are the points for each
  # written word, each circled word, and each story of a full tower.
  starter: {word: 1, double: 1, story: 1}
  # A generated code is printed only if simulated players finish within this many turns: the first page.
  finish_within: 36
  points:
    both_2_story: 2
    both_3_story: 3
    same_colour_towers: 5
    most_symbol: 3
    most_colour: 3
    double: 1
    bad_double: -3
    all_doors: 10
    shiny: 2
    no_shiny_used: 4
    no_shiny_left: -6
    bonus_space: 4
    no_wilds: 6
    all_wilds: 12
data:
  words: {file: words.csv}
  # The deck for the chosen symbols. Rows: kind, colour, symbol, word.
  cards:
    source: kingdom.cards
    with:
      colours: "{{ colours }}"
      all_symbols: "{{ all_symbols }}"
      symbols: "{{ symbols }}"
      words: "{{ words }}"
      spell_copies: "{{ spell_copies }}"
      specials: "{{ specials }}"
    expect: 144
  # The deck as this code deals it. Rows: number, cards (two of the rows above).
  turns:
    source: kingdom.turns
    with: {cards: "{{ cards }}", code: "{{ code }}"}
