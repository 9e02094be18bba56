# The teacher's cover sheet, for any game whose kit.yaml names none of its own.
format: 1
title: "{{ job.title }} class plan"
print: {mode: page}

palette:
  accent: {colour: "#5b2182", mono: black}
  band: {colour: "#f3ecfb", saver: white, mono: white}

let:
  # A kit replaces these two. `sheets` are a pile's first and last.
  piles:
    - {heading: Table 1, pupils: [{name: Ada}, {name: Sam}], codes: [SAMPLE-24], contents: [Cards], sheets: [2, 4]}
  job: {title: Your game, needs: Pencils, sheets: 4, paper: A4, sides: one-sided, backs: none}

  players: "{{ sum([len(pile.pupils) for pile in piles if pile.heading != 'Spares']) }}"
  # A pile takes as many lines as its names or its codes need.
  lines: >-
    {{ [{'pile': i, 'pupils': pile.pupils[line * 4:line * 4 + 4], 'codes': pile.codes[line:line + 1]}
        for i, pile in enumerate(piles) for line in range(max(1, len(pile.codes), ceil(len(pile.pupils) / 4)))] }}
  pages: "{{ [lines[:15]] + chunks(lines[15:], 20) }}"

components:
  note:
    params: {title: required, words: required}
    size: [96.5, 30]
    body:
      - rect: {size: [96.5, 30], radius: 4, fill: band, stroke: ink, stroke_width: 0.45}
      - {text: {value: "{{ title }}", font: title, pt: 17, fill: accent}, anchor: top-left, at: [5, 2.5]}
      - text: {value: "{{ words }}", size: [87, 16], pt: 11, min_pt: 7, align: left, valign: top}
        anchor: top-left
        at: [5, 11.5]

  masthead:
    body:
      - column:
          gap: 2
          of:
            - text: {value: "{{ job.title }}", size: [197, 15], font: title, weight: 800, pt: 34, fill: accent, align: left}
            - text:
                value: "The teacher’s plan{{ ' for ' + str(players) + (' player' if players == 1 else ' players') if players else '' }}"
                size: [197, 8]
                pt: 14
                align: left
                valign: top
            - row:
                gap: 4
                of:
                  - note: {title: Copy, words: "{{ job.sheets }} sheets of {{ job.paper }}, at 100%, {{ job.sides }}. They come out in the order below."}
                  - if: job.needs
                    note: {title: Gather, words: "{{ job.needs }}."}
                  - if: not job.needs
                    note: {title: Hand out, words: Give each table its own sheets. This one is yours to keep.}

  headings:
    size: [197, 11]
    body:
      - {text: {value: Who plays where, font: title, pt: 17, fill: accent}, anchor: bottom-left, at: [4, 0]}
      - for: words, x in [['Game code', 61], ['Sheets', 87]]
        if: x > 61 or any([pile.codes for pile in piles])
        text: {value: "{{ words }}", font: title, pt: 11, fill: accent}
        anchor: bottom
        at: ["{{ x }}", -0.8]

  line:
    params: {line: required}
    size: [197, 10]
    body:
      - for: place, pupil in enumerate(line.pupils)
        if: pupil.name
        text: {value: "{{ pupil.name }}", size: [26.5, 8.4], pt: 11, min_pt: 6, align: left, leading: 1, break_words: true}
        anchor: left
        at: ["{{ 28 + place * 29 }}", 0]
      # A line to write a name on.
      - for: place, pupil in enumerate(line.pupils)
        if: not pupil.name
        path: {d: M0 0H25, stroke_width: 0.25}
        anchor: left
        at: ["{{ 28 + place * 29 }}", 2.6]
      - for: code in line.codes
        at: [61, 0]
        group:
          - rect: {size: [31, 7], radius: 2.4, fill: white, stroke: ink, stroke_width: 0.3}
          - text: {value: "{{ code }}", size: [28.5, 5.8], pt: 10, min_pt: 6, weight: 600, leading: 1, break_words: true}

  # A pile's band, with those of its lines that are on this page.
  band:
    params: {pile: required, own_lines: required}
    let: {last: "{{ '' if pile.sheets[0] == pile.sheets[1] else '–' + str(pile.sheets[1]) }}"}
    body:
      - rect: {size: [197, "{{ 10 * len(own_lines) }}"], radius: 3.5, fill: band, stroke: ink}
      - anchor: top
        group:
          size: [197, 10]
          of:
            - text: {value: "{{ pile.heading or 'Class' }}", size: [22, 8.4], font: title, pt: 14, min_pt: 6, align: left, leading: 1, break_words: true}
              anchor: left
              at: [4, 0]
            - if: not pile.pupils
              text: {value: "{{ join(pile.contents, ', ') }}", size: [112, 8.4], pt: 11, min_pt: 6, align: left, leading: 1}
              anchor: left
              at: [28, 0]
            - {text: {value: "{{ pile.sheets[0] }}{{ last }}", size: [19, 8], pt: 11, min_pt: 6, wrap: false}, at: [87, 0]}
      - column:
          - for: each in own_lines
            line: {line: "{{ each }}"}

pieces:
  - for: index, page_lines in enumerate(pages)
    size: [197, 248]
    front:
      - anchor: top
        column:
          gap: 1.2
          of:
            - {if: index == 0, masthead: {}}
            - headings: {}
            - for: i in unique([each.pile for each in page_lines])
              band: {pile: "{{ piles[i] }}", own_lines: "{{ [each for each in page_lines if each.pile == i] }}"}
