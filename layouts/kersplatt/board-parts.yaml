# The board's arrows, its scenery and the deck's place. Positions are measured from the middle of the board.
format: 1
include: [shared.yaml]

components:
  # A fat arrow along any path: its white rim, its outline, then its colour.
  arrow:
    params: {d: required, colour: required}
    body:
      - for: paint, edge in [['white', 2.6], ['ink', 1.2], [colour + '-bold', 0]]
        group:
          - path: {d: "{{ d }}", size: 0, stroke: "{{ paint }}", stroke_width: "{{ 3.2 + edge }}"}
          - along:
              d: "{{ d }}"
              size: 0
              stops: [1]
              of:
                - path: {d: M0 0L4.6 4L0 8Z, fill: "{{ paint }}", stroke: "{{ paint }}", stroke_width: "{{ 0.6 + edge }}"}

  # The arrow at each end of a lane. At the mouth its owner's shape stands either side, so that no one else turns in.
  lane_arrow:
    params: {owner: "{{ None }}"}
    body:
      - path: {d: M0 2H3.4V0L7.2 3.2L3.4 6.4V4.4H0Z, fill: "{{ 'ink' if ink_mode == 'mono' else 'white' }}", stroke: ink, stroke_width: 0.6}
      - for: y in [-6.5, 6.5]
        if: owner
        shape: {colour: "{{ owner }}", size: 6, fill: "{{ owner }}-bold", line: 0.35}
        at: [1.4, "{{ y }}"]
        upright: true

  # The small arrow at the roadside, between one space and the next.
  signpost:
    params: {inner: false}
    body:
      - path: {d: M0 1.4H2.6V0L5.6 1.9L2.6 3.8V2.4H0Z, fill: purple-bold, stroke: purple-bold, stroke_width: 0.5}
        at: [0, "{{ 11.2 if inner else -11.2 }}"]

  # Nothing here matters to the game.
  scenery:
    body:
      - {title: {}, at: [-89, -15], scale: 0.88}
      - {figure: {pose: runner, colour: green, width: 30, mirror: true}, at: [53, 21]}
      - {flat_figure: {colour: blue, width: 42}, at: [124, 26.5]}
      - {hand: {width: 32}, at: [126, 3.5]}
      - {figure: {pose: scared, colour: red, width: 28}, at: [86, 19]}
      - {figure: {pose: wave, colour: blue, width: 26, mirror: true}, at: [-133.5, 26]}
      - {figure: {pose: cheer, colour: yellow, width: 25}, at: [135.5, -22], rotate: 6}
      - for: x, y, turn in [[-106, -79, 10], [110, 80, 190], [39, -82, -20]]
        if: ink_mode == 'colour' and not picture('background')
        image: {file: sprinkles.svg, size: [17, auto]}
        at: ["{{ x }}", "{{ y }}"]
        rotate: "{{ turn }}"

  napper:
    body:
      - {image: {file: pile.svg, size: [50, auto]}, at: [0, 5]}
      - {figure: {pose: asleep, colour: green, width: 29}, at: "{{ [0, -13] if heroes[index(colours, 'green')] else [-8, -6.5] }}"}

  # Where the deck goes. A seam runs down between the picture and the words. Where one also runs across,
  # they stand `apart`, above and below it.
  deck_place:
    params: {apart: 0}
    body:
      - group:
          size: [66, 91]
          clip: {rect: {size: [66, 91], radius: 5}}
          of:
            - rect: {size: [66, 91], fill: white}
            - texture: {file: rays.svg, size: 116, tint: purple-pale}
      - rect: {size: [66, 91], radius: 5, stroke: purple, stroke_width: 0.6}
      - {napper: {}, at: [-17.8, "{{ -apart }}"], scale: 0.54}
      - text: {value: !t Stack the cards face down, size: [25, 26], font: title, weight: 800, pt: 17, leading: 1, fill: purple-bold}
        at: [17.8, "{{ apart }}"]
      - for: colour, corner in zip(colours, ['top-left', 'top-right', 'bottom-right', 'bottom-left'])
        shape: {colour: "{{ colour }}", size: 10, fill: "{{ colour }}-bold", line: 0.4}
        anchor: "{{ corner }}"
        margin: 3

  # On the one-sheet board a real card would cover spaces.
  deck_note:
    body:
      - {if: picture('background'), rect: {size: [64, 28], radius: 5, fill: white, stroke: purple, stroke_width: 0.6}, at: [0, 19]}
      - {napper: {}, at: [0, -13], scale: 1.15}
      - text: {value: !t Keep the cards beside the board, size: [60, auto], max_size: [auto, 26], font: title, weight: 800, pt: 21, leading: 1.05, fill: purple-bold}
        at: [0, 18]
