format: 1
title: Picture Bingo
parts:
  cards: {file: cards.yaml, per: table}
