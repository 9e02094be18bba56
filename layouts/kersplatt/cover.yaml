# The teacher's cover sheet for classroom sets.
format: 1
title: Kersplatt! class plan
include: [deck.yaml, rules-parts.yaml]
print: {mode: page}

let:
  # The command line replaces these two. `sheets` are a pile's first and last.
  piles:
    - {name: "1", pupils: [{name: Ada}, {name: Sam}], codes: [], sheets: [2, 10]}
  job: {sheets: 10, paper: A4, sides: one-sided, backs: none}

  sets: "{{ len(piles) }}"
  # The seats that each set's players take. Two sit opposite; a set with no names may fill them all.
  taken: "{{ [[0, len(seats) // 2] if len(pile.pupils) == 2 else range(len(pile.pupils) or len(seats)) for pile in piles] }}"
  lumps: "{{ [len([places for places in taken if place in places]) for place in range(len(seats))] }}"
  lines: "{{ enumerate(piles, 1) }}"
  on_first_page: 12
  pages: "{{ [lines[:on_first_page]] + chunks(lines[on_first_page:], 21) }}"
  line_height: "{{ max(10.4, min(17, 125 / sets)) }}"
  seat_width: "{{ 136 / len(seats) }}"

components:
  masthead:
    size: [196, 38]
    body:
      - {title: {}, scale: 0.74, anchor: left}
      - text: {value: The teacher’s plan, font: title, weight: 800, pt: 27, fill: purple-bold, max_size: [82, auto]}
        anchor: left
        at: [84, -4]
      - text: {value: "{{ sets }} {{ 'set' if sets == 1 else 'sets' }} on {{ job.sheets }} sheets", pt: 14, max_size: [82, auto]}
        anchor: left
        at: [84, 6]
      - {dough: {file: wave.svg, colour: blue, size: [28, auto]}, anchor: right}

  # A panel with room for a picture above its words.
  advice:
    params: {heading: required, say: required, colour: required}
    size: [62.6, 62]
    body:
      - section: {heading: "{{ heading }}", size: [62.6, 62], colour: "{{ colour }}", width: 27}
      - text: {rich: "{{ markup(say) }}", size: [55, 26], pt: 10, min_pt: 6, align: left, valign: top}
        at: [0, 17.5]

  to_copy:
    body:
      - advice:
          heading: 1  Copy
          colour: yellow
          say: >-
            <b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}.
            Thin card suits the cards best. The sets come out one by one: rules, board, cards.
      - for: x, turn in [[-15, -8], [0, 0], [15, 8]]
        at: ["{{ x }}", "{{ -12.5 + abs(turn) / 8 }}"]
        rotate: "{{ turn }}"
        group:
          - rect: {size: [16.5, 22], fill: white, stroke: ink, stroke_width: 0.4}
          - {if: x < 0, image: {file: splat.svg, size: [11, auto]}, at: [0, -6]}
          - {if: x < 0, path: {d: M0 0H10M0 3H10M0 6H10M0 9H6, stroke: ink, stroke_width: 0.4}, at: [0, 3.5]}
          - {if: x == 0, space: {colour: "{{ track[0].colour }}", number: "{{ track[0].number }}"}, scale: 0.5}
          - if: x > 0
            grid: {columns: 3, gap: 0.8, of: [{for: i in range(9), rect: {size: [3.8, 5.4], radius: 0.6, fill: "{{ colours[i % 4] }}", stroke: ink, stroke_width: 0.25}}]}

  to_cut:
    body:
      - advice:
          heading: 2  Cut
          colour: green
          say: >-
            Cut out each set’s <b>{{ len(cards) }} cards</b>{{ '; fold and glue them' if job.backs == 'fold' else '' }}.
            {{ 'Each bears its set’s number.' if sets > 1 else '' }}
            If the board is in pieces, cut along the dashes and tape it together.
      - {image: {file: join.svg, size: [36, 27]}, at: [0, -11]}

  to_gather:
    body:
      - advice:
          heading: 3  Gather
          colour: blue
          say: >-
            <b>{{ sum(lumps) }} lumps of dough,</b> in these colours. Scissors and tape.
            Dough sticks to paper, so add a clear sleeve or film per board.
      - at: [0, -11]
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

  seating:
    params: {number: required, pile: required}
    let:
      is_named: "{{ pile.pupils and pile.name != str(number) }}"
    size: [196, "{{ line_height }}"]
    body:
      - rect: {size: [196, "{{ line_height * 0.86 }}"], radius: 3.5, fill: "{{ 'purple-pale' if number % 2 else 'white' }}", stroke: ink}
      - text: {value: "Set {{ number }}{{ ': ' + pile.name if is_named else '' }}", size: [24, 7.4], pt: 12, bold: true, fill: purple-bold, align: left, leading: 1, break_words: true}
        anchor: left
        at: [4, 0]
      - for: place, pupil in zip(taken[number - 1], pile.pupils or [None] * len(seats))
        anchor: left
        at: ["{{ 30 + place * seat_width }}", 0]
        row:
          gap: 1
          of:
            - shape: {colour: "{{ seats[place].colour }}", size: 6, fill: "{{ seats[place].colour }}-bold", line: 0.3}
            - if: pupil
              text: {value: "{{ pupil.name }}", size: ["{{ seat_width - 8 }}", 7.4], pt: 12, min_pt: 6, align: left, leading: 1, break_words: true}
            - if: not pupil
              path: {d: "M0 0H{{ seat_width - 10 }}", stroke_width: 0.25}
              at: [0, 2.6]
      - text: {value: "sheets {{ pile.sheets[0] }}–{{ pile.sheets[1] }}", size: [26, 8], pt: 10, align: right, wrap: false}
        anchor: right
        at: [-4, 0]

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
                  - {image: {file: hand.svg, size: [30, auto]}, scale: [-1, 1]}
                  - dough: {file: flat.svg, colour: blue, size: [42, auto]}
            - dough: {file: scared.svg, colour: red, size: [30, auto]}
            - dough: {file: runner.svg, colour: green, size: [33, auto]}
            - dough: {file: cheer.svg, colour: yellow, size: [29, auto]}
            - {house: {colour: yellow}, scale: 0.85}

pieces:
  - for: index, page_lines in enumerate(pages)
    size: [197, 248]
    front:
      - anchor: top
        column:
          of:
            - if: index == 0
              column:
                gap: 6
                of:
                  - masthead: {}
                  - row: {gap: 4, of: [to_copy: {}, to_cut: {}, to_gather: {}]}
            - text: {value: Who sits where, size: [196, 14], font: title, weight: 800, pt: 18, align: left, fill: purple-bold}
              at: [0, 1.5]
            - for: number, pile in page_lines
              seating: {number: "{{ number }}", pile: "{{ pile }}"}
      - {if: sets <= 4, chase: {}, scale: 0.9, anchor: bottom, at: [0, "{{ -4 - (4 - sets) * 8 }}"]}
