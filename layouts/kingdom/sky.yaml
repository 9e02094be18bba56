# What floats over the castle: the Shiny Moon, the Magical Rainbow and the clouds for names.
format: 1
include: [castle.yaml]

let:
  # The stripes run in a real rainbow's order, as on the Wild card.
  spectrum: [red, orange, yellow, green, blue, purple]
  stripes: "{{ [c for c in spectrum if c in colours] + [c for c in colours if c not in spectrum] }}"

components:
  # The moon, with a crater for each Shiny. `lost` of them are crossed out.
  moon:
    params: {lost: 0}
    let:
      step: "{{ min(38, 170 / max(shiny_holes - 1, 1)) }}"
    size: [42, 35]
    body:
      - image: {file: sky-moon.svg, size: [42, 35]}
      - for: i in range(shiny_holes)
        let:
          angle: "{{ (i - (shiny_holes - 1) / 2) * step - 14 }}"
          hole: "{{ step * (0.145 if i % 2 else 0.17) }}"
          reach: "{{ 12.1 if i % 2 else 11.3 }}"
        at: ["{{ reach * sin(angle) - 4 }}", "{{ reach * cos(angle) + 0.5 }}"]
        group:
          - ellipse: {size: "{{ hole + 0.9 }}", fill: gold-shade}
            at: [-0.2, -0.25]
          - ellipse: {size: "{{ hole }}", fill: white, stroke: ink}
          - if: i >= lost
            polygon: {size: 3, sides: 4, inner: 0.4, stroke: mortar, stroke_width: 0.2}
          - if: i < lost
            path: {d: M0 0 L4.4 4.4 M4.4 0 L0 4.4, stroke: berry, stroke_width: 0.9}

  # The rainbow, with a stripe for each colour. Those in `used` are coloured in.
  rainbow:
    params: {used: [], captions: true}
    let:
      stripe: "{{ 19.5 / len(colours) }}"
      # The stripes curve round the point (27, 29.5), and end behind the clouds, 59 degrees to either side.
      across: "{{ sin(59) }}"
      up: "{{ cos(59) }}"
    size: [54, 32]
    body:
      - for: i, colour in enumerate(stripes)
        let:
          outer: "{{ 29 - i * stripe }}"
          inner: "{{ outer - stripe }}"
          middle: "{{ outer - stripe / 2 }}"
          done: "{{ colour in used }}"
          name: "{{ colour_name(colour) }}"
          # A long name pushes its chip along, as far as the stripe is nearly straight.
          push: "{{ min(max(len(name) - 6, 0) * 0.6, middle / 12) }}"
        group:
          - path:
              d: >-
                M{{ 27 - outer * across }} {{ 29.5 - outer * up }} a{{ outer }} {{ outer }} 0 0 1 {{ 2 * outer * across }} 0
                L{{ 27 + inner * across }} {{ 29.5 - inner * up }} a{{ inner }} {{ inner }} 0 0 0 {{ -2 * inner * across }} 0 Z
              size: [54, 32]
              fill: "{{ colour if done else 'white' }}"
              stroke: ink
          - if: captions
            let: {angle: "{{ -57.3 * (6.2 + push) / middle }}"}
            colour_chip: {colour: "{{ colour }}", size: 3}
            at: ["{{ middle * sin(angle) }}", "{{ 13.5 - middle * cos(angle) }}"]
            rotate: "{{ angle }}"
          - if: captions
            text: {value: "{{ name }}", pt: 7, fill: "{{ colour + '-label' if done else 'ink' }}", min_pt: 4, max_size: ["{{ 7.8 + 2 * push }}", auto]}
            at: [0, "{{ 13.45 - middle + 2 / middle }}"]
          - if: done and not captions
            path: {d: M0 1.2 L1.2 2.4 L3.4 0, stroke: "{{ colour }}-label", stroke_width: 0.7}
            at: [0, "{{ 13.5 - middle }}"]
      - for: side in [-1, 1]
        image: {file: sky-puff.svg, size: [21, 16.4], fit: stretch}
        at: ["{{ side * 16.6 }}", 4.6]
        scale: ["{{ side }}", 1]
      - if: captions
        group:
          - text: {value: "Magical\nRainbow", font: title, pt: 9.5, leading: 0.9, fill: berry, min_pt: 4, max_size: [15, auto]}
            at: [-16.8, 6.1]
          - text: {value: "Wilds: each\ncolour once", pt: 7, leading: 1.1, min_pt: 4, max_size: [15, auto]}
            at: [16.8, 6.6]
      - for: x, words in [[-16.8, join([colour_name(colour) for colour in used], ' ')], [16.8, 'used']]
        if: used and not captions
        text: {value: "{{ words }}", size: [16, 9], pt: 14, min_pt: 4, leading: 1}
        at: ["{{ x }}", 6.4]

  # A cloud with a line to write a name on.
  name_cloud:
    size: [54, 16.2]
    body:
      - image: {file: sky-cloud.svg, size: [50, 15.2], fit: stretch}
        at: [0, 0.3]
      - path: {d: M0 0 H43, stroke: pencil}
        at: [0, 3.2]

  # The words on a name cloud: the name, if there is one, and a caption under the line.
  name_words:
    params: {caption: required, name: ""}
    size: [54, 16.2]
    body:
      - if: name
        text: {value: "{{ name }}", size: [42, 7.8], font: title, pt: 20, min_pt: 6, leading: 1, break_words: true}
        at: [0, -0.9]
      - text: {value: "{{ caption }}", size: [42, 3.8], font: title, pt: 9.5, min_pt: 6, leading: 0.9, fill: berry}
        at: [0, 5.3]
