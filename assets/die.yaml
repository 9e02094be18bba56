# A six-sided die to fold and glue: `include: [builtin:die.yaml]`. docs/language.md shows how to use it.
#
#   tab  3  tab  tab
#    1   2   6    5   tab
#   tab  4  tab  tab
format: 1

let:
  # Replace these with your own.
  die_side: 25
  die_fill: white
  die_pips: ink

  die_tab: "{{ min(die_side * 0.3, 12) }}"
  die_size: ["{{ 4 * die_side + die_tab }}", "{{ 3 * die_side }}"]
  # Each face's number, column and row. Opposite faces add up to 7.
  die_faces: [[1, 0, 1], [2, 1, 1], [6, 2, 1], [5, 3, 1], [3, 1, 0], [4, 1, 2]]
  # The edge of a tab. Its ends slope, so that two can meet in a corner.
  die_edge: "{{ die_side - 2 * die_tab }}"
  die_top_tab: l{{ die_tab }} {{ -die_tab }} h{{ die_edge }} l{{ die_tab }} {{ die_tab }}
  die_end_tab: l{{ die_tab }} {{ die_tab }} v{{ die_edge }} l{{ -die_tab }} {{ die_tab }}
  die_foot_tab: l{{ -die_tab }} {{ die_tab }} h{{ -die_edge }} l{{ -die_tab }} {{ -die_tab }}
  # Clockwise from the top left of the first face.
  die_cut: >-
    M0 {{ die_side }} {{ die_top_tab }} V0 h{{ die_side }} V{{ die_side }} {{ die_top_tab }} {{ die_top_tab }}
    {{ die_end_tab }}
    {{ die_foot_tab }} {{ die_foot_tab }} v{{ die_side }} h{{ -die_side }} v{{ -die_side }} {{ die_foot_tab }} Z
  die_folds: >-
    M0 {{ die_side }} h{{ 4 * die_side }} M0 {{ 2 * die_side }} h{{ 4 * die_side }}
    {{ join(['M' + str(n * die_side) + ' ' + str(die_side) + ' v' + str(die_side) for n in [1, 2, 3, 4]], ' ') }}

components:
  # Replace this with your own. It is centred on each face, and cut to it.
  die_face:
    params: {number: required}
    let:
      pairs: "{{ [[1, -1], [1, 1], [1, 0]][:number // 2] }}"
    body:
      - for: x, y in pairs + [[-x, -y] for x, y in pairs] + [[0, 0]] * (number % 2)
        ellipse: {size: "{{ die_side * 0.19 }}", fill: "{{ die_pips }}"}
        at: ["{{ x * die_side * 0.26 }}", "{{ y * die_side * 0.26 }}"]

  # Stripes for the glue, which stop short of what will show.
  die_glued:
    let: {depth: "{{ die_tab * 0.6 }}"}
    size: ["{{ die_edge }}", "{{ depth }}"]
    body:
      - rect: {size: full, fill: white}
      - group:
          size: full
          clip: {rect: {size: full}}
          of:
            - for: n in range(ceil((die_edge + depth) / 1.5))
              path: {d: "M{{ n * 1.5 }} 0 l{{ -depth }} {{ depth }}", size: ["{{ die_edge }}", "{{ depth }}"], stroke: ink, stroke_width: 0.15}

  die:
    size: "{{ die_size }}"
    body:
      - rect: {size: bleed, fill: "{{ die_fill }}"}
      - for: number, x, y in die_faces
        group: {size: "{{ die_side }}", clip: {rect: {size: full}}, of: [{die_face: {number: "{{ number }}"}}]}
        anchor: top-left
        at: ["{{ x * die_side }}", "{{ y * die_side }}"]
      - for: ["x in [0, 2, 3]", "way in [-1, 1]"]
        die_glued: {}
        anchor: left
        pivot: centre
        at: ["{{ (x + 0.5) * die_side }}", "{{ way * (die_side + die_tab) / 2 }}"]
      - die_glued: {}
        rotate: 90
        anchor: right
        pivot: centre
        at: ["{{ -die_tab / 2 }}", 0]
