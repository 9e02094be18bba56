# What floats over the castle: the Shiny Moon, the Magical Rainbow and the clouds for names.
format: 1
include: [castle.yaml]

let:
  # `--headline` replaces this.
  headline: ""
  # The stripes run in a real rainbow's order, as on the Wild card.
  spectrum: [red, orange, yellow, green, blue, purple]
  stripes: "{{ [c for c in spectrum if c in colours] + [c for c in colours if c not in spectrum] }}"
  stripe_width: "{{ 19.5 / len(colours) }}"
  # The moon's craters take turns. `out` moves one towards the rim.
  craters:
    - {size: 6.46, out: -0.4}
    - {size: 5.51, out: 0.4}

components:
  # The moon, with a crater for each Shiny. `lost` of them are crossed out.
  moon:
    params: {lost: 0}
    body:
      - image: {file: sky-moon.svg, size: [42, 35]}
      - along:
          d: M5.3 18 A11.7 11.7 0 0 0 27.33 23.49
          size: [42, 35]
          of:
            - for: i, crater in zip(range(shiny_holes), craters * shiny_holes)
              crater: {size: "{{ crater.size }}", lost: "{{ i < lost }}"}
              at: [0, "{{ crater.out }}"]
              scale: "{{ min(1, 5 / shiny_holes) }}"
              upright: true

  crater:
    params: {size: required, lost: false}
    size: "{{ size }}"
    body:
      - ellipse: {size: "{{ size + 0.9 }}", fill: gold-shade}
        at: [-0.2, -0.25]
      - ellipse: {size: full, fill: white, stroke: ink}
      - if: not lost
        polygon: {size: 3, sides: 4, inner: 0.4, stroke: mortar, stroke_width: 0.2}
      - if: lost
        path: {d: M0 0 L4.4 4.4 M4.4 0 L0 4.4, stroke: berry, stroke_width: 0.9}

  # The playmat's rainbow, with each stripe's pattern and name.
  rainbow:
    body:
      - bare_rainbow: {}
      - anchor: top
        at: [0.3, 0.5]
        grid:
          columns: 1
          cell: [14, "{{ stripe_width }}"]
          of:
            - for: colour in stripes
              group:
                size: full
                of:
                  - colour_chip: {colour: "{{ colour }}", size: 2.9}
                    fit_in: [auto, "{{ stripe_width - 0.8 }}"]
                    max_scale: 1
                    at: [-5.5, 0.26]
                    rotate: -5.7
                  - text: {value: "{{ colour_name(colour) }}", size: [10.4, full], pt: 7, min_pt: 4, leading: 1, wrap: false, align: left}
                    anchor: right
                    margin: [0.25, 0, 0.35, 0]
      - text: {value: !t Magical Rainbow, size: [14.4, 7], font: title, pt: 9.5, leading: 0.9, fill: berry, min_pt: 4}
        at: [-16.4, 10]
      - text: {value: !t "Wilds: each colour once", size: [17.6, 6.4], pt: 7, leading: 1.05, min_pt: 4}
        at: [15.8, 10]

  # The rules' rainbow, with the `used` stripes coloured in and ticked.
  example_rainbow:
    params: {used: required}
    body:
      - bare_rainbow: {used: "{{ used }}"}
      - anchor: top
        at: [0, 0.5]
        column:
          - for: colour in stripes
            group:
              size: [4, "{{ stripe_width }}"]
              of:
                - if: colour in used
                  path: {d: M0 1.2 L1.2 2.4 L3.4 0, stroke: "{{ colour }}-label", stroke_width: 0.7}
      - if: used
        group:
          - text: {value: "{{ join([colour_name(colour) for colour in used], ' ') }}", size: [16, 9], pt: 14, min_pt: 4, leading: 1}
            at: [-16, 10]
          - text: {value: !t:rainbow used, size: [16, 9], pt: 14, min_pt: 4, leading: 1}
            at: [16, 10]

  bare_rainbow:
    params: {used: []}
    size: [54, 32]
    body:
      - {if: "not picture('rainbow')", arches: {used: "{{ used }}"}}
      - {if: "picture('rainbow')", streamers: {used: "{{ used }}"}}

  # Beside someone's own picture the stripes are straight, and a plaque takes the place of the clouds.
  streamers:
    params: {used: required}
    size: [54, 32]
    body:
      - {figure: {name: special-wild, size: 18.5}, anchor: top-left, at: [0, 1.4]}
      - anchor: top-left
        at: [18.8, 0.6]
        column:
          - for: colour in stripes
            path:
              d: M0 0 H33 l-2 {{ stripe_width / 2 }} l2 {{ stripe_width / 2 }} H0 Z
              fill: "{{ colour if colour in used else 'white' }}"
              stroke: ink
      - rect: {size: [51, 9.6], radius: 2.5, fill: white, stroke: ink}
        at: [0.2, 10]

  # Each stripe is a solid arch, on which the next one lies. The clip lets the sky show under the last.
  arches:
    params: {used: required}
    body:
      - group:
          clip: {path: {d: M0 0 H54 V25 H33.5 V21.8 Q33.5 20.5 32.2 20.32 Q27 19.68 21.8 20.32 Q20.5 20.5 20.5 21.8 V25 H0 Z, size: [54, 32]}}
          of:
            - for: i, colour in enumerate(stripes)
              arch: {radius: "{{ 21 - i * stripe_width }}", fill: "{{ colour if colour in used else 'white' }}"}
      - arch: {radius: 1.5, fill: none}
      - image: {file: sky-puff.svg, size: [23, 15.4], fit: stretch}
        at: [-15.7, 8.4]
        scale: [-1, 1]
      - image: {file: sky-puff.svg, size: [23, 15.4], fit: stretch}
        at: [15.7, 8.4]

  # Two corners of this radius, joined by a top that is flat enough for a colour's name.
  arch:
    params: {radius: required, fill: required}
    let:
      dx: "{{ radius * sin(7) }}"
      top: "{{ 21.8 - radius * cos(7) }}"
    body:
      - path:
          d: >-
            M{{ 22 - radius }} 24.8 v-3
            A{{ radius }} {{ radius }} 0 0 1 {{ 22 - dx }} {{ top }}
            Q27 {{ top - (5 + dx) / 8 }} {{ 32 + dx }} {{ top }}
            A{{ radius }} {{ radius }} 0 0 1 {{ 32 + radius }} 21.8 v3
          size: [54, 32]
          fill: "{{ fill }}"
          stroke: ink

  # A cloud with a line to write a name on.
  name_cloud:
    size: [54, 16.2]
    body:
      - image: {file: sky-cloud.svg, size: [50, 15.2], fit: stretch}
        at: [0, 0.3]
      - path: {d: M0 0 H43, stroke: pencil}
        at: [0, 3.2]

  # A headline takes the place of the kingdom's cloud.
  name_clouds:
    body:
      - row:
          gap: 38.8
          of:
            - name_cloud: {}
            - {if: not headline, name_cloud: {}}
            - {if: headline, headline_banner: {}}

  headline_banner:
    size: [54, 16.2]
    body:
      - path: {d: M0 0 H51 l-2 7.2 l2 7.2 H0 l2 -7.2 Z, fill: rose, stroke: ink, stroke_width: 0.45}
        at: [0.6, 0.3]
      - text: {value: "{{ headline }}", size: [45, 13.4], fill: berry, font: title, weight: 800, pt: 36, min_pt: 8, leading: 0.9, break_words: true}
        at: [0.6, 0.5]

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
