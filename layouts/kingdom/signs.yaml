# What the playmats tell a player: the rule of the moon and of the doors, and how to draw the symbols.
format: 1
include: [sky.yaml]

let:
  # The kit replaces this. A playmat that serves several games, or none yet, has a line to write the code on.
  game_codes: []

components:
  moon_sign:
    params: {width: required, align: left}
    body:
      - plate: {}
      - margin: "{{ plate_margin }}"
        column:
          align: "{{ align }}"
          of:
            - text: {value: !t Shiny Moon, font: title, pt: 10, min_pt: 5, leading: 1, align: "{{ align }}", fill: berry, max_size: ["{{ width }}", 7.2]}
            - text: {value: !t "Nothing to play\nor circle?\nFill a hole.", pt: 7, min_pt: 4, leading: 1.1, align: "{{ align }}", max_size: ["{{ width }}", 8.4]}

  # Either side of the doors: the game's name, its kitty and the doors' rule; and the Symbol Guide.
  signs:
    params: {ticks: required}
    size: [254, 30.3]
    body:
      - anchor: top-left
        at: [3, 0.4]
        group:
          - rect: {size: [56, 10.4], radius: 5.2, fill: white, stroke: ink}
          - logo: {width: 51}
            at: [0, 0.2]
      - door_sign: {}
        anchor: bottom-left
        at: [2.2, 0.2]
      - anchor: right
        at: [-2.4, -0.5]
        group:
          - guide_book: {}
          - symbol_guide: {}
            fit_in: [auto, 12.8]
            max_scale: 1
            at: [0, -2.5]
          - at: [0, 7.6]
            row:
              gap: 2.6
              of:
                - if: not ticks
                  text: {value: !t Draw and colour it in a window., size: [24, 7.4], pt: 7, min_pt: 4, leading: 1}
                - if: ticks
                  text: {value: !t "Colours look alike? Tick the pattern.", size: [24, 7.4], pt: 7, min_pt: 4, leading: 1}
                - column: {of: [code_caption: {}, game_code: {}]}

  door_sign:
    size: [57, 18.1]
    body:
      - {hero: {size: 18}, anchor: bottom-left}
      - anchor: top-right
        group:
          - image: {file: castle-speech.svg, size: [39.8, 16], fit: stretch}
          - text: {value: !t One symbol per door!, font: title, pt: 9, fill: berry, min_pt: 4, max_size: [33, auto]}
            at: [1.7, -4.4]
          - text: {value: !t "Draw it in the circle. Each matching card fills the square of its colour.", size: [33, 9], pt: 7, min_pt: 4, leading: 1.1}
            at: [1.7, 2]

  code_caption:
    body:
      - text: {value: !t Game code, size: [24, 3], pt: 7, min_pt: 4, leading: 1, fill: berry}

  game_code:
    size: [24, 4.4]
    body:
      - if: len(game_codes) == 1
        text: {value: "{{ game_codes[0] }}", size: full, pt: 9.5, min_pt: 4, weight: 600, leading: 1, break_words: true}
      - if: len(game_codes) != 1
        path: {d: M0 0 H19, stroke: pencil}
        anchor: bottom

  # The Symbol Guide over the game's code, for a playmat with room in its sky.
  sky_guide:
    body:
      - column:
          gap: 0.6
          of:
            - scale: 0.87
              group:
                - guide_book: {}
                - symbol_guide: {gap: 2.5}
                  fit_in: [auto, 19.2]
                  max_scale: 1
                  at: [0, 1.1]
            - group:
                - rect: {size: [49.4, 6], radius: 3, fill: white, stroke: ink, stroke_width: 0.3}
                - row: {of: [code_caption: {}, game_code: {}]}

  # The sky over towers that take nearly the whole sheet.
  high_sky:
    size: [254, 191]
    body:
      - rect: {size: [254, 30], fill: sky}
        anchor: top
        at: [0, 126]
      - backdrop: {file: sky-backdrop-tall.svg, size: [254, "{{ 156 if has_background else 145 }}"]}
        anchor: top
      - anchor: top-left
        at: [2.5, 3]
        group:
          - rect: {size: [50, 10.4], radius: 5.2, fill: white, stroke: ink}
          - {logo: {width: 45}, at: [0, 0.2]}
      - {hero: {size: 23}, anchor: top-left, at: [1.5, 16]}
      - {sky_guide: {}, anchor: top-right, at: [-2, 3]}
      - {name_clouds: {}, anchor: top}

  guide_book:
    body:
      - image: {file: castle-book.svg, size: [57, 28.5]}
      - text: {value: !t Symbol Guide, size: [26, 4.6], font: title, pt: 9.5, min_pt: 5, leading: 1}
        at: [0, -11.5]

  # How to draw each of the game's symbols, on the book's two pages.
  symbol_guide:
    params: {gap: 0}
    body:
      - grid:
          columns: 2
          gap: [3, "{{ gap }}"]
          of:
            - for: symbol in symbols
              guide_steps: {symbol: "{{ symbol }}"}

  # The game's own symbols are drawn in three steps. Someone else's is shown beside its outline.
  guide_steps:
    params: {symbol: required}
    let:
      name: "guide-{{ symbol }}"
      own: "{{ get(own_pictures, 'symbol-' + symbol, '') }}"
      traced: "{{ own and picture(name, own) == own }}"
    size: [23.4, 6.4]
    body:
      - if: traced
        row:
          gap: 1.6
          of:
            - plain_symbol: {symbol: "{{ symbol }}", size: 6}
            - path: {d: M0 0 L1.2 1 L0 2 Z, fill: ink, stroke: ink, stroke_width: 0.25}
            - drawn: {symbol: "{{ symbol }}", size: 6}
      - if: not traced
        image: {file: "{{ name }}.svg", size: full}
