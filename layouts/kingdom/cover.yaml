# The cover sheet, for whoever runs the game: a teacher, or the host of a party.
format: 1
title: !t Sparkle*Kingdom plan
include: [rules-parts.yaml]
print: {mode: page}

let:
  # The command line replaces these. A pile with no codes is the rules, or the spare playmats.
  piles:
    - {name: "1", label: Table 1, pupils: [{name: Ada}, {name: Sam}], codes: [SAMPLE-24], sheets: [5, 8]}
  job: {sheets: 8, paper: A4, sides: one-sided, backs: none, label: "", minutes: 20-30}
  word_list: []
  turns_per_page: 36
  reveal: cut
  playmats_for_each_game: false

  everyone: "{{ [pupil for pile in piles for pupil in pile.pupils] }}"
  tables: "{{ [pile for pile in piles if pile.codes] }}"
  together: "{{ not tables[0].name }}"
  players: "{{ sum([len(table.pupils) for table in tables]) }}"
  games: "{{ len(tables[0].codes) }}"
  # As spellbook.yaml arranges its pages.
  folded: "{{ reveal == 'fold' and turns_per_page > 1 }}"
  cut: "{{ reveal == 'cut' and turns_per_page > 1 }}"
  books: "{{ len(tables) if folded or turns_per_page > 12 else 0 }}"
  symbol_list: "{{ join([symbol_names[symbol] for symbol in symbols], ', ') }}"
  label: "{{ job.label + '  ·  ' if job.label else '' }}"
  summary: !t ["{{ players }} player on {{ job.sheets }} sheets", "{{ players }} players on {{ job.sheets }} sheets"]
  minutes: "{{ replace(job.minutes, '-', '–') }}"

  # A single game's code stands beside the names.
  name_width: "{{ 26 if games == 1 else 35 }}"
  # A band is never split between pages, so a very large pile takes several.
  per_band: 36

components:
  note_title:
    params: {words: required, picture: required}
    body:
      - row:
          gap: 2.5
          of:
            - image: {file: "{{ picture }}", size: 11}
            - heading: "{{ words }}"

  note:
    params: {title: required, picture: required, words: required}
    body:
      - column:
          gap: 1.2
          of:
            - note_title: {words: "{{ title }}", picture: "{{ picture }}"}
            - paragraph: {rich: "{{ markup(words) }}"}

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
                        - note_title: {words: !t:verb Copy, picture: book-stack.svg}
                        - !t "<b>{{ job.sheets }} sheets</b> of {{ job.paper }}, at 100%, {{ job.sides }}."
                        - {if: together, paragraph: !t "The spellbook is yours, and each player has a playmat."}
                        - {if: not together, paragraph: !t "They come out table by table, as listed below."}
                        - {if: games > 1 and not playmats_for_each_game, paragraph: !t Copy the playmats again for each further game.}
            - group:
                size: full
                of:
                  - tint: {fill: green-light}
                  - margin: [2.5, 3, 3, 4]
                    anchor: top
                    column:
                      gap: 1.2
                      of:
                        - if: cut
                          note: {title: !t:verb Cut, picture: book-cut.svg, words: !t "Cut only the <b>spellbook,</b> as its own heading shows, and hide the coming turns."}
                        - if: folded
                          note: {title: !t:verb Fold, picture: book-fold.svg, words: !t "Fold each <b>spellbook</b> page in half, cards outside. Slide a big book down it, one turn at a time. There is nothing to cut."}
                        - if: turns_per_page == 1
                          note: {title: !t:verb Pile, picture: book-stack.svg, words: !t Cut nothing. Pile the <b>spellbook</b> pages face down.}
                        - {if: together, paragraph: !t Or show the same game from the slides file.}
            - group:
                size: full
                of:
                  - tint: {fill: blue-light}
                  - margin: [2.5, 3, 3, 4]
                    anchor: top
                    column:
                      gap: 1.2
                      of:
                        - note_title: {words: !t:verb Gather, picture: rules-crayons.svg}
                        - {if: together, paragraph: !t "<b>Crayons</b> for all to share, in {{ crayons }} and black."}
                        - {if: not together, paragraph: !t "<b>Crayons</b> for each table, in {{ crayons }} and black."}
                        - column:
                            - !t "<b>Pencils:</b> {{ players }}"
                            - {if: books, paragraph: !t "<b>Big books</b> to hide turns: {{ books }}"}
                            - {if: cut, paragraph: !t "<b>Scissors:</b> 1 pair"}
                            - {if: together, paragraph: !t "<b>A screen,</b> if you use the slides"}

  class_words:
    body:
      - table:
          behind: []
          of:
            - {heading: !t Your words, paging: header, margin: [4, 0]}
            # A paragraph is never split between pages.
            - for: some in chunks(word_list, 60)
              paragraph: {value: "{{ join(some, ', ') }}", pt: 11}
              margin: [1, 4, 0, 4]

  code_chip:
    params: {code: required}
    body:
      - rect: {size: [32, 6.4], radius: 2.4, fill: cream, stroke: ink, stroke_width: 0.3}
      - text: {value: "{{ code }}", size: [30, 5.6], pt: 10, min_pt: 6, weight: 600, leading: 1, break_words: true}

  pile_name:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: [full, 7.4], font: title, pt: 14, min_pt: 6, align: left, leading: 1, break_words: true}

  # One pile's pupils and codes, from the `first` on.
  band:
    params: {pile: required, first: required}
    let:
      pupils: "{{ pile.pupils[first:first + per_band] }}"
      codes: "{{ pile.codes[first:first + per_band] }}"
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
                  - {if: pile.codes and not pile.label, pile_name: !t Everyone}
                  - {if: pile.pupils and not pile.codes, pile_name: !t Spares}
                  - {if: not pile.pupils and not pile.codes, pile_name: !t Rules}
            - column:
                size: [full, auto]
                align: left
                of:
                  - if: not pile.codes and not pile.pupils
                    text: {value: !t "How to play, and how to score", size: [full, 7.4], pt: 11, align: left, fill: pencil}
                  - grid:
                      columns: 4
                      gap: [1.5, 0]
                      of:
                        - for: pupil in pupils
                          text: {value: "{{ pupil.name or t('blank') }}", size: ["{{ name_width }}", 7.4], pt: 11, min_pt: 6, align: left, leading: 1, break_words: true}
                  # Several codes stand apart from the names, each with its game's number.
                  - if: games > 1 and codes
                    grid:
                      columns: 3
                      gap: [1.8, 0]
                      of:
                        - for: number, code in enumerate(codes, first + 1)
                          margin: [0, 0, 1, 0]
                          group:
                            - rect: {size: [47, 6.4], radius: 2.4, fill: gold, stroke: ink, stroke_width: 0.3}
                            - text: {value: !t "Game {{ number }}", size: [12.4, 6], pt: 10, wrap: false}
                              at: [-15.9, 0]
                            - {code_chip: "{{ code }}", anchor: right}
            - if: games == 1
              group:
                size: [33, 7.4]
                of:
                  - for: code in codes
                    code_chip: "{{ code }}"
            - text: {value: "{{ join(unique(pile.sheets), '–') }}", size: [19, 7.4], pt: 11, wrap: false}

  seating:
    body:
      - table:
          gap: 1
          behind: {row_tint: {nth: "{{ nth }}"}}
          of:
            - paging: header
              margin: [0, 1, 0, 4]
              row:
                gap: 2
                align: bottom
                of:
                  - heading: !t Who plays where
                  - {if: games == 1, column: {size: [33, auto], of: [column_title: !t Game code]}}
                  - column: {size: [19, auto], of: [column_title: !t Sheets]}
            - for: [pile in piles, "first in range(0, max(1, len(pile.codes), len(pile.pupils)), per_band)"]
              band: {pile: "{{ pile }}", first: "{{ first }}"}

  lesson:
    body:
      - margin: [0, 2, 0, 4]
        row:
          gap: 4
          widths: [full, 33]
          of:
            - column:
                gap: 2
                of:
                  - heading: !t On the day
                  - !t "<b>Allow {{ minutes }} minutes</b> for each game, and 10 more to score it."
                  - list:
                      gap: 2.2
                      indent: 8
                      marker: {step_number: {number: "{{ nth }}"}}
                      of:
                        - !t "<b>Set up.</b> Players name their kingdoms. The symbols: {{ symbol_list }}."
                        - if: together
                          paragraph: !t <b>Play.</b> Show one turn at a time and read it aloud. Everyone picks a card at once.
                        - if: not together
                          paragraph: !t <b>Play.</b> Each table’s reader shows one turn at a time and reads it aloud. Everyone picks a card at once.
                        - !t <b>Stop</b> when someone fills every tower, or the turns run out. With ten minutes left, call “Time!” Everyone finishes the turn that is showing.
                        - if: together and full_game
                          paragraph: !t <b>Score</b> as the rules show. For “the most”, ask for a show of hands, or print the tally sheet.
                        - {if: together and not full_game, paragraph: !t "<b>Score</b> as the rules show."}
                        - {if: not together, paragraph: !t "<b>Score</b> as the rules show. Each table has its own winner."}
            - image: {file: card-castle.svg, size: 33}

pieces:
  - size: [197, "{{ page.height }}"]
    front:
      - flow:
          gap: 3
          max_gap: 6
          of:
            - masthead: {words: "{{ label }}{{ summary }}", badge: !t The plan}
            - notes: {}
            - {if: word_list, class_words: {}}
            - seating: {}
            - lesson: {}
