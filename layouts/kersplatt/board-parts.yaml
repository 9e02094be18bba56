# The board's arrows, its scenery and the deck's place. Positions are measured from the middle of the board.
format: 1
include: [shared.yaml]

let:
  headline: ""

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

  # A colour's shape on either side of a lane.
  owner_marks:
    params: {colour: required, size: 6}
    body:
      - for: y in [-6.8, 6.8]
        shape: {colour: "{{ colour }}", size: "{{ size }}", fill: "{{ colour }}-bold", line: 0.35}
        at: [0, "{{ y }}"]
        upright: true

  # The arrow at each end of a lane. At the mouth its owner's shape stands either side, so that no one else turns in.
  lane_arrow:
    params: {owner: "{{ None }}"}
    body:
      - path: {d: M0 2H3.4V0L7.2 3.2L3.4 6.4V4.4H0Z, fill: white, stroke: ink, stroke_width: 0.6}
      - {if: owner, owner_marks: {colour: "{{ owner }}"}, at: [1.4, 0]}

  # The small arrow at the roadside, between one space and the next.
  signpost:
    params: {inner: false}
    body:
      - path: {d: M0 1.4H2.6V0L5.6 1.9L2.6 3.8V2.4H0Z, fill: purple-bold, stroke: purple-bold, stroke_width: 0.5}
        at: [0, "{{ 11.2 if inner else -11.2 }}"]

  # The headline on the title's splat, with each word in the next colour.
  banner:
    let:
      paints: [yellow, red-light, green-light, blue-light]
      words: "{{ ['<colour ' + paints[i % len(paints)] + '>' + replace(word, '<', '<<') + '</colour>' for i, word in enumerate(split(headline, ' '))] }}"
    body:
      - image: {file: splat.svg, size: [98, auto]}
      - text: {rich: "{{ markup(join(words, ' ')) }}", size: [72, 21], font: title, weight: 800, pt: 60, min_pt: 10, leading: 0.95, stroke: ink, stroke_width: 0.8, break_words: true}
        rotate: -3

  # With no colour, which shape and pattern is which.
  colour_key:
    body:
      - grid:
          columns: 2
          gap: [1, 2]
          of:
            - for: colour in colours
              row:
                gap: 1
                of:
                  - {space: {colour: "{{ colour }}"}, scale: 0.44}
                  - text: {value: "{{ colour_name(colour) }}", size: [19, 8], pt: 15, min_pt: 4, weight: 600, align: left, wrap: false}

  # What stands between the spaces. A headline takes the title's place, and the title that of two figures.
  scenery:
    let: {keyed: "{{ ink_mode == 'mono' }}"}
    body:
      - {if: not headline, title: {}, at: [-89, -15], scale: 0.88}
      - {if: headline, banner: {}, at: [-89, -15], scale: 0.96}
      - {if: headline and keyed, title: {}, at: [124, 20], scale: 0.43}
      - {if: headline and not keyed, title: {}, at: [69, 20], scale: 0.56}
      - if: not (headline and keyed)
        group:
          - {flat_figure: {colour: blue, width: 42}, at: [124, 26.5]}
          - {hand: {width: 32}, at: [126, 3.5]}
      - {if: keyed, colour_key: {}, at: [70, 21], fit_in: [64, 28], max_scale: 1}
      - if: not (headline or keyed)
        group:
          - {figure: {pose: runner, colour: green, width: 30, mirror: true}, at: [53, 21]}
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

  # With no deck, the middle of the board has room for what a table with no rules sheet forgets.
  turn_note:
    body:
      - rect: {size: [70, 88], radius: 7, fill: white, stroke: purple, stroke_width: 0.6}
      - column:
          size: [63, 82]
          gap: 3
          of:
            - text: {value: !t "First with {{ pawns_to_win }} pawns HOME wins!", size: [63, 17], font: title, weight: 800, pt: 22, leading: 1, fill: purple-bold}
            - paragraph: {rich: !t "<b>Squashed?</b> That pawn starts again. Everyone skips its space from now on.", pt: 15, leading: 1.15}
            - paragraph: {rich: !t "<b>To get HOME,</b> you need a card with your colour, and no empty space of that colour between you and HOME.", pt: 15, leading: 1.15}

  # A larger board has seams across its middle.
  onlookers:
    body:
      - {figure: {pose: cheer, colour: red, width: 27}, at: [-19.5, -22]}
      - {figure: {pose: wave, colour: yellow, width: 27}, at: [19.5, 22]}
