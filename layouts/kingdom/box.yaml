# A tuck box for the deck. Its panels are drawn for poker cards, and scaled for other sizes.
format: 1
title: !t Sparkle*Kingdom box
include: [castle.yaml, "builtin:tuck-box.yaml"]
print:
  mode: tile
  max_sheets: 1
  note: !t Cut on the solid line, fold on the dashes, and glue the stripes.

let:
  box_cards: "{{ len(cards) }}"
  box_fill: lilac
  box_glue: !t Glue
  # The pictures on each narrow side, with their colours, and how it is turned.
  box_sides:
    left: {rotate: -90, pictures: [[symbol-heart, red], [special-kitty, purple], [symbol-star, yellow]]}
    right: {rotate: 90, pictures: [[symbol-gem, blue], [symbol-crown, yellow], [symbol-flower, red]]}

components:
  # A gold frame, 3 mm inside its panel.
  box_frame:
    params: {fill: rose}
    body:
      - rect: {size: full, radius: 5, fill: gold, stroke: ink, stroke_width: 0.45}
        margin: 3
      - rect: {size: full, radius: 3.6, fill: "{{ fill }}", stroke: ink, stroke_width: 0.3}
        margin: 4.5

  box_twinkles:
    params: {places: required}
    body:
      - for: x, y, size in places
        path: {d: M5 0Q5.8 4.2 10 5Q5.8 5.8 5 10Q4.2 5.8 0 5Q4.2 4.2 5 0Z, fill: gold, stroke: ink, stroke_width: "{{ 2.6 / size }}"}
        scale: "{{ size / 10 }}"
        at: ["{{ x }}", "{{ y }}"]

  box_front:
    size: ["{{ box_width }}", "{{ box_height }}"]
    body:
      - box_frame: {fill: sky}
      - if: has_background
        backdrop: {file: "", size: ["{{ box_width - 9.3 }}", "{{ box_height - 9.3 }}"], radius: 3.5}
      - {front_picture: {}, fit_in: full, margin: 4}

  front_picture:
    size: [57.5, 82.9]
    body:
      - {figure: {name: special-wild, size: 20}, at: [-16, -30.5]}
      - {image: {file: sky-moon.svg, size: [16, auto]}, at: [18, -30.5]}
      - box_twinkles: {places: [[-23, -12, 4.5], [22.5, -15, 5], [6.5, -36, 3.4], [24, -7, 3]]}
      - {image: {file: card-castle.svg, size: 53}, at: [0, -1.5]}
      - {hero: {size: "{{ 26 if picture('hero') else 17 }}"}, pivot: bottom-right, at: [27, 25]}
      - {image: {file: card-scroll.svg, size: [63, 16], fit: stretch}, at: [0, 31]}
      - {logo: {width: 52}, at: [0, 31]}

  # The back starts lower, under the thumb notch.
  box_back:
    size: ["{{ box_width }}", "{{ box_height }}"]
    body:
      - margin: [6, 0, 0, 0]
        group:
          - box_frame: {fill: cream}
          - {back_picture: {}, fit_in: full, margin: 4}

  back_picture:
    size: [57.5, 76.9]
    body:
      - text:
          value: !t Pick a silly spell each turn, and colour in the finest castle!
          size: [50, 20]
          font: title
          pt: 15
          min_pt: 9
          leading: 1.05
          fill: berry
        at: [0, -24.5]
      - {image: {file: rules-crayons.svg, size: [23, auto]}, at: [0, -0.5]}
      - {figure: {name: special-sparkle, colour: blue, size: 15.5}, at: [-19, 1]}
      - {image: {file: special-dark.svg, size: 15.5}, at: [19, 1]}
      - at: [0, 20]
        fit_in: [51, auto]
        max_scale: 1
        row:
          gap: 1
          of:
            - for: symbol, colour in zip(symbols, ['red', 'yellow', 'green', 'blue', 'purple', 'red'])
              figure: {name: "symbol-{{ symbol }}", colour: "{{ colour }}", size: 12}
      - text:
          value: !t ["{{ box_holds }} card", "{{ box_holds }} cards"]
          size: [46, 7]
          pt: 11
          min_pt: 9
          weight: 600
        at: [0, 31.5]

  # The name along a narrow panel. If the panel is deep enough, it has a frame, and pictures above the name.
  box_strip:
    params: {length: required, pictures: required}
    let:
      framed: "{{ box_depth >= 20 }}"
      picture_size: "{{ min(box_depth - 14 - length * 0.13, length / 3 - 5) }}"
    size: ["{{ length }}", "{{ box_depth }}"]
    body:
      - {if: framed, box_frame: {}}
      - fit_in: full
        max_scale: 1
        margin: [7, "{{ 5.5 if framed else 1.5 }}"]
        column:
          gap: 1
          of:
            - if: picture_size >= 8
              row:
                gap: 1.5
                of:
                  - for: name, colour in pictures
                    figure: {name: "{{ name }}", colour: "{{ colour }}", size: "{{ picture_size }}"}
            - logo: {width: "{{ length * 0.78 }}"}

  box_side:
    params: {side: required}
    body:
      - box_strip: {length: "{{ box_height }}", pictures: "{{ box_sides[side].pictures }}"}
        rotate: "{{ box_sides[side].rotate }}"

  box_lid:
    body:
      - box_strip: {length: "{{ box_width }}", pictures: [[symbol-bolt, green], [special-sparkle, yellow], [symbol-heart, purple]]}

  box_bottom:
    size: ["{{ box_width }}", "{{ box_base }}"]
    body:
      - fit_in: full
        margin: [4, 0]
        group:
          size: [44.2, 12]
          of:
            - box_twinkles: {places: [[-18, 1, 4], [-9.5, -1, 6], [0, 0, 8], [9.5, -1, 6], [18, 1, 4]]}

  box_tongue:
    body:
      - text:
          value: !t This box is for cards up to {{ box_stock }} mm thick.
          size: ["{{ min(box_width - 10, 35) }}", 10]
          pt: 8
          min_pt: 6

pieces:
  - size: "{{ box_size }}"
    cut: {path: {d: "{{ box_cut }}"}}
    folds: "{{ box_folds }}"
    copies: "{{ box_count }}"
    front:
      - tuck_box: {}
