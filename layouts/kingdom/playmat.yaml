# The playmat: one for each player. Its parts are in castle.yaml, wall.yaml, sky.yaml and score.yaml.
format: 1
title: Sparkle*Kingdom playmat
include: [castle.yaml, wall.yaml, sky.yaml, score.yaml]

let:
  # `--players`, `--names` and `--roster` replace this list. An empty name leaves a line to write on.
  players:
    - {name: "", title: "", kingdom: "", group: ""}
  default_title: Princess

components:
  # All that is the same for every player. As one component, it is stored once however many playmats are printed.
  kingdom:
    size: [254, 191]
    body:
      - image: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - moon: {}
        anchor: top-left
        at: [1.6, 1]
        scale: 0.92
      - anchor: top-left
        at: [33.8, 17.8]
        column:
          align: left
          of:
            - text: {value: Shiny Moon, font: title, pt: 10, leading: 1, fill: berry, max_size: [20, auto]}
            - text: {value: "Used no card?\nFill a hole.", pt: 7, leading: 1.1, align: left, min_pt: 4, max_size: [19, auto]}
      - rainbow: {}
        anchor: top-right
        at: [-0.6, 0.8]
      - for: x in [-46.4, 46.4]
        name_cloud: {}
        anchor: top
        at: ["{{ x }}", 0]

      - skyline: {}
        anchor: top
      - great_wall: {lawn: 7}
        anchor: top
        at: [0, "{{ ground }}"]
      - signs: {}
        anchor: top
        at: [0, 117]
      - score_chart: {}
        anchor: bottom

  # Either side of the doors: the game's name, its kitty and the doors' rule; and the Symbol Guide.
  signs:
    size: [254, 30.3]
    body:
      - anchor: top-left
        at: [3, 0.4]
        group:
          - rect: {size: [56, 10.4], radius: 5.2, fill: white, stroke: ink}
          - logo: {width: 51}
            at: [0, 0.2]
      - image: {file: castle-kitty.svg, size: 18}
        anchor: bottom-left
        at: [2.2, 0.2]
      - anchor: bottom-left
        at: [19.4, -1.9]
        group:
          - image: {file: castle-speech.svg, size: [39.8, 16], fit: stretch}
          - text: {value: One symbol per door!, font: title, pt: 9, fill: berry, min_pt: 4, max_size: [33, auto]}
            at: [1.7, -4.4]
          - text: {value: "Draw it in the circle. Each matching card fills the square of its colour.", size: [33, 9], pt: 7, min_pt: 4, leading: 1.1}
            at: [1.7, 2]
      - symbol_guide: {}
        anchor: right
        at: [-2.4, -0.5]

  # How to draw each symbol. It shows them all, so that it serves whichever four a game uses.
  symbol_guide:
    size: [57, 28.5]
    body:
      - image: {file: castle-book.svg, size: [57, 28.5]}
      - text: {value: Symbol Guide, font: title, pt: 9.5, max_size: [26, auto]}
        at: [0, -11.5]
      - at: [0, 1.1]
        grid:
          columns: 2
          gap: [3, 0]
          of:
            - for: symbol in all_symbols
              image: {file: "guide-{{ symbol }}.svg", size: [23.4, 6.5]}

pieces:
  - for: player in players
    size: [254, 191]
    label: "{{ join([part for part in [player.name, player.group] if part], ', ') }}"
    front:
      - kingdom: {}
      - name_words: {caption: "{{ player.title or default_title }}", name: "{{ player.name }}"}
        anchor: top
        at: [-46.4, 0]
      - name_words: {caption: Kingdom, name: "{{ player.kingdom }}"}
        anchor: top
        at: [46.4, 0]

print: {mode: fit}
