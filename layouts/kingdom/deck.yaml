# The deck, for those who would rather shuffle. The words are in words.csv and the card's face is in cards.yaml.
format: 1
title: !t Sparkle*Kingdom deck
include: [cards.yaml]

pieces:
  - for: card in cards
    size: poker
    front:
      - spell_card: {card: "{{ card }}"}
    back:
      - rect: {size: bleed, fill: lilac}
      - card_back: {size: [63.5, 88.9]}
