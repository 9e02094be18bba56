# The score chart on its scroll. Every number in it comes from `points` in game.yaml.
format: 1
include: [castle.yaml]

let:
  # Each line is its label, what it is worth, and whether that is for each one.
  tower_lines:
    - [!t Tower Points, "", false]
    - [!t Both 2-story, "{{ points.both_2_story }}", false]
    - [!t Both 3-story, "{{ points.both_3_story }}", false]
    - [!t Two towers same colour, "{{ points.same_colour_towers }}", false]
  double_lines:
    - [!t Doubles, "{{ points.double }}", true]
    - [!t Most Doubles, again, false]
    - [!t Bad Doubles, "{{ points.bad_double }}", true]
    - [!t Door Points, "", false]
    - [!t All Doors, "{{ points.all_doors }}", false]
  shiny_lines:
    - [!t Shiny Score, "{{ points.shiny }}", true]
    - [!t No Shiny Used, "{{ points.no_shiny_used }}", false]
    - [!t No Shiny Left, "{{ points.no_shiny_left }}", false]
    - [!t Sparkle Kitty Bonus, "{{ points.bonus_space }}", true]
  wild_lines:
    - [!t No Wilds Used, "{{ points.no_wilds }}", false]
    - [!t All Wilds Used, "{{ points.all_wilds }}", false]

components:
  score_chart:
    size: [254, 44]
    body:
      - image: {file: castle-scroll.svg, size: [254, 44]}
      - score_columns: {}
        anchor: top
        at: [0, 2.4]

  # The large playmat's chart has a sheet to itself, with room at the top for a name.
  score_sheet:
    size: [254, 191]
    body:
      - image: {file: castle-scroll-tall.svg, size: [254, 191]}
      - logo: {width: 74}
        anchor: top
        at: [0, 11.5]
      - image: {file: castle-kitty.svg, size: 24}
        anchor: top
        at: [55, 5.5]
      - text: {value: !t Score chart, size: [44, 18], font: title, pt: 22, min_pt: 10, leading: 0.9, fill: berry}
        anchor: top
        at: [92, 9]
      - anchor: top
        at: [0, 35]
        scale: 1.76
        column:
          gap: 5
          of:
            - for: shown in [[1, 2, 3], [4, 5, 6]]
              score_columns: {shown: "{{ shown }}", least: 42}

  # The chart's six columns, or those `shown`, each at `least` so wide.
  score_columns:
    params: {shown: [1, 2, 3, 4, 5, 6], least: 0}
    body:
      - row:
          gap: 3
          align: top
          of:
            - if: 1 in shown
              let: {width: "{{ max(least, 35) }}"}
              column:
                - score_column: {heading: !t Towers, width: "{{ width }}", lines: "{{ tower_lines }}"}
                - score_note: {value: !t "The game ends when someone fills every tower.", width: "{{ width }}"}
            - if: 2 in shown
              let: {width: "{{ max(least, 29) }}"}
              column:
                - score_heading: {value: !t Most symbols, width: "{{ width }}"}
                - for: symbol in symbols
                  most_line: {symbol: "{{ symbol }}", worth: "{{ points.most_symbol }}", width: "{{ width }}"}
                - score_note: {value: !t "Count each one.\nThe most scores, ties too.", width: "{{ width }}"}
            - if: 3 in shown
              let: {width: "{{ max(least, 38) }}"}
              column:
                - score_heading: {value: !t Most colours, width: "{{ width }}"}
                - for: colour in colours
                  most_line: {colour: "{{ colour }}", worth: "{{ points.most_colour }}", width: "{{ width }}"}
            - if: 4 in shown
              score_column: {heading: !t Doubles & doors, width: 42, lines: "{{ double_lines }}"}
            - if: 5 in shown
              column:
                - score_column: {heading: !t Shinies & kitties, width: 42, lines: "{{ shiny_lines }}"}
                - score_note: {value: !t "Each empty hole in your moon is a Shiny.", width: 34}
            - if: 6 in shown
              let: {width: "{{ max(least, 35) }}"}
              column:
                - score_column: {heading: !t Wilds, width: "{{ width }}", lines: "{{ wild_lines }}"}
                - group:
                    - image: {file: castle-rosette.svg, size: [33, 19.4]}
                    - text: {value: !t Total, font: title, pt: 9, fill: berry, max_size: [14, auto]}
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
      - text: {value: "{{ value }}", size: ["{{ min(width, 35) }}", 6.4], pt: 7, min_pt: 4, leading: 1.05, fill: berry, valign: bottom}

  score_line:
    params: {label: required, worth: required, each: required, width: required}
    let: {room: "{{ 11 if each else 13.4 if worth == 'again' else 5.5 }}"}
    size: ["{{ width }}", 6.6]
    body:
      - text: {value: "{{ label }}", size: ["{{ width - 10 - room }}", 6.4], pt: 7.5, min_pt: 4, leading: 1, align: left}
        anchor: left
      - score_box: {worth: "{{ worth }}", each: "{{ each }}"}
        anchor: right

  # A colour or a symbol, a line for how many you have, and a box for the points.
  most_line:
    params: {colour: "", symbol: "", worth: required, width: required}
    size: ["{{ width }}", 6.6]
    body:
      - if: symbol
        drawn: {symbol: "{{ symbol }}", size: 5.8}
        anchor: left
      - if: colour
        anchor: left
        row:
          gap: 0.9
          of:
            - colour_chip: {colour: "{{ colour }}", size: 4.6}
            - text: {value: "{{ colour_name(colour) }}", pt: 7.5, min_pt: 4, max_size: [10.2, auto]}
      - path: {d: "M0 0 H{{ width - 22.4 if symbol else 6.6 }}", stroke: pencil}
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
              text: {value: !t "score them\nagain", pt: 7, leading: 0.95, align: right, fill: berry, min_pt: 4, max_size: [13.3, auto]}
            - if: worth not in ['', 'again']
              text: {value: "{{ '−' if worth < 0 else '+' }}{{ abs(worth) }}", font: title, weight: 800, pt: 10, fill: berry, min_pt: 4, max_size: ["{{ 4.2 if each else 5.5 }}", auto]}
            - if: each
              text: {value: !t:points each, pt: 7, fill: berry, min_pt: 4, max_size: [5.9, auto]}
            - rect: {size: [9, 5.7], radius: 1.6, fill: white, stroke: pencil}
