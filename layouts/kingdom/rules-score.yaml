# The rules' second page: Doubles, the end, and the finished castle of example.yaml scored line by line.
format: 1
include: [sky.yaml, wall.yaml, example.yaml, rules-parts.yaml]

let:
  double_word: "{{ example.towers[0].windows[0].word }}"

  # The scroll's sections. Each line is its name, how it scores, and its key in `example.score`.
  scoring:
    - picture: rules-castle.svg
      width: 19
      lines:
        - [Tower Points, The flag of each full tower, towers]
        - [Both 2-story, "{{ points.both_2_story }} if both are full", both_2_story]
        - [Both 3-story, "{{ points.both_3_story }} if both are full", both_3_story]
        - [Two towers same colour, "{{ points.same_colour_towers }}, once, for two full towers of one colour", same_colour_towers]
    - picture: symbol-star.svg
      width: 9
      lines:
        - [Most symbols, "{{ points.most_symbol }} for each symbol you have the most of", most_symbols]
        - [Most colours, "{{ points.most_colour }} for each colour you have the most of", most_colours]
    - picture: rules-double.svg
      width: 16
      lines:
        - [Doubles, "{{ points.double }} for each circled word", doubles]
        - [Most Doubles, "Your Doubles again, if you have the most", most_doubles]
        - [Bad Doubles, "Lose {{ -points.bad_double }} for each word you wrote twice", bad_doubles]
    - picture: castle-door.svg
      width: 11.5
      lines:
        - [Door Points, The shield of each full door, doors]
        - [All Doors, "{{ points.all_doors }} if every door is full", all_doors]
    - picture: sky-moon.svg
      width: 15.5
      lines:
        - [Shiny Score, "{{ points.shiny }} for each empty hole in your moon", shiny]
        - [No Shiny Used, "{{ points.no_shiny_used }} if every hole is empty", no_shiny_used]
        - [No Shiny Left, "Lose {{ -points.no_shiny_left }} if every hole is filled", no_shiny_left]
    - picture: special-wild.svg
      width: 14
      lines:
        - [Sparkle Kitty Bonus, "{{ points.bonus_space }} each if it fits the colour rule of a tower you have begun", bonus_spaces]
        - [No Wilds Used, "{{ points.no_wilds }} if your rainbow is blank", no_wilds]
        - [All Wilds Used, "{{ points.all_wilds }} if your rainbow is full", all_wilds]

  # The example's working, for the lines that need any.
  workings:
    towers: "{{ join([str(plan.points) for plan, built in zip(towers, example.towers) if len(built.windows) == plan.stories], '+') }}"
    most_symbols: "{{ join([line.symbol for line in example.symbol_counts if line.points], ', ') }}"
    most_colours: "{{ join([colour_name(line.colour) for line in example.colour_counts if line.points], ', ') }}"
    shiny: "{{ shiny_holes - example.shinies_lost }} × {{ points.shiny }}"
    most_doubles: "rival has {{ example.rival_doubles }}"

components:
  doubles_and_end:
    size: [197, 35]
    body:
      - panel: {size: [96.5, 35], fill: rose}
        anchor: left
      - panel: {size: [96.5, 35], fill: mist}
        anchor: right
      - anchor: top-left
        at: [4, 3]
        topic:
          heading: Doubles
          width: 60.5
          lines: [5]
          paragraphs:
            - >-
              Is a card’s word already in your towers? <b>Shout it and circle it,</b> once per word. Then play a card
              or pass: you lose no Shiny. Both words? Double-Double!
      - anchor: left
        pivot: centre
        at: [80.5, 0]
        group:
          - shout: {words: "Double\n{{ double_word }}!"}
            at: [0, -7]
          - text: {value: "{{ double_word }}", size: [20, 8], font: title, pt: 15, min_pt: 8}
            at: [0, 8.5]
          - ellipse: {size: [24, 10], stroke: berry, stroke_width: 0.6}
            at: [0, 8.2]
            rotate: -4
      - anchor: top-left
        at: [104.5, 3]
        topic:
          heading: The end
          width: 58
          lines: [5]
          paragraphs:
            - >-
              Filled <b>every tower?</b> Shout! This turn is the last, and everyone else may use <b>both</b> its cards.
              The game also ends if the cards run out.
      - anchor: left
        pivot: centre
        at: [180.5, 0]
        group:
          - shout: {words: "Sparkle\nKingdom!"}
            at: [0, -7]
          - image: {file: castle-kitty.svg, size: 15.5}
            at: [1, 7.6]

  shout:
    params: {words: required}
    body:
      - image: {file: rules-shout.svg, size: [26, 14.7]}
      - text: {value: "{{ words }}", size: [23, 10], font: title, pt: 12, min_pt: 6, leading: 0.9}
        at: [0, -1.4]

  example_castle:
    size: [197, 95]
    body:
      - anchor: bottom-left
        scale: 0.52
        finished_playmat: {}
      - anchor: top-left
        column:
          align: left
          gap: 1.5
          of:
            - heading: {value: Scoring}
            - text: {value: "Fill in your playmat’s scroll line by line. Here is how Pip’s castle scores.", pt: 10, max_size: [130, auto]}
      - anchor: top-right
        column:
          size: [61, 95]
          justify: spread
          of:
            - topic:
                heading: Who has the most?
                width: 61
                lines: [5]
                paragraphs:
                  - >-
                    Count towers, doors and bonus spaces, but not blacked-out windows. A door’s symbol counts once.
                    Tied players all score, unless they have none.
            - tally: {lines: "{{ example.symbol_counts }}"}
            - tally: {lines: "{{ example.colour_counts }}"}
            - topic:
                heading: Who wins?
                width: 61
                lines: [4]
                paragraphs:
                  - >-
                    <b>The highest total.</b> A tie goes to whoever filled all towers, then all doors, then kept
                    more Shinies, then is younger.

  # The playmat without its small print, filled in.
  finished_playmat:
    size: [254, 150]
    body:
      - image: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - moon: {lost: "{{ example.shinies_lost }}"}
        anchor: top-left
        at: [1.6, 1]
        scale: 0.92
      - rainbow: {used: "{{ example.wilds_used }}", captions: false}
        anchor: top-right
        at: [-0.6, 0.8]
      - skyline: {built: "{{ example.towers }}", captions: false}
        anchor: top
      - great_wall: {built: "{{ example.towers }}", opened: "{{ example.doors }}", captions: false}
        anchor: top
        at: [0, "{{ ground }}"]
      - for: x in [-115, 78, 115]
        image: {file: castle-bush.svg, size: [16, 10.6]}
        anchor: bottom
        at: ["{{ x }}", -2.6]
      - image: {file: castle-kitty.svg, size: 27}
        anchor: bottom
        at: [-84, -2.4]
      - for: x, name in [[-46.4, 'Pip'], [46.4, 'Giggleland']]
        anchor: top
        at: ["{{ x }}", 0]
        group:
          - name_cloud: {}
          - text: {value: "{{ name }}", font: title, pt: 20, max_size: [40, auto]}
            at: [0, 0]

  # Pip's counts over the best rival's, with a ring round each that scores.
  tally:
    params: {lines: required}
    body:
      - row:
          align: bottom
          of:
            - column:
                align: left
                of:
                  - for: who in ['Pip', 'Rival']
                    text: {value: "{{ who }}", size: [12, 4.8], pt: 10, align: left}
            - for: line in lines
              column:
                - if: get(line, 'symbol', '')
                  drawn: {symbol: "{{ line.symbol }}", size: 5.6}
                - if: get(line, 'colour', '')
                  column:
                    - colour_chip: {colour: "{{ line.colour }}", size: 4.8}
                    - text: {value: "{{ colour_name(line.colour) }}", size: [9, 3.8], pt: 7, min_pt: 4, wrap: false}
                - group:
                    size: ["{{ 49 / len(lines) }}", 4.8]
                    of:
                      - if: line.points
                        rect: {size: [7, 4.6], radius: 2.3, fill: gold, stroke: ink, stroke_width: 0.3}
                      - text: {value: "{{ line.count }}", pt: 10, weight: 600, max_size: [6, auto]}
                - text: {value: "{{ line.rival }}", size: [7, 4.8], pt: 10}

  example_scroll:
    size: [197, 110]
    body:
      - image: {file: rules-scroll.svg, size: [197, 110]}
      - at: [0, -0.5]
        column:
          - for: i, section in enumerate(scoring)
            let: {height: "{{ 5.15 * len(section.lines) + 1.2 }}"}
            group:
              size: [184, "{{ height }}"]
              of:
                - if: i % 2
                  rect: {size: [184, "{{ height }}"], radius: 3, fill: white, stroke: mortar, stroke_width: 0.2}
                - image: {file: "{{ section.picture }}", size: ["{{ section.width }}", "{{ height - 2.4 }}"]}
                  anchor: left
                  pivot: centre
                  at: [11, 0]
                - column:
                    - for: name, how, key in section.lines
                      scored_line: {name: "{{ name }}", how: "{{ how }}", key: "{{ key }}"}
      # Tags on the rollers head the column of points and total it.
      - anchor: top-right
        at: [-7, -0.4]
        group:
          - rect: {size: [28, 6], radius: 3, fill: white, stroke: ink}
          - text: {value: Pip’s points, font: title, pt: 11, leading: 1, fill: berry, max_size: [24, auto]}
      - anchor: bottom-right
        at: [-7, 1.4]
        group:
          - rect: {size: [38, 8], radius: 4, fill: gold, stroke: ink}
          - text: {value: Pip’s total, font: title, pt: 12, leading: 1, max_size: [21, auto]}
            at: [-5.5, 0]
          - text: {value: "{{ example.total }}", font: title, pt: 17, leading: 1, max_size: [9, auto]}
            at: [12.8, 0]

  scored_line:
    params: {name: required, how: required, key: required}
    let:
      scored: "{{ get(example.score, key, 0) }}"
      working: "{{ get(workings, key, '') }}"
    size: [184, 5.15]
    body:
      - text: {value: "{{ name }}", pt: 10, weight: 600, max_size: [45, auto]}
        anchor: left
        at: [23.5, 0]
      - text: {value: "{{ how }}", pt: 10, max_size: ["{{ 74 if working else 101 }}", auto]}
        anchor: left
        at: [70, 0]
      - if: working
        text: {value: "{{ working }}", pt: 10, fill: berry, min_pt: 4, max_size: [27, auto]}
        anchor: right
        at: [-11.5, 0]
      - text: {value: "{{ scored }}", size: [9, 4.8], font: title, pt: 12, leading: 1, fill: "{{ 'ink' if scored else 'pencil' }}"}
        anchor: right
        at: [-1.5, 0]
