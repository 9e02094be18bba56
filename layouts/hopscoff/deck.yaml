# The 36 snack cards. For two-sided cards: playpress build deck.yaml --backs duplex
format: 1
title: !t Hopscoff! cards
include: [shared.yaml]

# No table to type: `combine` makes a row for each snack with each number.
data:
  cards:
    combine: {snack: "{{ snacks }}", hops: [1, 2, 3]}

pieces:
  - for: card in cards
    copies: 3 # 36 cards give 2, 3 or 4 players the same number of turns
    size: mini
    front:
      - card_face: {snack: "{{ card.snack }}", hops: "{{ card.hops }}"}
    # The back sees the same row as the front. It shows which snack is coming, but not how many.
    back:
      - if: not picture('back')
        rect: {size: [37, 56], radius: 4, fill: {stops: [water, deep]}, stroke: ripple, stroke_width: 0.6}
      - if: picture('back')
        image: {file: "{{ picture('back') }}", size: bleed, fit: cover}
      - for: ring in range(2)
        if: not picture('back')
        ellipse: {size: "{{ 28 + 4.5 * ring }}", stroke: ripple, stroke_width: 0.5, dash: ["{{ 9 - 5.6 * ring }}", 2]}
        opacity: "{{ 1 - 0.4 * ring }}"
        at: [0, 7]
      - if: not picture('back')
        pad: {holds: "{{ card.snack }}", size: 24}
        at: [0, 7]
      - if: not picture('back')
        logo: {pt: 19}
        at: [0, -17]
