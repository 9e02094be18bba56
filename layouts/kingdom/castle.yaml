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
  window_glass: M0 13.1 V6.4 a6.5 6.4 0 0 1 13 0 V13.1 Z
  # The castle is drawn for each playmat and for the rules' example. `height` is from the ground to the top pennant.
  # `band` is the room under a roof for its rule in large words, and `rules` are those that a tower has.
  castles:
    standard: {height: 101, story: 16.5, ivy: 8, band: 0, rules: [colours, symbols]}
    large: {height: 143, story: 27, ivy: 6, band: 0, rules: [colours, symbols]}
    large_print: {height: 155.5, story: 27, ivy: 6, band: 12.5, rules: [colours, symbols]}
    starter: {height: 151.5, story: 27, ivy: 6, band: 8.5, rules: [colours]}
    example: {height: 101, story: 16.5, ivy: 0, band: 0, rules: [colours, symbols]}

  # There is room for five towers: 4 stories in the middle, 3 beside it and 2 further out.
  # What does not fit is drawn smaller, and playpress reads `tower_scales` to warn of it.
  tower_scale: "{{ min(1, 5 / len(towers)) }}"
  tower_width: "{{ 50.5 * tower_scale }}"
  headroom: "{{ [max(2, 4 - ceil(abs(i - (len(towers) - 1) / 2))) for i in range(len(towers))] }}"
  tower_scales: >-
    {{ [min(tower_scale, (tower_head + room * castles.standard.story) / (tower_head + plan.stories * castles.standard.story))
        for plan, room in zip(towers, headroom)] }}
  # In stories. A wall is as high as the lower of the two towers that it joins.
  tower_heights: "{{ [plan.stories * scale for plan, scale in zip(towers, tower_scales)] }}"
  wall_heights: "{{ [min(pair) for pair in zip(tower_heights, tower_heights[1:])] }}"
  tallest: "{{ max([plan.stories for plan in towers]) }}"
  # Stands in for each tower that the example leaves out.
  unbuilt: [{windows: [], bonus: false}]

  # A tower's rule in words and in pictures.
  colour_rules: {same: !t same colour, different: !t different colours}
  symbol_rules: {same: !t same symbol, different: !t different symbols}
  rule_words: {colours: "{{ colour_rules }}", symbols: "{{ symbol_rules }}"}
  crayon_pictures: {same: castle-crayon.svg, different: castle-crayon-2.svg}
  sign_symbols: {same: "{{ all_symbols[0] }}", different: "{{ all_symbols[1] }}"}
  equals_signs: {same: M0 1 H2.4 M0 2 H2.4, different: M0 1 H2.4 M0 2 H2.4 M1.8 0.1 L0.6 2.9}

components:
  # The towers in a row, joined by ivy-covered walls. `built` fills them in, as in example.yaml.
  skyline:
    params: {kind: standard, built: [], ticks: false}
    let:
      castle: "{{ castles[kind] }}"
      cell: ["{{ tower_width }}", "{{ castle.height }}"]
    body:
      - grid:
          columns: "{{ len(towers) }}"
          cell: "{{ cell }}"
          of:
            - for: stories in wall_heights
              rect: {size: [full, "{{ stories * castle.story + castle.band + 4 }}"], fill: wall-shade, stroke: ink}
              anchor: bottom
      - grid:
          columns: "{{ len(towers) }}"
          cell: "{{ cell }}"
          of:
            - for: plan, filled, room, scale in zip(towers, built + unbuilt * len(towers), headroom, tower_scales)
              tower: {plan: "{{ plan }}", kind: "{{ kind }}", windows: "{{ filled.windows }}", ticks: "{{ ticks }}"}
              fit_in: [auto, "{{ tower_head + castle.band + room * castle.story }}"]
              max_scale: "{{ scale }}"
              anchor: bottom
      - if: castle.ivy
        grid:
          columns: "{{ len(towers) }}"
          cell: "{{ cell }}"
          of:
            - for: stories, mirror in zip(wall_heights, [1, -1] * len(towers))
              image: {file: "castle-ivy{{ '-tall' if stories > 2 else '' }}.svg", size: ["{{ castle.ivy }}", auto]}
              fit_in: [auto, "{{ stories * castle.story }}"]
              max_scale: "{{ tower_scale }}"
              scale: ["{{ mirror }}", 1]
              anchor: bottom

  # One whole tower. `windows` lists the cards played in it, from the top.
  tower:
    params: {plan: required, kind: standard, windows: [], ticks: false}
    let: {castle: "{{ castles[kind] }}"}
    body:
      - margin: ["{{ tower_head }}", 0, 0, 0]
        column:
          - if: castle.band
            group:
              size: [48, "{{ castle.band }}"]
              of:
                - masonry: {}
                - at: [0, 0.7]
                  column:
                    - for: about in castle.rules
                      text: {value: "{{ rule_words[about][plan[about]] }}", size: [46, 5.2], font: title, pt: 14, leading: 1, wrap: false}
          - for: floor in range(plan.stories)
            group:
              - {if: kind == 'standard', story: {ticks: "{{ ticks }}"}}
              - {if: "kind not in ['standard', 'example']", large_story: {ticks: "{{ ticks }}"}}
              - {if: kind == 'example', example_story: {floor: "{{ floor }}", windows: "{{ windows }}"}}
      - image: {file: castle-pennant.svg, size: [21, 10]}
        anchor: top
        at: [9, 0]
      - image: {file: "castle-roof{{ '-keep' if plan.stories == tallest else '' }}.svg", size: [52, 36]}
        anchor: top
      - prize: {points: "{{ plan.stories * starter.story if kind == 'starter' else plan.points }}", won: "{{ len(windows) == plan.stories }}"}
        anchor: top
        pivot: centre
        at: [8.4, 4.7]
      - let: {captions: "{{ kind != 'example' and not castle.band }}"}
        anchor: top
        at: [-0.3, 24.6]
        row:
          - for: about in castle.rules
            rule_sign: {rule: "{{ plan[about] }}", about: "{{ about }}", captions: "{{ captions }}"}

  # Half of a tower's rule: two pictures that are the same or different. They grow if there is no caption.
  rule_sign:
    params: {rule: required, about: required, captions: true}
    body:
      - column:
          size: [23, 7.8]
          of:
            - fit_in: [19.7, full]
              row:
                gap: 0.8
                of:
                  - sign_picture: {about: "{{ about }}", rule: same}
                  - path: {d: "{{ equals_signs[rule] }}", size: [2.4, 3], stroke: ink, stroke_width: 0.4}
                  - sign_picture: {about: "{{ about }}", rule: "{{ rule }}"}
            - if: captions
              text: {value: "{{ rule_words[about][rule] }}", size: [21.5, 3], pt: 7, min_pt: 4, wrap: false}

  sign_picture:
    params: {about: required, rule: required}
    body:
      - {if: about == 'colours', image: {file: "{{ crayon_pictures[rule] }}", size: 4.8}}
      - {if: about == 'symbols', drawn: {symbol: "{{ sign_symbols[rule] }}", size: 4.8}}

  # A window to draw in, and a line for the word on clear white.
  story:
    params: {ticks: required}
    size: [48, "{{ castles.standard.story }}"]
    body:
      - masonry: {}
      - rect: {size: [29.4, 14.5], radius: 1.6, fill: white}
        at: [8.1, 0]
      - window_and_line: {}
      - if: ticks
        pattern_ticks: {size: 3}
        at: [7.9, -5.2]

  # The large playmat's story has the word under the window, between handwriting guides.
  large_story:
    params: {ticks: required}
    size: [48, "{{ castles.large.story }}"]
    body:
      - masonry: {floor: false}
      - rect: {size: [45, 10.4], radius: 1.2, fill: white}
        at: [0, 7.8]
      - image: {file: castle-window.svg, size: [17, 16.2]}
        at: ["{{ -14.2 if ticks else 0 }}", -5.3]
      - if: ticks
        pattern_ticks: {size: 4}
        at: [8.1, -4.4]
      - at: [0, 7.2]
        column:
          gap: 4
          of:
            - path: {d: M0 0 H43, stroke: wall-line, stroke_width: 0.2}
            - path: {d: M0 0 H43, stroke: wall-line, stroke_width: 0.2, dash: [1, 1]}
            - path: {d: M0 0 H43, stroke: pencil}

  # The example's story has bricks, and the card that was played in it.
  example_story:
    params: {floor: required, windows: required}
    size: [48, "{{ castles.example.story }}"]
    body:
      - image: {file: "castle-story{{ '-2' if floor % 2 else '' }}.svg", size: full, fit: stretch}
      # No bricks behind the writing.
      - if: floor < len(windows)
        rect: {size: [28.4, 14.4], fill: cream}
        at: [8, -1.2]
      - window_and_line: {}
      - if: floor < len(windows)
        played: {card: "{{ windows[floor] }}"}

  window_and_line:
    body:
      - image: {file: castle-window.svg, size: [17, 16.2]}
        at: [-14.7, 0.1]
      - path: {d: M0 0 H28.2, stroke: pencil}
        at: [7.9, 5.8]

  # One story of bare wall. Under handwriting guides, a `floor` would look like one more.
  masonry:
    params: {floor: true}
    size: [47, full]
    body:
      - rect: {size: full, fill: cream}
      - rect: {size: [1.5, full], fill: cream-shade}
        anchor: right
      - if: floor
        path: {d: M0 0 H47, stroke: mortar, stroke_width: 0.2}
        anchor: bottom
        at: [0, -0.1]
      - for: side in ['left', 'right']
        rect: {size: [0, full], stroke: ink, stroke_width: 0.45}
        anchor: "{{ side }}"

  # A player who cannot tell the crayons apart ticks the card's pattern. They are pale, to let a tick show.
  pattern_ticks:
    params: {size: required}
    body:
      - fit_in: [27.5, auto]
        max_scale: 1
        grid:
          columns: "{{ len(colours) }}"
          cell: 5.5
          of:
            - for: colour in colours
              image:
                file: "card-chip-{{ colour }}.svg"
                size: "{{ size }}"
                recolour: {
                  red: red-light, green: green-light, blue: blue-light, yellow: yellow-light, purple: purple-light, ink: pencil,
                  red-pattern: pencil, green-pattern: pencil, blue-pattern: pencil, yellow-pattern: pencil, purple-pattern: pencil}

  # What a player draws and writes in a story. The colour is named too, for a black-and-white copy.
  played:
    params: {card: required, named: true}
    body:
      - coloured_glass: "{{ card.colour }}"
        at: [-14.7, -0.3]
      - if: card.symbol
        drawn: {symbol: "{{ card.symbol }}", size: 9.6}
        at: [-14.7, 0.5]
      - if: card.colour and named
        text: {value: "{{ colour_name(card.colour) }}", pt: 13, leading: 1, min_pt: 4, max_size: [25, auto], stroke: cream, stroke_width: 0.9}
        at: [8.4, -4.6]
      - text: {value: "{{ card.word }}", size: [25, 9], font: title, pt: 17, min_pt: 8, wrap: false}
        at: [8.4, 2.4]
      - if: get(card, 'circled', false)
        ellipse: {size: [27, 9], stroke: berry, stroke_width: 0.8}
        at: [8.4, 2.4]
        rotate: -4

  # A window's glass, coloured in or blacked out. Without colour, it has the pattern.
  coloured_glass:
    params: {colour: required}
    body:
      - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: "{{ colour or 'ink' }}"}
      - if: colour and ink_mode == 'mono'
        patterned_glass: "{{ colour }}"

  patterned_glass:
    params: {colour: required}
    body:
      - image: {file: "card-pattern-{{ colour }}.svg", size: 13.1, clip: {path: {d: "{{ window_glass }}", size: [13, 13.1]}}}

  # A symbol in the plain lines that the Symbol Guide teaches. Someone's own is traced, unless they drew those lines too.
  drawn:
    params: {symbol: required, size: required}
    let:
      name: "guide-{{ symbol }}-drawn"
      own: "{{ get(own_pictures, 'symbol-' + symbol, '') }}"
      traced: "{{ own and picture(name, own) == own }}"
    body:
      - if: traced
        image: {file: "{{ own }}", size: "{{ size }}", trace: ink}
      - if: not traced
        image: {file: "{{ name }}.svg", size: "{{ size }}"}

  # What a player colours in on a bonus space. A traced hero may be thin, so it stands on a badge.
  bonus_face:
    params: {size: required, fill: "#ffffff"}
    let: {traced: "{{ picture('castle-bonus', 'hero') == 'hero' }}"}
    size: "{{ size }}"
    body:
      - if: traced
        group:
          - rect: {size: full, radius: 4, fill: "{{ fill }}", stroke: ink, stroke_width: 0.4}
            margin: [0.8, 0.3]
          - image: {file: hero, size: full, trace: ink, outline: 0.3}
            margin: [2, 1]
          # Faint, so that its face shows and a crayon still covers it.
          - image: {file: hero, size: full}
            margin: [2.3, 1.3]
            opacity: 0.45
      - if: not traced
        image: {file: castle-bonus.svg, size: full, recolour: {"#ffffff": "{{ fill }}"}}

  # Points to circle when they are won.
  prize:
    params: {points: required, won: false}
    size: 10
    body:
      - if: won
        ellipse: {size: [11.5, 9], fill: white, stroke: berry, stroke_width: 0.8}
        rotate: -12
      - text: {value: "{{ points }}", font: title, weight: 800, pt: 16, max_size: [7, auto]}
