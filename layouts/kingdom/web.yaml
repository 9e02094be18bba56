# The Spellbook as a web page: its words, its colours and its pictures. `playpress kingdom web` makes the page.
format: 1
title: Sparkle*Kingdom Spellbook
include: [cards.yaml]
print: {mode: screen}

let:
  # Everything the page says. It fills in the names in {braces}.
  wording:
    tagline: Pick a spell, colour your castle, score the most!
    needs_script: Open this file in a web browser, with JavaScript on, to play.
    choose: "Choose {count} symbols"
    choose_more: "Pick {count} more!"
    choose_fewer: "Too many! Put {count} back."
    chosen: Ready to play!
    code: Game code
    code_help: The same code and symbols give the same cards, on paper or on another screen.
    other_code: New code
    code_empty: Type a code, or press New code.
    code_too_long: "A code has at most {count} letters."
    code_unprintable: That code has a hidden character in it. Please type it again.
    start: START
    resume: "Back to turn {turn}"
    turn: "Turn {turn}"
    out_of: "of {turns}"
    last_turn: the last!
    continue: CONTINUE
    back: Back
    past: Past turns
    close: Close
    full_screen: Full screen
    new_game: New game
    end: That was the last spell!
    end_help: Put down your crayons and add up your scores.
    # For screen readers.
    spell_name: "{colour} {symbol}: {word}"
    special_name: "{colour} {name}"

  # Shown beside a special card.
  reminders:
    wild: Colour in a stripe of your rainbow. Play that colour in a tower or on a door.
    sparkle: It fits any symbol! Play its colour in a tower, on a door or in a bonus space.
    kitty: It fits any symbol! Play its colour in a tower, on a door or in a bonus space.
    dark: You may spend a Shiny to black out a window that you have filled.

  # The page's colours, from the palette.
  theme:
    ink: ink
    accent: berry
    sky: lilac-light
    horizon: rose
    panel: cream
    button: gold
    button_shade: gold-shade
    quiet: mist
    quiet_shade: lilac

  # The page replaces these with every card that any choice of symbols can deal.
  faces: "{{ unique(cards) }}"

# The page finds each picture by its label, and fits it to the screen.
pieces:
  # The deck's card without its white edge, for a wide screen.
  - for: card in faces
    label: card
    size: [58, 83.4]
    front: [spell_card: {card: "{{ card }}"}]
  - {label: back, size: [58, 83.4], front: [card_back: {size: [57.5, 82.9], rounded: true}]}

  # For an upright screen, where one card stands above the other, and for past turns.
  - for: card in faces
    label: wide-card
    size: [76, 66]
    front: [wide_card: {card: "{{ card }}"}]
  - {label: wide-back, size: [76, 66], front: [card_back: {size: [76, 66], rounded: true}]}

  - for: symbol in all_symbols
    label: symbol
    size: 20
    front:
      - image: {file: "symbol-{{ symbol }}.svg", size: 20, recolour: {red: pink, red-shade: pink-shade, red-light: white}}

  - {label: logo, size: [100, 16], front: [logo: {width: 100}]}
  - {label: castle, size: 50, front: [image: {file: card-castle.svg, size: 50}]}
  - {label: moon, size: 34, front: [image: {file: sky-moon.svg, size: 34}]}
  - {label: kitty, size: [22, 26], front: [{image: {file: castle-kitty.svg, size: 22}, anchor: bottom}]}

  - label: twinkle
    size: 10
    front:
      - path: {d: M5 0.5 Q5.9 4.1 9.5 5 Q5.9 5.9 5 9.5 Q4.1 5.9 0.5 5 Q4.1 4.1 5 0.5 Z, fill: gold, stroke: ink, stroke_width: 0.5}

  # Two banks of cloud, along the foot of the screen.
  - label: clouds
    size: [320, 40]
    front:
      - for: fill, shift, drop in [['lilac', 0, 0], ['white', 14, 9]]
        at: [0, "{{ drop }}"]
        group:
          size: [320, 40]
          of:
            - for: i in range(17)
              let: {x: "{{ i * 21.5 - 175 + shift + 2.5 * sin(i * 130) }}", size: "{{ 35 + 5 * sin(i * 100 + shift) }}"}
              ellipse: {size: "{{ size }}", fill: "{{ fill }}"}
              at: ["{{ x }}", "{{ 16 - x * x / 2200 }}"]
            - rect: {size: [320, 12], fill: "{{ fill }}"}
              anchor: bottom
