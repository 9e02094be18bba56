format: 1
title: Pond Duel
about: Small creatures fight for a big pond.
players: [2, 4]
parts:
  rules: rules.yaml
  cards: cards.yaml
  tokens: tokens.yaml
  box: {file: box.yaml, extra: true}
