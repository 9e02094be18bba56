# A tuck box for the cards. Its panels are drawn for poker cards, and scaled for other sizes.
format: 1
title: !t Kersplatt! box
include: [shared.yaml, "builtin:tuck-box.yaml"]
print:
  mode: tile
  max_sheets: 1
  note: !t Cut on the solid line, fold on the dashes, and glue the stripes.

let:
  box_cards: "{{ len(cards) }}"
  box_fill: purple
  box_glue: !t Glue
  zoom: "{{ min((box_width - 8) / 57.5, (box_height - 8) / 82.9) }}"

components:
  box_panel:
    params: {fill: required, rays: required}
    let: {size: ["{{ box_width - 6 }}", "{{ box_height - 6 }}"]}
    body:
      - group:
          size: "{{ size }}"
          clip: {rect: {size: full, radius: 5}}
          of:
            - rect: {size: "{{ size }}", fill: "{{ fill }}"}
            - {texture: {file: rays.svg, size: "{{ box_height * 1.6 }}", tint: "{{ rays }}"}, at: [0, "{{ 12 * zoom }}"]}
      - rect: {size: "{{ size }}", radius: 5, stroke: ink, stroke_width: 0.7}

  box_front:
    body:
      - box_panel: {fill: yellow, rays: yellow-light}
      - scale: "{{ zoom }}"
        group:
          - {title: {}, scale: 0.6, at: [0, -27]}
          - {image: {file: burst.svg, size: [57, 44], fit: stretch}, at: [0, 7]}
          - {flat_figure: {colour: red, width: 41}, at: [0, 13]}
          - {hand: {width: 30}, at: [2, -4.5], rotate: 11}
          - {figure: {pose: scared, colour: blue, width: 18}, at: [-18.5, 31.5], rotate: -6}
          - {figure: {pose: runner, colour: green, width: 19}, at: [18, 31.3]}

  box_back:
    body:
      - group:
          size: ["{{ box_width - 6 }}", "{{ box_height - 12 }}"]
          of:
            - rect: {size: full, radius: 5, fill: cream, stroke: ink, stroke_width: 0.7}
            - scale: "{{ min(zoom, (box_height - 14) / 76.9) }}"
              group:
                - text:
                    value: >-
                      {{ t('Race your dough pawns home, before somebody squashes them!') if play_with == 'dough'
                         else t('Race your pawns home, before somebody squashes them!') }}
                    size: [54, 19]
                    font: title
                    weight: 800
                    pt: 13
                    min_pt: 9
                    leading: 1.15
                    fill: purple-bold
                  at: [0, -26]
                - for: colour, number, x, y in zip(colours, [3, 7, 1, 5], [-20.4, -6.8, 6.8, 20.4], [20, 17.5, 17.5, 20])
                  space: {colour: "{{ colour }}", number: "{{ number }}", blob: "{{ number }}"}
                  scale: 0.53
                  at: ["{{ x }}", "{{ y }}"]
                - {figure: {pose: wave, colour: yellow, width: 17}, at: [-19, 4.5]}
                - {figure: {pose: cheer, colour: red, width: 23}, at: [0, -1.5]}
                - {figure: {pose: asleep, colour: green, width: 17}, at: [19.3, 6.6]}
                - text:
                    value: !t ["{{ box_holds }} card", "{{ box_holds }} cards"]
                    size: [48, 7]
                    pt: 11
                    min_pt: 9
                    weight: 600
                  at: [0, 33]
        at: [0, 3]

  box_side:
    params: {side: required}
    body:
      - logo: {size: ["{{ box_height - 14 }}", "{{ box_depth - 3 }}"]}
        rotate: "{{ -90 if side == 'left' else 90 }}"

  box_lid:
    body:
      - if: set_number == 0
        logo: {size: ["{{ box_width - 10 }}", "{{ box_depth - 3 }}"]}
      - if: set_number > 0
        text:
          value: !t Set {{ set_number }}
          size: ["{{ box_width - 10 }}", "{{ box_depth - 2 }}"]
          font: title
          weight: 800
          pt: 26
          fill: on-purple

  box_bottom:
    body:
      - row:
          gap: 2
          of:
            - for: colour in colours
              space: {colour: "{{ colour }}"}
              scale: "{{ min(box_base - 4, box_width / 4 - 4) / 26 }}"

  box_tongue:
    body:
      - text:
          value: !t This box is for cards up to {{ box_stock }} mm thick.
          size: ["{{ min(box_width - 10, 35) }}", 10]
          pt: 8
          min_pt: 6
          fill: on-purple

pieces:
  - size: "{{ box_size }}"
    cut: {path: {d: "{{ box_cut }}"}}
    folds: "{{ box_folds }}"
    copies: "{{ box_count }}"
    front:
      - tuck_box: {}
