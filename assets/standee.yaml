# A figure that stands like a tent: `include: [builtin:standee.yaml]`. docs/language.md shows how to use it.
#
#   foot
#   back, upside down
#   front
#   foot
format: 1

let:
  # Replace these with your own.
  standee_width: 25
  standee_height: 35
  standee_foot: 12

  standee_size: ["{{ standee_width }}", "{{ 2 * (standee_height + standee_foot) }}"]
  standee_folds: >-
    {{ join(['M0 ' + str(standee_foot + n * standee_height) + ' h' + str(standee_width)
             for n in ([0, 1, 2] if standee_foot else [1])], ' ') }}

components:
  # Replace this with your own. It is centred on each side, and cut to it.
  standee_face: {params: {figure: required, side: required}, body: []}

  # With `lines` it draws its own cut and folds, to be part of a page and not a piece.
  standee:
    params: {figure: "", fill: white, lines: false}
    size: "{{ standee_size }}"
    body:
      - {if: not lines, rect: {size: bleed, fill: "{{ fill }}"}}
      - {if: lines, rect: {size: full, fill: "{{ fill }}"}}
      - for: side, way in [['front', 1], ['back', -1]]
        group:
          size: ["{{ standee_width }}", "{{ standee_height }}"]
          clip: {rect: {size: full}}
          of:
            - standee_face: {figure: "{{ figure }}", side: "{{ side }}"}
        rotate: "{{ 90 - 90 * way }}"
        at: [0, "{{ way * standee_height / 2 }}"]
      - if: lines
        rect: {size: full, stroke: ink, stroke_width: 0.3}
      - if: lines
        path: {d: "{{ standee_folds }}", size: "{{ standee_size }}", stroke: ink, stroke_width: 0.3, dash: [1.2, 1.2]}
