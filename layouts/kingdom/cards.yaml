# One card in four shapes. Each takes a `card`: a row with a kind, a colour, a symbol and a word.
format: 1
include: [shared.yaml]

data:
  special_cards:
    rows:
      - {kind: wild, name: !t:card Wild, reminder: !t Use one colour from your rainbow.}
      - {kind: sparkle, name: !t:card Sparkle, reminder: !t "Fits any symbol, or a bonus space."}
      - {kind: kitty, name: !t:card Kitty, reminder: !t "Fits any symbol, or a bonus space."}
      - {kind: dark, name: !t:card Dark Magic, reminder: !t Pay a Shiny to black out a window.}

components:
  # The deck's card, poker size. Its frame stays 3 mm inside the cut.
  spell_card:
    params: {card: required}
    size: [63.5, 88.9]
    body:
      - card_frame: {card: "{{ card }}", prefix: card-frame, size: [57.5, 82.9]}
      - if: card.colour
        colour_plaque: {colour: "{{ card.colour }}"}
        at: [0, -36.8]
      - if: card.kind == 'spell'
        group:
          - {card_picture: {card: "{{ card }}", size: 42}, at: [0, -7.5]}
          - {word_scroll: {card: "{{ card }}"}, at: [0, 25.5]}
      - for: special in special_cards
        if: special.kind == card.kind
        group:
          - {card_picture: {card: "{{ card }}", size: 40}, at: [0, "{{ -11.2 if card.colour else -13 }}"]}
          - {word_scroll: {card: "{{ card }}"}, at: [0, 18]}
          - text: {value: "{{ special.reminder }}", size: [38, 8.4], pt: 9.5, min_pt: 6, leading: 1.1}
            at: [0, 31.3]

  # A squarer card that gives the word more room, to be read from across a room.
  wide_card:
    params: {card: required}
    size: [76, 66]
    body:
      - card_frame: {card: "{{ card }}", prefix: card-wide, size: [76, 66]}
      - if: card.colour
        group:
          - {colour_plaque: {colour: "{{ card.colour }}"}, at: [0, -28.4]}
          - {card_picture: {card: "{{ card }}", size: 32}, at: [0, -6.8]}
      - if: not card.colour
        card_picture: {card: "{{ card }}", size: 35}
        at: [0, -9]
      - word_scroll: {card: "{{ card }}", pt: 30}
        scale: 1.28
        at: [0, 19.5]

  # The spellbook's card: the smallest that keeps a 9 mm symbol and a 10 pt word.
  small_card:
    params: {card: required, colour_pt: 8.5}
    size: [27, 16.2]
    body:
      - card_frame: {card: "{{ card }}", prefix: book-frame, size: [27, 16.2]}
      - card_picture: {card: "{{ card }}", size: 10.2}
        at: [-6.9, -2.15]
      - if: card.colour
        text: {value: "{{ capital(colour_name(card.colour)) }}", size: [13.6, 4.6], pt: "{{ colour_pt }}", min_pt: 4, wrap: false}
        at: [6.1, -0.5]
      - card_word: {card: "{{ card }}", size: [25, 5], pt: 11}
        at: [0, 5.2]

  # A card for a wide, low space. Its picture takes the whole height, and its words grow with it.
  long_card:
    params: {card: required, width: required, height: required}
    size: ["{{ width }}", "{{ height }}"]
    body:
      - margin: 0.2
        rect:
          size: full
          radius: 2.2
          fill: "{{ card.colour + '-light' if card.colour else 'mist' }}"
          stroke: "{{ card.colour + '-edge' if card.colour else 'ink' }}"
          stroke_width: 0.4
      - margin: [0.8, 1, 0.8, 1.3]
        row:
          size: full
          gap: 0.9
          of:
            - card_picture: {card: "{{ card }}", size: 15}
              fit_in: [auto, full]
            - column:
                size: full
                gap: 0.2
                of:
                  - if: card.colour
                    colour_line: {colour: "{{ card.colour }}", height: "{{ height * 0.35 }}"}
                  - margin: [0, 0.2]
                    group:
                      - rect: {size: full, radius: 1.5, fill: white}
                      - card_word: {card: "{{ card }}", size: full, pt: "{{ min(height * 1.2, 16) }}"}
                        margin: [0.5, 0]

  # A colour's name on the left, and its pattern on the right.
  colour_line:
    params: {colour: required, height: required}
    let: {band: ["{{ height * 2.7 }}", "{{ height }}"]}
    body:
      - margin: [0, 0.2, 0, 0.8]
        row:
          size: [full, "{{ height }}"]
          gap: 0.4
          of:
            - text: {value: "{{ capital(colour_name(colour)) }}", size: full, pt: "{{ height * 2.4 }}", min_pt: 4, weight: 700, leading: 1, align: left, wrap: false}
            - group:
                size: "{{ band }}"
                clip: {rect: {size: "{{ band }}", radius: 1.2}}
                of:
                  - image: {file: "card-pattern-{{ colour }}.svg", size: "{{ height * 5 }}"}
                  - rect: {size: full, radius: 1.2, stroke: "{{ colour }}-edge", stroke_width: 0.5}

  # A card's back: to be cut out of a sheet, or `rounded` and outlined for a screen.
  card_back:
    params: {size: required, rounded: false}
    let: {own: "{{ picture('back') }}"}
    size: "{{ size }}"
    body:
      # The pattern repeats from card to card, so a back that is printed a little askew does not show it.
      - if: not rounded and not own
        image: {file: card-back.svg, size: full, bleed: 6.35}
      - if: not rounded and own
        image: {file: "{{ own }}", size: bleed, fit: cover}
      - if: rounded
        group:
          - image: {file: "{{ own or 'card-back.svg' }}", size: full, fit: cover, clip: {rect: {size: full, radius: 4}}}
          - rect: {size: full, radius: 3.8, stroke: ink, stroke_width: 0.6}
            margin: 0.3
      - if: not own
        medallion: {}
        fit_in: full
        max_scale: 1
        margin: [2.8, 4.7]

  # The game's own medallion has its name drawn in, so another name needs the blank one.
  medallion:
    let: {blank: "{{ (picture('logo') or renamed()) and not picture('card-medallion', 'back') }}"}
    body:
      - image: {file: "card-medallion{{ '-blank' if blank else '' }}.svg", size: [54, auto]}
      - image: {file: card-castle.svg, size: 31}
        at: [0, -10.5]
      - if: blank
        logo: {width: 37, height: 11}
        at: [0, 11.5]

  # The parts that the shapes share. Each colour has its own frames, and so do Wild and Dark Magic.
  card_frame:
    params: {card: required, prefix: required, size: required}
    body:
      - image:
          file: "{{ prefix }}-{{ card.colour or card.kind }}.svg"
          size: "{{ size }}"
          recolour: {edge: "{{ card.colour + '-edge' if card.colour else 'ink' }}"}

  card_picture:
    params: {card: required, size: required}
    let:
      name: "{{ 'symbol-' + card.symbol if card.kind == 'spell' else 'special-' + card.kind }}"
      # Someone's own hero has colours of its own, so it stands on a disc of the card's.
      on_disc: "{{ card.kind == 'kitty' and picture('hero') }}"
    body:
      - if: on_disc
        ellipse: {size: "{{ size }}", fill: "{{ card.colour }}", stroke: "{{ card.colour }}-edge", stroke_width: 0.25}
      - if: on_disc
        image: {file: hero, size: "{{ size * 0.84 }}", paint: "{{ card.colour }}", outline: "{{ size * 0.03 }}"}
      - if: not on_disc
        figure: {name: "{{ name }}", colour: "{{ card.colour }}", size: "{{ size }}"}

  # A spell's word in its own letter case, or a special card's name. Long words shrink to fit.
  card_word:
    params: {card: required, size: required, pt: required}
    body:
      - text:
          value: "{{ card.word if card.kind == 'spell' else find(special_cards, 'kind', card.kind).name }}"
          size: "{{ size }}"
          pt: "{{ pt }}"
          min_pt: 6
          weight: 500
          leading: 1
          break_words: true

  word_scroll:
    params: {card: required, pt: 27}
    body:
      - image: {file: card-scroll.svg, size: [55, 17.4]}
      - card_word: {card: "{{ card }}", size: [43, 13], pt: "{{ pt }}"}

  colour_plaque:
    params: {colour: required}
    body:
      - rect: {size: [27, 8.8], radius: 4.4, fill: white, stroke: "{{ colour }}-edge", stroke_width: 0.3}
      - text: {value: "{{ capital(colour_name(colour)) }}", size: [23, 8], pt: 15, min_pt: 6, weight: 500, wrap: false}

  # The game's symbols with their names.
  chosen_symbols:
    body:
      - row:
          of:
            - for: symbol in symbols
              group:
                size: [10.1, 11.6]
                of:
                  - plain_symbol: {symbol: "{{ symbol }}", size: 8}
                    anchor: top
                  - text: {value: "{{ symbol_names[symbol] }}", size: [9.8, 3.4], pt: 7, min_pt: 4, wrap: false}
                    anchor: bottom

  # The game code on a plaque. A long code shrinks, or takes two lines.
  code_plaque:
    params: {width: required, caption: !t Game code, pt: 13}
    size: ["{{ width }}", 11.6]
    body:
      - rect: {size: full, radius: 3, fill: cream, stroke: ink}
      - text: {value: "{{ caption }}", size: [full, 3.6], pt: 7.5, wrap: false}
        anchor: top
        margin: [2, 0.6]
      - text: {value: "{{ code }}", size: [full, 6.4], pt: "{{ pt }}", min_pt: 6, weight: 600, break_words: true}
        anchor: bottom
        margin: [1.5, 0.9]
