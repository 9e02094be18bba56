# The score chart on its scroll. Every number in it comes from `points` in game.yaml.
format: 1
include: [castle.yaml]

components:
  score_chart:
    body:
      - image: {file: castle-scroll.svg, size: [254, 44]}
      - anchor: top
        at: [0, 2.4]
        row:
          gap: 3
          align: top
          of:
            - tower_scores: {width: 35}
            - symbol_scores: {width: 29}
            - colour_scores: {width: 38}
            - double_scores: {width: 42}
            - shiny_scores: {width: 42}
            - wild_scores: {width: 35}

  # The large playmat's chart has a sheet to itself, with room at the top for a name.
  score_sheet:
    size: [254, 191]
    body:
      - image: {file: castle-scroll-tall.svg, size: [254, 191]}
      - logo: {width: 74}
        anchor: top
        at: [0, 11.5]
      - hero: {size: 24}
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
            - row: {gap: 3, align: top, of: [tower_scores: {}, symbol_scores: {}, colour_scores: {}]}
            - row: {gap: 3, align: top, of: [double_scores: {}, shiny_scores: {}, wild_scores: {}]}

  # The chart's six columns. There is room for four symbols and five colours, and more are drawn smaller.
  tower_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Towers, width: "{{ width }}"}
          - score_line: {label: !t Tower Points}
          - score_line: {label: !t Both 2-storey, worth: "{{ points.both_2_story }}"}
          - score_line: {label: !t Both 3-storey, worth: "{{ points.both_3_story }}"}
          - score_line: {label: !t Two towers same colour, worth: "{{ points.same_colour_towers }}"}
          - score_note: {words: !t "The game ends when someone fills every tower."}

  symbol_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Most symbols, width: "{{ width }}"}
          - fit_in: [auto, 26.4]
            max_scale: 1
            column:
              - for: symbol in symbols
                row:
                  size: ["{{ width }}", auto]
                  gap: 1.2
                  of:
                    - drawn: {symbol: "{{ symbol }}", size: 5.8}
                    - count_line: {worth: "{{ points.most_symbol }}"}
          - score_note: {words: !t "Count each one.\nThe most scores, ties too.", width: "{{ min(width, 35) }}"}

  colour_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Most colours, width: "{{ width }}"}
          - fit_in: [auto, 33]
            max_scale: 1
            column:
              - for: colour in colours
                row:
                  size: ["{{ width }}", auto]
                  of:
                    - colour_chip: {colour: "{{ colour }}", size: 4.6}
                    - text: {value: "{{ colour_name(colour) }}", size: [10.2, auto], pt: 7.5, min_pt: 4, align: left, wrap: false}
                      margin: [0, 0.3, 0, 0.9]
                    - count_line: {worth: "{{ points.most_colour }}"}

  double_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Doubles & doors, width: "{{ width }}"}
          - score_line: {label: !t Doubles, worth: "{{ points.double }}", each: true}
          - score_line: {label: !t Most Doubles, again: true}
          - score_line: {label: !t Bad Doubles, worth: "{{ points.bad_double }}", each: true}
          - score_line: {label: !t Door Points}
          - score_line: {label: !t All Doors, worth: "{{ points.all_doors }}"}

  shiny_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Shinies & kitties, width: "{{ width }}"}
          - score_line: {label: !t Shiny Score, worth: "{{ points.shiny }}", each: true}
          - score_line: {label: !t No Shiny Used, worth: "{{ points.no_shiny_used }}"}
          - score_line: {label: !t No Shiny Left, worth: "{{ points.no_shiny_left }}"}
          - score_line: {label: !t Sparkle Kitty Bonus, worth: "{{ points.bonus_space }}", each: true}
          - score_note: {words: !t "Each empty hole in your moon is a Shiny.", width: 34}

  wild_scores:
    params: {width: 42}
    size: ["{{ width }}", auto]
    body:
      - column:
          - score_heading: {words: !t Wilds, width: "{{ width }}"}
          - score_line: {label: !t No Wilds Used, worth: "{{ points.no_wilds }}"}
          - score_line: {label: !t All Wilds Used, worth: "{{ points.all_wilds }}"}
          - group:
              - image: {file: castle-rosette.svg, size: [33, 19.4]}
              - text: {value: !t Total, font: title, pt: 9, fill: berry, max_size: [14, auto]}
                at: [0, -4.6]

  # A ribbon with notched ends.
  score_heading:
    params: {words: required, width: required}
    size: ["{{ width }}", 6]
    body:
      - path: {d: "M0 0 H{{ width }} l-1.6 2.4 l1.6 2.4 H0 l1.6 -2.4 Z", fill: pink-light, stroke: ink, stroke_width: 0.3}
        anchor: top
      - text: {value: "{{ words }}", size: [full, auto], font: title, pt: 9.5, wrap: false}
        margin: [2.5, 0]
        at: [0, -0.5]

  score_note:
    params: {words: required, width: 35}
    body:
      - text: {value: "{{ words }}", size: ["{{ width }}", 6.4], pt: 7, min_pt: 4, leading: 1.05, fill: berry, valign: bottom}

  # A label, what it is worth, and a box for the points. The label has the room that the others leave.
  score_line:
    params: {label: required, worth: "", each: false, again: false}
    body:
      - row:
          size: [full, 6.6]
          gap: 0.9
          of:
            - text: {value: "{{ label }}", size: [full, 6.4], pt: 7.5, min_pt: 4, leading: 1, align: left}
            - if: worth != '' and not each
              signed_points: {worth: "{{ worth }}"}
            - if: each
              let: {worth: "{{ '−' if worth < 0 else '+' }}{{ abs(worth) }}"}
              text: {value: !t "{{ worth }} each", font: title, pt: 9.5, fill: berry, min_pt: 4, max_size: [12.3, auto]}
            - if: again
              text: {value: !t "score them\nagain", pt: 7, leading: 0.95, align: right, fill: berry, min_pt: 4, max_size: [13.3, auto]}
            - score_box: {}

  # A line for how many you have, what the most is worth, and a box for the points.
  count_line:
    params: {worth: required}
    body:
      - row:
          size: [full, 6.6]
          gap: 0.9
          widths: [full, 4.6, 9]
          of:
            - rect: {size: [full, 0], stroke: pencil}
              at: [0, 2.4]
            - signed_points: {worth: "{{ worth }}", width: 4.6}
              anchor: right
            - score_box: {}

  signed_points:
    params: {worth: required, width: 5.5}
    body:
      - text: {value: "{{ '−' if worth < 0 else '+' }}{{ abs(worth) }}", font: title, weight: 800, pt: 10, fill: berry, min_pt: 4, max_size: ["{{ width }}", auto]}

  score_box:
    body:
      - rect: {size: [9, 5.7], radius: 1.6, fill: white, stroke: pencil}
