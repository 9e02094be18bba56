# What the playmats tell a player: the rule of the moon and of the doors, and how to draw the symbols.
format: 1
include: [sky.yaml]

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
            - text: {value: !t "No card or Double?\nFill a hole.", pt: 7, min_pt: 4, leading: 1.1, align: "{{ align }}", max_size: ["{{ width }}", 8.4]}

  # Either side of the doors: the game's name, its kitty and the doors' rule; and the Symbol Guide.
  signs:
    size: [254, 30.3]
    body:
      - anchor: top-left
        at: [3, 0.4]
        group:
          - rect: {size: [56, 10.4], radius: 5.2, fill: white, stroke: ink}
          - logo: {width: 51}
            at: [0, 0.2]
      - hero: {size: 18}
        anchor: bottom-left
        at: [2.2, 0.2]
      - anchor: bottom-left
        at: [19.4, -1.9]
        group:
          - image: {file: castle-speech.svg, size: [39.8, 16], fit: stretch}
          - text: {value: !t One symbol per door!, font: title, pt: 9, fill: berry, min_pt: 4, max_size: [33, auto]}
            at: [1.7, -4.4]
          - text: {value: !t "Draw it in the circle. Each matching card fills the square of its colour.", size: [33, 9], pt: 7, min_pt: 4, leading: 1.1}
            at: [1.7, 2]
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
                - text: {value: !t Draw and colour it in a window., size: [24, 7.4], pt: 7, min_pt: 4, leading: 1}
                - text: {value: !t "Colours look alike? Tick the pattern.", size: [24, 7.4], pt: 7, min_pt: 4, leading: 1}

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
