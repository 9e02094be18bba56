# A paper pawn: a little tent, which needs no glue and flattens with a slap.
format: 1
include: [shared.yaml, "builtin:standee.yaml"]

let:
  standee_width: 17
  standee_height: 23
  standee_foot: 0

components:
  standee_face:
    params: {figure: required, side: required}
    body:
      - {figure: {pose: "{{ figure.pose }}", colour: "{{ figure.colour }}", width: 14.6}, at: [0, -3.6]}
      - {rect: {size: ["{{ standee_width }}", 7], fill: "{{ figure.colour }}"}, at: [0, 8]}
      - {shape: {colour: "{{ figure.colour }}", size: 6.6, fill: "{{ 'white' if ink_mode == 'colour' else figure.colour + '-bold' }}", line: 0.3}, at: [0, 8]}

  paper_pawn:
    params: {colour: required, pose: wave}
    body:
      - standee: {figure: {colour: "{{ colour }}", pose: "{{ pose }}"}, fill: "{{ colour }}-pale", lines: true}

  # One step of making and using them: cut, fold or slap.
  paper_step:
    params: {step: required, say: required, colour: green}
    body:
      - column:
          gap: 1
          of:
            - group:
                size: [24, 18]
                of:
                  - if: step == 'cut'
                    row: [{for: i in range(3), paper_pawn: {colour: "{{ colour }}"}}]
                    scale: 0.38
                  - if: step == 'fold'
                    group:
                      - {path: {d: M0 0L6.5 14H0Z, fill: white, stroke: ink, stroke_width: 0.35}, at: [7, -1.4]}
                      - {rect: {size: [11.9, 16.1], fill: "{{ colour }}-pale", stroke: ink, stroke_width: 0.35}, at: [-2.3, 0]}
                      - {standee_face: {figure: {colour: "{{ colour }}", pose: wave}, side: front}, scale: 0.7, at: [-2.3, 0]}
                  - if: step == 'slap'
                    group:
                      - {group: [{paper_pawn: {colour: "{{ colour }}", pose: scared}, rotate: 90}], scale: [0.5, 0.34], at: [0, 5.6]}
                      - {hand: {width: 16}, at: [0, -3.2]}
            - paragraph: {value: "{{ say }}", align: centre}
