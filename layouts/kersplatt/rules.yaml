# The rules, on one page that fits both A4 and Letter. The pictures are the real cards and spaces.
format: 1
title: Kersplatt! rules
include: [deck.yaml, rules-parts.yaml]

let:
  height: "{{ max(248, min(page.height, 257)) }}"    # the panels move apart on taller paper

components:
  masthead:
    size: [196, 28]
    body:
      - title: {}
        scale: 0.57
        at: [-67, 0.4]
      - text:
          value: Race {{ pawns_to_win }} dough pawns HOME to win.
          max_size: [102, auto]
          font: title
          weight: 800
          pt: 18
          fill: purple-bold
        anchor: left
        at: [66, -7]
      - text: {value: Squash anyone who gets in your way!, pt: 12, max_size: [102, auto]}
        anchor: left
        at: [66, 0]
      - text: {value: "2 to {{ len(seats) }} players  ·  Ages 6 and up", pt: 10, bold: true, max_size: [102, auto]}
        anchor: left
        at: [66, 6.5]
      - dough: {file: runner.svg, colour: green, size: [26, auto]}
        at: [85, 1.5]

  get_ready:
    size: [86, 54]
    body:
      - section: {heading: 1  Get ready, size: [86, 54], colour: blue, width: 33}
      - words:
          say: <b>You need</b> a colour of play dough each, scissors and tape. Cut out the {{ len(cards) }} cards.
          size: [79, 9]
        anchor: top-left
        at: [4, 6.5]
      - words:
          say: >-
            <b>Board in pieces?</b> Cut along each dashed edge. Lay it over the sheet before,
            so that the small circles meet, and tape it down.
          size: [50, 23]
        anchor: top-left
        at: [4, 17.5]
      - image: {file: join.svg, size: [28, 22]}
        at: [26, 0.8]
      - words:
          say: <b>Dough sticks to paper,</b> so put the board in a sleeve or under clear film.
          size: [79, 9]
        anchor: top-left
        at: [4, 42]

  make_pawns:
    size: [106, 54]
    body:
      - section: {heading: 2  Make your pawns, size: [106, 54], colour: yellow, width: 51}
      - {making: {picture: lump, say: "Pick your\ncolour."}, at: [-38, -8]}
      - {making: {picture: roll, say: "Roll a log\n1 cm thick."}, at: [-11, -8]}
      - {making: {picture: pinch, say: "Pinch off\n{{ pawns }} pawns."}, at: [17, -8]}
      - dough: {file: pawn.svg, colour: green, size: [10, 30]}
        at: [39, -7.6]
      - words: {say: "<b>True size:</b> 3 cm", size: [30, 4.4], align: centre}
        at: [47.6, -7.6]
        rotate: -90
      - words:
          say: >-
            Stand them on your START pot, and save the spare dough. Two players take opposite
            pots. Shuffle the cards and stack them face down.
          size: [98, 14]
        anchor: top-left
        at: [4, 38]

  take_a_turn:
    size: [196, 71]
    body:
      - section: {heading: 3  Take a turn, size: [196, 71], colour: green, width: 38}
      - words:
          say: >-
            The youngest starts; then go clockwise. <b>Turn over a card</b> and jump one pawn, from START or
            the path, along the arrows to the <b>nearest empty match.</b>
          size: [92, 13]
        anchor: top-left
        at: [4, 6.5]
      # The shape that goes with each colour.
      - row:
          gap: 3.5
          of:
            - for: colour in colours
              row:
                gap: 0.8
                of:
                  - shape: {colour: "{{ colour }}", size: 5.6, fill: "{{ colour }}-bold", line: 0.3}
                  - text: {value: "{{ colour_name(colour) }}", pt: 10, min_pt: 4, max_size: ["{{ 62 / len(colours) }}", auto]}
        anchor: left
        at: [3.5, -11.4]
      - example: {}
        at: [51.5, -18]
      - row:
          gap: 2.5
          align: top
          of:
            - {number_card: {colour: "{{ track[4].colour }}", number: "{{ track[2].number }}"}, scale: 0.43}
            - explain: {name: Number, width: 27, say: "Match its colour or its number: you choose."}
            - {choice_card: {colour: yellow, other: blue}, scale: 0.43}
            - explain: {name: Two colours, width: 27, say: "Match either colour. One may take you further!"}
            - {kersplatt_card: {colour: green}, scale: 0.43}
            - explain:
                name: KERSPLATT!
                width: 40
                say: >-
                  Match its colour, or fly your hand along the path from your START and <b>flatten</b>
                  the first pawn you meet that is not yours.
        at: [-0.8, 14.9]

  # The two moves that a number card allows.
  example:
    body:
      - {drawn_card: {colour: "{{ track[4].colour }}", number: "{{ track[2].number }}"}, at: [-44, 0]}
      - {dough: {file: runner.svg, colour: blue, size: [15, auto]}, at: [-30, 0]}
      - {strip: {places: "{{ track[1:6] }}", pitch: 13}, at: [10.5, 0]}
      - {hop: {start: -28, end: 22.5, height: 6}, at: [0, -7.6]}
      - {hop: {start: -24, end: -3.5, height: 2.4}, at: [0, -7.2]}
      - for: say, x, width in [['same number', -4, 24], ['<b>or</b>', 11, 5], ['same colour', 25, 22]]
        words: {say: "{{ say }}", size: ["{{ width }}", 4], align: centre}
        at: ["{{ x }}", 9.4]

  squashed:
    size: [96, 45]
    body:
      - section: {heading: Squashed!, size: [96, 45], colour: red, width: 31}
      - words:
          say: >-
            A flat pawn stays where it is, and <b>everyone skips its space</b> for the rest of the game.
            Its owner makes a new pawn at once, and stands it on START.
          size: [89, 14]
        anchor: top-left
        at: [4, 6.5]
      # The first space of the card's colour is under a flat pawn, so the move goes on to the second.
      - at: [0, 13]
        group:
          - {drawn_card: {colour: "{{ track[10].colour }}"}, at: [-39, -0.6]}
          - {dough: {file: runner.svg, colour: blue, size: [13, auto]}, at: [-26.5, 0]}
          - {space: {colour: "{{ track[10].colour }}"}, scale: 0.44, at: [-10.8, -0.6]}
          - {dough: {file: flat.svg, colour: red, size: [15.5, auto]}, at: [-10.8, 3]}
          - {strip: {places: "{{ track[11:15] }}", pitch: 11.8}, at: [21.3, 0]}
          - {hop: {start: -24, end: 37.5, height: 5}, at: [0, -6.8]}

  going_home:
    size: [96, 45]
    let: {seat: "{{ seats[0].colour }}"}
    body:
      - section: {heading: Going HOME, size: [96, 45], colour: blue, width: 36}
      - words:
          say: >-
            After one lap, turn into your own safe lane. HOME is the last space of <b>your colour,</b> and is
            never full. Only that colour gets you in, never a number.
          size: [89, 14]
        anchor: top-left
        at: [4, 6.5]
      - at: [0, 13]
        group:
          - {drawn_card: {colour: "{{ seat }}"}, at: [-39, -0.6]}
          - {dough: {file: runner.svg, colour: "{{ seat }}", size: [13, auto]}, at: [-26.5, 0]}
          - {strip: {places: "{{ [place for place in lanes if place.seat == seat][-3:] }}", pitch: 12.5}, at: [1, 0]}
          - {house: {colour: "{{ seat }}"}, scale: 0.44, at: [34, -3.2]}
          - {hop: {start: -24, end: 24.5, height: 5}, at: [0, -6.8]}

  what_if:
    size: [116, 27]
    body:
      - section: {heading: "What if…?", size: [116, 27], colour: yellow, width: 30}
      - words:
          say: |-
            <b>Space taken?</b> Go on to the next match. Pawns never share.
            <b>No pawn can move?</b> Pass. There is no second lap.
            <b>No rival on the path?</b> A KERSPLATT card is just its colour.
            <b>No cards left?</b> Shuffle the used ones.
          size: [110, 18.6]
        anchor: top-left
        at: [4, 6.5]

  younger:
    size: [76, 27]
    body:
      - section: {heading: For younger players, size: [76, 27], colour: green, width: 52}
      - words:
          say: >-
            Make just {{ younger_pawns }} pawns each. A pawn on the path waits while the other is on
            START. Make a new one whenever a pawn gets HOME or is squashed.
          size: [69, 18.6]
        anchor: top-left
        at: [4, 6.5]

pieces:
  - size: [197, "{{ height }}"]
    front:
      - column:
          size: [197, "{{ height - 0.6 }}"]
          justify: spread
          of:
            - masthead: {}
            - row: {gap: 4, of: [get_ready: {}, make_pawns: {}]}
            - take_a_turn: {}
            - row: {gap: 4, of: [squashed: {}, going_home: {}]}
            - row: {gap: 4, of: [what_if: {}, younger: {}]}

print: {mode: page, back_to_back: true}
