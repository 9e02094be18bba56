# The deal on a projector or a shared screen: one turn a page.
format: 1
title: !t Sparkle*Kingdom slides
include: [cards.yaml]
print: {mode: screen}

components:
  # Everything that is the same on every slide.
  scenery:
    size: [320, 180]
    body:
      - backdrop: {file: book-sky.svg, size: [320, 180], radius: 0}
      - anchor: top-left
        at: [8, 7]
        group:
          - plate: {}
          - {logo: {width: 98}, margin: "{{ plate_margin }}"}
      - anchor: right
        at: [-7.3, -75]
        fit_in: [109.3, auto]
        row:
          gap: 1.4
          of:
            - code_plaque: {width: 41}
            - group:
                - plate: {}
                - {chosen_symbols: {}, margin: "{{ plate_margin }}"}
      - image: {file: card-castle.svg, size: 26}
        anchor: bottom
        at: [0, -2]
      - rect: {size: [72, 22], radius: 11, fill: gold, stroke: ink, stroke_width: 0.55}
        at: [0, -75]

  reminder:
    params: {words: required}
    body:
      - rect: {size: [126, 16], radius: 8, fill: white, stroke: ink, stroke_width: 0.55}
      - text: {value: "{{ words }}", size: [116, 13], pt: 19, wrap: false, weight: 500}

pieces:
  - for: turn in turns
    size: [320, 180]
    label: !t "Turn {{ turn.number }}"
    front:
      - scenery: {}
      - text: {value: !t "Turn {{ turn.number }}", font: title, pt: 48, max_size: [64, auto]}
        at: [0, -75]
      - for: x, card in zip([-83.5, 83.5], turn.cards)
        at: ["{{ x }}", 3]
        group:
          - wide_card: {card: "{{ card }}"}
            scale: 1.85
          - for: special in special_cards
            if: special.kind == card.kind
            reminder: {words: "{{ special.reminder }}"}
            at: [0, 75]
      - group:
          - ellipse: {size: 20, fill: gold, stroke: ink, stroke_width: 0.55}
          - text: {value: !t or, font: title, pt: 32, max_size: [15, auto]}
            at: [0, -1]
