# The cover sheet for a class or a party.
format: 1
title: !t Kersplatt! plan
include: [numbers.yaml, pawn-parts.yaml, rules-parts.yaml]
print: {mode: page}

let:
  # A kit replaces these two. `sheets` are a pile's first and last.
  piles:
    - {name: "1", pupils: [{name: Ada}, {name: Sam}], codes: [], sheets: [2, 10]}
  job: {label: "", minutes: 20-30, sheets: 10, paper: A4, sides: one-sided, backs: none}

  # Rules that are printed once make a pile with no table.
  tables: "{{ [pile for pile in piles if pile.name or pile.pupils] }}"
  sets: "{{ len(tables) }}"
  has_cuts: "{{ draw_from == 'deck' or play_with == 'paper' or board != 'one-sheet' }}"
  # The seats that each set's players take. Two sit opposite; a set with no names may fill them all.
  taken: "{{ [[0, len(seats) // 2] if len(pile.pupils) == 2 else range(len(pile.pupils) or len(seats)) for pile in tables] }}"
  lumps: "{{ [len([places for places in taken if place in places]) for place in range(len(seats))] }}"
  line_height: "{{ max(9, min(14, (70 if with_sums else 104) / sets)) }}"
  seat_width: "{{ 136 / len(seats) }}"
  minutes: "{{ join(split(str(job.minutes), '-'), '–') }}"
  under_picture: [39, 3.6, 3.6, 4]

components:
  masthead:
    body:
      - row:
          gap: 4
          of:
            - {title: {}, scale: 0.72}
            - column:
                gap: 1.2
                of:
                  - heading: {words: !t Today’s plan, pt: 27}
                  - {if: job.label, paragraph: {value: "{{ job.label }}", pt: 14, min_pt: 10, bold: true, break_words: true}}
                  - paragraph: {value: !t ["{{ sets }} set on {{ job.sheets }} sheets", "{{ sets }} sets on {{ job.sheets }} sheets"], pt: 14}
                  - if: job.minutes
                    paragraph: !t A game takes {{ minutes }} minutes.
                  - !t <b>Out of time?</b> Most pawns HOME wins, and then the pawn nearest HOME.
            - figure: {pose: wave, colour: blue, width: 27}

  to_copy:
    size: full
    body:
      - panel: {name: !t 1  Copy, colour: yellow, widest: 47}
      - anchor: top
        margin: "{{ under_picture }}"
        column:
          - !t <b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}. The sets come out one by one.
          - {if: draw_from == 'deck', paragraph: !t Thin card suits the cards best.}
          - {if: len(piles) > sets, paragraph: !t "The rules come once, for you to read out."}
      - for: x, turn in [[-15, -8], [0, 0], [15, 8]]
        anchor: top
        pivot: centre
        at: ["{{ x }}", "{{ 23 + abs(turn) / 8 }}"]
        rotate: "{{ turn }}"
        group:
          - rect: {size: [16.5, 22], fill: white, stroke: ink, stroke_width: 0.4}
          - {if: x < 0, image: {file: splat.svg, size: [11, auto]}, at: [0, -6]}
          - {if: x < 0, path: {d: M0 0H10M0 3H10M0 6H10M0 9H6, stroke: ink, stroke_width: 0.4}, at: [0, 3.5]}
          - {if: x == 0, space: {colour: "{{ track[0].colour }}", number: "{{ track[0].number }}"}, scale: 0.5}
          - if: x > 0
            grid: {columns: 3, gap: 0.8, of: [{for: i in range(9), rect: {size: [3.8, 5.4], radius: 0.6, fill: "{{ colours[i % 4] }}", stroke: ink, stroke_width: 0.25}}]}

  to_cut:
    size: full
    body:
      - panel: {name: "{{ t('2  Cut') if has_cuts else t('2  Hand out') }}", colour: green, widest: 47}
      - anchor: top
        margin: "{{ under_picture }}"
        column:
          - {if: draw_from == 'deck', paragraph: !t "Cut out each set’s <b>{{ len(cards) }} cards.</b>"}
          - {if: draw_from == 'deck' and job.backs == 'fold', paragraph: !t Fold and glue them.}
          - {if: draw_from == 'deck' and sets > 1, paragraph: !t Each bears its set’s number.}
          - {if: not has_cuts, paragraph: !t <b>There is nothing to cut.</b>}
          - {if: play_with == 'paper', paragraph: !t Cut out the pawns.}
          - {if: board != 'one-sheet', paragraph: !t "Cut each board along the dashes, and tape it together."}
          - {if: draw_from == 'sheet', paragraph: !t "Each table has a board and a draw sheet, and needs two books to cover it."}
          - {if: draw_from == 'screen', paragraph: !t "Show the slides, one a turn. All the tables play the same card."}
      - {if: board != 'one-sheet', image: {file: join.svg, size: [35, 26]}, anchor: top, at: [0, 10.5]}
      - {if: board == 'one-sheet', figure: {pose: cheer, colour: green, width: 25}, anchor: top, at: [0, 11]}

  to_gather:
    size: full
    body:
      - panel: {name: !t 3  Gather, colour: blue, widest: 47}
      - anchor: top
        margin: "{{ under_picture }}"
        column:
          - if: play_with == 'dough'
            paragraph: !t >-
              <b>{{ sum(lumps) }} lumps of dough,</b> in these colours.
              Dough sticks to paper, so add clear plastic film to cover each board.
          - if: play_with == 'counters'
            paragraph: !t >-
              <b>{{ sum(lumps) * pawns }} counters,</b> {{ pawns }} for each player, in these colours or of different kinds.
              Scraps of paper, to stand for flat pawns.
          - {if: play_with == 'paper', paragraph: !t "Players of these colours. Their pawns are printed."}
          - {if: has_cuts and board == 'one-sheet', paragraph: !t Scissors.}
          - {if: board != 'one-sheet', paragraph: !t Scissors and tape.}
      - anchor: top
        at: [0, 12]
        row:
          gap: 1.5
          of:
            - for: seat, count in zip(seats, lumps)
              if: count
              column:
                gap: 1
                of:
                  - space: {colour: "{{ seat.colour }}"}
                    scale: 0.48
                  - text: {value: "{{ count * pawns if play_with == 'counters' else count }}\n{{ colour_name(seat.colour) }}", size: [12.4, 9], pt: 10, min_pt: 4, weight: 600, leading: 1.1}

  # One player's place: the seat's shape, then a name or a line to write one on.
  place:
    params: {colour: required, pupil: required}
    body:
      - row:
          gap: 1
          of:
            - shape: {colour: "{{ colour }}", size: 6, fill: "{{ colour }}-bold", line: 0.3}
            - if: pupil
              text: {value: "{{ pupil.name }}", size: ["{{ seat_width - 8 }}", "{{ line_height - 1.4 }}"], pt: 12, min_pt: 6, align: left, leading: 1, break_words: true}
            - if: not pupil
              path: {d: "M0 0H{{ seat_width - 10 }}", stroke_width: 0.25}
              margin: [5.2, 2, 0, 0]

  seating:
    params: {number: required, pile: required}
    let: {places: "{{ taken[number - 1] }}"}
    body:
      - margin: [3.5, 0.7]
        row:
          gap: 1
          of:
            - column:
                - paragraph: {value: !t "Set {{ number }}", pt: 12, min_pt: 9, bold: true, fill: purple-bold, leading: 1, wrap: false}
                - if: pile.pupils and pile.name != str(number)
                  paragraph: {value: "{{ pile.name }}", min_pt: 7, leading: 1, break_words: true}
            - for: place, seat in enumerate(seats)
              group:
                size: ["{{ seat_width - 1 }}", "{{ line_height - 1.4 }}"]
                of:
                  - if: place in places
                    place: {colour: "{{ seat.colour }}", pupil: "{{ pile.pupils[index(places, place)] if pile.pupils else None }}"}
            - column:
                size: [27, auto]
                of:
                  - paragraph: {value: !t "sheets {{ pile.sheets[0] }}–{{ pile.sheets[1] }}", align: right, leading: 1}
                  - {for: code in pile.codes, paragraph: {value: "{{ code }}", pt: 9, min_pt: 6, align: right, leading: 1, bold: true, break_words: true}}

  # Every sum that any game code can deal.
  answers:
    body:
      - column:
          gap: 1
          of:
            - heading: {words: !t Answers, pt: 18}
            - for: pair in chunks(sorted(unique([card.number for card in cards if card.kind == 'number'])), 2)
              row:
                align: top
                gap: 2
                of:
                  - for: number in pair
                    paragraph: {rich: "<b>{{ number }}</b>  =  {{ join(sums[number], ',  ') }}"}

  # Fills the foot of a short list.
  chase:
    body:
      - row:
          gap: 7
          align: bottom
          of:
            - column:
                gap: 1
                of:
                  - {hand: {width: 30}, scale: [-1, 1]}
                  - flat_figure: {colour: blue, width: 42}
            - figure: {pose: scared, colour: red, width: 30}
            - figure: {pose: runner, colour: green, width: 33}
            - figure: {pose: cheer, colour: yellow, width: 29}
            - {house: {colour: yellow}, scale: 0.85}

pieces:
  - size: "{{ sheet }}"
    front:
      - flow:
          gap: 4
          of:
            - masthead: {}
            - row: {gap: 3.4, of: [to_copy: {}, to_cut: {}, to_gather: {}]}
            - table:
                gap: 1.4
                behind: {if: nth, rect: {size: full, radius: 3.5, fill: "{{ 'purple-pale' if nth % 2 else 'white' }}", stroke: ink}, margin: [0.3, 0]}
                of:
                  - {heading: {words: !t Who sits where, pt: 18}, paging: header}
                  - for: number, pile in enumerate(tables, 1)
                    seating: {number: "{{ number }}", pile: "{{ pile }}"}
            - {if: with_sums, answers: {}, paging: whole}
            - {if: sets <= 4 and not with_sums, chase: {}, scale: 0.85, margin: ["{{ 8 + (4 - sets) * 12 }}", 0, 0, 0]}
