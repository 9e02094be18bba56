# The whole game in large print: a sheet for the towers, one for the moon, rainbow and doors, and a score chart.
# The usual parts have nothing under 7 pt, so most are simply drawn twice as large.
format: 1
include: [wall.yaml, signs.yaml, score.yaml]

components:
  large_print_towers:
    params: {ticks: required}
    size: [254, 191]
    body:
      - high_sky: {}
      - anchor: top
        column:
          - skyline: {kind: large_print, ticks: "{{ ticks }}"}
          - group:
              - rect: {size: [253, 35], radius: 1.2, fill: wall, stroke: ink, stroke_width: 0.45}
              - scale: "{{ tower_scale }}"
                row:
                  gap: 3.5
                  of:
                    - for: plan in towers
                      large_bonus_space: {plan: "{{ plan }}"}

  large_bonus_space:
    params: {plan: required}
    body:
      - rect: {size: [47, 32], radius: 3, fill: rose, stroke: ink}
      - column:
          gap: 0.5
          of:
            - row:
                gap: 2
                of:
                  - bonus_face: {size: [22, 15.5]}
                  - text: {value: !t "Bonus\n+{{ points.bonus_space }}", size: [19, 14], font: title, pt: 16, leading: 0.95}
            - text: {value: "{{ bonus_rules[plan.colours] }}", size: [45, 12], pt: 14, leading: 1.05}

  large_print_doors:
    size: [254, 191]
    body:
      - backdrop: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - {moon: {}, scale: 1.9, anchor: top-left, at: [2, 5]}
      - {moon_sign: {width: 28}, scale: 2, anchor: top-left, pivot: left, at: [78, 54]}
      - {rainbow: {}, scale: 2, anchor: top-right, at: [-1, 6]}
      - rect: {size: [253, 112], radius: 1.2, fill: wall, stroke: ink, stroke_width: 0.45}
        anchor: bottom
        at: [0, -0.3]
      - rect: {size: [253, 5], radius: 1.2, fill: leaf, stroke: ink, stroke_width: 0.4}
        anchor: bottom
        at: [0, -0.3]
      - {door_sign: {}, scale: 2.1, anchor: top-left, at: [8, 84]}
      - anchor: bottom
        at: [0, -4.5]
        fit_in: [252, auto]
        max_scale: 2.2
        row:
          - for: number in range(len(doors))
            door: {number: "{{ number }}"}

  large_print_chart:
    size: [254, 191]
    body:
      - rect: {size: full, radius: 6, fill: cream, stroke: ink, stroke_width: 0.45}
        margin: 0.3
      - {logo: {width: 74}, anchor: top, at: [0, 9]}
      - text: {value: !t Score chart, size: [60, 18], font: title, pt: 22, min_pt: 10, leading: 0.9, fill: berry}
        anchor: top
        at: [85, 6]
      - anchor: top
        at: [0, 27.5]
        scale: 2
        column:
          gap: 1.6
          of:
            - row: {gap: 2, align: top, of: [tower_scores: {width: 39}, symbol_scores: {width: 39}, colour_scores: {}]}
            - row: {gap: 2, align: top, of: [double_scores: {}, shiny_scores: {}, wild_scores: {width: 36}]}
