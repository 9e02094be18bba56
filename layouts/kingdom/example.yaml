# The finished playmat that the rules score as a worked example.
format: 1
let:
  example:
    symbols: [heart, star, crown, flower]
    # Left to right, each from its top window down. `bonus` is the card in the space beneath, or false.
    # A window filled by a special card has no symbol, and that card's name for a word.
    towers:
      - windows:
          - {kind: spell, colour: red, symbol: heart, word: !t:spell Cuddle, circled: true}
          - {kind: spell, colour: red, symbol: heart, word: !t:spell Jelly, circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: blue, symbol: star, word: !t:spell Comet, circled: false}
          - {kind: spell, colour: blue, symbol: crown, word: !t:spell Penguin, circled: true}
          - {kind: wild, colour: blue, symbol: "", word: !t:card Wild, circled: false}
        bonus: {kind: kitty, colour: blue, word: !t:card Kitty}
      - windows:
          - {kind: spell, colour: green, symbol: star, word: !t:spell Noodle, circled: false}
          - {kind: spell, colour: yellow, symbol: crown, word: !t:spell Banana, circled: false}
          - {kind: spell, colour: purple, symbol: flower, word: !t:spell Pixie, circled: false}
          - {kind: spell, colour: blue, symbol: heart, word: !t:spell Panda, circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: red, symbol: star, word: !t:spell Rocket, circled: false}
          - {kind: spell, colour: red, symbol: flower, word: !t:spell Poppy, circled: false}
          - {kind: sparkle, colour: red, symbol: "", word: !t:card Sparkle, circled: false}
        bonus: false
      - windows:
          - {kind: spell, colour: yellow, symbol: star, word: !t:spell Sunny, circled: false}
          - {kind: spell, colour: yellow, symbol: star, word: !t:spell Waffle, circled: false}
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
      - {symbol: star, count: 5, rival: 2, points: 3}
      - {symbol: crown, count: 3, rival: 3, points: 3}
      - {symbol: flower, count: 3, rival: 5, points: 0}
    colour_counts:
      - {colour: red, count: 6, rival: 4, points: 3}
      - {colour: green, count: 2, rival: 5, points: 0}
      - {colour: blue, count: 6, rival: 3, points: 3}
      - {colour: yellow, count: 4, rival: 5, points: 0}
      - {colour: purple, count: 1, rival: 4, points: 0}
    # The score chart.
    score:
      towers: 20
      both_2_story: 2
      both_3_story: 3
      same_colour_towers: 5
      most_symbols: 6
      most_colours: 6
      doubles: 2
      most_doubles: 2
      bad_doubles: 0
      doors: 5
      all_doors: 0
      shiny: 8
      no_shiny_used: 0
      no_shiny_left: 0
      bonus_spaces: 4
      no_wilds: 0
      all_wilds: 0
    total: 63
