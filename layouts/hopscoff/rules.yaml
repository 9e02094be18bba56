# The rules, with the four frogs to cut from their foot.
format: 1
title: !t Hopscoff! rules
include: [shared.yaml, builtin:standee.yaml]
print: {mode: page, cuts: 7, note: "{{ translation_note() }}"}

let:
  inset: [11, 4.5, 4, 5] # from a panel's edge to what is in it
  hats: [party, top, crown, bow]
  standee_width: 24
  standee_height: 24.5
  standee_foot: 0

components:
  # A rounded box with its name on a tab. It is as large as what it is grouped with.
  panel:
    params: {name: required, ground: required}
    size: full
    body:
      - rect: {size: full, radius: 5, fill: "{{ ground }}", stroke: ink, stroke_width: 0.45}
        margin: [4.5, 0.3, 0.3, 0.3]
      - anchor: top-left
        margin: [5, 0.3]
        group:
          - rect: {size: full, radius: 4.25, fill: letters, stroke: ink, stroke_width: 0.45}
          - text: {value: "{{ name }}", size: [auto, 8.5], max_size: [54, auto], font: title, pt: 15, wrap: false}
            margin: [4.5, 0]

  # Styles all the running text.
  paragraph:
    params: {words: required}
    body:
      - paragraph: {rich: "{{ markup(words) }}", pt: 10.5, leading: 1.35}

  masthead:
    body:
      - row:
          gap: 4
          of:
            - {logo: {pt: 49}, margin: [1, 0]}
            - column:
                gap: 1
                of:
                  - heading: {value: !t Be the fullest frog in the pond!, fill: heading, min_pt: 10, wrap: false}
                  - !t Count your hops and scoff the snacks.
                  - text: {value: !t 2 to 4 players · Ages 5 and up · 10 minutes, size: [full, auto], pt: 10, bold: true, align: left}
            - hatted_frog: {hat: crown, size: 24}

  get_ready:
    body:
      - panel: {name: !t 1  Get ready, ground: cream}
      - margin: [6.5, 4, 2, 5]
        row:
          gap: 0.5
          of:
            - margin: [4.5, 3, 2, 0]
              column:
                gap: 1
                of:
                  - !t <b>Cut out</b> the 36 cards, and the frogs below.
                  - !t <b>Choose a frog</b> each. Stand it on any empty pad.
                  - !t "<b>Lay three cards marked 1</b> face up: the <b>menu</b>."
                  - !t <b>Shuffle the rest</b> into a pile, numbers down.
                  - !t The youngest starts. Play passes to the left.
            - for: snack in ['snail', 'berry', 'fly']
              card_face: {snack: "{{ snack }}", hops: 1}
              scale: 0.58

  take_a_turn:
    body:
      - panel: {name: !t 2  Hop and scoff, ground: water}
      - margin: "{{ inset }}"
        column:
          gap: 1
          of:
            - !t >-
              <b>Pick a card from the menu.</b> Hop <b>exactly</b> its number of pads, in <b>one straight line</b>, to land on its snack:
              <icon fly> <icon worm> <icon snail> or <icon berry>. Yum! Keep the card, and turn over a new one to fill the menu.
            - !t Which card is worth most? Where will it leave you? What will it leave for the next frog?
            - row:
                gap: 2
                align: bottom
                of:
                  # An example: three hops along a line of pads win the three flies.
                  - group:
                      size: [112, 42]
                      of:
                        - path: {d: M0 0H87, stroke: ripple, stroke_width: 1, dash: [0.1, 1.6]}
                          at: [0, 9]
                        - for: i, holds in enumerate(['worm', 'snail', 'fly'])
                          group:
                            size: 23
                            of:
                              - pad: {holds: "{{ holds }}", size: 23, turn: 150}
                              - path: {d: M0 9Q11.5 -5 23 9M19.4 8L23 9L22.7 5.3, size: [23, 9], stroke: ink, stroke_width: 0.7}
                                at: [-14.5, -17.5]
                              - text: {value: "{{ i + 1 }}", font: title, pt: 18, max_size: [8, auto]}
                                at: [-14.5, -24]
                          at: ["{{ 29 * i - 14.5 }}", 9]
                        - image: {file: pad.svg, size: 23}
                          at: [-43.5, 9]
                        - hatted_frog: {hat: party, size: 20}
                          at: [-43.5, 5]
                  - text: {value: !t wins, size: [full, 24], font: title, pt: 20, fill: heading}
                  - {card_face: {snack: fly, hops: 3}, scale: 0.68, rotate: 6}

  who_wins:
    size: full
    body:
      - panel: {name: !t "3  Who wins?", ground: pad}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 1
          of:
            - !t When the pile runs out, play on until the menu is empty.
            - !t <b>Count the snacks on your cards.</b> The frog with the most wins. Frogs that tie share the win.

  what_if:
    size: full
    body:
      - panel: {name: !t "What if…?", ground: petal}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 1
          of:
            - !t <b>I land on the lily?</b> <icon lily> counts as any snack.
            - !t <b>A frog is in my way?</b> Hop over it, counting its pad. You may not land on it.
            - !t <b>I can’t win a card?</b> Splash! Swim to any empty pad. Put one menu card out of the game, and turn over a new one.

  # What each side of a frog's standee shows. `figure` is its seat, from 1.
  standee_face:
    params: {figure: required, side: required}
    size: 22
    let: {hero: "{{ picture('hero-' + str(figure), 'hero') }}"}
    body:
      - if: not hero
        hatted_frog: {hat: "{{ hats[figure - 1] }}", size: 17}
      # The number tells one hero from another, with or without colour.
      - if: hero
        image: {file: "{{ hero }}", size: [18.5, 18.5], outline: 0.5, paint: "{{ snacks[figure - 1] }}"}
      - if: hero
        group:
          - ellipse: {size: 5.5, fill: white, stroke: ink, stroke_width: 0.3}
          - text: {value: "{{ figure }}", size: 5, font: title, pt: 11}
        anchor: bottom-right

pieces:
  - size: [197, "{{ max(248, min(page.height, 265)) }}"] # between Letter and A4
    front:
      - flow:
          max_gap: 6
          of:
            - masthead: {}
            - get_ready: {}
            - take_a_turn: {}
            - row: {gap: 3.4, widths: [75, full], of: [who_wins: {}, what_if: {}]}
            - paging: whole
              column:
                gap: 1.5
                of:
                  - !t <b>Your frogs.</b> Cut on the solid lines. Fold on the dashes, and stand them up like tents.
                  - margin: 0.2
                    row:
                      - for: seat in [1, 2, 3, 4]
                        standee: {figure: "{{ seat }}", fill: "{{ snacks[seat - 1] }}-pale", lines: true}
                        rotate: 90
