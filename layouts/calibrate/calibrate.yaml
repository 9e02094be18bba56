# One two-sided sheet. Seen against the light, the front's lines and dot fall on the back's scales.
format: 1
title: !t Printer calibration
print: {mode: page}

let:
  # Marks every half millimetre, from -6 to 6.
  offsets: "{{ [step / 2 for step in range(-12, 13)] }}"
  dot_from_centre: 101

components:
  step:
    params: {number: required, words: required, width: 74}
    body:
      - row:
          gap: 3
          align: top
          of:
            - group:
                - ellipse: {size: 7, fill: black}
                - text: {value: "{{ number }}", font: title, pt: 13, fill: white}
            - text: {rich: "{{ markup(words) }}", size: ["{{ width - 10 }}", auto], pt: 11, align: left, leading: 1.3, fill: black}

pieces:
  - size: [184, 236]
    front:
      # The front's lines meet at the very centre, so they stay put however the sheet is turned over.
      - path: {d: "M92 28 V208 M0 118 H184", size: trim, stroke: black, stroke_width: 0.35, cap: butt}
      - ellipse: {size: 14, fill: black}
        at: [0, "{{ -dot_from_centre }}"]
      - anchor: top-left
        at: [0, 28]
        column:
          gap: 4
          align: left
          of:
            - text: {value: !t Line up your card backs, max_size: [88, auto], font: title, pt: 19, fill: black}
            - step: {number: 1, words: !t "Print both pages on <b>one sheet</b>, at 100%, just as you will print the cards."}
            - step: {number: 2, words: !t "Turn the sheet over, and hold it up to a window or a lamp."}
    back:
      - for: edge, y in [['long', -dot_from_centre], ['short', dot_from_centre]]
        at: [0, "{{ y }}"]
        group:
          - ellipse: {size: 24, stroke: black, stroke_width: 0.6}
          - text: {rich: "{{ t('Dot in this ring?') }}\n<b>--flip {{ edge }}</b>", max_size: [46, auto], pt: 12, leading: 1.35, fill: black}
            at: [-36, 0]

      # Each mark is half a millimetre along from the last, so just one lies on the front's line.
      - for: index, x in enumerate(offsets)
        at: [0, "{{ -86 + index * 3.1 }}"]
        group:
          - path: {d: "M0 0 V2.7", stroke: black, stroke_width: 0.35, cap: butt}
            at: ["{{ x }}", 0]
          - text: {value: "{{ x }}", size: [8, 2.8], pt: 7.5, align: left, fill: black}
            at: ["{{ x + 5.6 }}", 0]
      - for: index, y in enumerate(offsets)
        at: ["{{ -86.4 + index * 7.2 }}", "{{ y }}"]
        group:
          - path: {d: "M0 0 H6.4", stroke: black, stroke_width: 0.35, cap: butt}
          - text: {value: "{{ y }}", pt: 7.5, fill: black}
            at: [0, 2.6]
      - text: {value: X, font: title, pt: 30, fill: black}
        at: [21, -52]
      - text: {value: Y, font: title, pt: 30, fill: black}
        at: [-84, 8]

      - anchor: top-left
        at: [0, 137]
        column:
          gap: 4
          align: left
          of:
            - step: {number: 3, width: 84, words: !t "See which ring the front's dot shows in. That is your <b>flip</b>."}
            - step: {number: 4, width: 84, words: !t "On each scale, find the mark that the front's line runs through. Its number is your <b>X</b> or <b>Y</b>."}
            - step: {number: 5, width: 84, words: !t "Fill in the box and type it once. Every print after that remembers it."}
      - at: [47, 45]
        group:
          - rect: {size: [84, 50], radius: 3, stroke: black}
          - text: {value: playpress config, pt: 13, bold: true, size: [74, 6], align: left, fill: black}
            at: [0, -17]
          - text: {value: --flip, pt: 13, bold: true, size: [74, 6], align: left, fill: black}
            at: [0, -4]
          - text: {value: --back-offset, pt: 13, bold: true, size: [74, 6], align: left, fill: black}
            at: [0, 10]
          - path: {d: "M21 24 H50 M41 38 H58 M62 38 H79", size: [84, 50], stroke: black}
          - for: x, words in [[7.5, 'X'], [28.5, 'Y']]
            text: {value: "{{ words }}", pt: 8, fill: black}
            at: ["{{ x }}", 16]
          - text: {value: ",", pt: 13, bold: true, fill: black}
            at: [18, 11]
