# Hopscoff! The colours, tables and drawings that the cards, the pond and the rules share.
# Lengths are millimetres and type is points.
format: 1
art: builtin:hopscoff

# Change a `colour` and leave its `painted`, which is how the pictures spell it. They follow, and so do its
# `saver` and the entries named after it.
# Saver keeps the snacks bright and drops the large grounds. Mono is a colouring page.
palette:
  ink: {colour: "#231a2e", painted: "#231A2E", mono: black}
  # One colour for each snack. `cue` has `playpress check` compare them as colour-blind eyes do.
  fly: {colour: "#1668c9", painted: "#1668C9", saver: {fill: "#9cc7f6"}, mono: {fill: white, line: black}, cue: snacks}
  worm: {colour: "#b68bd8", painted: "#B68BD8", saver: "#d9bff0", mono: white, cue: snacks}
  snail: {colour: "#ffcf1f", painted: "#FFCF1F", mono: {fill: white, line: black}, cue: snacks}
  berry: {colour: "#d62839", painted: "#D62839", saver: {fill: "#f4828a"}, mono: {fill: white, line: black}, cue: snacks}
  # Each snack's card has a pale ground and an edge, named after it.
  fly-pale: {colour: "#b9dafb", painted: "#B9DAFB", saver: white, mono: white}
  worm-pale: {colour: "#e6d7f6", painted: "#E6D7F6", saver: white, mono: white}
  snail-pale: {colour: "#ffec9a", painted: "#FFEC9A", saver: white, mono: white}
  berry-pale: {colour: "#fdcdd0", painted: "#FDCDD0", saver: white, mono: white}
  fly-edge: {colour: "#114ea0", painted: "#114EA0", saver: {fill: "#7db4f2"}, mono: {fill: white, line: black}}
  worm-edge: {colour: "#8b4fb8", painted: "#8B4FB8", saver: {fill: "#b68bd8"}, mono: {fill: white, line: black}}
  snail-edge: {colour: "#f0a30a", painted: "#F0A30A", mono: {fill: white, line: black}}
  berry-edge: {colour: "#a81c34", painted: "#A81C34", saver: {fill: "#d62839"}, mono: {fill: white, line: black}}
  # The pond.
  frog: {colour: "#12a574", painted: "#12A574", saver: "#a5e8cb", mono: white}
  frog-shade: {colour: "#0b8060", painted: "#0B8060", saver: "#5fcda1", mono: white}
  pad: {colour: "#d9f2b4", painted: "#D9F2B4", saver: white, mono: white}
  pad-shade: {colour: "#a9db7c", painted: "#A9DB7C", saver: "#d9f2b4", mono: white}
  water: {colour: "#d9f0fd", painted: "#D9F0FD", saver: white, mono: white}
  deep: {colour: "#8fcdf5", painted: "#8FCDF5", saver: white, mono: white}
  ripple: {colour: "#2f86cf", painted: "#2F86CF", mono: black}
  letters: {colour: "#ffd93b", painted: "#FFD93B", mono: white}
  heading: {colour: "#086b50", painted: "#086B50", mono: black}
  # Small touches in the pictures.
  frog-shine: {colour: "#7fdcb4", painted: "#7FDCB4", mono: white}
  fly-shine: {colour: "#7db4f2", painted: "#7DB4F2", mono: white}
  berry-shine: {colour: "#f4828a", painted: "#F4828A", mono: white}
  wing: {colour: "#eef8ff", painted: "#EEF8FF", saver: white, mono: white}
  cream: {colour: "#fff3da", painted: "#FFF3DA", saver: white, mono: white}
  pink: {colour: "#ff9db0", painted: "#FF9DB0", mono: white}
  petal: {colour: "#ffe3ea", painted: "#FFE3EA", saver: white, mono: white}
  top-hat: {colour: "#5b2182", painted: "#5B2182", mono: black}
  party-hat: {colour: "#1d5c9c", painted: "#1D5C9C", mono: black}
  bulrush: {colour: "#b5773f", painted: "#B5773F", saver: "#e8c49c", mono: white}

let:
  # Each has a picture of the same name, and three colours above.
  snacks: [fly, worm, snail, berry]

# Pictures that can stand in a line of text, as <icon fly>.
icons:
  fly: fly.svg
  worm: worm.svg
  snail: snail.svg
  berry: berry.svg
  lily: lily.svg

components:
  # The name, in outlined letters that hop. A `row` spaces them, and `at` lifts each along a curve.
  logo:
    params: {pt: 48}
    body:
      - if: picture('logo')
        image: {file: "{{ picture('logo') }}", size: ["{{ pt * 1.5 - 2 }}", "{{ pt * 0.5 }}"]}
      - if: renamed() and not picture('logo')
        text:
          value: "{{ renamed() }}"
          size: ["{{ pt * 1.5 - 2 }}", "{{ pt * 0.5 }}"]
          font: title
          pt: "{{ pt }}"
          min_pt: 4
          fill: letters
          stroke: ink
          stroke_width: "{{ pt * 0.02 }}"
      - if: not (renamed() or picture('logo'))
        row:
          gap: "{{ -pt * 0.003 }}"
          of:
            - for: i, letter in enumerate(['H', 'o', 'p', 's', 'c', 'o', 'f', 'f', '!'])
              let: {room: "{{ [0.24, 0.21, 0.21, 0.18, 0.18, 0.21, 0.15, 0.15, 0.12][i] }}"} # for a wider font
              text:
                value: "{{ letter }}"
                max_size: ["{{ pt * room }}", auto]
                font: title
                pt: "{{ pt }}"
                fill: letters
                stroke: ink
                stroke_width: "{{ pt * 0.02 }}"
              at: [0, "{{ pt * (0.04 - 0.08 * sin(i * 22.5)) }}"]

  # A lily pad with a picture on it. `turn` moves the notch round, so that the pads differ.
  pad:
    params: {holds: required, size: 25, turn: 40}
    size: "{{ size }}"
    body:
      - image: {file: pad.svg, size: "{{ size }}"}
        rotate: "{{ turn }}"
      - image: {file: "{{ holds }}.svg", size: "{{ size * (0.94 if holds == 'lily' else 0.66) }}"}

  # A frog and its hat. The hat tells the players' frogs apart, with or without colour.
  # A user's hero stands in its place, with no hat.
  hatted_frog:
    params: {hat: required, size: 20}
    size: ["{{ size }}", "{{ size * 1.19 }}"]
    let: {hero: "{{ picture('hero', 'hero-1') }}"}
    body:
      - if: hero
        image: {file: "{{ hero }}", size: ["{{ size - 1.6 }}", "{{ size * 1.19 - 1.6 }}"], outline: 0.8}
      - if: not hero
        image: {file: frog.svg, size: "{{ size }}"}
        anchor: bottom
      - if: not hero
        image: {file: "hat-{{ hat }}.svg", size: "{{ size * 0.46 }}"}
        anchor: top

  # The face of a card. The rules draw their examples with it too.
  card_face:
    params: {snack: required, hops: required}
    size: [44, 63]
    let:
      edge: "{{ snack }}-edge"
      labels:
        fly: !t ["{{ hops }} fly", "{{ hops }} flies"]
        worm: !t ["{{ hops }} worm", "{{ hops }} worms"]
        snail: !t ["{{ hops }} snail", "{{ hops }} snails"]
        berry: !t ["{{ hops }} berry", "{{ hops }} berries"]
      # Where the snacks stand on a card of one, two or three: x, y and size.
      spots:
        - [[0.5, -0.5, 29]]
        - [[6, -13.5, 20], [-6, 5.5, 20]]
        - [[8, -16, 16], [-8.3, -4, 16], [8, 6.5, 16]]
    body:
      - rect:
          size: [37, 56]
          radius: 4
          fill: {stops: [[0.3, white], [1, "{{ snack }}-pale"]], radial: true}
          stroke: "{{ edge }}"
          stroke_width: "{{ 1 if ink_mode == 'colour' else 0.6 }}"
      - for: x, y, size in spots[hops - 1]
        image: {file: "{{ snack }}.svg", size: "{{ size }}"}
        at: ["{{ x }}", "{{ y }}"]
      # The number sits on white, so that it survives a photocopy.
      - group:
          - ellipse: {size: 11, fill: white, stroke: "{{ edge }}", stroke_width: 0.7}
          - text: {value: "{{ hops }}", size: 10, font: title, pt: 26}
        anchor: top-left
        at: [5.5, 5.5]
      - group:
          - rect: {size: [32, 8], radius: 4, fill: white, stroke: "{{ edge }}", stroke_width: 0.5}
          - text: {value: "{{ labels[snack] }}", size: [28, 7], pt: 13, bold: true}
        anchor: bottom
        at: [0, -6]
