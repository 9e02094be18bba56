# The teacher's cover sheet for a class.
format: 1
title: Sparkle*Kingdom class plan
include: [rules-parts.yaml]
print: {mode: page}

let:
  # The command line replaces these two. A pile with no codes is the rules, or the spare playmats.
  piles:
    - {name: "1", label: Table 1, pupils: [{name: Ada}, {name: Sam}], codes: [SAMPLE-24], sheets: [4, 7]}
  job: {sheets: 7, paper: A4, sides: one-sided, backs: none}

  tables: "{{ [pile for pile in piles if pile.codes] }}"
  together: "{{ not tables[0].name }}"
  players: "{{ sum([len(table.pupils) for table in tables]) }}"

  # A pile takes as many lines as its names or its codes need.
  across: 4
  lines: >-
    {{ [{'pile': i, 'pupils': pile.pupils[line * across:(line + 1) * across], 'codes': pile.codes[line:line + 1]}
        for i, pile in enumerate(piles) for line in range(max(1, len(pile.codes), ceil(len(pile.pupils) / across)))] }}
  on_first_page: 15
  pages: "{{ [lines[:on_first_page]] + chunks(lines[on_first_page:], 22) }}"
  # A short list leaves room for taller lines, and for how the lesson goes.
  has_room: "{{ len(lines) <= 10 }}"
  line_height: "{{ min(18, 106 / len(lines) - 1.2) if has_room else 9 }}"
  lesson_height: "{{ min(72, 153 - len(lines) * (line_height + 1.2)) }}"

components:
  note:
    params: {title: required, picture: required, words: required, ground: required}
    size: [63, 44]
    body:
      - panel: {size: [63, 44], fill: "{{ ground }}"}
      - image: {file: "{{ picture }}", size: 14}
        anchor: top-left
        at: [3.5, 2.5]
      - text: {value: "{{ title }}", size: [38, 14], font: title, pt: 20, align: left, fill: berry}
        anchor: top-left
        at: [20, 3]
      - text: {rich: "{{ markup(words) }}", size: [56, 23.5], pt: 10.5, min_pt: 6, align: left, valign: top}
        anchor: top-left
        at: [4, 18.5]

  notes:
    body:
      - row:
          gap: 4
          of:
            - note:
                title: Copy
                picture: book-stack.svg
                ground: yellow-light
                words: >-
                  <b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}.
                  {{ 'The spellbook is yours, and each pupil has a playmat.' if together else
                     'They come out table by table: a spellbook, then its playmats.' }}{{ '' if has_room else ' Symbols: ' + join(symbols, ', ') + '.' }}
            - note:
                title: Cut
                picture: book-cut.svg
                ground: green-light
                words: >-
                  Only the <b>spellbook</b> may need scissors: its own heading says how.
                  {{ 'Or cut nothing, and show the same game from the slides file.' if together else
                     'Keep the coming turns out of sight.' }}
            - note:
                title: Gather
                picture: rules-crayons.svg
                ground: blue-light
                words: >-
                  <b>Crayons</b> in {{ join(crayons, ', ') }} and black{{ '' if together else ' for each table' }}.
                  <b>{{ players }} {{ 'pencil' if players == 1 else 'pencils' }}</b> for the words, and <b>scissors</b>.

  plan_heading:
    size: [197, 9]
    body:
      - heading: {value: Who plays where}
        anchor: bottom-left
        at: [4, 0]
      - for: words, x in [['Game code', 61], ['Sheets', 87]]
        text: {value: "{{ words }}", font: title, pt: 11, leading: 1, fill: berry, max_size: [24, auto]}
        anchor: bottom
        at: ["{{ x }}", -0.3]

  # A pile's band, with those of its lines that are on this page.
  band:
    params: {pile: required, own_lines: required, ground: required}
    let:
      last: "{{ '' if pile.sheets[0] == pile.sheets[1] else '–' + str(pile.sheets[1]) }}"
      height: "{{ line_height * len(own_lines) }}"
    size: [197, "{{ height }}"]
    body:
      - panel: {size: [197, "{{ height }}"], fill: "{{ ground }}"}
      - anchor: top
        group:
          size: [197, "{{ line_height }}"]
          of:
            - text:
                value: "{{ (pile.label or 'Class') if pile.codes else 'Spares' if pile.pupils else 'Rules' }}"
                size: [22, 8.4]
                font: title
                pt: 14
                min_pt: 6
                align: left
                leading: 1
                break_words: true
              anchor: left
              at: [4, 0]
            - if: not pile.codes and not pile.pupils
              text: {value: "How to play, and how to score", pt: 11, fill: pencil, max_size: [140, auto]}
              anchor: left
              at: [28, 0]
            - text: {value: "{{ pile.sheets[0] }}{{ last }}", size: [19, 8], pt: 11, wrap: false}
              at: [87, 0]
      - column:
          - for: line in own_lines
            band_line: {line: "{{ line }}"}

  band_line:
    params: {line: required}
    size: [197, "{{ line_height }}"]
    body:
      - for: place, pupil in enumerate(line.pupils)
        text: {value: "{{ pupil.name or 'blank' }}", size: [26.5, 8.4], pt: 11, min_pt: 6, align: left, leading: 1, break_words: true}
        anchor: left
        at: ["{{ 28 + place * 29 }}", 0]
      - for: code in line.codes
        at: [61, 0]
        group:
          - rect: {size: [31, 7], radius: 2.4, fill: cream, stroke: ink, stroke_width: 0.3}
          - text: {value: "{{ code }}", size: [28.5, 5.8], pt: 10, min_pt: 6, weight: 600, leading: 1, break_words: true}

  lesson:
    size: [197, "{{ lesson_height }}"]
    body:
      - image: {file: card-castle.svg, size: "{{ lesson_height - 6 }}"}
        anchor: right
        at: [-2, 2]
      - anchor: left
        at: [4, 2]
        column:
          gap: 3.5
          align: left
          of:
            - heading: {value: In the lesson}
            - steps:
                width: "{{ 186 - lesson_height }}"
                lines:
                  - "<b>Set up.</b> Pupils name their kingdoms, and draw the symbols in their scroll’s rings: {{ join(symbols, ', ') }}."
                  - "<b>Play.</b> Show one turn at a time and read both words aloud. Everyone picks a card and plays it at once."
                  - "<b>Score</b> when someone has filled every tower. The second page of the rules works through an example."

pieces:
  - for: index, page_lines in enumerate(pages)
    size: [197, 248]
    front:
      - anchor: top
        column:
          gap: 1.2
          of:
            - if: index == 0
              column:
                gap: 3
                of:
                  - masthead:
                      words: "{{ players }} {{ 'player' if players == 1 else 'players' }} on {{ job.sheets }} sheets"
                      badge: "Class\nplan"
                  - notes: {}
            - plan_heading: {}
            - for: i in unique([line.pile for line in page_lines])
              band:
                pile: "{{ piles[i] }}"
                own_lines: "{{ [line for line in page_lines if line.pile == i] }}"
                ground: "{{ 'rose' if i % 2 else 'mist' }}"
            - if: has_room
              lesson: {}
