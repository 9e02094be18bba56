# The castle's colours and towers. The playmat draws them empty; the rules draw them filled in.
# Their stories, rules and points come from game.yaml.
format: 1
include: [shared.yaml]

# The castle's own colours, which change as those of shared.yaml do.
# Every fill is pale enough to photocopy as white.
palette:
  sky: {colour: "#e0f2fd", painted: "#E0F2FD", saver: white, mono: white}
  wall: {colour: "#ece2f8", painted: "#ECE2F8", saver: white, mono: white}
  wall-shade: {colour: "#d7c6ef", painted: "#D7C6EF", saver: white, mono: white}
  wall-line: {colour: "#a78bd0", painted: "#A78BD0", mono: black}
  mortar: {colour: "#cba478", painted: "#CBA478", mono: black}
  pink-light: {colour: "#ffcadd", painted: "#FFCADD", saver: white, mono: white}
  pink-roof: {colour: "#f47ca8", painted: "#F47CA8", saver: "#ffc9db", mono: white}
  wood: {colour: "#eab878", painted: "#EAB878", saver: white, mono: white}
  wood-shade: {colour: "#d89c58", painted: "#D89C58", saver: "#fbf1dc", mono: white}
  wood-line: {colour: "#94591f", painted: "#94591F", mono: black}
  leaf: {colour: "#9fdca0", painted: "#9FDCA0", saver: "#dcf4dc", mono: white}
  leaf-shade: {colour: "#66c488", painted: "#66C488", saver: "#bfe9cb", mono: white}
  moonlight: {colour: "#fff3bd", painted: "#FFF3BD", saver: white, mono: white}
  pencil: {colour: "#6f6483", painted: "#6F6483", mono: black}

let:
  tower_head: 35     # from the top of the pennant to the first story
  story_height: 16.5
  window_glass: M0 13.1 V6.4 a6.5 6.4 0 0 1 13 0 V13.1 Z
  ground: 101        # the towers stand on this line
  large_story_height: 27
  large_ground: 143
  tallest: "{{ max([plan.stories for plan in towers]) }}"
  # What would not fit is drawn smaller: more than five towers, or a tower that would hide the sky.
  # There is room for 4 stories in the middle, 3 beside it and 2 further out.
  tower_scale: "{{ min(1, 5 / len(towers)) }}"
  tower_pitch: "{{ 50.5 * tower_scale }}"
  scales_on_each_mat: >-
    {{ [[min(tower_scale, (line - story * min(2, ceil(abs(i - (len(towers) - 1) / 2))))
    / (tower_head + story * plan.stories)) for i, plan in enumerate(towers)]
    for line, story in [[ground, story_height], [large_ground, large_story_height]]] }}
  tower_scales: "{{ scales_on_each_mat[0] }}"
  # A tower's rule in words.
  colour_rules: {same: !t same colour, different: !t different colours}
  symbol_rules: {same: !t same symbol, different: !t different symbols}

components:
  # The towers in a row, joined by ivy-covered walls. `built` fills them in, as in example.yaml.
  skyline:
    params: {built: [], captions: true, large: false}
    let:
      rise: "{{ large_story_height if large else story_height }}"
      scales: "{{ scales_on_each_mat[1 if large else 0] }}"
    size: [254, "{{ large_ground if large else ground }}"]
    body:
      - for: i in range(len(towers) - 1)
        let:
          height: "{{ min([(towers[n].stories * rise + 4) * scales[n] for n in [i, i + 1]]) }}"
        rect: {size: ["{{ tower_pitch }}", "{{ height }}"], fill: wall-shade, stroke: ink}
        anchor: bottom
        at: ["{{ (i + 1 - len(towers) / 2) * tower_pitch }}", 0]
      - for: i, plan in enumerate(towers)
        tower:
          plan: "{{ plan }}"
          windows: "{{ built[i].windows if i < len(built) else [] }}"
          captions: "{{ captions }}"
          large: "{{ large }}"
        anchor: bottom
        at: ["{{ (i - (len(towers) - 1) / 2) * tower_pitch }}", 0]
        scale: "{{ scales[i] }}"
      - for: i in range(len(towers) - 1)
        if: captions
        let:
          stories: "{{ min(towers[i].stories, towers[i + 1].stories) }}"
          shrink: "{{ min(scales[i], scales[i + 1], stories / 2) }}"
        image: {file: "castle-ivy{{ '-tall' if stories > 2 else '' }}.svg", size: ["{{ 6 if large else 8 }}", auto]}
        anchor: bottom
        at: ["{{ (i + 1 - len(towers) / 2) * tower_pitch }}", 0]
        scale: ["{{ -shrink if i % 2 else shrink }}", "{{ shrink }}"]

  # One whole tower. `windows` lists the cards played in it, from the top.
  # `captions: false` leaves out the small print, for drawing it small.
  tower:
    params: {plan: required, windows: [], captions: true, large: false}
    let: {rise: "{{ large_story_height if large else story_height }}"}
    size: [52, "{{ tower_head + plan.stories * rise }}"]
    body:
      - for: floor in range(plan.stories)
        anchor: top
        at: [0, "{{ tower_head + floor * rise }}"]
        group:
          - if: large
            large_story: {}
          - if: not large
            story: {floor: "{{ floor }}", card: "{{ windows[floor] if floor < len(windows) else false }}", captions: "{{ captions }}"}
      - image: {file: castle-pennant.svg, size: [21, 10]}
        anchor: top
        at: [9, 0]
      - image: {file: "castle-roof{{ '-keep' if plan.stories == tallest else '' }}.svg", size: [52, 36]}
        anchor: top
      - prize: {points: "{{ plan.points }}", won: "{{ len(windows) == plan.stories }}"}
        anchor: top
        pivot: centre
        at: [8.4, 4.7]
      - tower_rule: {plan: "{{ plan }}", captions: "{{ captions }}"}
        anchor: top
        pivot: centre
        at: [0, 28.5]

  # A window to draw in, the colours' patterns to tick, and a line for the word.
  story:
    params: {floor: 0, card: false, captions: true}
    let: {to_tick: "{{ captions and not card }}"}
    size: [48, "{{ story_height }}"]
    body:
      - if: not to_tick
        image: {file: "castle-story{{ '-2' if floor % 2 else '' }}.svg", size: [48, "{{ story_height }}"], fit: stretch}
      - if: to_tick
        masonry: {height: "{{ story_height }}"}
      - if: to_tick
        colour_ticks: {size: 3}
        at: [7.9, -5.7]
      - image: {file: castle-window.svg, size: [17, 16.2]}
        at: [-14.7, 0.1]
      - path: {d: M0 0 H28, stroke: pencil}
        at: [7.9, 4.6]
      - if: card
        played: {card: "{{ card }}"}

  # The large playmat's story has the word under the window, between handwriting guides.
  large_story:
    size: [48, "{{ large_story_height }}"]
    body:
      - masonry: {height: "{{ large_story_height }}"}
      - rect: {size: [45, 10.4], radius: 1.2, fill: white}
        at: [0, 7.8]
      - image: {file: castle-window.svg, size: [17, 16.2]}
        at: [-14.2, -5.3]
      - colour_ticks: {size: 4}
        at: [8.1, -4.4]
      - path: {d: M0 0 H43, stroke: wall-line, stroke_width: 0.2}
        at: [0, 3.2]
      - path: {d: M0 0 H43, stroke: wall-line, stroke_width: 0.2, dash: [1, 1]}
        at: [0, 7.2]
      - path: {d: M0 0 H43, stroke: pencil}
        at: [0, 11.2]

  # One story of bare wall, and its floor.
  masonry:
    params: {height: required}
    size: [48, "{{ height }}"]
    body:
      - rect: {size: [47, "{{ height }}"], fill: cream}
      - rect: {size: [1.5, "{{ height }}"], fill: cream-shade}
        at: [22.75, 0]
      - path: {d: M0 0 H47, stroke: mortar, stroke_width: 0.2}
        at: [0, "{{ height / 2 - 0.1 }}"]
      - path: {d: "M0 0 V{{ height }} M47 0 V{{ height }}", stroke: ink, stroke_width: 0.45}

  # A player who cannot tell the crayons apart ticks the card's pattern. They are pale, to let a tick show.
  colour_ticks:
    params: {size: required}
    let: {pitch: "{{ 27.5 / max(len(colours), 5) }}"}
    body:
      - for: i, colour in enumerate(colours)
        image:
          file: "card-chip-{{ colour }}.svg"
          size: "{{ min(size, pitch - 0.6) }}"
          recolour: {
            red: red-light, green: green-light, blue: blue-light, yellow: yellow-light, purple: purple-light, ink: pencil,
            red-pattern: pencil, green-pattern: pencil, blue-pattern: pencil, yellow-pattern: pencil, purple-pattern: pencil}
        at: ["{{ (i - (len(colours) - 1) / 2) * pitch }}", 0]

  # What a player draws and writes in a story. The colour is named too, for a black-and-white copy.
  played:
    params: {card: required}
    size: [48, "{{ story_height }}"]
    body:
      - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: "{{ card.colour if card.colour else 'ink' }}"}
        at: [-14.7, -0.3]
      - if: card.symbol
        drawn: {symbol: "{{ card.symbol }}", size: 8.8}
        at: [-14.7, -1.8]
      - if: card.colour
        at: [-14.7, 5.4]
        group:
          - rect: {size: [18, 5.6], radius: 1.6, fill: white, stroke: ink}
          - text: {value: "{{ colour_name(card.colour) }}", pt: 13, leading: 1, min_pt: 4, max_size: [16.8, auto]}
            at: [0, -0.45]
      - text: {value: "{{ card.word }}", size: [25, 9], font: title, pt: 17, min_pt: 8, wrap: false}
        at: [8.8, 0.7]
      - if: get(card, 'circled', false)
        ellipse: {size: [27, 11], stroke: berry, stroke_width: 0.8}
        at: [8.8, 0.4]
        rotate: -4

  # A symbol in the plain lines that the Symbol Guide teaches.
  drawn:
    params: {symbol: required, size: required}
    body:
      - image: {file: "guide-{{ symbol }}-drawn.svg", size: "{{ size }}"}

  # Points to circle when they are won.
  prize:
    params: {points: required, won: false}
    size: 10
    body:
      - if: won
        ellipse: {size: [11.5, 9], fill: white, stroke: berry, stroke_width: 0.8}
        rotate: -12
      - text: {value: "{{ points }}", font: title, weight: 800, pt: 16, max_size: [7, auto]}

  # A tower's rule in pictures and words: colours on the left, symbols on the right.
  tower_rule:
    params: {plan: required, captions: true}
    size: [46, 8.4]
    body:
      - for: side, what, rule in [[-1, 'colour', plan.colours], [1, 'symbol', plan.symbols]]
        let: {same: "{{ rule == 'same' }}"}
        at: ["{{ side * 11.5 - 0.3 }}", 0]
        group:
          - at: [0, "{{ -1.5 if captions else 0 }}"]
            scale: "{{ 1 if captions else 1.45 }}"
            group:
              - for: x, pick in [[-4.4, 0], [4.4, 0 if same else 1]]
                at: ["{{ x }}", 0]
                group:
                  - if: what == 'colour'
                    image: {file: "castle-crayon{{ '-2' if pick else '' }}.svg", size: 4.8}
                  - if: what == 'symbol'
                    drawn: {symbol: "{{ all_symbols[pick] }}", size: 4.6}
              - path: {d: "M0 1 H2.4 M0 2 H2.4 {{ '' if same else 'M1.8 0.1 L0.6 2.9' }}", size: [2.4, 3], stroke: ink, stroke_width: 0.4}
          - if: captions
            text: {value: "{{ (colour_rules if what == 'colour' else symbol_rules)[rule] }}", pt: 7, min_pt: 4, max_size: [21.5, auto]}
            at: [0, 2.4]
