# The rules. In English they fill one page of A4 or Letter. The pictures are the real cards and spaces.
format: 1
title: !t Kersplatt! rules
include: [deck.yaml, rules-parts.yaml]
print: {mode: page, back_to_back: true, note: "{{ translation_note() }}"}

components:
  masthead:
    body:
      - row:
          gap: 4
          of:
            - {title: {}, scale: 0.52}
            - column:
                gap: 1.2
                of:
                  - heading: {words: !t "Race {{ pawns_to_win }} dough pawns HOME to win.", pt: 18}
                  - paragraph: {value: !t "Watch out: you might get squashed!", pt: 12}
                  - !t <b>2 to {{ len(seats) }} players  ·  Ages 6 and up  ·  20 to 30 minutes</b>
            - figure: {pose: runner, colour: green, width: 25}

  get_ready:
    size: full
    body:
      - panel: {name: !t 1  Get ready, colour: blue}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 2.6
          of:
            - !t <b>You need</b> a colour of play dough each, scissors and tape. Cut out the {{ len(cards) }} cards.
            - row:
                gap: 1
                of:
                  - !t >-
                    <b>Board in pieces?</b> Cut along each dashed edge. Lay it over the sheet before,
                    so that the small circles meet, and tape it down.
                  - image: {file: join.svg, size: [27, 21]}
            - !t <b>Dough sticks to paper,</b> so cover the board with clear plastic film.

  make_pawns:
    size: full
    body:
      - panel: {name: !t 2  Make your pawns, colour: yellow}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 1.4
          of:
            - row:
                gap: 2
                align: top
                of:
                  - making: {picture: lump, say: !t Pick your colour.}
                  - making: {picture: roll, say: !t Roll a 1 cm thick log.}
                  - making: {picture: pinch, say: !t "Then pinch off {{ pawns }} pawns."}
                  - row:
                      gap: 1
                      of:
                        - dough: {file: pawn.svg, colour: green, size: [10, 30]}
                        - {text: {rich: !t "<b>True size:</b> 3 cm", size: [30, auto], max_size: [auto, 9], pt: 10}, rotate: -90}
            - !t >-
              Stand them on your colour’s START pot, and save the spare dough. Two players take opposite pots.
              Shuffle the cards and stack them face down.

  take_a_turn:
    body:
      - panel: {name: !t 3  Take a turn, colour: green}
      - margin: "{{ inset }}"
        column:
          gap: 2.4
          of:
            - row:
                gap: 2
                align: top
                widths: [full, 94]
                of:
                  - column:
                      gap: 1
                      align: left
                      of:
                        - !t >-
                          The youngest starts; then go clockwise. <b>Turn over a card.</b> Jump one pawn, from START
                          or any space, along the arrows to the <b>nearest empty match.</b>
                          You must play your card if you can.
                        - colour_key: {}
                  - column:
                      - two_moves: {}
                      - {paragraph: {rich: !t same number <b>or</b> same colour, align: centre}, margin: [0, 0, 0, 24]}
            - row:
                gap: 2.5
                align: top
                widths: [27, full, 27, full, 27, 41]
                of:
                  - {number_card: {colour: "{{ track[4].colour }}", number: "{{ track[2].number }}"}, scale: 0.41}
                  - explain: {name: !t Number, say: !t "Match its colour or its number: you choose."}
                  - {choice_card: {colour: red, other: blue}, scale: 0.41}
                  - explain: {name: !t Two colours, say: !t Match either colour. One may take you further!}
                  - {kersplatt_card: {colour: green}, scale: 0.41}
                  - explain:
                      name: !t KERSPLATT!
                      say: !t >-
                        Move to its colour, <b>or</b> fly your hand round from your START and <b>flatten</b>
                        the first rival, of any colour.

  # The shape that goes with each colour.
  colour_key:
    body:
      - row:
          gap: 3.5
          of:
            - for: colour in colours
              row:
                gap: 0.8
                of:
                  - shape: {colour: "{{ colour }}", size: 5.2, fill: "{{ colour }}-bold", line: 0.3}
                  - text: {value: "{{ colour_name(colour) }}", pt: 10, min_pt: 4, max_size: ["{{ 56 / len(colours) }}", auto]}

  # The two moves that a number card allows.
  two_moves:
    size: [94, 19]
    body:
      - at: [2, 2.6]
        group:
          - {drawn_card: {colour: "{{ track[4].colour }}", number: "{{ track[2].number }}"}, at: [-43, 0]}
          - {figure: {pose: runner, colour: blue, width: 15}, at: [-30, 0]}
          - {strip: {places: "{{ track[1:6] }}", pitch: 13}, at: [10.5, 0]}
          - {hop: {start: -28, end: 22.5, height: 6}, at: [0, -7.6]}
          - {hop: {start: -24, end: -3.5, height: 2.4}, at: [0, -7.2]}

  squashed:
    size: full
    body:
      - panel: {name: !t Squashed!, colour: red}
      - margin: "{{ inset }}"
        column:
          size: full
          justify: spread
          of:
            - !t >-
              A flat pawn stays where it is, and <b>everyone skips its space</b> for the rest of the game.
              Its owner makes a new pawn at once, and stands it on START.
              Pawns on START, in a lane or HOME are safe.
            # The card's first match is under a flat pawn, so the move goes on to the second.
            - margin: [6.4, 0, 0, 0]
              group:
                size: [88, 13.4]
                of:
                  - {drawn_card: {colour: "{{ track[10].colour }}", number: "{{ track[10].number }}"}, at: [-39, -0.6]}
                  - {figure: {pose: runner, colour: blue, width: 13}, at: [-26.5, 0]}
                  - {space: {colour: "{{ track[10].colour }}"}, scale: 0.44, at: [-10.8, -0.6]}
                  - {flat_figure: {colour: red, width: 15.5}, at: [-10.8, -0.6]}
                  - {strip: {places: "{{ track[11:15] }}", pitch: 11.8}, at: [21, 0]}
                  - {hop: {start: -24, end: 37.5, height: 4.6}, at: [0, -6.8]}

  going_home:
    size: full
    let:
      seat: "{{ seats[0].colour }}"
      lane: "{{ [place for place in lanes if place.seat == seat][-3:] }}"
    body:
      - panel: {name: !t Going HOME, colour: blue}
      - margin: "{{ inset }}"
        column:
          size: full
          justify: spread
          of:
            - !t >-
              After one lap, turn into your own lane. HOME is the last space of your colour, and is never full.
              <b>Any card with your colour</b> takes you in, once no empty space of that colour comes before it.
            # A number card takes a pawn HOME by its colour.
            - margin: [6.4, 0, 0, 0]
              group:
                size: [88, 13.4]
                of:
                  - {drawn_card: {colour: "{{ seat }}", number: "{{ track[4].number }}"}, at: [-39, -0.6]}
                  - {figure: {pose: runner, colour: "{{ seat }}", width: 13}, at: [-26.5, 0]}
                  - {strip: {places: "{{ lane }}", pitch: 12.5}, at: [1, 0]}
                  - {house: {colour: "{{ seat }}"}, scale: 0.4, at: [34, -2.9]}
                  - {hop: {start: -24, end: 25.5, height: 4.6}, at: [0, -6.8]}

  what_if:
    size: full
    body:
      - panel: {name: !t "What if…?", colour: yellow}
      - anchor: top
        margin: "{{ inset }}"
        column:
          - !t <b>Pawns in the way?</b> Jump over them. Pawns never share.
          - !t <b>No match ahead of any pawn?</b> Pass. There is no second lap.
          - !t <b>No rival to flatten?</b> A KERSPLATT card is just its colour.
          - !t <b>A pawn gets HOME?</b> It stays. The first with {{ pawns_to_win }} there wins.
          - !t <b>No cards left?</b> Shuffle the used ones.

  younger:
    size: full
    body:
      - panel: {name: !t For younger players, colour: green, widest: 60}
      - anchor: top
        margin: "{{ inset }}"
        paragraph: !t >-
          Make just {{ younger_pawns }} pawns each. <b>If you have one on START, move that one</b> (or flatten a rival).
          When one gets HOME or is squashed, stand a new one on START. You win as usual.

pieces:
  - size: "{{ sheet }}"
    front:
      - margin: [0, 0, 1, 0]
        flow:
          gap: 1
          max_gap: 5
          of:
            - masthead: {}
            - row: {gap: 3.4, widths: [87, full], of: [get_ready: {}, make_pawns: {}]}
            - take_a_turn: {}
            - row: {gap: 3.4, of: [squashed: {}, going_home: {}]}
            - row: {gap: 3.4, widths: [118, full], of: [what_if: {}, younger: {}]}
