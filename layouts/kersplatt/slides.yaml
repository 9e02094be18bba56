# The draw sheet on a phone or a projector: one card a page. A class shares one screen.
format: 1
title: !t Kersplatt! slides
include: [dealt.yaml, tiles.yaml]
print: {mode: screen}

components:
  backdrop:
    size: [320, 180]
    body:
      - rect: {size: [320, 180], fill: sky}
      - {group: {size: [320, 180], clip: {rect: {size: [320, 180]}}, of: [texture: {file: pattern-dots.svg, size: 320}]}, opacity: 0.55}
      - {title: {}, at: [40, -61], scale: 0.88}
      - {code_plate: {}, at: [124, -72], scale: 1.3}
      - {rect: {size: [168, 116], radius: 9, fill: white, stroke: ink, stroke_width: 0.9}, at: [66, 24]}

  big_card:
    params: {card: required}
    body:
      - {rect: {size: poker, radius: 7.5, fill: white, stroke: ink, stroke_width: 0.5}, scale: 1.88, at: [-88, 0]}
      - {card_face: {card: "{{ card }}"}, scale: 1.88, at: [-88, 0]}
      - {text: {rich: "{{ markup(get(reminders, card.kind, '')) }}", size: [150, 56], pt: 36}, at: [66, 34]}

pieces:
  - for: draw in draws
    size: [320, 180]
    label: !t "Turn {{ draw.turn }}"
    front:
      - backdrop: {}
      - big_card: {card: "{{ draw.card }}"}
      - text: {value: !t "Turn {{ draw.turn }}", font: title, weight: 800, pt: 80, max_size: [150, auto], fill: purple-bold}
        at: [66, -12]
      - if: draw.turn == len(draws)
        text: {value: !t "Still playing? Go back to turn 1.", size: [150, 12], pt: 24, bold: true, fill: purple-bold}
        at: [66, 71]
