# The starter playmat: our own first game, with towers and words only. Its points are `starter` in game.yaml.
# All that play needs is 14 pt or more, so it serves for large print as it is.
format: 1
include: [signs.yaml, score.yaml]

components:
  starter_kingdom:
    params: {ticks: required}
    size: [254, 191]
    body:
      - high_sky: {}
      - anchor: top-left
        pivot: centre
        at: [38.5, 28]
        group:
          - rect: {size: [27, 19], radius: 3, fill: white, stroke: ink}
          - column:
              - text: {value: !t:playmat Starter, size: [24, 7], font: title, pt: 16, min_pt: 8, leading: 0.9, fill: berry}
              - text: {value: !t "Our own easier version", size: [24, 8], pt: 9, leading: 1}
      - rect: {size: [253, 8], radius: 1.2, fill: leaf, stroke: ink, stroke_width: 0.4}
        anchor: top
        at: [0, 150]
      - skyline: {kind: starter, ticks: "{{ ticks }}"}
        anchor: top
      - anchor: bottom
        group:
          - image: {file: castle-scroll.svg, size: [254, 37], fit: stretch}
          - starter_sum: {}

  # The score chart as one sum. The rules fill in its `boxes`.
  starter_sum:
    params: {boxes: ["", "", ""]}
    body:
      - row:
          gap: 2
          of:
            - starter_score: {what: words, title: !t Words, worth: "{{ starter.word }}", box: "{{ boxes[0] }}"}
            - sum_sign: "+"
            - starter_score: {what: circles, title: !t "Circled words", worth: "{{ starter.double }}", box: "{{ boxes[1] }}"}
            - sum_sign: "+"
            - starter_score: {what: flags, title: !t Flags, box: "{{ boxes[2] }}"}
            - sum_sign: "="
            - group:
                - image: {file: castle-rosette.svg, size: [49, 29]}
                - text: {value: !t Total, font: title, pt: 14, fill: berry, max_size: [22, auto]}
                  at: [0, -6.6]
                - if: boxes[0] != ''
                  text: {value: "{{ sum(boxes) }}", font: title, pt: 26, leading: 1, max_size: [24, auto]}
                  at: [0, 1.5]

  # A picture of what to count, what each is worth, and a box for the points.
  starter_score:
    params: {what: required, title: required, box: required, worth: 0}
    body:
      - column:
          gap: 1
          of:
            - row:
                gap: 2
                of:
                  - text: {value: "{{ title }}", font: title, pt: 15, leading: 1, fill: berry, max_size: [43, auto]}
                  - if: worth
                    text: {value: !t "{{ worth }} each", pt: 14, leading: 1, max_size: [21, auto]}
            - row:
                gap: 2
                of:
                  - group:
                      size: [27, 16]
                      of:
                        - if: what != 'flags'
                          text: {value: !t abc, size: [21, 8], font: title, pt: 18, wrap: false}
                        - {if: what == 'words', path: {d: M0 0 H22, stroke: pencil}, at: [0, 3.6]}
                        - {if: what == 'circles', ellipse: {size: [26, 11], stroke: berry, stroke_width: 0.8}, rotate: -4}
                        - {if: what == 'flags', won_flag: {}}
                  - group:
                      - rect: {size: [21, 16], radius: 3, fill: white, stroke: pencil}
                      - text: {value: "{{ box }}", font: title, pt: 26, leading: 1, max_size: [18, auto]}

  won_flag:
    body:
      - image: {file: castle-pennant.svg, size: [25, 12]}
      - prize: {points: "{{ towers[0].stories * starter.story }}", won: true}
        at: [-0.7, -0.4]

  sum_sign:
    params: {sign: required}
    body:
      - text: {value: "{{ sign }}", size: [6, auto], font: title, pt: 26, leading: 1}
        at: [0, 3.3]
