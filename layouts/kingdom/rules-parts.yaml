# The title, headings and panels that the rules, the teacher's cover and the tally sheet use.
format: 1
include: [castle.yaml]

icons:
  house: rules-house.svg

let:
  # The kit replaces these two.
  playmat: standard
  everyone: [{playmat: ""}]
  playmat_kinds: "{{ unique([get(player, 'playmat', '') or playmat for player in everyone]) }}"
  full_game: "{{ 'standard' in playmat_kinds or 'large' in playmat_kinds }}"
  crayons: "{{ join([colour_name(colour) for colour in colours], ', ') }}"

components:
  # The game's name in the sky, with a line of `words` under it and a `badge` on a cloud.
  masthead:
    params: {words: required, badge: required}
    size: [197, 30]
    body:
      - image: {file: rules-sky.svg, size: [197, 30]}
      - logo: {width: 100}
        at: [0, -5]
      - text: {value: "{{ words }}", font: title, pt: 12, leading: 1, size: [92, 6], wrap: false}
        at: [0, 6.8]
      - hero: {size: 24}
        at: [-78, -0.8]
      - text: {value: "{{ badge }}", font: title, pt: 12, leading: 0.85, fill: berry, size: [18, 11]}
        at: [78, -2.7]

  heading:
    params: {words: required}
    body:
      - heading: {value: "{{ words }}", size: [full, auto], pt: 15, leading: 1, fill: berry}

  # A paragraph that ends with our own ruling, where the published rules are silent.
  house_rule:
    params: {words: required}
    body:
      - paragraph: {rich: "{{ markup(words) }}\u00a0<icon house>"}

  column_title:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: [full, auto], font: title, pt: 11, leading: 1, fill: berry}

  # A list's marker.
  step_number:
    params: {number: required}
    size: [8, 5]
    body:
      - at: [-1, 0]
        group:
          - ellipse: {size: 6, fill: gold, stroke: ink}
          - text: {value: "{{ number }}", font: title, pt: 12, max_size: [4.5, auto]}

  # A backdrop for a section, which becomes an outline when ink is short.
  tint:
    params: {fill: required, radius: 4.5}
    body:
      - rect: {size: full, radius: "{{ radius }}", fill: "{{ fill }}", stroke: "{{ 'none' if ink_mode == 'colour' else 'wall-line' }}"}
        margin: 0.2

  # The backdrop of a table's row, in two tints by turns. A header, whose `nth` is 0, has none.
  row_tint:
    params: {nth: required, radius: 3.6}
    size: full
    body:
      - if: nth
        tint: {fill: "{{ 'mist' if nth % 2 else 'rose' }}", radius: "{{ radius }}"}

  shout:
    params: {words: required}
    body:
      - image: {file: rules-shout.svg, size: [26, 14.7]}
      - text: {value: "{{ words }}", size: [23, 10], font: title, pt: 12, min_pt: 6, leading: 0.9}
        at: [0, -1.4]
