# The rules. In English they fill one page of A4 or Letter. The pictures are the real cards and spaces.
format: 1
title: !t Kersplatt! rules
include: [deck.yaml, tiles.yaml, pawn-parts.yaml, rules-parts.yaml]
print: {mode: page, back_to_back: true, note: "{{ translation_note() }}"}

let:
  number_rules:
    - !t "Match its colour or its number: you choose."
    - !t Work out its number. Match that or its colour.

components:
  masthead:
    body:
      - row:
          gap: 4
          of:
            - {title: {}, scale: 0.45}
            - column:
                gap: 1.2
                of:
                  - heading: {words: !t "Race {{ pawns_to_win }} pawns HOME to win.", pt: 18}
                  - !t <b>2 to {{ len(seats) }} players  ·  Ages 6 and up  ·  20 to 30 minutes</b>
                  - !t "Don’t get squashed! Follow our own house rules (*) too."
            - figure: {pose: runner, colour: green, width: 23}

  get_ready:
    size: full
    body:
      - panel: {name: !t 1  Get ready, colour: blue}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 1.6
          of:
            - !t <b>Pick a colour each,</b> or the HOME with your name. If only two play, take opposite START pots, such as {{ colour_name(seats[0].colour) }} and {{ colour_name(seats[len(seats) // 2].colour) }}.*
            - {if: draw_from == 'deck', paragraph: !t "<b>Cut out the {{ len(cards) }} cards.</b> Shuffle them, and stack them face down."}
            - {if: draw_from == 'sheet', paragraph: !t "<b>Everyone shares the draw sheet,</b> which is already shuffled. Uncover one card a turn, as it shows."}
            - {if: draw_from == 'screen', paragraph: !t "<b>Your cards are on the slides,</b> already shuffled. Show one slide a turn."}
            - if: board != 'one-sheet'
              row:
                gap: 1
                of:
                  - !t <b>Join the board.</b> With scissors, cut each dashed edge. Lay it over the sheet before so that the circles meet, and tape it.
                  - image: {file: join.svg, size: [22, 17]}

  dough_pawns:
    body:
      - row:
          gap: 2
          align: top
          of:
            - making: {picture: lump, say: !t Take dough of your colour.}
            - making: {picture: roll, say: !t "Roll a log 1 cm thick, 12 cm long."}
            - making: {picture: pinch, say: !t "Pinch off {{ pawns }} pawns."}
            - row:
                gap: 1
                of:
                  - dough: {file: pawn.svg, colour: green, size: [10, 30]}
                  - {text: {rich: !t "<b>True size:</b> 3 cm", size: [30, auto], max_size: [auto, 9], pt: 10}, rotate: -90}

  paper_pawns:
    body:
      - row:
          gap: 2
          align: top
          of:
            - paper_step: {step: cut, say: !t Cut out your colour’s pawns.}
            - paper_step: {step: fold, say: !t Fold each one like a tent.}
            - paper_step: {step: slap, say: !t Squash it in one go!}

  # Buttons, bricks and coins, for three players.
  counters:
    body:
      - fit_in: [90, 8]
        row:
          gap: 7
          of:
            - row: {gap: 0.8, of: [{for: i in range(pawns), group: [ellipse: {size: 10, fill: red, stroke: ink}, ellipse: {size: 7, stroke: ink, stroke_width: 0.25}, grid: {columns: 2, gap: 1, of: [{for: hole in range(4), ellipse: {size: 1.3, fill: white, stroke: ink, stroke_width: 0.2}}]}]}]}
            - row: {gap: 1.4, of: [{for: i in range(pawns), path: {d: M0 2H1.6V0H4.4V2H6.6V0H9.4V2H11V9H0Z, fill: blue, stroke: ink}}]}
            - row: {gap: 0.8, of: [{for: i in range(pawns), group: [ellipse: {size: 10, fill: yellow, stroke: ink}, polygon: {size: 6.4, sides: 5, inner: 0.5, fill: yellow-shade, stroke: ink, stroke_width: 0.25}]}]}

  make_pawns:
    size: full
    body:
      - panel: {name: "{{ t('2  Find your pawns') if play_with == 'counters' else t('2  Make your pawns') }}", colour: yellow}
      - anchor: top
        margin: "{{ inset }}"
        column:
          gap: 1.4
          of:
            - {if: play_with == 'dough', dough_pawns: {}}
            - {if: play_with == 'dough', paragraph: !t "Stand them on your START, and keep spare dough. Clear plastic film over the board stops them sticking."}
            - {if: play_with == 'paper', paper_pawns: {}}
            - {if: play_with == 'paper', paragraph: !t "Stand {{ pawns }} on your START. Keep the rest as spares."}
            - {if: play_with == 'counters', counters: {}}
            - if: play_with == 'counters'
              paragraph: !t >-
                Each player puts <b>{{ pawns }} small things of one kind</b> on or beside their START, such as buttons, bricks or coins.
                Tear a dozen scraps of paper to stand for flat pawns.*

  # A card, or its picture on the draw sheet, and what it does.
  sample:
    params: {card: required}
    body:
      - {if: draw_from != 'sheet', card_face: {card: "{{ card }}"}, scale: 0.41}
      - {if: draw_from == 'sheet', card_tile: {card: "{{ card }}"}, scale: 1.35, margin: [2, 0, 0, 0]}

  take_a_turn:
    body:
      - panel: {name: !t 3  Take a turn, colour: green}
      - {colour_key: {}, anchor: top-right, margin: [3.8, 0.3]}
      - margin: "{{ inset }}"
        column:
          gap: 2.4
          of:
            - row:
                gap: 2
                align: top
                widths: [full, 94]
                of:
                  - !t >-
                    The youngest starts; then go clockwise. <b>Show the next card, and choose what to match.</b>
                    Jump one of your pawns, from START or any space, along the arrows to the <b>next empty space</b> that has it.
                    You must play your card if you can.*
                  - column:
                      - two_moves: {}
                      - {paragraph: {rich: !t same number <b>or</b> same colour, align: centre}, margin: [0, 0, 0, 24]}
            - row:
                gap: 2.5
                align: top
                widths: [26.2, 22.5, 26.2, full, 26.2, 48.5]
                of:
                  - sample: {card: "{{ samples[0] }}"}
                  - explain: {name: "{{ kind_names.number }}", say: "{{ number_rules[0 if numbers == 'digits' else 1] }}"}
                  - sample: {card: "{{ samples[1] }}"}
                  - explain: {name: "{{ kind_names.choice }}", say: !t Match either colour. One may take you further!}
                  - sample: {card: "{{ samples[2] }}"}
                  - explain:
                      name: "{{ kind_names.kersplatt }}"
                      say: !t >-
                        Match the colour in its corner, <b>or</b> move no pawn and <b>squash</b> the first rival on the path
                        after your START, wherever your own pawns are.

  # The shape that goes with each colour.
  colour_key:
    body:
      - rect: {size: full, radius: 3.6, fill: white, stroke: ink, stroke_width: 0.45}
      - margin: [3.5, 1]
        row:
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
          - {hop: {start: -28, end: 22.5, height: 5}, at: [0, -7.6]}
          - {hop: {start: -24, end: -3.5, height: 2}, at: [0, -7.2]}

  squashed:
    size: full
    body:
      - panel: {name: !t Squashed!, colour: red}
      - margin: "{{ inset }}"
        column:
          size: full
          justify: spread
          of:
            - if: play_with != 'counters'
              paragraph: !t >-
                A flat pawn stays where it is, and <b>everyone skips its space</b> for the rest of the game.
                Its owner stands a new pawn on START at once.
                Pawns on START, in a lane or HOME are safe.
            - if: play_with == 'counters'
              paragraph: !t >-
                Send a squashed pawn back to its START, and slap a scrap of paper in its place.
                <b>Everyone skips that space</b> for the rest of the game.
                Pawns on START, in a lane or HOME are safe.
            # The card's first match is under a flat pawn, so the move goes on to the second.
            - margin: [6.4, 0, 0, 0]
              group:
                size: [88, 13.4]
                of:
                  - {drawn_card: {colour: "{{ track[10].colour }}", number: "{{ track[10].number }}"}, at: [-39, -0.6]}
                  - {figure: {pose: runner, colour: blue, width: 13}, at: [-26.5, 0]}
                  - {space: {colour: "{{ track[10].colour }}"}, scale: 0.44, at: [-10.8, -0.6]}
                  - {if: play_with != 'counters', flat_figure: {colour: red, width: 15.5}, at: [-10.8, -0.6]}
                  - {if: play_with == 'counters', scrap: {}, at: [-10.8, -0.6], rotate: -20, scale: 0.85}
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
              After one lap, go on into your lane, matching as usual. <b>Any card with your colour</b> takes you HOME,
              even from the path, if no empty space of that colour lies between. HOME is never full.*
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
          - !t <b>The space at START’s arrow?</b> It counts, to move or squash.
          - !t <b>Someone else’s lane?</b> Stay out. Only its owner goes in.
          - !t <b>A pawn gets HOME?</b> It stays. The first with {{ pawns_to_win }} there wins.
          - !t <b>No move and no squash?</b> Pass. There is no second lap.*
          - !t <b>No rival to squash?</b> A KERSPLATT card is just its colour.*
          - {if: draw_from == 'deck', paragraph: !t "<b>No cards left?</b> Shuffle the used ones.*"}
          - {if: draw_from != 'deck', paragraph: !t "<b>No cards left?</b> Go back to the first.*"}

  younger:
    size: full
    body:
      - panel: {name: !t For younger players, colour: green, widest: 60}
      - anchor: top
        margin: "{{ inset }}"
        paragraph: !t >-
          Start with just {{ younger_pawns }} pawns each. <b>If you have one on START, move that one</b> (or squash a rival).
          When one gets HOME, put a spare on START. All the other rules are the same.

pieces:
  - size: "{{ sheet }}"
    front:
      - margin: [0, 0, 1, 0]
        flow:
          gap: 1
          max_gap: 5
          of:
            - masthead: {}
            - row: {gap: 3.4, widths: [92, full], of: [get_ready: {}, make_pawns: {}]}
            - take_a_turn: {}
            - row: {gap: 3.4, of: [squashed: {}, going_home: {}]}
            - row: {gap: 3.4, widths: [118, full], of: [what_if: {}, younger: {}]}
