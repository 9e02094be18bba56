# The finished playmat that the rules score as a worked example.
format: 1
include: [game.yaml]
data:
  # Read again, because a class's own words replace `words`.
  example_words: {file: words.csv}
let:
  # The example takes its words from the table by their place. A short table is repeated.
  spells: "{{ [example_words[i % len(example_words)].word for i in range(60)] }}"
  # The lines of the score chart that it earns.
  earned:
    towers: "{{ sum([plan.points for plan in towers]) }}"
    both_2_story: "{{ get(points, 'both_2_story', 0) }}"
    both_3_story: "{{ get(points, 'both_3_story', 0) }}"
    same_colour_towers: "{{ points.same_colour_towers }}"
    most_symbols: "{{ 2 * points.most_symbol }}"
    most_colours: "{{ 2 * points.most_colour }}"
    doubles: "{{ 2 * points.double }}"
    most_doubles: "{{ 2 * points.double }}"
    doors: "{{ sum([plan.points for plan in doors[:1]]) }}"
    shiny: "{{ max(shiny_holes - 1, 0) * points.shiny }}"
    bonus_spaces: "{{ points.bonus_space }}"
  example:
    symbols: [heart, star, crown, flower]
    # Left to right, each from its top window down. `bonus` is the card in the space beneath, or false.
    # A window filled by a special card has no symbol, and that card's name for a word.
    towers:
      - windows:
          - {kind: spell, colour: red, symbol: heart, word: "{{ spells[0] }}", circled: true}
          - {kind: spell, colour: red, symbol: heart, word: "{{ spells[1] }}", circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: blue, symbol: star, word: "{{ spells[26] }}", circled: false}
          - {kind: spell, colour: blue, symbol: crown, word: "{{ spells[28] }}", circled: true}
          - {kind: wild, colour: blue, symbol: "", word: !t:card Wild, circled: false}
        bonus: {kind: kitty, colour: blue, word: !t:card Kitty}
      - windows:
          - {kind: spell, colour: green, symbol: star, word: "{{ spells[15] }}", circled: false}
          - {kind: spell, colour: yellow, symbol: crown, word: "{{ spells[40] }}", circled: false}
          - {kind: spell, colour: purple, symbol: flower, word: "{{ spells[54] }}", circled: false}
          - {kind: spell, colour: blue, symbol: heart, word: "{{ spells[25] }}", circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: red, symbol: star, word: "{{ spells[2] }}", circled: false}
          - {kind: spell, colour: red, symbol: flower, word: "{{ spells[6] }}", circled: false}
          - {kind: sparkle, colour: red, symbol: "", word: !t:card Sparkle, circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: yellow, symbol: star, word: "{{ spells[38] }}", circled: false}
          - {kind: spell, colour: yellow, symbol: star, word: "{{ spells[39] }}", circled: false}
        bonus: false
    doors:
      - {symbol: crown, filled: [red, yellow, blue]}
      - {symbol: flower, filled: [green]}
      - {symbol: "", filled: []}
    shinies_lost: 1
    wilds_used: [blue]
    rival_doubles: 1
    # Count what is on the paper: a door's symbol once, and each of its coloured squares.
    symbol_counts:
      - {symbol: heart, count: 3, rival: 4, points: 0}
      - {symbol: star, count: 5, rival: 2, points: "{{ points.most_symbol }}"}
      - {symbol: crown, count: 3, rival: 3, points: "{{ points.most_symbol }}"}
      - {symbol: flower, count: 3, rival: 5, points: 0}
    colour_counts:
      - {colour: red, count: 6, rival: 4, points: "{{ points.most_colour }}"}
      - {colour: green, count: 2, rival: 5, points: 0}
      - {colour: blue, count: 6, rival: 3, points: "{{ points.most_colour }}"}
      - {colour: yellow, count: 4, rival: 5, points: 0}
      - {colour: purple, count: 1, rival: 4, points: 0}
    score: "{{ earned }}"
    total: >-
      {{ earned.towers + earned.both_2_story + earned.both_3_story + earned.same_colour_towers + earned.most_symbols
      + earned.most_colours + earned.doubles + earned.most_doubles + earned.doors + earned.shiny + earned.bonus_spaces }}
