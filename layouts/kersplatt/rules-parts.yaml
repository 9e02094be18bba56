# The panels, type and small pictures from which rules.yaml is made.
format: 1
include: [shared.yaml]

components:
  # A panel, with its heading on the top edge.
  section:
    params: {heading: required, size: required, colour: required, width: required}
    size: "{{ size }}"
    body:
      - rect: {size: "{{ size }}", radius: 4.5, fill: "{{ colour }}-pale", stroke: ink, stroke_width: 0.45}
      - group:
          - rect: {size: ["{{ width }}", 7.6], radius: 3.8, fill: purple, stroke: ink, stroke_width: 0.45}
          - text: {value: "{{ heading }}", font: title, weight: 800, pt: 14, fill: on-purple, max_size: ["{{ width - 5 }}", auto]}
        anchor: top-left
        pivot: left
        at: [3.5, 0]

  # Running text. It shrinks only if the words or the font are changed.
  words:
    params: {say: required, size: required, align: left}
    body:
      - text: {rich: "{{ markup(say) }}", size: "{{ size }}", pt: 10, min_pt: 6, align: "{{ align }}", valign: top}

  # One step of making pawns.
  making:
    params: {picture: required, say: required}
    body:
      - column:
          gap: 0.5
          of:
            - dough: {file: "step-{{ picture }}.svg", colour: green, size: [26, 19]}
            - words: {say: "{{ say }}", size: [24, 9], align: centre}

  # The words beside a card.
  explain:
    params: {name: required, say: required, width: required}
    size: ["{{ width }}", 38]
    body:
      - text: {value: "{{ name }}", font: title, weight: 800, pt: 13, fill: purple-bold, max_size: ["{{ width }}", auto]}
        anchor: top-left
        at: [0, 2]
      - words: {say: "{{ say }}", size: ["{{ width }}", 30]}
        anchor: top-left
        at: [0, 8]

  # The card turned over in an example, reduced to what is matched.
  drawn_card:
    params: {colour: required, number: "{{ None }}"}
    body:
      - rotate: -8
        group:
          - rect: {size: [9.6, 13.2], radius: 1.4, fill: white, stroke: ink, stroke_width: 0.4}
          - {if: number != None, space: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.34}
          - {if: number == None, shape: {colour: "{{ colour }}", size: 8, fill: "{{ colour }}-bold", line: 0.3}}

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
