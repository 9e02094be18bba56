# What `playpress art --sheet` prints. It draws each picture over the tinted square.
format: 1
title: "{{ game }} pictures"

let:
  game: Example
  pictures: [{name: hand.svg, size: 32 x 17 mm}]

pieces:
  - for: each in pictures
    size: [36, 44]
    safe: 1
    front:
      - {rect: {size: 33, radius: 2, fill: "#e6e6ea"}, at: [0, -4]}
      - {text: {value: "{{ each.name }}", size: [33, 4], pt: 8, min_pt: 2, wrap: false}, at: [0, 15.5]}
      - {text: {value: "{{ each.size }}", pt: 6.5}, at: [0, 19]}
