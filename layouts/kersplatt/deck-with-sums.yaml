# The cards, when they show sums. These depend on a game code, and the plain cards do not.
format: 1
title: !t Kersplatt! cards
include: [dealt.yaml]

pieces:
  - for: card in cards
    size: poker
    label: "{{ join([name for name in [set_label, code] if name], ' · ') }}"
    front:
      - card_front: {card: "{{ card }}"}
    back:
      - card_back: {}
