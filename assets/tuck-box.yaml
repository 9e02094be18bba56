# A tuck box for any deck: `include: [builtin:tuck-box.yaml]`. docs/language.md shows how to use it.
#
#          tuck
#   flap   lid    flap
#   side   front  side   back   glue
#   flap   bottom flap   glue
format: 1

let:
  # Replace these with your own.
  box_cards: 54
  box_card: [63.5, 88.9]
  box_stock: 0.3          # one card's thickness
  box_fill: white
  box_glue: Glue

  # Each panel is this much larger than the deck, for the box's own walls and for uneven cutting.
  box_slack: 2
  box_tuck: 15
  box_tab: 11
  box_overlap: 16
  box_thinnest: "{{ box_tab + 1 }}"
  box_width: "{{ min(page.card_size or box_card) + box_slack }}"
  box_height: "{{ max(page.card_size or box_card) + box_slack }}"
  # The deepest box that fits the sheet, either way round. A thicker deck is shared between several.
  box_deepest: >-
    {{ max([min((across - 2 * box_width - box_tab) / 2,
                max((down - box_height - box_tuck) / 2, (down - box_height - box_tuck - box_overlap / 2) / 1.5))
            for across, down in [[page.width, page.height], [page.height, page.width]]]) }}
  box_count: >-
    {{ 1 if box_deepest < box_thinnest else ceil(box_cards / max(floor((box_deepest - box_slack) / box_stock), 1)) }}
  box_holds: "{{ ceil(box_cards / box_count) }}"
  box_depth: "{{ max(box_holds * box_stock + box_slack, box_thinnest) }}"
  # The bottom is two flaps glued together, so that a heavy deck cannot push it open.
  box_base: "{{ min(box_depth, (box_depth + box_overlap) / 2) }}"
  box_flap: "{{ min(box_base, 16) }}"

  # The upright folds from the left, and the level ones from the top. Each list ends at the net's edge.
  box_x: >-
    {{ [box_depth, box_depth + box_width, 2 * box_depth + box_width, 2 * (box_depth + box_width),
        2 * (box_depth + box_width) + box_tab] }}
  box_y: >-
    {{ [box_tuck, box_tuck + box_depth, box_tuck + box_depth + box_height, box_tuck + box_depth + box_height + box_base] }}
  box_size: ["{{ box_x[4] }}", "{{ box_y[3] }}"]
  # Clockwise from the top left of the first side.
  box_cut: >-
    M0 {{ box_y[1] }} l1.5 {{ -box_flap }} H{{ box_x[0] - 2.5 }} L{{ box_x[0] }} {{ box_y[1] }}
    V{{ box_y[0] }} h0.7 V9 a9 9 0 0 1 9 -9 H{{ box_x[1] - 9.7 }} a9 9 0 0 1 9 9 V{{ box_y[0] }} h0.7 V{{ box_y[1] }}
    l2.5 {{ -box_flap }} H{{ box_x[2] - 1.5 }} L{{ box_x[2] }} {{ box_y[1] }}
    h{{ box_width / 2 - 10 }} a11.3 11.3 0 0 0 20 0 H{{ box_x[3] }}
    l{{ box_tab }} 4 V{{ box_y[2] - 4 }} L{{ box_x[3] }} {{ box_y[2] }}
    l-1 {{ box_base - 0.7 }} H{{ box_x[2] + 1 }} L{{ box_x[2] }} {{ box_y[2] }}
    l-2.5 {{ box_flap }} H{{ box_x[1] + 2.5 }} L{{ box_x[1] }} {{ box_y[2] }}
    V{{ box_y[3] }} H{{ box_x[0] }} V{{ box_y[2] }}
    l-2.5 {{ box_flap }} H2.5 L0 {{ box_y[2] }} Z
  box_folds: >-
    M{{ box_x[0] + 0.7 }} {{ box_y[0] }} H{{ box_x[1] - 0.7 }}
    M0 {{ box_y[1] }} H{{ box_x[2] }}
    M0 {{ box_y[2] }} H{{ box_x[3] }}
    M{{ box_x[0] }} {{ box_y[1] }} v{{ box_height }}
    M{{ box_x[1] }} {{ box_y[1] }} v{{ box_height }}
    M{{ box_x[2] }} {{ box_y[1] }} v{{ box_height }}
    M{{ box_x[3] }} {{ box_y[1] }} v{{ box_height }}

components:
  # Replace these with your own. Each is centred on its panel, and cut to it.
  box_front: {body: []}
  box_back: {body: []}
  box_side: {params: {side: required}, body: []}
  box_lid: {body: []}
  box_bottom: {body: []}
  box_tongue: {body: []}

  box_glued:
    params: {size: required}
    size: "{{ size }}"
    body:
      - rect: {size: "{{ size }}", fill: white}
      - group:
          size: "{{ size }}"
          clip: {rect: {size: "{{ size }}"}}
          of:
            - for: x in range(0, ceil(size[0] + size[1]), 3)
              path: {d: "M{{ x }} 0 l{{ -size[1] }} {{ size[1] }}", size: "{{ size }}", stroke: ink, stroke_width: 0.15}
      - rect: {size: [24, 5.4], radius: 2.7, fill: white, stroke: ink, stroke_width: 0.2}
      - text: {value: "{{ box_glue }}", size: [21, 4.6], pt: 9, min_pt: 6, weight: 600, wrap: false}

  tuck_box:
    size: "{{ box_size }}"
    let:
      face: ["{{ box_width }}", "{{ box_height }}"]
      edge: ["{{ box_depth }}", "{{ box_height }}"]
      top: ["{{ box_width }}", "{{ box_depth }}"]
      under: ["{{ box_width }}", "{{ box_base }}"]
    body:
      - rect: {size: bleed, fill: "{{ box_fill }}"}
      - group: {size: "{{ face }}", clip: {rect: {size: full}}, of: [{box_front: {}}]}
        anchor: top-left
        at: ["{{ box_x[0] }}", "{{ box_y[1] }}"]
      - group: {size: "{{ face }}", clip: {rect: {size: full}}, of: [{box_back: {}}]}
        anchor: top-left
        at: ["{{ box_x[2] }}", "{{ box_y[1] }}"]
      - for: side, x in [['left', 0], ['right', box_x[1]]]
        group: {size: "{{ edge }}", clip: {rect: {size: full}}, of: [{box_side: {side: "{{ side }}"}}]}
        anchor: top-left
        at: ["{{ x }}", "{{ box_y[1] }}"]
      - group: {size: "{{ top }}", clip: {rect: {size: full}}, of: [{box_lid: {}}]}
        anchor: top-left
        at: ["{{ box_x[0] }}", "{{ box_y[0] }}"]
      - group: {size: "{{ under }}", clip: {rect: {size: full}}, of: [{box_bottom: {}}]}
        anchor: top-left
        at: ["{{ box_x[0] }}", "{{ box_y[2] }}"]
      - group: {size: ["{{ box_width }}", "{{ box_tuck }}"], of: [{box_tongue: {}}]}
        anchor: top-left
        at: ["{{ box_x[0] }}", 0]
      # Stripes stop short of what will show.
      - box_glued: {size: ["{{ box_height }}", "{{ box_tab - 1 }}"]}
        rotate: 90
        anchor: top-right
        at: [0, "{{ box_y[1] }}"]
      - box_glued: {size: ["{{ box_width }}", "{{ 2 * box_base - box_depth - 1 }}"]}
        anchor: bottom-left
        at: ["{{ box_x[2] }}", 0]
