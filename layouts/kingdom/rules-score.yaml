# The rules for scoring: the finished castle of example.yaml, scored line by line.
format: 1
include: [sky.yaml, wall.yaml, example.yaml, rules-parts.yaml]

let:
  double_word: "{{ example.towers[0].windows[0].word }}"

  # The scroll's sections. Each line is its name, how it scores, and its key in `example.score`.
  scoring:
    - picture: rules-castle.svg
      size: [19, 19.6]
      lines:
        - [!t Tower Points, !t The flag of each full tower, towers]
        - [!t Both 2-storey, !t "{{ points.both_2_story }} if both are full", both_2_story]
        - [!t Both 3-storey, !t "{{ points.both_3_story }} if both are full", both_3_story]
        - [!t Two towers same colour, !t "{{ points.same_colour_towers }}, once, for two full towers all of the same colour (ignore black windows)", same_colour_towers]
    - picture: symbol-star.svg
      size: [9, 9.2]
      lines:
        - [!t Most symbols, !t "{{ points.most_symbol }} for each symbol you have the most of", most_symbols]
        - [!t Most colours, !t "{{ points.most_colour }} for each colour you have the most of", most_colours]
    - picture: rules-double.svg
      size: [16, 14.4]
      lines:
        - [!t Doubles, !t "{{ points.double }} for each circled word", doubles]
        - [!t Most Doubles, !t "Your Doubles again, if you have the most", most_doubles]
        - [!t Bad Doubles, !t "Lose {{ -points.bad_double }} for each word you wrote twice by mistake", bad_doubles]
    - picture: castle-door.svg
      size: [11.5, 9.2]
      lines:
        - [!t Door Points, !t The shield of each full door, doors]
        - [!t All Doors, !t "{{ points.all_doors }} if every door is full", all_doors]
    - picture: sky-moon.svg
      size: [15.5, 14.4]
      lines:
        - [!t Shiny Score, !t "{{ points.shiny }} for each empty hole in your moon", shiny]
        - [!t No Shiny Used, !t "{{ points.no_shiny_used }} if every hole is empty", no_shiny_used]
        - [!t No Shiny Left, !t "Lose {{ -points.no_shiny_left }} if every hole is filled", no_shiny_left]
    - picture: "{{ picture('rainbow') or 'special-wild.svg' }}"
      size: [14, 14.4]
      lines:
        - [!t Sparkle Kitty Bonus, !t "{{ points.bonus_space }} for each that obeys its tower’s colour sign", bonus_spaces]
        - [!t No Wilds Used, !t "{{ points.no_wilds }} if your rainbow is blank", no_wilds]
        - [!t All Wilds Used, !t "{{ points.all_wilds }} if your rainbow is full", all_wilds]

  # The example's working, for the lines that need any.
  workings:
    towers: "{{ join([str(plan.points) for plan, built in zip(towers, example.towers) if len(built.windows) == plan.stories], '+') }}"
    most_symbols: "{{ join([symbol_names[line.symbol] for line in example.symbol_counts if line.points], ', ') }}"
    most_colours: "{{ join([colour_name(line.colour) for line in example.colour_counts if line.points], ', ') }}"
    shiny: "{{ shiny_holes - example.shinies_lost }} × {{ points.shiny }}"
    most_doubles: !t "rival has {{ example.rival_doubles }}"

components:
  example_castle:
    body:
      - row:
          gap: 4
          align: top
          widths: [132.1, full]
          of:
            - column:
                gap: 1.5
                of:
                  - heading: !t Scoring
                  - !t Fill in your playmat’s score chart line by line. Here is how Pip’s castle scores.
                  - finished_playmat: {}
                    scale: 0.52
            - column:
                gap: 2.2
                of:
                  - heading: !t Who has the most?
                  - house_rule: !t Count each symbol and each colour in your towers, doors and bonus spaces, full or not. A door gives its symbol once, and each coloured square. Skip the rainbow and blacked-out windows.
                  - tally: {lines: "{{ example.symbol_counts }}"}
                  - tally: {lines: "{{ example.colour_counts }}"}
                  - house_rule: !t Compare your Doubles too. Tied players all score, unless they have none. If you play alone, your rival has none of anything.

  who_wins:
    body:
      - tint: {fill: rose}
      - margin: [4, 2.5]
        row:
          gap: 3
          widths: [36, full]
          of:
            - heading: !t Who wins?
            - !t <b>The highest total.</b> A tie goes to whoever filled every tower. If that does not settle it, try every door, then the most Shinies kept, then the youngest player.

  # The playmat without its small print, filled in.
  finished_playmat:
    size: [254, 150]
    body:
      - backdrop: {file: sky-backdrop.svg, size: [254, 104]}
        anchor: top
      - moon: {lost: "{{ example.shinies_lost }}"}
        anchor: top-left
        at: [1.6, 1]
        scale: 0.92
      - example_rainbow: {used: "{{ example.wilds_used }}"}
        anchor: top-right
        at: [-0.6, 0.8]
      - anchor: top
        column:
          - skyline: {kind: example, built: "{{ example.towers }}"}
          - great_wall: {built: "{{ example.towers }}", opened: "{{ example.doors }}", captions: false}
      - for: x in [-115, 78, 115]
        image: {file: castle-bush.svg, size: [16, 10.6]}
        anchor: bottom
        at: ["{{ x }}", -2.6]
      - hero: {size: 27}
        anchor: bottom
        at: [-84, -2.4]
      - anchor: top
        row:
          gap: 38.8
          of:
            - for: name in ['Pip', t('Giggleland')]
              group:
                - name_cloud: {}
                - text: {value: "{{ name }}", font: title, pt: 20, max_size: [40, auto]}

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
                  - for: who in ['Pip', t('Rival')]
                    text: {value: "{{ who }}", size: [11.8, 4.8], pt: 10, align: left}
            - for: line in lines
              column:
                - if: get(line, 'symbol', '')
                  drawn: {symbol: "{{ line.symbol }}", size: 5.6}
                - if: get(line, 'colour', '')
                  column:
                    - colour_chip: {colour: "{{ line.colour }}", size: 4.8}
                    - text: {value: "{{ colour_name(line.colour) }}", size: [9, 3.8], pt: 7, min_pt: 4, wrap: false}
                - group:
                    size: [full, 4.8]
                    of:
                      - if: line.points
                        rect: {size: [7, 4.6], radius: 2.3, fill: gold, stroke: ink, stroke_width: 0.3}
                      - text: {value: "{{ line.count }}", pt: 10, weight: 600, max_size: [6, auto]}
                - text: {value: "{{ line.rival }}", size: [7, 4.8], pt: 10}

  example_scroll:
    body:
      - image: {file: rules-scroll.svg, size: full, fit: stretch}
      - margin: [7.5, 6.5, 8.5, 6.5]
        table:
          widths: [19, full]
          behind: {if: nth % 2 == 0, rect: {size: full, radius: 3, fill: white, stroke: mortar, stroke_width: 0.2}}
          of:
            - for: section in scoring
              margin: [1.5, 0.8]
              row:
                align: centre
                of:
                  - image: {file: "{{ section.picture }}", size: "{{ section.size }}"}
                  - column:
                      - for: name, how, key in section.lines
                        scored_line: {name: "{{ name }}", how: "{{ how }}", key: "{{ key }}"}
      # Tags on the rollers head the column of points and total it.
      - anchor: top-right
        at: [-7, -0.3]
        group:
          - rect: {size: full, radius: 3, fill: white, stroke: ink}
          - text: {value: !t Pip’s points, font: title, pt: 11, leading: 1, fill: berry, size: [auto, 6], max_size: [60, auto]}
            margin: [4, 0]
      - anchor: bottom-right
        at: [-7, -0.2]
        group:
          - rect: {size: full, radius: 4, fill: gold, stroke: ink}
          - margin: [3, 0]
            row:
              gap: 3
              of:
                - text: {value: !t Pip’s total, font: title, pt: 12, leading: 1, size: [auto, 7.6], max_size: [60, auto]}
                - text: {value: "{{ example.total }}", font: title, pt: 17, leading: 1, max_size: [12, auto]}

  scored_line:
    params: {name: required, how: required, key: required}
    let:
      scored: "{{ get(example.score, key, 0) }}"
      working: "{{ get(workings, key, '') }}"
    body:
      - margin: [0, 0.3]
        row:
          gap: 1.5
          align: top
          of:
            - paragraph: {value: "{{ name }}", size: [47, auto], weight: 600}
            - {if: key != 'same_colour_towers', paragraph: {value: "{{ how }}"}}
            - {if: key == 'same_colour_towers', house_rule: "{{ how }}"}
            - if: working
              text: {value: "{{ working }}", pt: 10, align: right, fill: berry, max_size: [30, auto]}
            - text: {value: "{{ scored }}", size: [8, 4.6], font: title, pt: 12, leading: 1, fill: "{{ 'ink' if scored else 'pencil' }}"}
