# What every Sparkle*Kingdom layout shares: the game's data, the art folder, the palette, and the figures
# that someone’s own pictures can replace. kit.yaml lists those slots.
format: 1
include: [game.yaml]
art: builtin:kingdom

# Change a `colour` and leave its `painted`, which is how the pictures spell it. They follow, and so do its
# `saver` and the entries named after it. To print another word for it, change its `name`.
palette:
  ink: {colour: "#231a2e", painted: "#231A2E", mono: black}
  # The outlines of symbols and frames: as dark as ink, but apart from it so that `saver` can colour them.
  edge: {colour: "#241a30", painted: "#241A30", mono: black}

  # Each spell colour has a shade, a light tint, and colours for its pattern, its outlines and words on it.
  # The patterns are red dots, green triangles, blue waves, yellow stripes and purple checks.
  red: {colour: "#d62839", painted: "#D62839", name: !t:colour red, cue: spells, saver: {fill: "#ffd0cf"}, mono: {fill: white, line: black}}
  red-shade: {colour: "#a81a33", painted: "#A81A33", saver: {fill: "#f9a3a6"}, mono: {fill: white, line: black}}
  red-light: {colour: "#ffe1de", painted: "#FFE1DE", saver: white, mono: white}
  red-pattern: {colour: "#fff1ee", painted: "#FFF1EE", saver: red, mono: black, against: red}
  red-edge: {colour: edge, saver: red, mono: black, against: white}
  red-label: {colour: "#fffefe", painted: "#FFFEFE", saver: ink, mono: black, against: red}

  green: {colour: "#12a574", painted: "#12A574", name: !t:colour green, cue: spells, saver: {fill: "#c4f0d9", line: "#0b8a60"}, mono: {fill: white, line: black}}
  green-shade: {colour: "#0a7d5c", painted: "#0A7D5C", saver: {fill: "#8fdcb8"}, mono: {fill: white, line: black}}
  green-light: {colour: "#d9f5e4", painted: "#D9F5E4", saver: white, mono: white}
  green-pattern: {colour: "#effcf3", painted: "#EFFCF3", saver: "#0b8a60", mono: black, against: green}
  green-edge: {colour: edge, saver: "#087a54", mono: black, against: white}
  green-label: {colour: "#fffefe", painted: "#FFFEFE", saver: ink, mono: black, against: green}

  blue: {colour: "#1668c9", painted: "#1668C9", name: !t:colour blue, cue: spells, saver: {fill: "#c9e3ff"}, mono: {fill: white, line: black}}
  blue-shade: {colour: "#104c9e", painted: "#104C9E", saver: {fill: "#9ac6f7"}, mono: {fill: white, line: black}}
  blue-light: {colour: "#dbecff", painted: "#DBECFF", saver: white, mono: white}
  blue-pattern: {colour: "#eff7ff", painted: "#EFF7FF", saver: blue, mono: black, against: blue}
  blue-edge: {colour: edge, saver: blue, mono: black, against: white}
  blue-label: {colour: "#fffefe", painted: "#FFFEFE", saver: ink, mono: black, against: blue}

  yellow: {colour: "#ffcf1f", painted: "#FFCF1F", name: !t:colour yellow, cue: spells, saver: {fill: "#ffee94", line: "#f2b705"}, mono: {fill: white, line: black}}
  yellow-shade: {colour: "#f2a413", painted: "#F2A413", saver: {fill: "#ffd84d", line: "#9a5a08"}, mono: {fill: white, line: black}}
  yellow-light: {colour: "#fff6c9", painted: "#FFF6C9", saver: white, mono: white}
  yellow-pattern: {colour: "#9a5a08", painted: "#9A5A08", mono: black, against: yellow}
  yellow-edge: {colour: edge, saver: "#8f5c00", mono: black, against: white}
  yellow-label: {colour: ink, mono: black, against: yellow}

  purple: {colour: "#5b2182", painted: "#5B2182", name: !t:colour purple, cue: spells, saver: {fill: "#e4cdf7"}, mono: {fill: white, line: black}}
  purple-shade: {colour: "#431663", painted: "#431663", saver: {fill: "#c6a2e6"}, mono: {fill: white, line: black}}
  purple-light: {colour: "#eedffa", painted: "#EEDFFA", saver: white, mono: white}
  purple-pattern: {colour: "#f7efff", painted: "#F7EFFF", saver: purple, mono: black, against: purple}
  purple-edge: {colour: edge, saver: "#6d2c9c", mono: black, against: white}
  purple-label: {colour: "#fffefe", painted: "#FFFEFE", saver: ink, mono: black, against: purple}

  # Decoration, which means nothing in play.
  berry: {colour: "#b8246f", painted: "#B8246F", mono: black}
  pink: {colour: "#ff9dbd", painted: "#FF9DBD", saver: {fill: "#ffc9db"}, mono: {fill: white, line: black}}
  pink-shade: "#f278a3"
  rose: {colour: "#ffe3ee", painted: "#FFE3EE", saver: white, mono: white}
  gold: {colour: "#ffd75e", painted: "#FFD75E", saver: {fill: "#ffeba6", line: "#f5b335"}, mono: {fill: white, line: black}}
  gold-shade: {colour: "#f5b335", painted: "#F5B335", saver: {fill: "#ffe07d"}, mono: {fill: white, line: black}}
  cream: {colour: "#fff8e8", painted: "#FFF8E8", saver: white, mono: white}
  cream-shade: {colour: "#f3dfb8", painted: "#F3DFB8", saver: "#fbf1dc", mono: white}
  lilac: {colour: "#c9b3ee", painted: "#C9B3EE", saver: {fill: "#efe7fc"}, mono: {fill: white, line: black}}
  lilac-light: "#d9ccf7"
  mist: {colour: "#f1eafc", painted: "#F1EAFC", saver: white, mono: white}
  cloud-shade: {colour: "#d5e8fa", painted: "#D5E8FA", saver: "#eaf4fd", mono: white}
  dusk: {colour: "#57507c", painted: "#57507C", saver: {fill: "#e3e0f0"}, mono: {fill: white, line: black}}
  dusk-shade: {colour: "#3d3660", painted: "#3D3660", saver: {fill: "#c9c4e0"}, mono: {fill: white, line: black}}
  dusk-pattern: {colour: "#ffe48a", painted: "#FFE48A", saver: dusk, mono: black, against: dusk}
  violet: {colour: "#8f6fd0", painted: "#8F6FD0", mono: black}

let:
  # For each of the game's figures, the picture that takes its place, if there is one.
  own_pictures:
    castle-kitty: "{{ picture('hero') }}"
    special-kitty: "{{ picture('hero') }}"
    special-wild: "{{ picture('rainbow') }}"
    symbol-heart: "{{ picture('symbol-heart') }}"
    symbol-star: "{{ picture('symbol-star') }}"
    symbol-crown: "{{ picture('symbol-crown') }}"
    symbol-flower: "{{ picture('symbol-flower') }}"
    symbol-gem: "{{ picture('symbol-gem') }}"
    symbol-bolt: "{{ picture('symbol-bolt') }}"
  # A background would use too much ink in the other modes.
  has_background: "{{ picture('background') and ink_mode == 'colour' }}"
  plate_margin: "{{ 1.2 if has_background else 0 }}"

components:
  # A picture drawn in red, repainted in any spell colour.
  painted:
    params: {file: required, colour: required, size: required}
    body:
      - image:
          file: "{{ file }}"
          size: "{{ size }}"
          recolour:
            red: "{{ colour }}"
            red-shade: "{{ colour }}-shade"
            red-light: "{{ colour }}-light"
            edge: "{{ colour }}-edge"

  # A square swatch of a colour with its pattern.
  colour_chip:
    params: {colour: required, size: 6}
    body:
      - image: {file: "card-chip-{{ colour }}.svg", size: "{{ size }}"}

  # One of the game's pictures, or the one that takes its place. With a `colour`, either is painted in it.
  figure:
    params: {name: required, size: required, colour: ""}
    let: {own: "{{ get(own_pictures, name, '') }}"}
    body:
      - if: own and not colour
        sticker: {file: "{{ own }}", size: "{{ size }}"}
      - if: own and colour
        image: {file: "{{ own }}", size: "{{ size }}", paint: "{{ colour }}", outline: "{{ size * 0.025 }}"}
      - if: not own and colour
        painted: {file: "{{ name }}.svg", colour: "{{ colour }}", size: "{{ size }}"}
      - if: not own and not colour
        image: {file: "{{ name }}.svg", size: "{{ size }}"}

  # A white rim with a line round it, so that a pale drawing shows on a pale wall.
  sticker:
    params: {file: required, size: required}
    let: {rim: "{{ size * 0.03 }}", line: 0.3}
    body:
      - image: {file: "{{ file }}", size: "{{ size }}", outline: {width: "{{ rim + line }}", colour: ink}}
      - image: {file: "{{ file }}", size: "{{ size - 2 * line }}", outline: "{{ rim }}"}

  # A symbol in a colour that no spell has. Someone's own keeps its colours, unless it is painted in the game's red.
  plain_symbol:
    params: {symbol: required, size: required, shade: pink}
    body:
      - image:
          file: "symbol-{{ symbol }}.svg"
          size: "{{ size }}"
          recolour: {red: pink, red-shade: "{{ shade }}", red-light: white, edge: ink}

  hero:
    params: {size: required}
    body:
      - figure: {name: castle-kitty, size: "{{ size }}"}

  # The game's name on one line. A new title with no logo of its own is lettered.
  logo:
    params: {width: 80, height: 0}
    let:
      own: "{{ picture('logo', 'card-logo') }}"
      box: ["{{ width }}", "{{ height or width * 0.16 }}"]
    body:
      - if: own
        image: {file: "{{ own }}", size: "{{ box }}"}
      - if: not own and renamed()
        lettering: {words: "{{ renamed() }}", size: "{{ box }}"}
      - if: not own and not renamed()
        image: {file: card-logo.svg, size: ["{{ width }}", auto]}

  lettering:
    params: {words: required, size: required}
    size: "{{ size }}"
    body:
      - fit_in: full
        text: {value: "{{ words }}", font: title, weight: 800, pt: 36, leading: 1, wrap: false, fill: pink, stroke: ink, stroke_width: 0.6}
        margin: 0.3

  # A sky. Someone's own background covers the same room.
  backdrop:
    params: {file: required, size: required, radius: 6}
    size: "{{ size }}"
    body:
      - if: has_background
        image: {file: background, size: full, fit: cover, focus: [0.5, 0], clip: {rect: {size: full, radius: "{{ radius }}"}}}
      - if: not has_background
        image: {file: "{{ file }}", size: full}

  # Keeps the words in its group clear of someone's own background. They take `plate_margin`.
  plate:
    size: full
    body:
      - if: has_background
        rect: {size: full, radius: 2, fill: white, stroke: ink, stroke_width: 0.25}
