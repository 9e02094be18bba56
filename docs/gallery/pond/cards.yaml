format: 1
include: [pond.yaml]
data:
  cards: {file: cards.csv, copies: copies, numbered: number}
pieces:
  - for: card in cards
    let: {clan: "{{ find(clans, 'id', card.clan) }}"}
    name: "{{ card.name }}"
    size: poker
    cut: {rect: {radius: 3}}
    front:
      - rect: {size: bleed, fill: "{{ clan.dark }}"}
      - group:
          size: safe
          clip: {rect: {size: safe, radius: 2}}
          of:
            - rect: {size: full, fill: "{{ clan.pale }}"}
            - {rays: {size: 110}, at: [0, -11]}
            - rect: {size: full, fill: {stops: [[0.42, none], [0.64, ivory]]}}
      - {image: {file: "{{ card.art }}", size: 33}, at: [0, -9]}
      - {banner: "{{ card.name }}", at: [0, -31]}
      - at: [21.5, 2.5]
        group:
          - polygon: {size: 12, sides: 10, inner: 0.8, fill: "{{ clan.dark }}", stroke: white}
          - text: {value: "{{ card.power }}", font: title, pt: 19, fill: white}
      - at: [0, 23]
        column:                 # rules and flavour shrink together, alike on every card
          size: [51, 23]
          min_scale: 0.7
          same_size: rules
          gap: 2
          of:
            - paragraph: {rich: "{{ markup(card.rules) }}", keywords: "{{ keywords }}", align: centre}
            - rect: {size: [14, 0.3], fill: "{{ clan.dark }}"}
            - paragraph: {value: "{{ card.flavour }}", pt: 8, italic: true, align: centre}
      - text: {rich: "<icon {{ clan.icon }}> {{ pad(card.number, 3) }}", pt: 7}
        at: [0, 38.3]
    back:
      - rect: {size: bleed, fill: deep}
      - {rays: {size: 140, opacity: 0.12}, at: [0, 8]}
      - {image: {file: lily.svg, size: 36}, at: [0, 8]}
      - {banner: {words: Pond Duel, pt: 26, fill: butter}, at: [0, -17]}
