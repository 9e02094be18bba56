# The junior playmat: our own variant for ages 4 to 6. Its numbers are `junior` in game.yaml.
format: 1
include: [sky.yaml, signs.yaml]

let:
  junior_scale: "{{ min(1, 5 / len(colours)) }}"
  junior_pitch: "{{ 50.5 * junior_scale }}"
  most_stars: "{{ len(colours) * (junior.windows + junior.match_stars) }}"

components:
  junior_kingdom:
    size: [254, 191]
    body:
      - rect: {size: [254, 50], fill: sky}
        anchor: top
        at: [0, 95]
      - image: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - image: {file: sky-moon.svg, size: [33, 27.5]}
        anchor: top-left
        at: [1.6, 2]
      - text: {value: !t "No card fits?\nColour a flower!", size: [22.5, 13], font: title, pt: 11, min_pt: 6, leading: 1, align: left, fill: berry}
        anchor: top-left
        at: [30, 15.4]
      - symbol_guide: {notes: false}
        anchor: top-right
        at: [-2, 6]
        scale: 0.87
      - for: i in range(len(colours) - 1)
        let: {place: "{{ i + 1 - len(colours) / 2 }}"}
        rect: {size: [8, "{{ 95 if abs(place) < 1 else 79 }}"], fill: wall-shade, stroke: ink}
        anchor: top
        pivot: bottom
        at: ["{{ place * junior_pitch }}", 141]
        scale: "{{ junior_scale }}"
      - name_clouds: {}
        anchor: top
      # The towers climb to the middle in two steps.
      - for: i, colour in enumerate(stripes)
        let:
          place: "{{ i - (len(colours) - 1) / 2 }}"
          step: "{{ 2 - min(2, ceil(abs(place))) }}"
        anchor: top
        pivot: bottom
        at: ["{{ place * junior_pitch }}", 141]
        scale: "{{ junior_scale }}"
        column:
          - junior_tower: {colour: "{{ colour }}", keep: "{{ step == 2 }}"}
          - junior_footing: {step: "{{ step }}", left: "{{ place < 0 }}"}
      - for: i in range(len(colours) - 1)
        let: {place: "{{ i + 1 - len(colours) / 2 }}"}
        image: {file: castle-ivy-tall.svg, size: [9, auto]}
        anchor: top
        pivot: bottom
        at: ["{{ place * junior_pitch }}", "{{ 141 - (34.6 if abs(place) < 1 else 18.6) * junior_scale }}"]
        scale: ["{{ junior_scale if place < 0 else -junior_scale }}", "{{ junior_scale }}"]
      - image: {file: junior-lawn.svg, size: [254, 32]}
        anchor: top
        at: [0, 138.2]
      - for: i in range(junior.flowers)
        let: {pitch: "{{ 248 / junior.flowers }}"}
        image: {file: "junior-flower{{ '-2' if i % 2 else '' }}.svg", size: ["{{ min(pitch, 19) }}", auto]}
        anchor: top
        pivot: bottom
        at: ["{{ (i + 0.5) * pitch - 124 }}", 165.4]
      - anchor: bottom
        group:
          - image: {file: junior-scroll.svg, size: [254, 26]}
          - text:
              value: !t "At the end, colour 1 star for each window you filled, and {{ junior.match_stars }} more for each full tower whose symbols match."
              size: [232, 5.4]
              pt: 10
              min_pt: 6
              leading: 1
              fill: berry
            at: [0, -8.5]
          - for: n in range(most_stars)
            let: {pitch: "{{ 238 / most_stars }}"}
            junior_star: {number: "{{ n + 1 }}"}
            at: ["{{ (n + 0.5) * pitch - 119 }}", 3.4]
            scale: "{{ min(1, pitch / 16.8) }}"

  # A tower in one colour, with its name and pattern. `drawings` lists the symbols drawn in it, from the top.
  junior_tower:
    params: {colour: required, drawings: [], keep: false}
    let: {rise: "{{ 72 / junior.windows }}"}
    size: [52, 107]
    body:
      - for: floor in range(junior.windows)
        anchor: top
        at: [0, "{{ tower_head + floor * rise }}"]
        group:
          - masonry: {height: "{{ rise }}"}
          - scale: "{{ rise / 36 }}"
            group:
              - painted: {file: junior-window.svg, colour: "{{ colour }}", size: [40, 35]}
              - if: floor < len(drawings)
                path: {d: "{{ window_glass }}", size: [13, 13.1], fill: "{{ colour }}"}
                scale: 2.12
                at: [0, 0.35]
              - if: floor < len(drawings)
                drawn: {symbol: "{{ drawings[floor] }}", size: 19}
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

  # What a tower stands on: the gate in the middle, and beside it the game's name and whose variant this is.
  junior_footing:
    params: {step: required, left: required}
    size: [52, "{{ 16 * step + 2 }}"]
    body:
      - rect: {size: ["{{ 50.5 if step else 47 }}", "{{ 16 * step + 2 }}"], fill: wall, stroke: ink, stroke_width: 0.45}
      - if: step == 2
        image: {file: castle-gate.svg, size: [48, 30.3]}
        anchor: bottom
        at: [0, -0.4]
      - if: step == 2
        image: {file: castle-kitty.svg, size: 25}
        anchor: bottom
        at: [0, -2.6]
      - if: step == 1
        rect: {size: [47.6, 11.6], radius: 3, fill: white, stroke: ink}
        at: [0, -0.5]
      - if: step == 1 and left
        logo: {width: 44}
        at: [0, -0.4]
      - if: step == 1 and not left
        at: [0, -0.7]
        column:
          - text: {value: !t Junior, size: [44, 6], font: title, pt: 16, min_pt: 8, leading: 0.9, fill: berry}
          - text: {value: !t Our own variant for ages 4 to 6, size: [45, 4], pt: 7.5, min_pt: 4, leading: 0.9, wrap: false}
      - if: step
        rect: {size: [51.6, 1.7], radius: 0.8, fill: wall-shade, stroke: ink, stroke_width: 0.45}
        anchor: top
        at: [0, -0.2]

  junior_star:
    params: {number: required}
    size: 16.4
    body:
      - polygon: {size: 16.4, sides: 5, inner: 0.58, fill: white, stroke: ink, stroke_width: 0.45}
      - text: {value: "{{ number }}", font: title, pt: 14, max_size: [8, auto]}
