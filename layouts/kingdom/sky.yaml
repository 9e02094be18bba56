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
      # The stripes are nearly flat where their names stand: they curve round the far point (27, 62.5) for 7 degrees
      # to either side. Then they turn tightly, round a point 41 mm nearer, to end behind the clouds.
      x: "{{ 41 * sin(7) }}"
      y: "{{ 62.5 - 41 * cos(7) }}"
    size: [54, 32]
    body:
      - for: i, colour in enumerate(stripes)
        let:
          outer: "{{ 21 - i * stripe }}"
          inner: "{{ outer - stripe }}"
          middle: "{{ 41 + outer - stripe / 2 }}"
          done: "{{ colour in used }}"
        group:
          - path:
              d: >-
                M{{ 27 - x - outer }} {{ y }} A{{ outer }} {{ outer }} 0 0 1 {{ 27 - x - outer * sin(7) }} {{ y - outer * cos(7) }}
                a{{ 41 + outer }} {{ 41 + outer }} 0 0 1 {{ 2 * (x + outer * sin(7)) }} 0
                A{{ outer }} {{ outer }} 0 0 1 {{ 27 + x + outer }} {{ y }} v3 h{{ -stripe }} v-3
                A{{ inner }} {{ inner }} 0 0 0 {{ 27 + x + inner * sin(7) }} {{ y - inner * cos(7) }}
                a{{ 41 + inner }} {{ 41 + inner }} 0 0 0 {{ -2 * (x + inner * sin(7)) }} 0
                A{{ inner }} {{ inner }} 0 0 0 {{ 27 - x - inner }} {{ y }} v3 h{{ -stripe }} Z
              size: [54, 32]
              fill: "{{ colour if done else 'white' }}"
              stroke: ink
          - if: captions
            colour_chip: {colour: "{{ colour }}", size: "{{ min(2.9, stripe - 0.8) }}"}
            at: [-5.2, "{{ 46.5 - middle * cos(tilt) }}"]
            let: {tilt: "{{ 57.3 * 5.2 / middle }}"}
            rotate: "{{ -tilt }}"
          - if: captions
            text:
              value: "{{ colour_name(colour) }}"
              size: [10.4, "{{ stripe - 0.6 }}"]
              pt: 7
              min_pt: 4
              leading: 1
              wrap: false
              align: left
              fill: "{{ colour + '-label' if done else 'ink' }}"
            at: [2.1, "{{ 46.45 - middle }}"]
          - if: done and not captions
            path: {d: M0 1.2 L1.2 2.4 L3.4 0, stroke: "{{ colour }}-label", stroke_width: 0.7}
            at: [0, "{{ 46.5 - middle }}"]
      - for: side in [-1, 1]
        image: {file: sky-puff.svg, size: [23, 15.4], fit: stretch}
        at: ["{{ side * 15.7 }}", 8.4]
        scale: ["{{ side }}", 1]
      - if: captions
        group:
          - text: {value: !t Magical Rainbow, size: [16, 7], font: title, pt: 9.5, leading: 0.9, fill: berry, min_pt: 4}
            at: [-16, 9.7]
          - text: {value: !t "Wilds: each colour once", size: [17.6, 6.4], pt: 7, leading: 1.05, min_pt: 4}
            at: [15.8, 10]
      - if: used and not captions
        group:
          - text: {value: "{{ join([colour_name(colour) for colour in used], ' ') }}", size: [16, 9], pt: 14, min_pt: 4, leading: 1}
            at: [-16, 10]
          - text: {value: !t:rainbow used, size: [16, 9], pt: 14, min_pt: 4, leading: 1}
            at: [16, 10]

  # A cloud with a line to write a name on.
  name_cloud:
    size: [54, 16.2]
    body:
      - image: {file: sky-cloud.svg, size: [50, 15.2], fit: stretch}
        at: [0, 0.3]
      - path: {d: M0 0 H43, stroke: pencil}
        at: [0, 3.2]

  name_clouds:
    size: [254, 16.2]
    body:
      - for: x in [-46.4, 46.4]
        name_cloud: {}
        at: ["{{ x }}", 0]

  # The words on a name cloud: the name, if there is one, and a caption under the line.
  name_words:
    params: {caption: required, name: ""}
    size: [54, 16.2]
    body:
      - if: name
        text: {value: "{{ name }}", size: [40, 7.2], font: title, pt: 20, min_pt: 6, leading: 0.95, break_words: true}
        at: [0, -0.6]
      - text: {value: "{{ caption }}", size: [42, 3.8], font: title, pt: 9.5, min_pt: 6, leading: 0.9, fill: berry}
        at: [0, 5.3]
