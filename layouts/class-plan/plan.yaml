# The teacher's cover sheet, for any game whose kit.yaml names none of its own.
format: 1
title: !t "{{ job.title }} plan"
print: {mode: page}

palette:
  accent: {colour: "#5b2182", mono: black}
  band: {colour: "#f3ecfb", saver: white, mono: white}
  cream: {colour: "#fffcf0", saver: white, mono: white}

let:
  # A kit replaces these three. `sheets` are a pile's first and last.
  piles:
    - {name: "1", heading: Table 1, is_spare: false, pupils: [{name: Ada}, {name: Sam}], codes: [SAMPLE-24], contents: [Cards], sheets: [2, 4]}
  job: {title: Your game, label: "", needs: Pencils, minutes: 10, sheets: 4, paper: A4, sides: one-sided, backs: none}
  word_list: []

  players: "{{ sum([len(pile.pupils) for pile in piles if not pile.is_spare]) }}"
  minutes: "{{ join(split(str(job.minutes), '-'), '–') }}"
  most_codes: "{{ max([len(pile.codes) for pile in piles]) }}"
  code_width: "{{ 0.1 if not most_codes else 31 if most_codes == 1 else 49 }}"
  names_a_line: "{{ 3 if most_codes > 1 else 4 }}"
  name_width: "{{ (140 - code_width) / names_a_line - 2 }}"
  # A band is never divided between pages, so a pile with more than these takes several.
  names_a_band: 36
  codes_a_band: 10

components:
  heading:
    params: {words: required}
    body:
      - heading: {value: "{{ words }}", pt: 17, fill: accent}

  masthead:
    body:
      - rect: {size: full, radius: 5, fill: band, stroke: accent, stroke_width: 1}
        margin: 0.5
      - margin: [6, 5]
        column:
          gap: 1
          of:
            - paragraph: {value: "{{ job.title }}", max_size: [auto, 26], font: title, weight: 800, pt: 36, min_pt: 14, leading: 1, fill: accent, break_words: true}
            - {if: players == 0, paragraph: {value: !t The plan, pt: 14}}
            - if: players
              paragraph: {value: !t ["The plan for {{ players }} player", "The plan for {{ players }} players"], pt: 14}
            - {if: job.label, paragraph: {value: "{{ job.label }}", pt: 14, bold: true, break_words: true}}

  note:
    params: {title: required, words: required}
    size: full
    body:
      - {rect: {size: full, radius: 4, fill: cream, stroke: ink, stroke_width: 0.45}, margin: 0.3}
      - anchor: top
        margin: [3, 4, 4, 4.5]
        column: [heading: "{{ title }}", paragraph: {value: "{{ words }}", pt: 11, break_words: true}]

  column_heads:
    body:
      - margin: [2, 4, 0, 4]
        row:
          gap: 2
          align: bottom
          of:
            - heading: !t Who plays where
            - {if: most_codes, text: {value: !t Game code, size: [31, auto], font: title, pt: 11, fill: accent}}
            - text: {value: !t Sheets, size: [18, auto], font: title, pt: 11, fill: accent, align: right}

  # A name, or a line to write one on.
  seat:
    params: {name: required}
    size: ["{{ name_width }}", 8]
    body:
      - if: name
        text: {value: "{{ name }}", size: ["{{ name_width }}", 8], pt: 11, min_pt: 6, align: left, leading: 1, break_words: true}
      - {if: not name, path: {d: "M0 0H{{ name_width }}", stroke_width: 0.25}, anchor: bottom, margin: [0, 1]}

  game_code:
    params: {code: required, number: required}
    body:
      - row:
          gap: 2
          of:
            - {if: most_codes > 1, text: {value: !t "Game {{ number }}", size: [16, 8], pt: 10, align: right, wrap: false}}
            - margin: [0, 0.5]
              group:
                - rect: {size: [31, 7], radius: 2.4, fill: white, stroke: ink, stroke_width: 0.3}
                - text: {value: "{{ code }}", size: [28.5, 5.8], pt: 10, min_pt: 6, weight: 600, leading: 1, break_words: true}

  band:
    params: {pile: required, part: required}
    let:
      pupils: "{{ pile.pupils[part * names_a_band:(part + 1) * names_a_band] }}"
      codes: "{{ enumerate(pile.codes, 1)[part * codes_a_band:(part + 1) * codes_a_band] }}"
      last: "{{ '' if pile.sheets[0] == pile.sheets[1] else '–' + str(pile.sheets[1]) }}"
    body:
      - margin: [4, 1.2]
        row:
          gap: 2
          align: top
          widths: [25, full, "{{ code_width }}", 18]
          of:
            - column:
                - {if: pile.heading, text: {value: "{{ pile.heading }}", size: [25, 8], font: title, pt: 14, min_pt: 6, align: left, leading: 1, break_words: true}}
                - {if: not pile.heading, text: {value: !t Class, size: [25, 8], font: title, pt: 14, align: left}}
                # A numbered set may be for a group that has a name.
                - {if: pile.name not in pile.heading, paragraph: {value: "{{ pile.name }}", break_words: true}}
            - column:
                align: left
                size: [full, auto]
                of:
                  - {if: not pile.pupils, paragraph: {value: "{{ join(pile.contents, ', ') }}", pt: 11, break_words: true}, margin: [0, 1.7]}
                  - for: line in chunks(pupils, names_a_line)
                    row: {gap: 2, of: [{for: pupil in line, seat: "{{ pupil.name }}"}]}
            - column: [{for: "number, code in codes", game_code: {code: "{{ code }}", number: "{{ number }}"}}]
            - text: {value: "{{ pile.sheets[0] }}{{ last }}", size: [18, 8], pt: 11, min_pt: 6, align: right, wrap: false}

pieces:
  - size: [197, "{{ max(248, min(page.height, 265)) }}"]
    front:
      - flow:
          gap: 4
          of:
            - masthead: {}
            - row:
                gap: 3.4
                of:
                  - note: {title: !t Copy, words: !t "{{ job.sheets }} sheets of {{ job.paper }}, at 100%, {{ job.sides }}. They come out in the order below."}
                  - {if: job.needs, note: {title: !t Gather, words: "{{ job.needs }}."}}
                  - {if: not job.needs, note: {title: !t Hand out, words: !t Give each table its own sheets. This one is yours to keep.}}
                  - {if: job.minutes, note: {title: !t Play, words: !t "A game takes {{ minutes }} minutes."}}
            - table:
                gap: 1.4
                behind: {if: nth, rect: {size: full, radius: 3.5, fill: "{{ 'band' if nth % 2 else 'white' }}", stroke: ink}, margin: [0.3, 0]}
                of:
                  - {column_heads: {}, paging: header}
                  - for: [pile in piles, "part in range(max(1, ceil(len(pile.pupils) / names_a_band), ceil(len(pile.codes) / codes_a_band)))"]
                    band: {pile: "{{ pile }}", part: "{{ part }}"}
            - if: word_list
              table:
                widths: [full, full, full, full, full]
                behind: {if: nth % 2, rect: {size: full, radius: 2, fill: band}}
                of:
                  - {heading: !t The word list, margin: [2, 4, 0, 4], paging: header}
                  - for: line in chunks(word_list, 5)
                    margin: [4, 1.2]
                    row: [{for: "word in (line + [''] * 4)[:5]", paragraph: {value: "{{ word }}", pt: 11, min_pt: 8, break_words: true}}]
