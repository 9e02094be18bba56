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
          widths: [18, 62, 20, full]
          of:
            - image: {file: rules-crayons.svg, size: [18, 21]}
            - column:
                gap: 1.5
                of:
                  - heading: !t You need
                  - !t A <b>playmat</b> and a pencil each, and one <b>Spellbook</b> to share.
                  - !t "<b>Crayons:</b> {{ crayons }} and black."
            - image: {file: rules-book.svg, size: [17, 21]}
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
          widths: [30, full, 28]
          of:
            - column:
                gap: 1
                of:
                  - {small_card: "{{ tower_card }}", scale: 1.05}
                  - {small_card: "{{ door_card }}", scale: 1.05}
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
                        - house_rule: !t <b>Pick one,</b> and fill <b>one window or one door square.</b> You must if you can, but you may refuse a Wild or Dark Magic.
                        - !t "<b>Played neither?</b> Lose one of your {{ shiny_holes }} Shinies: fill a hole in your moon. With none left, just play on."
            - moon: {lost: 1}
              scale: 0.66

  # A picture standing on a strip of grass.
  lawn:
    body:
      - rect: {size: [34.5, 2.4], radius: 1.2, fill: leaf, stroke: ink}

  towers_and_doors:
    body:
      - row:
          gap: 3
          align: top
          widths: [35, full, 35, full]
          of:
            - column:
                - tower: {plan: "{{ towers[0] }}", kind: example, windows: ["{{ tower_card }}"]}
                  fit_in: [34.5, 52]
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
                  fit_in: [34.5, auto]
                  max_scale: 0.96
                - lawn: {}
            - column:
                gap: 1.5
                of:
                  - heading: !t Doors
                  - !t A card needs an empty square of its colour. <b>Colour</b> that square, and <b>draw</b> the symbol in the circle if it is empty.
                  - !t Every later card on that door needs the same symbol. Two doors may share a symbol.
                  - !t Doors have no words, so the card’s word does not matter.
                  - !t <b>Door full?</b> Circle its shield and give the table a knock!

  doubles:
    body:
      - tint: {fill: mist}
      - margin: [4, 2]
        row:
          gap: 5
          widths: [full, 26]
          of:
            - column:
                gap: 1.5
                of:
                  - heading: !t Doubles
                  - !t "Is a card’s word already in your towers, and not yet circled? That is a Double: <b>shout it and circle it,</b> for points at the end. Both words? Shout <b>“Double-Double!”</b> and circle both."
                  - house_rule: !t "You may still play the other card, or this one on a door. If you play neither, you lose no Shiny."
            - scale: 0.85
              column:
                gap: 1
                of:
                  - shout: {words: !t "Double {{ double_word }}!"}
                  - group:
                      - text: {value: "{{ double_word }}", size: [20, 8], font: title, pt: 15, min_pt: 8}
                      - ellipse: {size: [24, 10], stroke: berry, stroke_width: 0.6}
                        rotate: -4

  the_end:
    body:
      - tint: {fill: yellow-light}
      - margin: [4, 2]
        row:
          gap: 5
          widths: [full, 26]
          of:
            - column:
                gap: 1.5
                of:
                  - heading: !t The end
                  - !t Filled <b>every window</b> of every tower? Shout! Doors need not be full. This turn is the last, and those with a window still empty may also play its <b>other</b> card. Then fill in your score charts. <b>The highest total wins.</b>
            - shout: {words: !t Sparkle Kingdom!}

pieces:
  # Starter playmats have rules of their own.
  - if: full_game or 'starter' not in playmat_kinds
    size: [197, "{{ page.height }}"]
    front:
      - margin: [0, 0, 2.5, 0]
        flow:
          gap: 1.6
          max_gap: 11
          of:
            - column:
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
            - the_end: {}
            - margin: [4, 0]
              paragraph: !t "<b>Special cards, in short:</b> Wild, Sparkle and Kitty fit any symbol. A Wild is any colour that your rainbow has left. Dark Magic can wait for page 2. <icon house> marks a <b>house rule,</b> which is our own addition."
            - {special_card_rules: {}, paging: whole}
            - out_of_time: {}
            - questions: {}
            - {example_castle: {}, margin: [0, 0, 4, 0], paging: keep-with-next}
            - example_scroll: {}
            - who_wins: {}
