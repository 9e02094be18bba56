# The pond: 37 lily pads on a hex grid. pond.csv says what sits on each, as it is laid out on the page.
format: 1
title: !t Hopscoff! pond
include: [shared.yaml]
print: {mode: page}

data:
  rows: {file: pond.csv, expect: 7}

let:
  step: 28 # from the middle of one pad to the middle of the next
  cells: "{{ [[row.a, row.b, row.c, row.d, row.e, row.f, row.g] for row in rows] }}"

pieces:
  - size: [250, 190] # fits both A4 and Letter, sideways
    front:
      - if: picture('background')
        image: {file: "{{ picture('background') }}", size: [250, 190], fit: cover}
        opacity: "{{ 1 if ink_mode == 'colour' else 0.35 }}"
      - if: not picture('background')
        path:
          d: >-
            M82 2C108 0 142 4 168 2C190 1 194 22 207 46C216 63 229 76 229 95C229 114 216 127 207 144
            C194 168 190 189 168 188C142 186 108 190 82 188C60 187 56 168 43 144C34 127 21 114 21 95
            C21 76 34 63 43 46C56 22 60 4 82 2Z
          size: [250, 190]
          fill: {stops: [[0.3, water], [1, deep]], radial: true}
          stroke: ripple
          stroke_width: 0.9

      # The straight lines that frogs hop along: seven, turned three ways.
      - for: angle in [0, 60, 120]
        group:
          size: 1
          of:
            - for: line in range(-3, 4)
              path: {d: "M0 0H{{ step * (6 - abs(line)) }}", stroke: ripple, stroke_width: 1, dash: [0.1, 1.6]}
              at: [0, "{{ line * step * sin(60) }}"]
        rotate: "{{ angle }}"

      - grid:
          shape: hex
          columns: 7
          cell: ["{{ step }}", "{{ step / sin(60) }}"]
          of:
            - for: ["y, row in enumerate(cells)", "x, holds in enumerate(row)"]
              # An empty cell still needs a child, to keep its place in the grid.
              group:
                size: 1
                of:
                  - if: holds != ''
                    pad: {holds: "{{ holds }}", size: 23.5, turn: "{{ 30 + 60 * ((x * 2 + y * 3) % 6) }}"}
        at: ["{{ -step / 4 }}", 0] # every second row is set to the right, so this centres the lily

      # The banks.
      - logo: {pt: 33}
        anchor: top-left
        at: [1, 0]
        rotate: -8
      - hatted_frog: {hat: crown, size: 30}
        anchor: top-left
        at: [3, 22]
      - for: x, y, size, mirror in [[219, 21, 38, -1], [238, 53, 26, 1], [12, 138, 26, -1], [31, 170, 38, 1]]
        if: not picture('background')
        image: {file: reeds.svg, size: "{{ size }}"}
        anchor: top-left
        pivot: centre
        at: ["{{ x }}", "{{ y }}"]
        scale: ["{{ mirror }}", 1]
      - group:
          - image: {file: sign.svg, size: [43, 41]}
          - text:
              rich: !t |-
                <b>Hop in a line.</b>
                Land on the snack.
                Take its card!
                <icon lily> is any snack.
              size: [35.5, 26]
              pt: 11
              leading: 1.45
            at: [0, -5]
        anchor: bottom-right
