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
  zoom: "{{ min((box_width - 8) / 57.5, (box_height - 8) / 82.9) }}"

components:
  # A gold frame, 3 mm inside a panel of this size.
  box_frame:
    params: {width: required, height: required, fill: rose}
    body:
      - rect: {size: ["{{ width - 6 }}", "{{ height - 6 }}"], radius: 5, fill: gold, stroke: ink, stroke_width: 0.45}
      - rect: {size: ["{{ width - 9 }}", "{{ height - 9 }}"], radius: 3.6, fill: "{{ fill }}", stroke: ink, stroke_width: 0.3}

  box_twinkles:
    params: {places: required}
    body:
      - for: x, y, size in places
        path: {d: M5 0Q5.8 4.2 10 5Q5.8 5.8 5 10Q4.2 5.8 0 5Q4.2 4.2 5 0Z, fill: gold, stroke: ink, stroke_width: "{{ 2.6 / size }}"}
        scale: "{{ size / 10 }}"
        at: ["{{ x }}", "{{ y }}"]

  box_front:
    body:
      - box_frame: {width: "{{ box_width }}", height: "{{ box_height }}", fill: sky}
      - scale: "{{ zoom }}"
        group:
          - {image: {file: special-wild.svg, size: 20}, at: [-16, -30.5]}
          - {image: {file: sky-moon.svg, size: [16, auto]}, at: [18, -30.5]}
          - box_twinkles: {places: [[-23, -12, 4.5], [22.5, -15, 5], [6.5, -36, 3.4], [24, -7, 3]]}
          - {image: {file: card-castle.svg, size: 53}, at: [0, -1.5]}
          - {image: {file: castle-kitty.svg, size: 17}, at: [18.5, 16.5]}
          - {image: {file: card-scroll.svg, size: [63, 16], fit: stretch}, at: [0, 31]}
          - {logo: {width: 52}, at: [0, 31]}

  box_back:
    body:
      - at: [0, 3]
        group:
          - box_frame: {width: "{{ box_width }}", height: "{{ box_height - 6 }}", fill: cream}
          - scale: "{{ min(zoom, (box_height - 14) / 76.9) }}"
            group:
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
              - {painted: {file: special-sparkle.svg, colour: blue, size: 15.5}, at: [-19, 1]}
              - {image: {file: special-dark.svg, size: 15.5}, at: [19, 1]}
              - at: [0, 20]
                row:
                  gap: 1
                  of:
                    - for: symbol, colour in zip(symbols, ['red', 'yellow', 'green', 'blue', 'purple', 'red'])
                      painted: {file: "symbol-{{ symbol }}.svg", colour: "{{ colour }}", size: "{{ min(52 / len(symbols) - 1, 12) }}"}
              - text:
                  value: !t ["{{ box_holds }} card", "{{ box_holds }} cards"]
                  size: [46, 7]
                  pt: 11
                  min_pt: 9
                  weight: 600
                at: [0, 31.5]

  # The name along a strip, under some pictures if the strip is deep enough for them.
  box_strip:
    params: {length: required, depth: required, above: required}
    let: {picture: "{{ min(depth - 14 - length * 0.13, length / 3 - 5) }}"}
    body:
      - if: depth >= 20
        box_frame: {width: "{{ length }}", height: "{{ depth }}"}
      - column:
          gap: 1
          of:
            - if: picture >= 8
              row:
                gap: 1.5
                of:
                  - for: file, colour in above
                    painted: {file: "{{ file }}.svg", colour: "{{ colour }}", size: "{{ picture }}"}
            - logo: {width: "{{ min(length * 0.78, length - 14, (depth - (11 if depth >= 20 else 3)) / 0.16) }}"}

  box_side:
    params: {side: required}
    body:
      - box_strip:
          length: "{{ box_height }}"
          depth: "{{ box_depth }}"
          above: >-
            {{ [['symbol-heart', 'red'], ['special-kitty', 'purple'], ['symbol-star', 'yellow']] if side == 'left'
               else [['symbol-gem', 'blue'], ['symbol-crown', 'yellow'], ['symbol-flower', 'red']] }}
        rotate: "{{ -90 if side == 'left' else 90 }}"

  box_lid:
    body:
      - box_strip:
          length: "{{ box_width }}"
          depth: "{{ box_depth }}"
          above: [[symbol-bolt, green], [special-sparkle, yellow], [symbol-heart, purple]]

  box_bottom:
    body:
      - box_twinkles: {places: [[-18, 1, 4], [-9.5, -1, 6], [0, 0, 8], [9.5, -1, 6], [18, 1, 4]]}
        scale: "{{ min(zoom * 1.3, box_base / 12) }}"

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
