# The score chart on its scroll. Every number in it comes from `points` in game.yaml.
format: 1
include: [castle.yaml]

let:
  # Each line is its label, what it is worth, and whether that is for each one.
  tower_lines:
    - [Tower Points, "", false]
    - [Both 2-story, "{{ points.both_2_story }}", false]
    - [Both 3-story, "{{ points.both_3_story }}", false]
    - [Two towers same colour, "{{ points.same_colour_towers }}", false]
  double_lines:
    - [Doubles, "{{ points.double }}", true]
    - [Most Doubles, again, false]
    - [Bad Doubles, "{{ points.bad_double }}", true]
    - [Door Points, "", false]
    - [All Doors, "{{ points.all_doors }}", false]
  shiny_lines:
    - [Shiny Score, "{{ points.shiny }}", true]
    - [No Shiny Used, "{{ points.no_shiny_used }}", false]
    - [No Shiny Left, "{{ points.no_shiny_left }}", false]
    - [Sparkle Kitty Bonus, "{{ points.bonus_space }}", true]
  wild_lines:
    - [No Wilds Used, "{{ points.no_wilds }}", false]
    - [All Wilds Used, "{{ points.all_wilds }}", false]

components:
  score_chart:
    size: [254, 44]
    body:
      - image: {file: castle-scroll.svg, size: [254, 44]}
      - anchor: top
        at: [0, 2.4]
        row:
          gap: 3
          align: top
          of:
            - column:
                - score_column: {heading: Towers, width: 35, lines: "{{ tower_lines }}"}
                - score_note: {value: "The game ends when someone fills every tower.", width: 35}
            - column:
                - score_heading: {value: Most symbols, width: 29}
                # Players draw the symbols, so one playmat serves whichever a game uses.
                - for: slot in symbols
                  most_line: {worth: "{{ points.most_symbol }}", width: 29}
                - score_note: {value: "Draw and count each. Only the most scores.", width: 29}
            - column:
                - score_heading: {value: Most colours, width: 38}
                - for: colour in colours
                  most_line: {colour: "{{ colour }}", worth: "{{ points.most_colour }}", width: 38}
            - score_column: {heading: Doubles & doors, width: 42, lines: "{{ double_lines }}"}
            - column:
                - score_column: {heading: Shinies & kitties, width: 42, lines: "{{ shiny_lines }}"}
                - score_note: {value: "Each empty hole in your moon is a Shiny.", width: 34}
            - column:
                - score_column: {heading: Wilds, width: 35, lines: "{{ wild_lines }}"}
                - group:
                    - image: {file: castle-rosette.svg, size: [33, 19.4]}
                    - text: {value: Total, font: title, pt: 9, fill: berry, max_size: [14, auto]}
                      at: [0, -4.6]

  score_column:
    params: {heading: required, width: required, lines: required}
    body:
      - column:
          - score_heading: {value: "{{ heading }}", width: "{{ width }}"}
          - for: label, worth, each in lines
            score_line: {label: "{{ label }}", worth: "{{ worth }}", each: "{{ each }}", width: "{{ width }}"}

  # A ribbon with notched ends.
  score_heading:
    params: {value: required, width: required}
    size: ["{{ width }}", 6]
    body:
      - path:
          d: M0 0 H{{ width }} l-1.6 2.4 l1.6 2.4 H0 l1.6 -2.4 Z
          fill: pink-light
          stroke: ink
          stroke_width: 0.3
        anchor: top
      - text: {value: "{{ value }}", font: title, pt: 9.5, max_size: ["{{ width - 5 }}", auto]}
        at: [0, -0.5]

  score_note:
    params: {value: required, width: required}
    body:
      - text: {value: "{{ value }}", size: ["{{ width }}", 6.4], pt: 7, min_pt: 4, leading: 1.05, fill: berry, valign: bottom}

  score_line:
    params: {label: required, worth: required, each: required, width: required}
    let: {room: "{{ 11 if each else 13.4 if worth == 'again' else 5.5 }}"}
    size: ["{{ width }}", 6.6]
    body:
      - text: {value: "{{ label }}", size: ["{{ width - 10 - room }}", 6.4], pt: 7.5, min_pt: 4, leading: 1, align: left}
        anchor: left
      - score_box: {worth: "{{ worth }}", each: "{{ each }}"}
        anchor: right

  # A colour or a ring to draw a symbol in, a line for how many you have, and a box for the points.
  most_line:
    params: {colour: "", worth: required, width: required}
    size: ["{{ width }}", 6.6]
    body:
      - if: not colour
        ellipse: {size: 6.1, fill: white, stroke: ink, stroke_width: 0.3}
        anchor: left
      - if: colour
        anchor: left
        row:
          gap: 0.9
          of:
            - colour_chip: {colour: "{{ colour }}", size: 4.6}
            - text: {value: "{{ colour_name(colour) }}", pt: 7.5, min_pt: 4, max_size: [10.2, auto]}
      - path: {d: M0 0 H6.6, stroke: pencil}
        anchor: right
        at: [-15.4, 2.4]
      - score_box: {worth: "{{ worth }}"}
        anchor: right

  # What a line is worth, and the box to write its points in.
  score_box:
    params: {worth: "", each: false}
    body:
      - row:
          gap: 0.9
          of:
            - if: worth == 'again'
              text: {value: "score them\nagain", pt: 7, leading: 0.95, align: right, fill: berry, min_pt: 4, max_size: [13.3, auto]}
            - if: worth not in ['', 'again']
              text: {value: "{{ '−' if worth < 0 else '+' }}{{ abs(worth) }}", font: title, weight: 800, pt: 10, fill: berry, min_pt: 4, max_size: ["{{ 4.2 if each else 5.5 }}", auto]}
            - if: each
              text: {value: each, pt: 7, fill: berry, min_pt: 4, max_size: [5.9, auto]}
            - rect: {size: [9, 5.7], radius: 1.6, fill: white, stroke: pencil}
