# The playmats: one for each player, of the kind that they chose.
# Their parts are in castle.yaml, wall.yaml, sky.yaml, signs.yaml, score.yaml and junior.yaml.
format: 1
title: !t Sparkle*Kingdom playmat
include: [castle.yaml, wall.yaml, sky.yaml, signs.yaml, score.yaml, junior.yaml]

let:
  # `--players`, `--names` and `--roster` replace this list. An empty name leaves a line to write on.
  players:
    - {name: "", title: "", kingdom: "", group: ""}
  default_title: !t Princess
  default_kingdom: ""
  playmat: standard    # or large, or junior

components:
  # All that is the same for every player. As one component, it is stored once however many playmats are printed.
  kingdom:
    size: [254, 191]
    body:
      - backdrop: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - moon: {}
        anchor: top-left
        at: [1.6, 1]
        scale: 0.92
      - moon_sign: {width: 20}
        anchor: top-left
        pivot: left
        at: [33.8, 22.6]
      - rainbow: {}
        anchor: top-right
        at: [-0.3, 0.8]
      - name_clouds: {}
        anchor: top
      - castle: {kind: standard, lawn: 7}
        anchor: top
      - score_chart: {}
        anchor: bottom

  # The same game, with the whole sheet for the castle.
  large_kingdom:
    size: [254, 191]
    body:
      - backdrop: {file: sky-backdrop-tall.svg, size: [254, 145]}
        anchor: top
      - moon: {}
        anchor: top-left
        at: [6, 2]
        scale: 1.1
      - moon_sign: {width: 32, align: centre}
        anchor: top-left
        pivot: top
        at: [25, 41.6]
      - rainbow: {}
        anchor: top-right
        at: [-0.6, 4.6]
      - name_clouds: {}
        anchor: top
      - castle: {kind: large, lawn: 2.1}
        anchor: top

  castle:
    params: {kind: required, lawn: required}
    body:
      - column:
          - skyline: {kind: "{{ kind }}"}
          - group:
              - great_wall: {lawn: "{{ lawn }}"}
              - signs: {}
                anchor: top
                at: [0, 16]

pieces:
  - for: player in players
    let:
      kind: "{{ get(player, 'playmat', '') or playmat }}"
      title: "{{ player.title or default_title }}"
    size: [254, 191]
    label: "{{ join([part for part in [player.name, player.group] if part], ', ') }}"
    front:
      - if: kind == 'standard'
        kingdom: {}
      - if: kind == 'large'
        large_kingdom: {}
      - if: kind == 'junior'
        junior_kingdom: {}
      - name_words: {caption: "{{ title }}", name: "{{ player.name }}"}
        anchor: top
        at: [-46.4, 0]
      - name_words: {caption: !t Kingdom, name: "{{ player.kingdom or default_kingdom }}"}
        anchor: top
        at: [46.4, 0]
    back:
      - if: kind == 'large'
        group:
          size: [254, 191]
          of:
            - score_sheet: {}
            - anchor: top
              at: [-82, 6]
              scale: 1.25
              group:
                - name_cloud: {}
                - name_words: {caption: "{{ title }}", name: "{{ player.name }}"}

print: {mode: fit, loose_backs: true}
