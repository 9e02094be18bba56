# The junior playmat: our own variant for ages 4 to 6. Its numbers are `junior` in game.yaml.
format: 1
include: [sky.yaml, signs.yaml]

let:
  # The towers climb to the middle: each stands on 0, 1 or 2 steps of 16 mm, and a wall on the lower of its towers'.
  tower_steps: "{{ [max(0, 2 - ceil(abs(i - (len(colours) - 1) / 2))) for i in range(len(colours))] }}"
  wall_steps: "{{ [min(pair) for pair in zip(tower_steps, tower_steps[1:])] }}"
  most_stars: "{{ len(colours) * (junior.windows + junior.match_stars) }}"

components:
  junior_kingdom:
    size: [254, 191]
    body:
      - rect: {size: [254, 50], fill: sky}
        anchor: top
        at: [0, 95]
      - backdrop: {file: sky-backdrop.svg, size: [254, "{{ 145 if has_background else 104 }}"]}
        anchor: top
      - image: {file: sky-moon.svg, size: [22, 18.3]}
        anchor: top-left
        at: [2.5, 1]
      - anchor: top-left
        at: [3, 19.4]
        group:
          - plate: {}
          - text: {value: !t "No card fits?\nColour a flower!", max_size: [47, 10], font: title, pt: 14, min_pt: 6, leading: 1, align: left, fill: berry}
            margin: "{{ plate_margin }}"
      - sky_guide: {}
        anchor: top-right
        at: [-2, 0.6]
      - name_clouds: {}
        anchor: top
      - junior_castle: {}
        fit_in: [252.5, auto]
        max_scale: 1
        anchor: bottom
        at: [0, -50]
      - image: {file: junior-lawn.svg, size: [254, 32]}
        anchor: top
        at: [0, 138.2]
      - anchor: bottom
        at: [0, -25.6]
        row:
          size: [248, auto]
          justify: spread
          of:
            - for: i in range(junior.flowers)
              image: {file: "junior-flower{{ '-2' if i % 2 else '' }}.svg", size: [19, auto]}
              fit_in: [full, auto]
              max_scale: 1
              margin: [0.8, 0]
      - anchor: bottom
        group:
          - image: {file: junior-scroll.svg, size: [254, 26]}
          - text:
              value: !t "At the end, colour 1 star for each filled window, and {{ junior.match_stars }} more for each full tower whose symbols match."
              size: [236, 5.4]
              font: title
              pt: 14
              min_pt: 6
              leading: 1
              fill: berry
            at: [0, -8.5]
          - at: [0, 3.4]
            row:
              size: [238, auto]
              justify: spread
              of:
                - for: n in range(1, most_stars + 1)
                  junior_star: {number: "{{ n }}"}
                  fit_in: [full, auto]
                  max_scale: 1
                  margin: [0.2, 0]

  # The walls, the towers in front of them, and ivy over the joins.
  junior_castle:
    body:
      - grid:
          columns: "{{ len(colours) }}"
          cell: [50.5, 141]
          of:
            - for: steps in wall_steps
              rect: {size: [8, "{{ 79 + 16 * steps }}"], fill: wall-shade, stroke: ink}
              anchor: bottom
      - grid:
          columns: "{{ len(colours) }}"
          cell: [50.5, 141]
          of:
            - for: i, steps in enumerate(tower_steps)
              anchor: bottom
              column:
                - junior_tower: {colour: "{{ stripes[i] }}", keep: "{{ steps == 2 }}"}
                - {if: steps == 0, rect: {size: [47, 2], fill: wall, stroke: ink, stroke_width: 0.45}}
                - {if: steps == 1, junior_sign: {left: "{{ i < len(colours) / 2 }}"}}
                - {if: steps == 2, junior_gate: {}}
      - grid:
          columns: "{{ len(colours) }}"
          cell: [50.5, 141]
          of:
            - for: i, steps in enumerate(wall_steps, 1)
              image: {file: castle-ivy-tall.svg, size: [9, auto]}
              anchor: bottom
              at: [0, "{{ -18.6 - 16 * steps }}"]
              scale: ["{{ 1 if i < len(colours) / 2 else -1 }}", 1]

  # A tower in one colour, with its name and pattern. `drawings` lists the symbols drawn in it, from the top.
  junior_tower:
    params: {colour: required, drawings: [], keep: false}
    size: [52, 107]
    body:
      - anchor: bottom
        column:
          size: [47, 72]
          of:
            - for: floor in range(junior.windows)
              group:
                - masonry: {}
                - fit_in: [auto, full]
                  margin: [0, 0.5]
                  group:
                    - painted: {file: junior-window.svg, colour: "{{ colour }}", size: [40, 35]}
                    - if: floor < len(drawings)
                      group:
                        - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: "{{ colour }}"}
                          scale: 2.12
                          at: [0, 0.35]
                        - drawn: {symbol: "{{ drawings[floor] }}", size: 19}
                          at: [0, 1.6]
      - image: {file: castle-pennant.svg, size: [21, 10]}
        anchor: top
        at: [9, 0]
      - polygon: {size: 5, sides: 5, inner: 0.5, fill: white, stroke: ink, stroke_width: 0.25}
        anchor: top
        at: [6.6, 2.1]
      - image:
          file: "castle-roof{{ '-keep' if keep else '' }}.svg"
          size: [52, 36]
          recolour: {pink: "{{ colour }}", pink-light: "{{ colour }}-light", pink-roof: "{{ colour }}-shade", berry: "{{ colour }}-edge"}
        anchor: top
      - anchor: top
        pivot: centre
        at: [0, 28.5]
        row:
          gap: 1
          of:
            - colour_chip: {colour: "{{ colour }}", size: 7}
            - text: {value: "{{ colour_name(colour) }}", size: [29, 8], pt: 18, min_pt: 7, leading: 1, wrap: false}
            - colour_chip: {colour: "{{ colour }}", size: 7}

  # The middle tower stands on the gate.
  junior_gate:
    size: [50.5, 34]
    body:
      - rect: {size: full, fill: wall, stroke: ink, stroke_width: 0.45}
      - image: {file: castle-gate.svg, size: [48, 30.3]}
        anchor: bottom
        at: [0, -0.4]
      - hero: {size: 25}
        anchor: bottom
        at: [0, -2.6]
      - {ledge: {}, anchor: top}

  # Those beside it stand on signs: the game's name on the left, and whose variant this is on the right.
  junior_sign:
    params: {left: required}
    size: [50.5, 18]
    body:
      - rect: {size: full, fill: wall, stroke: ink, stroke_width: 0.45}
      - rect: {size: [47.6, 11.6], radius: 3, fill: white, stroke: ink}
        at: [0, -0.5]
      - if: left
        logo: {width: 44}
        at: [0, -0.4]
      - if: not left
        at: [0, -0.7]
        column:
          - text: {value: !t Junior, size: [44, 6], font: title, pt: 16, min_pt: 8, leading: 0.9, fill: berry}
          - text: {value: !t Our own variant, size: [45, 4], pt: 9, min_pt: 4, leading: 0.9, wrap: false}
      - {ledge: {}, anchor: top}

  ledge:
    body:
      - rect: {size: [51.6, 1.7], radius: 0.8, fill: wall-shade, stroke: ink, stroke_width: 0.45}
        at: [0, -0.2]

  junior_star:
    params: {number: required}
    size: 16.4
    body:
      - polygon: {size: 16.4, sides: 5, inner: 0.58, fill: white, stroke: ink, stroke_width: 0.45}
      - text: {value: "{{ number }}", font: title, pt: 15, max_size: [8, auto]}
