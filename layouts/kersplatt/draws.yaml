# The shuffled deck on one sheet, to uncover a card at a time.
format: 1
title: !t Kersplatt! draw sheet
include: [dealt.yaml, tiles.yaml, rules-parts.yaml]
print: {mode: page}

let:
  across: 10
  down: 12

components:
  # Two covers, with the cards so far showing between them.
  how_to_cover:
    size: [27, 20]
    body:
      - {rect: {size: [20, 19], fill: white, stroke: ink, stroke_width: 0.3}, at: [-2, 0]}
      - for: i in range(6)
        rect: {size: [3.6, 3], radius: 0.7, fill: "{{ colours[i * 3 % len(colours)] }}", stroke: ink, stroke_width: 0.25}
        at: ["{{ -8.9 + i % 4 * 4.6 }}", "{{ -6.8 + i // 4 * 4.2 }}"]
      - {rect: {size: [15, 8], radius: 0.6, fill: cream, stroke: ink, stroke_width: 0.35}, at: [5.7, -0.6]}
      - {rect: {size: [24, 10], radius: 0.6, fill: lilac, stroke: ink, stroke_width: 0.35}, at: [-1.4, 4.8]}
      - {path: {d: M0 0H6M4.6 -1.2L6 0L4.6 1.2, stroke: ink, stroke_width: 0.5}, at: [5.5, -2.4]}
      - {path: {d: M0 0V5.5M-1.2 4.1L0 5.5L1.2 4.1, stroke: ink, stroke_width: 0.5}, at: [-1.4, 4.8]}

  masthead:
    body:
      - row:
          gap: 3
          of:
            - {title: {}, scale: 0.39}
            - !t >-
              <b>Hide the cards</b> with two books or sheets of paper. Slide one along the row to
              <b>show one card a turn.</b> Slide the other down for the next row.
              After the last card, go back to the first.
            - how_to_cover: {}
            - {code_plate: {}, scale: 0.85, margin: [0, 0.5, 0, 0]}

  draw_row:
    params: {row_draws: required}
    body:
      - row:
          gap: 1.1
          size: [full, auto]
          justify: start
          of:
            - column:
                gap: 0.6
                of:
                  - text: {value: "{{ row_draws[0].turn }}", size: [6.6, auto], pt: 8}
                  - path: {d: M0 0H4M2.8 -1.1L4 0L2.8 1.1, stroke: ink, stroke_width: 0.4}
            - {for: draw in row_draws, card_tile: {card: "{{ draw.card }}"}}

  key:
    body:
      - row:
          gap: 2
          align: top
          widths: [15, full, 15, 34, 15, full]
          of:
            - {card_tile: {card: "{{ samples[0] }}"}, scale: 0.8, margin: [0, 0.6]}
            - "{{ markup(reminders.number) }}"
            - {card_tile: {card: "{{ samples[1] }}"}, scale: 0.8, margin: [0, 0.6]}
            - "{{ markup(reminders.choice) }}"
            - {card_tile: {card: "{{ samples[2] }}"}, scale: 0.8, margin: [0, 0.6]}
            - "{{ markup(reminders.kersplatt) }}"

pieces:
  - for: on_sheet in chunks(draws, across * down)
    size: "{{ sheet }}"
    label: "{{ set_label }}"
    front:
      - column:
          size: full
          justify: spread
          of:
            - masthead: {}
            - group:
                - rect: {size: full, radius: 3.5, fill: purple-pale, stroke: ink, stroke_width: 0.45}
                  margin: 0.3
                - {key: {}, margin: [3, 2.6]}
            - column:
                gap: "{{ 1.5 + (sheet[1] - 248) / 14 }}"
                of: [{for: "row_draws in chunks(on_sheet, across)", draw_row: {row_draws: "{{ row_draws }}"}}]
        margin: [0, 0, 4, 0]
