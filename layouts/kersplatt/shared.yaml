# The colours and small parts that the board, the cards and the rules have in common.
format: 1
include: [game.yaml]
art: builtin:kersplatt

# Change a `colour` and leave its `painted`, which is how the pictures spell it. They follow, and so do its
# `saver` and the entries named after it. To print another word for it, change its `name`.
# Each seat's colour has five: itself, its shade and highlight, a pale ground, and `-bold`,
# for accents that keep their strength when ink is being saved.
palette:
  ink: {colour: "#231a2e", painted: "#231A2E", mono: black}
  red: {colour: "#d62839", painted: "#D62839", name: !t:colour red, saver: "#fddcdc", mono: white, cue: seats}
  red-shade: {colour: "#a81c34", painted: "#A81C34", saver: red, mono: white}
  red-light: {colour: "#f4828a", painted: "#F4828A", saver: "#feeeee", mono: white}
  red-pale: {colour: "#fde6e6", painted: "#FDE6E6", saver: white, mono: white}
  red-bold: {colour: red, mono: black}
  yellow: {colour: "#ffcf1f", painted: "#FFCF1F", name: !t:colour yellow, saver: "#fff3bd", mono: white, cue: seats}
  yellow-shade: {colour: "#f0a30a", painted: "#F0A30A", saver: yellow, mono: white}
  yellow-light: {colour: "#ffec9a", painted: "#FFEC9A", saver: "#fffae3", mono: white}
  yellow-pale: {colour: "#fff7d6", painted: "#FFF7D6", saver: white, mono: white}
  yellow-bold: {colour: yellow, mono: black}
  green: {colour: "#12a574", painted: "#12A574", name: !t:colour green, saver: "#d3f3e3", mono: white, cue: seats}
  green-shade: {colour: "#0b8060", painted: "#0B8060", saver: green, mono: white}
  green-light: {colour: "#7fdcb4", painted: "#7FDCB4", saver: "#eaf9f2", mono: white}
  green-pale: {colour: "#def6ea", painted: "#DEF6EA", saver: white, mono: white}
  green-bold: {colour: green, mono: black}
  blue: {colour: "#1668c9", painted: "#1668C9", name: !t:colour blue, saver: "#d8e9fc", mono: white, cue: seats}
  blue-shade: {colour: "#114ea0", painted: "#114EA0", saver: blue, mono: white}
  blue-light: {colour: "#7db4f2", painted: "#7DB4F2", saver: "#edf5fe", mono: white}
  blue-pale: {colour: "#e0edfc", painted: "#E0EDFC", saver: white, mono: white}
  blue-bold: {colour: blue, mono: black}
  purple: {colour: "#5b2182", painted: "#5B2182", saver: {fill: "#f1e8fa"}, mono: {fill: white, line: black}}
  purple-shade: {colour: "#431663", painted: "#431663", saver: "#8b4fb8", mono: white}
  purple-light: {colour: "#b68bd8", painted: "#B68BD8", saver: white, mono: white}
  purple-pale: {colour: "#efe6f9", painted: "#EFE6F9", saver: white, mono: white}
  purple-bold: {colour: purple, mono: black, against: white}
  # A pawn of no seat's colour.
  rival: {colour: "#c0a8e0", painted: "#C0A8E0", saver: "#f0e9fa", mono: white}
  rival-shade: {colour: "#9d7fc8", painted: "#9D7FC8", saver: rival, mono: white}
  rival-light: {colour: "#e3d7f3", painted: "#E3D7F3", saver: white, mono: white}
  skin: {colour: "#f2b583", painted: "#F2B583", saver: "#fef1e4", mono: white}
  skin-shade: {colour: "#dd9560", painted: "#DD9560", saver: "#f2b583", mono: white}
  skin-light: {colour: "#fbd9b8", painted: "#FBD9B8", saver: white, mono: white}
  cream: {colour: "#fff3da", painted: "#FFF3DA", saver: white, mono: white}
  cream-shade: {colour: "#f3dcae", painted: "#F3DCAE", saver: white, mono: white}
  cheek: {colour: "#ff9db0", painted: "#FF9DB0", mono: white}
  sky: {colour: "#c4e6fc", painted: "#C4E6FC", saver: white, mono: white}
  lilac: {colour: "#e6d7f6", painted: "#E6D7F6", saver: white, mono: white}
  on-purple: {colour: "#fffffe", painted: "#FFFFFE", saver: purple, mono: black, against: purple}

data:
  # What stands for each colour when colour cannot be seen. `outline` fills a 24 mm square,
  # with room in the middle for a numeral. `pattern` is used in mono.
  looks:
    rows:
      - colour: red
        shape: heart
        pattern: dots
        outline: M12 5.7C14.2 1.9 21.7 2.9 21.7 9.8C21.7 15 16 19.2 12 21C8 19.2 2.3 15 2.3 9.8C2.3 2.9 9.8 1.9 12 5.7Z
      - colour: yellow
        shape: star
        pattern: plain
        outline: >-
          M11 2.3Q12 1 13 2.3L15.9 6.7L21 8.1Q22.5 8.7 21.6 10.1L18.3 14.1L18.5 19.3Q18.4 20.9 16.9 20.5
          L12 18.7L7.1 20.5Q5.6 20.9 5.5 19.3L5.7 14.1L2.4 10.1Q1.5 8.7 3 8.1L8.1 6.7Z
      - colour: green
        shape: square
        pattern: stripes
        outline: M5.9 4.4H18.1Q19.6 4.4 19.6 5.9V18.1Q19.6 19.6 18.1 19.6H5.9Q4.4 19.6 4.4 18.1V5.9Q4.4 4.4 5.9 4.4Z
      - colour: blue
        shape: circle
        pattern: waves
        outline: M3.6 12A8.4 8.4 0 1 1 20.4 12A8.4 8.4 0 1 1 3.6 12Z

let:
  board: standard         # or one-sheet, or large
  draw_from: deck         # or sheet, or screen
  play_with: dough        # or paper, or counters
  set_number: 0           # above 0 in a classroom set
  set_label: "{{ t('set {{ set_number }}') if set_number else '' }}"
  colours: "{{ [look.colour for look in looks] }}"
  # Each colour's hero, or '' for the dough character.
  heroes: "{{ [picture('hero-' + colour, 'hero') for colour in colours] }}"

components:
  # Someone's own picture, from a slot: whole, with a white rim, and in a seat's colour if it is given one.
  sticker:
    params: {file: required, size: required, colour: "{{ None }}"}
    body:
      - image: {file: "{{ file }}", size: "{{ size }}", paint: "{{ colour }}", outline: "{{ min(size) / 40 }}"}

  # A picture drawn in red, repainted in any seat's colour.
  dough:
    params: {file: required, colour: required, size: required}
    body:
      - image:
          file: "{{ file }}"
          size: "{{ size }}"
          recolour: {red: "{{ colour }}", red-shade: "{{ colour }}-shade", red-light: "{{ colour }}-light"}

  # The dough character in a `pose`, or the hero in its place. A hero is never mirrored, as it may have writing on it.
  figure:
    params: {pose: required, colour: required, width: required, mirror: false}
    let: {hero: "{{ heroes[index(colours, colour)] }}"}
    body:
      - if: not hero
        dough: {file: "{{ pose }}.svg", colour: "{{ colour }}", size: ["{{ width }}", auto]}
        scale: ["{{ -1 if mirror else 1 }}", 1]
      - if: hero
        sticker: {file: "{{ hero }}", colour: "{{ colour }}", size: ["{{ width }}", "{{ width * 0.92 }}"]}

  # The same, squashed. In `rival` it is nobody's.
  flat_figure:
    params: {colour: required, width: required}
    let:
      # A hero that is given for this run wins over a theme's squashed figure.
      own: "{{ picture('flat') if picture('flat', 'hero') == picture('flat') else '' }}"
      hero: "{{ heroes[index(colours, colour)] if colour in colours else picture('hero') or all(heroes) and heroes[0] }}"
    body:
      - if: not own and not hero
        dough: {file: flat.svg, colour: "{{ colour }}", size: ["{{ width }}", auto]}
      - if: own
        sticker: {file: "{{ own }}", colour: "{{ colour }}", size: ["{{ width }}", "{{ width * 0.53 }}"]}
      - if: hero and not own
        sticker: {file: "{{ hero }}", colour: "{{ colour }}", size: ["{{ width / 1.3 }}", "{{ width * 0.9 }}"]}
        scale: [1.3, 0.58]

  hand:
    params: {width: required}
    body:
      - {if: not picture('hand'), image: {file: hand.svg, size: ["{{ width }}", auto]}}
      - {if: picture('hand'), sticker: {file: "{{ picture('hand') }}", size: ["{{ width }}", "{{ width * 0.7 }}"]}}

  # A colour's shape. Someone's own is only an outline where it is to be white.
  shape:
    params: {colour: required, size: 24, fill: white, stroke: ink, line: 0.5}
    let: {own: "{{ picture('shape-' + colour) }}"}
    body:
      - {if: own and fill == 'white', image: {file: "{{ own }}", size: "{{ size }}", trace: ink}}
      - {if: own and fill != 'white', image: {file: "{{ own }}", size: "{{ size }}", paint: "{{ colour }}"}}
      - if: not own
        path:
          d: "{{ looks[index(colours, colour)].outline }}"
          size: 24
          fill: "{{ fill }}"
          stroke: "{{ stroke }}"
          stroke_width: "{{ line * 24 / size }}"
        scale: "{{ size / 24 }}"

  # A colour's shape as a white patch to lie on dough. Where the dough prints pale, a rim sets it off.
  patch:
    params: {colour: required, size: 24, line: 0.5}
    body:
      - if: ink_mode != 'colour'
        shape:
          colour: "{{ colour }}"
          size: "{{ size }}"
          stroke: "{{ colour + '-bold' if ink_mode == 'saver' else 'white' }}"
          line: "{{ line + size / 14 }}"
      - shape: {colour: "{{ colour }}", size: "{{ size }}", line: "{{ line * 1.4 if ink_mode == 'mono' else line }}"}

  # In mono, a colour's pattern: a square to clip.
  pattern:
    params: {colour: required, size: 60}
    let: {name: "{{ looks[index(colours, colour)].pattern }}"}
    body:
      - if: ink_mode == 'mono' and name != 'plain'
        image: {file: "pattern-{{ name }}.svg", size: "{{ size }}"}

  # A number on its colour's shape, 24 mm square. 6 and 9 stand on a line.
  numeral:
    params: {colour: required, number: required, line: 0.5}
    let: {underlined: "{{ number in [6, 9] }}"}
    size: 24
    body:
      - patch: {colour: "{{ colour }}", line: "{{ line }}"}
      - {if: "picture('shape-' + colour)", ellipse: {size: [11.5, 13], fill: white}}
      - text:
          value: "{{ number }}"
          size: [11.5, auto]
          font: title
          weight: 800
          pt: "{{ 36 if underlined else 42 }}"
        at: [0, "{{ -0.6 if underlined else 0.2 }}"]
      - if: underlined
        rect: {size: [6, 1.2], radius: 0.6, fill: ink}
        at: [0, 4.7]

  # One space of the board, or without a number just its colour. `blob` picks one of three outlines.
  space:
    params: {colour: required, number: "{{ None }}", blob: 0}
    size: 26
    body:
      - dough: {file: "space-{{ blob % 3 + 1 }}.svg", colour: "{{ colour }}", size: 26}
      - if: ink_mode == 'mono'
        group: {size: 26, clip: {ellipse: {size: 22.4}}, of: [{pattern: {colour: "{{ colour }}", size: 54}}]}
      - if: number != None
        numeral: {colour: "{{ colour }}", number: "{{ number }}"}
        scale: 0.92
      - if: number == None
        patch: {colour: "{{ colour }}", size: 22}

  # Decoration that is printed in full colour only: a tinted picture, to be clipped.
  texture:
    params: {file: required, size: required, tint: white}
    body:
      - if: ink_mode == 'colour'
        image: {file: "{{ file }}", size: "{{ size }}", tint: "{{ tint }}"}

  # Someone's own START or HOME: the picture stands on a mat of the seat's colour, above a sign that is `sign` high.
  stand:
    params: {file: required, colour: required, name: required, sign: 9.2}
    body:
      - {rect: {size: [40, 27], radius: 6, fill: "{{ colour }}-light", stroke: ink, stroke_width: 0.6}, at: [0, 10.5]}
      - {sticker: {file: "{{ file }}", colour: "{{ colour }}", size: [38, "{{ 47.2 - sign }}"]}, at: [0, "{{ -0.4 - sign / 2 }}"]}
      - at: [0, "{{ 24 - sign / 2 }}"]
        group:
          - rect: {size: [40, "{{ sign }}"], radius: 4.6, fill: white, stroke: ink, stroke_width: 0.6}
          - row:
              gap: 1
              of:
                - shape: {colour: "{{ colour }}", size: 7, fill: "{{ colour }}-bold", line: 0.35}
                - text: {value: "{{ name }}", font: title, weight: 800, pt: 19, size: ["{{ 'auto' if name else 29 }}", auto], max_size: [29, auto], wrap: false}

  pot:
    params: {colour: required, wide: false}
    let: {own: "{{ picture('pot') or heroes[index(colours, colour)] }}"}
    size: [40, 48]
    body:
      - {if: own, stand: {file: "{{ own }}", colour: "{{ colour }}", name: !t START}}
      - {if: not own, dough_pot: {colour: "{{ colour }}", wide: "{{ wide }}"}}

  # HOME. With an `owner`, a larger sign covers its own and has both words.
  house:
    params: {colour: required, owner: ""}
    let: {own: "{{ picture('house') }}"}
    size: [43, 48]
    body:
      - {if: own, stand: {file: "{{ own }}", colour: "{{ colour }}", name: "{{ '' if owner else t('HOME') }}", sign: "{{ 15 if owner else 9.2 }}"}}
      - {if: not own, dough_house: {colour: "{{ colour }}", name: "{{ '' if owner else t('HOME') }}"}}
      - if: owner
        at: "{{ [3.6, 16.5] if own else [-0.4, -1.7] }}"
        group:
          - {if: not own, rect: {size: [32, 15], radius: 6, fill: white, stroke: ink, stroke_width: 0.7}}
          - text: {value: "{{ owner }}", size: [28, 9], font: title, weight: 800, pt: 21, min_pt: 5, leading: 0.9, break_words: true}
            at: [0, -2.4]
          - {text: {value: !t HOME, font: title, weight: 800, pt: 13, max_size: [26, auto], wrap: false}, at: [0, 4.4]}

  # START, with a place for each of four pawns. A `wide` pot still holds them when it is printed small.
  dough_pot:
    params: {colour: required, wide: false}
    size: [40, 48]
    body:
      - dough: {file: "{{ 'pot-wide' if wide else 'pot' }}.svg", colour: "{{ colour }}", size: [40, 48]}
      - text: {value: !t START, font: title, weight: 800, pt: 17, tracking: 0.03, max_size: ["{{ 34 if wide else 23 }}", auto], wrap: false}
        at: [0, "{{ -11.9 if wide else -6.7 }}"]
      - for: ["x in [-8.3, 8.3] if wide else [-6.6, 6.6]", "y in [-1, 15.2] if wide else [3.6, 15.6]"]
        shape: {colour: "{{ colour }}", size: "{{ 15.6 if wide else 13.2 }}", line: 0.6}
        at: ["{{ x }}", "{{ y }}"]

  # HOME, with a window for each of two pawns.
  dough_house:
    params: {colour: required, name: !t HOME}
    size: [43, 48]
    body:
      - dough: {file: house.svg, colour: "{{ colour }}", size: [43, 48]}
      - text: {value: "{{ name }}", font: title, weight: 800, pt: 19, max_size: [21, auto]}
        at: [0, -5.4]
      - for: x in [-10.6, 10.6]
        shape: {colour: "{{ colour }}", size: 13.5, line: 0.6, fill: "{{ 'white' if ink_mode == 'mono' else colour + '-bold' }}"}
        at: ["{{ x }}", 13]

  # The name of the game. A new name with no logo of its own is lettered.
  logo:
    params: {size: required}
    let: {lettered: "{{ renamed() and not picture('logo') }}"}
    body:
      - {if: not lettered, image: {file: "{{ picture('logo') or 'logo.svg' }}", size: "{{ size }}"}}
      - if: lettered
        text: {value: "{{ renamed() }}", size: [80, 22], font: title, weight: 800, pt: 48, min_pt: 10, leading: 0.95, fill: yellow, stroke: ink, stroke_width: 0.9}
        fit_in: "{{ size }}"

  # The name on its splat. Someone's own logo stands alone, unless it has a splat of its own.
  title:
    params: {splat: purple}
    let: {alone: "{{ picture('logo') and not picture('splat') }}"}
    size: [106, 52]
    body:
      - {if: alone, sticker: {file: "{{ picture('logo') }}", size: [100, 50]}}
      - {if: not alone, image: {file: splat.svg, size: [106, auto], recolour: {purple: "{{ splat }}"}}}
      - {if: not alone, logo: {size: [88, 24]}, rotate: -3}
