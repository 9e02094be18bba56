# The rules: how to play is here, the special cases are in rules-special.yaml and a scored example in rules-score.yaml.
# Every picture is made from the playmat's and the deck's own components, filled in from example.yaml.
format: 1
title: !t Sparkle*Kingdom rules
include: [cards.yaml, sky.yaml, wall.yaml, example.yaml, rules-parts.yaml, rules-special.yaml, rules-score.yaml]
print: {mode: page, back_to_back: true, note: "{{ translation_note() }}"}

let:
  # As in kit.yaml.
  youngest: 6
  minutes: 20–30
  # The first page follows two cards: one goes into a tower and one onto a door.
  tower_card: "{{ example.towers[0].windows[1] }}"
  door_card: "{{ example.towers[1].windows[1] }}"

components:
  getting_ready:
    body:
      - row:
          gap: 3
          align: top
          widths: [23, 57, 25, full]
          of:
            - image: {file: rules-crayons.svg, size: [23, 27]}
            - column:
                gap: 1.5
                of:
                  - heading: !t You need
                  - !t A <b>playmat</b> and a pencil each, and one <b>Spellbook</b> to share.
                  - !t "<b>Crayons:</b> {{ crayons }} and black."
            - image: {file: rules-book.svg, size: [22, 27]}
              anchor: right
            - column:
                gap: 1.5
                of:
                  - heading: !t Get ready
                  - !t Name yourself and your kingdom on the clouds.
                  - !t Cut or fold the <b>Spellbook</b> and hide its turns, as its pictures show. Choose a reader to uncover them. The reader plays too.

  a_turn:
    body:
      - tint: {fill: rose}
      - margin: [3, 2, 3, 4]
        row:
          gap: 3
          widths: [51, full, 33]
          of:
            - group:
                size: [51, 39]
                of:
                  - {spell_card: {card: "{{ tower_card }}"}, scale: 0.41, rotate: -5, at: [-12.7, 0]}
                  - {spell_card: {card: "{{ door_card }}"}, scale: 0.41, rotate: 5, at: [11.7, 0]}
            - column:
                gap: 1.8
                of:
                  - heading: !t Each turn, everyone plays at once
                  - list:
                      gap: 1.6
                      indent: 8
                      marker: {step_number: {number: "{{ nth }}"}}
                      of:
                        - !t <b>Uncover the next two cards</b> and read them out. They are for everybody, so you may all pick the same.
                        - !t <b>Pick one</b> and play it on your playmat. You must if you can, but you may refuse a Wild or Dark Magic.
                        - !t "<b>Played neither?</b> Lose one of your {{ shiny_holes }} Shinies: fill a hole in your moon. With none left, just play on."
            - moon: {lost: 1}
              scale: 0.78

  # A picture standing on a strip of grass.
  lawn:
    body:
      - rect: {size: [39.5, 2.4], radius: 1.2, fill: leaf, stroke: ink}

  towers_and_doors:
    body:
      - row:
          gap: 3
          align: top
          widths: [40, full, 40, full]
          of:
            - column:
                - tower: {plan: "{{ towers[0] }}", kind: example, windows: ["{{ tower_card }}"]}
                  fit_in: [39.5, 52]
                - lawn: {}
            - column:
                gap: 1.5
                of:
                  - heading: !t Towers
                  - !t <b>Draw</b> the symbol in any empty window, <b>colour</b> the window to match, and <b>write</b> the word beside it.
                  - !t Obey the tower’s sign. Its colours (the crayons) and its symbols must be all the same (=) or all different (≠).
                  - !t Never write a word that is already in one of your towers.
                  - !t <b>Tower full?</b> Circle its flag and read its silly words aloud!
            - column:
                - small_card: {card: "{{ door_card }}"}
                  margin: [0, 1]
                - path: {d: M0 0 H3.6 L1.8 2.4 Z, fill: berry, stroke: berry}
                  margin: [0.8, 0, 1.2, 0]
                - door: {number: 0, symbol: "{{ door_card.symbol }}", filled: ["{{ door_card.colour }}"]}
                  fit_in: [39.5, auto]
                  max_scale: 0.96
                - lawn: {}
            - column:
                gap: 1.5
                of:
                  - heading: !t Doors
                  - !t A card needs an empty square of its colour. <b>Colour</b> that square, and <b>draw</b> the symbol in the circle if it is empty.
                  - !t Every later card on that door needs the same symbol. Two doors may share a symbol.
                  - !t Write no word. Any word will do, even one that you have used.
                  - !t <b>Door full?</b> Circle its shield and give the table a knock!

  doubles:
    body:
      - tint: {fill: mist}
      - margin: [4, 3]
        row:
          gap: 5
          widths: [full, 26]
          of:
            - column:
                gap: 1.5
                of:
                  - heading: !t Doubles
                  - !t Is a card’s word in your towers from an earlier turn? <b>Shout it and circle it,</b> for points at the end. Have you got both words? Shout <b>“Double-Double!”</b> and circle both.
                  - !t "Then play a card (the circled word only on a door), or pass: <b>a new circle saves your Shiny</b> this turn. A word is circled only once, so it cannot save you again."
            - column:
                gap: 1
                of:
                  - shout: {words: !t "Double {{ double_word }}!"}
                  - group:
                      - text: {value: "{{ double_word }}", size: [20, 8], font: title, pt: 15, min_pt: 8}
                      - ellipse: {size: [24, 10], stroke: berry, stroke_width: 0.6}
                        rotate: -4

pieces:
  - size: [197, "{{ page.height }}"]
    front:
      - margin: [0, 0, 2.5, 0]
        flow:
          gap: 3
          max_gap: 11
          of:
            - column:
                gap: 1.5
                of:
                  - masthead: {words: !t "Pick a spell, colour your castle, score the most!", badge: !t How to play}
                  - paragraph:
                      value: !t "Ages {{ youngest }} and up  ·  {{ minutes }} minutes  ·  Any number of players"
                      align: centre
                      weight: 500
                      fill: berry
            - getting_ready: {}
            - a_turn: {}
            - towers_and_doors: {}
            - doubles: {}
            - {special_card_rules: {}, paging: whole}
            - the_end: {}
            - questions: {}
            - {example_castle: {}, margin: [0, 0, 4, 0], paging: keep-with-next}
            - example_scroll: {}
            - who_wins: {}
