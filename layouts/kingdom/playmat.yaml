# The playmats: one for each player, of the kind that they chose.
# Their parts are in castle.yaml, wall.yaml, sky.yaml, signs.yaml, score.yaml, starter.yaml, junior.yaml and large-print.yaml.
format: 1
title: !t Sparkle*Kingdom playmat
include: [castle.yaml, wall.yaml, sky.yaml, signs.yaml, score.yaml, starter.yaml, junior.yaml, large-print.yaml]

let:
  # `--players`, `--names` and `--roster` replace this list. An empty name leaves a line to write on.
  players:
    - {name: "", title: "", kingdom: "", group: ""}
  # With no title given, only a playmat with no name says "Princess".
  default_title: "{{ None }}"
  default_kingdom: ""
  playmat: standard    # or large, starter or junior
  large_print: false
  colour_ticks: false

components:
  # All that is the same for every player. As one component, it is stored once however many playmats are printed.
  kingdom:
    params: {ticks: required}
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
      - castle: {kind: standard, lawn: 7, ticks: "{{ ticks }}"}
        anchor: top
      - score_chart: {}
        anchor: bottom

  # The same game, with the whole sheet for the castle.
  large_kingdom:
    params: {ticks: required}
    size: [254, 191]
    body:
      - backdrop: {file: sky-backdrop-tall.svg, size: [254, 145]}
        anchor: top
      - moon: {}
        anchor: top-left
        at: [7, 1]
        scale: 1.05
      - moon_sign: {width: 32, align: centre}
        anchor: top-left
        pivot: top
        at: [25, 38.4]
      - rainbow: {}
        anchor: top-right
        at: [-0.6, 4.6]
      - name_clouds: {}
        anchor: top
      - castle: {kind: large, lawn: 2.1, ticks: "{{ ticks }}"}
        anchor: top

  castle:
    params: {kind: required, lawn: required, ticks: required}
    body:
      - column:
          - skyline: {kind: "{{ kind }}", ticks: "{{ ticks }}"}
          - group:
              - great_wall: {lawn: "{{ lawn }}"}
              - signs: {ticks: "{{ ticks }}"}
                anchor: top
                at: [0, 16]

  # What the clouds say. With a headline, the kingdom's name joins the title.
  cloud_words:
    params: {player: required, title: required}
    let: {realm: "{{ player.kingdom or default_kingdom }}"}
    body:
      - row:
          gap: 38.8
          of:
            - name_words: {caption: "{{ join([part for part in [title, headline and realm] if part], ' · ') }}", name: "{{ player.name }}"}
            - name_words: {caption: "{{ '' if headline else t('Kingdom') }}", name: "{{ '' if headline else realm }}"}

  # The player's name, on their further sheets.
  name_tag:
    params: {name: required, title: required}
    body:
      - name_cloud: {}
      - name_words: {caption: "{{ title }}", name: "{{ name }}"}

pieces:
  - for: [player in players, "sheet in ['towers', 'doors']"]
    # Only the full game in large print has a second sheet.
    if: >-
      sheet == 'towers' or ((get(player, 'playmat', '') or playmat) in ['standard', 'large']
      and (large_print if get(player, 'large_print', '') == '' else player.large_print))
    let:
      chosen: "{{ get(player, 'playmat', '') or playmat }}"
      enlarged: "{{ large_print if get(player, 'large_print', '') == '' else player.large_print }}"
      kind: "{{ sheet if enlarged and chosen in ['standard', 'large'] else chosen }}"
      ticks: "{{ colour_ticks if get(player, 'colour_ticks', '') == '' else player.colour_ticks }}"
      title: "{{ player.title or default_title or ('' if player.name or default_title == '' else t('Princess')) }}"
    size: [254, 191]
    label: "{{ join([part for part in [player.name, player.group] if part], ', ') }}"
    front:
      - {if: kind == 'standard', kingdom: {ticks: "{{ ticks }}"}}
      - {if: kind == 'large', large_kingdom: {ticks: "{{ ticks }}"}}
      - {if: kind == 'starter', starter_kingdom: {ticks: "{{ ticks }}"}}
      - {if: kind == 'junior', junior_kingdom: {}}
      - {if: kind == 'towers', large_print_towers: {ticks: "{{ ticks }}"}}
      - {if: kind == 'doors', large_print_doors: {}}
      - if: kind == 'doors'
        name_tag: {name: "{{ player.name }}", title: "{{ title }}"}
        at: [66, 7]
        scale: 1.6
      - if: kind != 'doors'
        cloud_words: {player: "{{ player }}", title: "{{ title }}"}
        anchor: top
    back:
      - {if: kind == 'large', score_sheet: {}}
      - {if: kind == 'doors', large_print_chart: {}}
      - if: "kind in ['large', 'doors']"
        name_tag: {name: "{{ player.name }}", title: "{{ title }}"}
        anchor: top
        at: [-82, 6]
        scale: 1.25

print: {mode: fit, loose_backs: true}
