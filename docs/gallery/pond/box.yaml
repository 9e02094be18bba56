format: 1
include: [pond.yaml, builtin:tuck-box.yaml]
print: {mode: tile, max_sheets: 1}
let: {box_cards: 60, box_fill: deep}
components:
  box_front:
    size: ["{{ box_width }}", "{{ box_height }}"]
    body:
      - group:
          size: [58, 83]
          clip: {rect: {size: [58, 83], radius: 4}}
          of:
            - rect: {size: full, fill: {stops: ["#8fd3ff", "#3fa7e0"]}}
            - {rays: {size: 120, opacity: 0.35}, at: [0, 10]}
      - {image: {file: pad.svg, size: [52, 20], fit: stretch}, at: [0, 27]}
      - {image: {file: frog.svg, size: 42}, at: [0, 10]}
      - {image: {file: hat-crown.svg, size: 15}, at: [0, -11]}
      - {banner: {words: Pond Duel, pt: 28, fill: butter}, at: [0, -26]}
  box_back:
    body:
      - grid:
          columns: 2
          gap: 4
          of:
            - for: name in ['snail', 'fly', 'berry', 'worm']
              group:
                - ellipse: {size: 26, fill: ivory}
                - image: {file: "{{ name }}.svg", size: 19}
  box_side:
    params: {side: required}
    body:
      - text: {value: Pond Duel, font: title, pt: 28, fill: butter}
        rotate: "{{ -90 if side == 'left' else 90 }}"
  box_lid:
    body:
      - text: {rich: <icon drop> <icon sun> <icon leaf>, pt: 26}
pieces:
  - size: "{{ box_size }}"
    cut: {path: {d: "{{ box_cut }}"}}
    folds: "{{ box_folds }}"
    copies: "{{ box_count }}"
    front:
      - tuck_box: {}
