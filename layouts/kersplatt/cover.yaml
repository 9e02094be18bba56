# The teacher's cover sheet for classroom sets.
format: 1
title: !t Kersplatt! class plan
include: [deck.yaml, rules-parts.yaml]
print: {mode: page}

let:
  # A kit replaces these two. `sheets` are a pile's first and last.
  piles:
    - {name: "1", pupils: [{name: Ada}, {name: Sam}], codes: [], sheets: [2, 10]}
  job: {label: "", minutes: 20-30, sheets: 10, paper: A4, sides: one-sided, backs: none}

  sets: "{{ len(piles) }}"
  # The seats that each set's players take. Two sit opposite; a set with no names may fill them all.
  taken: "{{ [[0, len(seats) // 2] if len(pile.pupils) == 2 else range(len(pile.pupils) or len(seats)) for pile in piles] }}"
  lumps: "{{ [len([places for places in taken if place in places]) for place in range(len(seats))] }}"
  line_height: "{{ max(9, min(14, 104 / sets)) }}"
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
                  - heading: {words: !t The teacher’s plan, pt: 27}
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
        paragraph: !t >-
          <b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}.
          Thin card suits the cards best. The sets come out one by one: rules, board, cards.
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
      - panel: {name: !t 2  Cut, colour: green, widest: 47}
      - anchor: top
        margin: "{{ under_picture }}"
        column:
          - !t Cut out each set’s <b>{{ len(cards) }} cards.</b>
          - {if: job.backs == 'fold', paragraph: !t Fold and glue them.}
          - {if: sets > 1, paragraph: !t Each bears its set’s number.}
          - !t If the board is in pieces, cut along the dashes and tape it together.
      - {image: {file: join.svg, size: [35, 26]}, anchor: top, at: [0, 10.5]}

  to_gather:
    size: full
    body:
      - panel: {name: !t 3  Gather, colour: blue, widest: 47}
      - anchor: top
        margin: "{{ under_picture }}"
        paragraph: !t >-
          <b>{{ sum(lumps) }} lumps of dough,</b> in these colours. Scissors and tape.
          Dough sticks to paper, so add clear plastic film to cover each board.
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
                  - text: {value: "{{ count }}\n{{ colour_name(seat.colour) }}", size: [12.4, 9], pt: 10, min_pt: 4, weight: 600, leading: 1.1}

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
            - paragraph: {value: !t "sheets {{ pile.sheets[0] }}–{{ pile.sheets[1] }}", size: [27, auto], align: right}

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
                  - for: number, pile in enumerate(piles, 1)
                    seating: {number: "{{ number }}", pile: "{{ pile }}"}
            - {if: sets <= 4, chase: {}, scale: 0.85, margin: ["{{ 8 + (4 - sets) * 12 }}", 0, 0, 0]}
