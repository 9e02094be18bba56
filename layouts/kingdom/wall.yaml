# The wall under the towers, with its bonus spaces and doors. Their colours and points come from game.yaml.
format: 1
include: [castle.yaml]

let:
  bonus_rules: {same: !t if it’s this tower’s colour, different: !t if its colour is not above}
  door_widths: "{{ [max(len(door.colours), 3) * 10 + 8 for door in doors] }}"
  # More or wider doors than the usual three are drawn smaller, and playpress reads `door_scale` to warn of it.
  door_scale: "{{ min(1, 136 / (sum(door_widths) + 4 * len(doors))) }}"
  # Stands in for each door that the example leaves out.
  unopened: [{symbol: "", filled: []}]
  # How many letters tell the colours' names apart, from one to three.
  initials: "{{ min([3] + [n for n in [1, 2] if len(unique([lower(colour_name(each)[:n]) for each in colours])) == len(colours)]) }}"

components:
  # `built` and `opened` fill in the bonus spaces and doors, as in example.yaml.
  great_wall:
    params: {built: [], opened: [], captions: true, lawn: 3.4}
    size: [254, 49]
    body:
      - image: {file: castle-wall.svg, size: [254, 48]}
        anchor: top
        at: [0, -0.4]
      - rect: {size: [251.6, "{{ lawn }}"], radius: 1.2, fill: leaf, stroke: ink, stroke_width: 0.4}
        anchor: top
        at: [0, 45.6]
      - anchor: top
        at: [0, -0.2]
        scale: "{{ tower_scale }}"
        row:
          gap: 1.5
          of:
            - for: plan, filled in zip(towers, built + unbuilt * len(towers))
              bonus_space: {plan: "{{ plan }}", card: "{{ filled.bonus }}", captions: "{{ captions }}"}
      - anchor: bottom
        at: [0, -2.6]
        scale: "{{ door_scale }}"
        row:
          - for: i, state in zip(range(len(doors)), opened + unopened * len(doors))
            row:
              - if: i > 0
                group:
                  size: [3.6, 30.3]
                  of:
                    - if: captions
                      image: {file: castle-ivy.svg, size: [6, auto]}
                      anchor: bottom
              - door: {number: "{{ i }}", symbol: "{{ state.symbol }}", filled: "{{ state.filled }}", captions: "{{ captions }}"}

  # The Sparkle Kitty Bonus space that hangs under a tower.
  bonus_space:
    params: {plan: required, card: false, captions: true}
    size: [49, 16.5]
    body:
      - image: {file: castle-banner.svg, size: [49, 16.5]}
      - bonus_face: {size: [16.3, 11.5], fill: "{{ card.colour if card else '#ffffff' }}"}
        at: [-14.7, -0.75]
      - if: captions
        at: [8, -0.8]
        group:
          - text: {value: !t Sparkle Kitty Bonus, font: title, pt: 8.5, min_pt: 4, max_size: [28, auto]}
            at: [0, -3.3]
          - text: {value: "+{{ points.bonus_space }}", font: title, weight: 800, pt: 14, max_size: [7, auto]}
            at: [-10, 2]
          - text:
              value: "{{ bonus_rules[plan.colours] }}"
              size: [18.4, 7]
              pt: 7
              min_pt: 4
              leading: 1.05
              align: left
            at: [4.2, 1.7]
      - if: card and not captions
        text: {value: !t "{{ colour }} {{ name }}", size: [28, 11], pt: 13.5, leading: 1}
        let: {colour: "{{ colour_name(card.colour) }}", name: "{{ get(card, 'word', '') or capital(card.kind) }}"}
        at: [8.4, -0.8]

  # A door, numbered from 0: a circle for its symbol, a square for each colour, and a shield with its points.
  door:
    params: {number: required, symbol: "", filled: [], captions: true}
    let: {plan: "{{ doors[number] }}"}
    size: ["{{ door_widths[number] }}", 30.3]
    body:
      - image: {file: "castle-{{ 'gate' if len(plan.colours) > 3 else 'door' }}.svg", size: full, fit: stretch}
      - ellipse: {size: 12.8, fill: gold, stroke: ink, stroke_width: 0.3}
        at: [0, -6]
      - ellipse: {size: 11, fill: white, stroke: ink, stroke_width: 0.3}
        at: [0, -6]
      - if: symbol
        drawn: {symbol: "{{ symbol }}", size: 8.5}
        at: [0, -6]
      - at: [0, 7.7]
        row:
          gap: 0.7
          of:
            - for: colour in plan.colours
              if: captions
              door_square: {colour: "{{ colour }}", filled: "{{ colour in filled }}"}
            - for: colour in plan.colours
              if: not captions
              example_square: {colour: "{{ colour }}", filled: "{{ colour in filled }}"}
      - anchor: right
        pivot: centre
        at: [-4.6, -9.3]
        group:
          - image: {file: castle-shield.svg, size: [9, 9.9]}
          - prize: {points: "{{ plan.points }}", won: "{{ len(filled) == len(plan.colours) }}"}

  # A square to colour in, with its colour's pattern and name.
  door_square:
    params: {colour: required, filled: false}
    body:
      - square_frame: {colour: "{{ colour }}", filled: "{{ filled }}", height: 9.2}
      - colour_chip: {colour: "{{ colour }}", size: 3.6}
        anchor: top-left
      - if: filled
        tick: {colour: "{{ colour }}"}
        at: [0.7, -0.4]
      - text: {value: "{{ name }}", pt: 7, leading: 1, min_pt: 4, tracking: "{{ -0.05 if len(name) > 7 else -0.02 if len(name) > 5 else 0 }}", max_size: [9.2, auto]}
        let: {name: "{{ colour_name(colour) }}"}
        at: [0, 4.45]

  # The example is printed small, so its squares have initials for names.
  example_square:
    params: {colour: required, filled: false}
    body:
      - square_frame: {colour: "{{ colour }}", filled: "{{ filled }}", height: 7.4}
      - if: filled
        tick: {colour: "{{ colour }}"}
        at: [0, -2.6]
      - text: {value: "{{ capital(colour_name(colour)[:initials]) }}", pt: 13.5, leading: 1, min_pt: 4, max_size: [8.8, auto]}
        at: [0, 3.7]

  # `height` is that of the part to colour in.
  square_frame:
    params: {colour: required, filled: required, height: required}
    size: [9.6, 12.6]
    body:
      - rect: {size: full, radius: 1.3, fill: "{{ colour }}-light"}
      - rect: {size: [full, "{{ height }}"], radius: 1.3, fill: "{{ colour if filled else 'white' }}", stroke: ink, stroke_width: 0.25}
        anchor: top
      - rect: {size: full, radius: 1.3, stroke: ink}

  tick:
    params: {colour: required}
    body:
      - path: {d: M0 2 L1.6 3.8 L4.6 0, stroke: "{{ colour }}-label", stroke_width: 0.9}
