# The teacher's cover sheet for a class.
format: 1
title: Sparkle*Kingdom class plan
include: [rules-parts.yaml]
print: {mode: page}

let:
  # The command line replaces these. A pile with no codes is the rules, or the spare playmats.
  piles:
    - {name: "1", label: Table 1, pupils: [{name: Ada}, {name: Sam}], codes: [SAMPLE-24], sheets: [5, 8]}
  job: {sheets: 8, paper: A4, sides: one-sided, backs: none}

  tables: "{{ [pile for pile in piles if pile.codes] }}"
  together: "{{ not tables[0].name }}"
  players: "{{ sum([len(table.pupils) for table in tables]) }}"
  games: "{{ len(tables[0].codes) }}"

  # A band is never split between pages, so a very large pile takes several.
  per_band: 36
  bands: >-
    {{ [{'pile': pile, 'first': first, 'pupils': pile.pupils[first:first + per_band], 'codes': pile.codes[first:first + per_band]}
        for pile in piles for first in range(0, max(1, len(pile.codes), len(pile.pupils)), per_band)] }}

components:
  note_title:
    params: {words: required, picture: required}
    body:
      - row:
          gap: 2.5
          of:
            - image: {file: "{{ picture }}", size: 11}
            - heading: "{{ words }}"

  notes:
    body:
      - row:
          gap: 4
          of:
            - group:
                size: full
                of:
                  - tint: {fill: yellow-light}
                  - margin: [2.5, 3, 3, 4]
                    anchor: top
                    column:
                      gap: 1.2
                      of:
                        - note_title: {words: Copy, picture: book-stack.svg}
                        - "<b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}."
                        - {if: together, paragraph: "The spellbook is yours, and each pupil has a playmat."}
                        - {if: not together, paragraph: "They come out table by table, as listed below."}
            - group:
                size: full
                of:
                  - tint: {fill: green-light}
                  - margin: [2.5, 3, 3, 4]
                    anchor: top
                    column:
                      gap: 1.2
                      of:
                        - note_title: {words: Cut, picture: book-cut.svg}
                        - "Only the <b>spellbook</b> may need scissors: its own heading says how."
                        - {if: together, paragraph: "Or cut nothing, and show the same game from the slides file."}
                        - {if: not together, paragraph: Keep the coming turns hidden.}
            - group:
                size: full
                of:
                  - tint: {fill: blue-light}
                  - margin: [2.5, 3, 3, 4]
                    anchor: top
                    column:
                      gap: 1.2
                      of:
                        - note_title: {words: Gather, picture: rules-crayons.svg}
                        - "<b>Crayons</b> in {{ crayons }} and black."
                        - "A <b>pencil</b> each, and <b>scissors</b>."

  column_title:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: [full, auto], font: title, pt: 11, leading: 1, fill: berry}

  code_chip:
    params: {code: required}
    body:
      - rect: {size: [33, 6.4], radius: 2.4, fill: cream, stroke: ink, stroke_width: 0.3}
      - text: {value: "{{ code }}", size: [30.5, 5.6], pt: 10, min_pt: 6, weight: 600, leading: 1, break_words: true}

  pile_name:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: [full, 7.4], font: title, pt: 14, min_pt: 6, align: left, leading: 1, break_words: true}

  band:
    params: {pile: required, first: required, pupils: required, codes: required}
    body:
      - margin: [0.4, 1, 0.4, 4]
        row:
          gap: 2
          align: top
          of:
            - group:
                size: [23, 7.4]
                of:
                  - {if: pile.codes and pile.label, pile_name: "{{ pile.label }}"}
                  - {if: pile.codes and not pile.label, pile_name: Class}
                  - {if: pile.pupils and not pile.codes, pile_name: Spares}
                  - {if: not pile.pupils and not pile.codes, pile_name: Rules}
            - column:
                size: [full, auto]
                align: left
                of:
                  - if: not pile.codes and not pile.pupils
                    text: {value: "How to play, and how to score", size: [full, 7.4], pt: 11, align: left, fill: pencil}
                  - if: pupils
                    grid:
                      columns: 4
                      gap: [1.5, 0]
                      of:
                        - for: pupil in pupils
                          text: {value: "{{ pupil.name or 'blank' }}", size: [26, 7.4], pt: 11, min_pt: 6, align: left, leading: 1, break_words: true}
            - column:
                size: [33, auto]
                of:
                  - for: code in codes
                    code_chip: "{{ code }}"
                    margin: [0, 0.5]
            - text:
                value: "{{ pile.sheets[0] }}{{ '' if pile.sheets[0] == pile.sheets[1] else '–' + str(pile.sheets[1]) }}"
                size: [19, 7.4]
                pt: 11
                wrap: false

  seating:
    body:
      - table:
          gap: 1
          behind: {if: nth, tint: {fill: "{{ 'mist' if nth % 2 else 'rose' }}", radius: 3.6}}
          of:
            - paging: header
              margin: [0, 1, 0, 4]
              row:
                gap: 2
                align: bottom
                widths: [full, 33, 19]
                of: [heading: Who plays where, column_title: Game code, column_title: Sheets]
            - for: each in bands
              band: {pile: "{{ each.pile }}", first: "{{ each.first }}", pupils: "{{ each.pupils }}", codes: "{{ each.codes }}"}

  lesson:
    body:
      - margin: [0, 2, 0, 4]
        row:
          gap: 4
          widths: [full, 36]
          of:
            - column:
                gap: 2
                of:
                  - heading: In the lesson
                  - list:
                      gap: 1.6
                      indent: 8
                      marker: {step_number: {number: "{{ nth }}"}}
                      of:
                        - "<b>Set up.</b> Pupils name their kingdoms, and practise the game’s symbols: {{ join(symbols, ', ') }}."
                        - <b>Play.</b> Show one turn at a time and read both words aloud. Everyone picks a card and plays it at once.
                        - <b>Score</b> when someone has filled every tower. The rules end with a scored example.
            - image: {file: card-castle.svg, size: 36}

pieces:
  - size: [197, "{{ page.height }}"]
    front:
      - flow:
          gap: 3
          max_gap: 6
          of:
            - {if: players == 1, masthead: {words: "1 player on {{ job.sheets }} sheets", badge: "Class\nplan"}}
            - {if: players != 1, masthead: {words: "{{ players }} players on {{ job.sheets }} sheets", badge: "Class\nplan"}}
            - notes: {}
            - seating: {}
            - lesson: {}
