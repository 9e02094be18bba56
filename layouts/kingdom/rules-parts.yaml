# The title, headings, paragraphs and panels that the rules and the teacher's cover use.
format: 1
include: [castle.yaml]

let:
  crayons: "{{ [colour_name(colour) for colour in colours] }}"
  text_line: 4.3     # the room for a line of 10 pt

components:
  # The game's name in the sky, with a line of `words` under it and a `badge` on a cloud.
  masthead:
    params: {words: required, badge: required}
    size: [197, 30]
    body:
      - image: {file: rules-sky.svg, size: [197, 30]}
      - logo: {width: 100}
        at: [0, -5]
      - text: {value: "{{ words }}", font: title, pt: 12, max_size: [92, auto]}
        at: [0, 6.8]
      - image: {file: castle-kitty.svg, size: 24}
        at: [-78, -0.8]
      - text: {value: "{{ badge }}", font: title, pt: 12, leading: 0.85, fill: berry, max_size: [19, auto]}
        at: [78, -2.7]

  heading:
    params: {value: required, width: 80}
    body:
      - text: {value: "{{ value }}", font: title, pt: 15, leading: 1, fill: berry, max_size: ["{{ width }}", auto]}

  # A heading over paragraphs, which may use <b>bold</b>. Each shrinks if it needs more than its `lines`.
  topic:
    params: {heading: required, width: required, lines: required, paragraphs: required}
    body:
      - column:
          gap: 1.5
          align: left
          of:
            - heading: {value: "{{ heading }}", width: "{{ width }}"}
            - for: words, count in zip(paragraphs, lines)
              text: {rich: "{{ markup(words) }}", size: ["{{ width }}", auto], pt: 10, align: left, max_size: [auto, "{{ count * text_line }}"]}

  # Numbered steps of two lines, one under another.
  steps:
    params: {width: required, lines: required}
    body:
      - column:
          gap: 1.5
          of:
            - for: i, words in enumerate(lines)
              row:
                gap: 2
                align: top
                of:
                  - group:
                      size: [6, 5]
                      of:
                        - ellipse: {size: 6, fill: gold, stroke: ink}
                        - text: {value: "{{ i + 1 }}", font: title, pt: 12, max_size: [4.5, auto]}
                  - text: {rich: "{{ markup(words) }}", size: ["{{ width - 8 }}", auto], pt: 10, align: left, max_size: [auto, "{{ 2 * text_line }}"]}

  # A tint behind a section, which becomes an outline when ink is short.
  panel:
    params: {size: required, fill: required}
    size: "{{ size }}"
    body:
      - rect:
          size: ["{{ size[0] - 0.4 }}", "{{ size[1] - 0.4 }}"]
          radius: 4.5
          fill: "{{ fill }}"
          stroke: "{{ 'none' if ink_mode == 'colour' else 'wall-line' }}"
