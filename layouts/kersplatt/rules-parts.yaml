# The panels and small pictures from which the rules and the cover are made.
format: 1
include: [shared.yaml]

let:
  # As tall as the paper allows, between Letter and A4.
  sheet: "{{ [197, max(248, min(page.height, 265))] }}"
  # From a panel's edge to what is in it.
  inset: [9.4, 3.6, 2.6, 4]

components:
  # A backdrop, with its name on a tab. It is as large as what it is grouped with.
  panel:
    params: {name: required, colour: required, widest: 72}
    size: full
    body:
      - rect: {size: full, radius: 4.5, fill: "{{ colour }}-pale", stroke: ink, stroke_width: 0.45}
        margin: [3.9, 0.3, 0.3, 0.3]
      - anchor: top-left
        margin: [3.8, 0.3]
        group:
          - rect: {size: full, radius: 3.6, fill: purple, stroke: ink, stroke_width: 0.45}
          - text: {value: "{{ name }}", size: [auto, 7.2], max_size: ["{{ widest }}", auto], font: title, weight: 800, pt: 14, min_pt: 10, fill: on-purple, wrap: false}
            margin: [4, 0]

  heading:
    params: {words: required, pt: 13, align: left}
    body:
      - heading: {value: "{{ words }}", weight: 800, pt: "{{ pt }}", min_pt: 10, align: "{{ align }}", leading: 1.05, fill: purple-bold}

  # One step of making pawns.
  making:
    params: {picture: required, say: required}
    body:
      - column:
          gap: 0.5
          of:
            - dough: {file: "step-{{ picture }}.svg", colour: green, size: [22, 16.5]}
            - paragraph: {value: "{{ say }}", align: centre}

  # The words beside a card.
  explain:
    params: {name: required, say: required}
    body:
      - column: {gap: 1, of: [heading: "{{ name }}", "{{ markup(say) }}"]}
        margin: [1.5, 0, 0, 0]

  # The number card turned over in an example, reduced to its corner.
  drawn_card:
    params: {colour: required, number: required}
    body:
      - rotate: -8
        group:
          - rect: {size: [9.6, 13.2], radius: 1.4, fill: white, stroke: ink, stroke_width: 0.4}
          - {space: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.34}

  # A torn scrap of paper, which stands for a flat pawn.
  scrap:
    body:
      - path: {d: M1 1.4L3.6 0.2L5.4 1.2L8 0L11.6 0.8L11 3.2L12.2 5.2L11.2 7L8.4 9.6L6.2 8.8L3.8 9.8L0.4 9L1.2 6.6L0 4.2Z, fill: white, stroke: ink, stroke_width: 0.4}
      - {path: {d: M2.8 0L0.2 -0.2L0 2.6, stroke: ink, stroke_width: 0.3}, at: [3.7, 3.3]}

  # A few spaces in a line, from `places`, `pitch` apart.
  strip:
    params: {places: required, pitch: 13.5}
    body:
      - row:
          gap: 0.5
          of:
            - for: i, place in enumerate(places)
              space: {colour: "{{ place.colour }}", number: "{{ place.number }}", blob: "{{ i }}"}
              scale: "{{ (pitch - 0.5) / 26 }}"

  # A pawn's hop: from `start` to `end`, rising by `height`.
  hop:
    params: {start: required, end: required, height: required}
    let:
      top: "{{ -height * 4 / 3 }}"
      d: M{{ start }} 0 C{{ start + 4 }} {{ top }} {{ end - 5 }} {{ top }} {{ end }} 0
    body:
      - path: {d: "{{ d }}", size: 0, stroke: purple-bold, stroke_width: 0.8}
      - along:
          d: "{{ d }}"
          size: 0
          stops: [0.985]
          of: [path: {d: M0 0L3 1.6L0 3.2Z, fill: purple-bold, stroke: purple-bold}]
