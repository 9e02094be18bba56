# The rules: how to play on the first page; the end and a scored example on the second, in rules-score.yaml.
# Every picture is made from the playmat's and the deck's own components, filled in from example.yaml.
format: 1
title: Sparkle*Kingdom rules
include: [cards.yaml, sky.yaml, wall.yaml, example.yaml, rules-parts.yaml, rules-score.yaml]
print: {mode: page, back_to_back: true}

let:
  # As tall as the paper allows: the spare height goes between the sections.
  height: "{{ max(248, min(258, floor(page.height))) }}"
  # The first page follows two cards: one goes into a tower and one onto a door.
  tower_card: "{{ example.towers[0].windows[1] }}"
  door_card: "{{ example.towers[1].windows[1] }}"
  special_words:
    - >-
      <b>Wild:</b> colour in an unused stripe of your Magical Rainbow, then play that colour in a tower or on a door.
      Each stripe works only once.
    - >-
      <b>Sparkle, Kitty:</b> play its colour in a tower or on a door. Or colour in the kitty under any tower, for
      {{ points.bonus_space }} points if, at the end, it fits that tower’s colour rule.
    - >-
      <b>Dark Magic:</b> spend a Shiny to black out a window you have filled. It stays filled, but its colour and symbol no longer count.

components:
  getting_ready:
    size: [197, 30]
    body:
      - image: {file: rules-crayons.svg, size: [25, 27]}
        anchor: left
      - anchor: top-left
        at: [27, 0]
        topic:
          heading: You need
          width: 53
          lines: [3, 2]
          paragraphs:
            - "A <b>playmat</b> and pencil each. <b>Crayons:</b> {{ join(crayons, ', ') }} and black."
            - One <b>Spellbook</b> and scissors, or the <b>deck</b>.
      - image: {file: rules-book.svg, size: [22, 25]}
        anchor: left
        at: [86, 0]
      - anchor: top-right
        topic:
          heading: Get ready
          width: 86
          lines: [2, 3]
          paragraphs:
            - Put your name and your kingdom’s on the clouds, and the game’s symbols in your scroll’s rings.
            - >-
              Cut up the <b>Spellbook</b> and hide the coming turns, as its pictures show.
              Or shuffle the <b>deck</b> and put it face down.

  a_turn:
    size: [197, 43]
    body:
      - panel: {size: [197, 43], fill: rose}
      - for: card, x, lean in [[tower_card, 17, -5], [door_card, 41.5, 5]]
        spell_card: {card: "{{ card }}"}
        scale: 0.41
        rotate: "{{ lean }}"
        anchor: left
        pivot: centre
        at: ["{{ x }}", 0]
      - heading: {value: "Each turn, everyone plays at once", width: 99}
        anchor: top-left
        at: [58, 3]
      - anchor: top-left
        at: [58, 10.8]
        steps:
          width: 99
          lines:
            - "<b>Show two cards:</b> uncover the Spellbook’s next turn, or flip two from the deck. Everybody shares them."
            - "<b>Pick one</b> for a tower or a door. You must if you can, but you may refuse a Wild or Dark Magic."
            - "<b>Used neither?</b> Lose a Shiny: fill a hole in your moon, unless you circled a Double (see the next page)."
      - moon: {lost: 1}
        scale: 0.86
        anchor: right
        at: [-1.5, 0]

  towers_and_doors:
    size: [197, 54]
    body:
      - tower: {plan: "{{ towers[0] }}", windows: ["{{ tower_card }}"], captions: false}
        scale: "{{ min(0.76, 52 / (tower_head + towers[0].stories * story_height)) }}"
        anchor: bottom-left
        at: [0.5, -2.4]
      - for: x in [0.5, 101.5]
        rect: {size: [39.5, 2.4], radius: 1.2, fill: leaf, stroke: ink}
        anchor: bottom-left
        at: ["{{ x }}", -0.2]
      - anchor: top-left
        at: [43, 0]
        topic:
          heading: Towers
          width: 54
          lines: [4, 4, 2]
          paragraphs:
            - <b>Draw</b> the symbol in an empty window, <b>colour</b> the window to match, and <b>write</b> the word beside it.
            - "Obey the tower’s sign: all the same (=) or all different (≠). Never write a word that is already in any tower."
            - <b>Tower full?</b> Circle its flag and read your silly spell aloud!
      - door: {plan: "{{ doors[0] }}", symbol: "{{ door_card.symbol }}", filled: ["{{ door_card.colour }}"]}
        scale: "{{ min(0.96, 3.5 / len(doors[0].colours)) }}"
        anchor: bottom-left
        pivot: bottom
        at: [121.2, -2.4]
      - small_card: {card: "{{ door_card }}"}
        anchor: top-left
        pivot: top
        at: [121.2, 1]
      - path: {d: M0 0 H3.6 L1.8 2.4 Z, fill: berry, stroke: berry}
        anchor: top-left
        pivot: top
        at: [121.2, 18.8]
      - anchor: top-right
        topic:
          heading: Doors
          width: 53
          lines: [3, 4, 2]
          paragraphs:
            - "The circle takes the first card’s symbol: <b>draw</b> it, then <b>colour</b> the card’s square."
            - Later cards need that symbol and an empty square of their colour. Any word will do, even one you have used.
            - <b>Door full?</b> Circle its shield and give the table a knock!

  special_card_rules:
    size: [197, 78]
    body:
      - panel: {size: [197, 78], fill: mist}
      - heading: {value: Special cards}
        anchor: top-left
        at: [4, 3]
      - anchor: top
        at: [0, 10]
        group:
          size: [197, 28]
          of:
            - for: kind, colour, x in [['wild', '', -79.3], ['sparkle', colours[1], -15.2], ['kitty', colours[2], 16], ['dark', '', 49.5]]
              wide_card: {card: {kind: "{{ kind }}", colour: "{{ colour }}", symbol: "", word: ""}}
              scale: 0.4
              at: ["{{ x }}", 0]
            - rainbow: {used: ["{{ colours[0] }}"], captions: false}
              scale: 0.5
              at: [-48.5, 0]
            - at: [80.5, 0]
              scale: 1.25
              group:
                - image: {file: castle-window.svg, size: [17, 16.2]}
                - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: ink}
                  at: [0, -0.4]
      - anchor: top
        at: [0, 39.5]
        row:
          gap: 4
          align: top
          of:
            - for: words in special_words
              text: {rich: "{{ markup(words) }}", size: [60.5, 23], pt: 10, min_pt: 6, align: left, valign: top}
      - anchor: bottom
        at: [0, -2.5]
        group:
          - rect: {size: [192, 12], radius: 2.8, fill: white}
          - text:
              rich: >-
                <b>Wild, Sparkle and Kitty have no symbol,</b> so they fit any symbol rule. On a new door, leave the circle
                for a later card. In a tower, write the card’s name as the word: it may repeat, and is never a Double.
              size: [187, 10]
              pt: 10
              min_pt: 6

pieces:
  - size: [197, "{{ height }}"]
    label: how to play
    front:
      - anchor: top
        column:
          size: [197, "{{ height - 2 }}"]
          justify: spread
          of:
            - masthead: {words: "Pick a spell, colour your castle, score the most!", badge: "How to\nplay"}
            - getting_ready: {}
            - a_turn: {}
            - towers_and_doors: {}
            - special_card_rules: {}
  - size: [197, "{{ height }}"]
    label: scoring
    front:
      - anchor: top
        column:
          size: [197, "{{ height - 2 }}"]
          justify: spread
          of: [doubles_and_end: {}, example_castle: {}, example_scroll: {}]
