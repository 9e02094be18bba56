# The deal on paper: two cards a turn, numbered down strips that are cut apart or folded, and shown one turn at a time.
format: 1
title: !t Sparkle*Kingdom spellbook
include: [cards.yaml]
print: {mode: fit}

let:
  # The command line replaces these.
  turns_per_page: 36
  short_spellbook: false
  reveal: cut
  table: ""
  game_number: 0

  printed: "{{ turns[:finish_within] if short_spellbook else turns }}"
  # A page with a single turn has nothing to hide.
  folded: "{{ reveal == 'fold' and turns_per_page > 1 }}"

  # The page is as tall as the paper's shape allows, so that A4 and Letter are both filled.
  # A single turn is larger on its side.
  width: "{{ 254 if turns_per_page == 1 else 197 }}"
  height: "{{ 191 if turns_per_page == 1 else max(248, min(280, floor(width * page.height / page.width))) }}"
  header_height: "{{ 26.8 if folded else 28 }}"
  # Drawings stay this far from a cut.
  clearance: 3
  # And this far from the page's sides, so that their outlines are whole.
  inset: 0.3

  plan: "{{ [p for p in plans if turns_per_page <= p.up_to and (p.reveal == 'fold') == folded][0] }}"
  shape: "{{ [s for s in card_shapes if s.name == plan.shape][0] }}"
  rows: "{{ ceil(turns_per_page / plan.columns) }}"
  # What is cut from the page keeps the table's name and the code: on a strip's tab, or under a single turn.
  whose: "{{ table + ' · ' + code if 0 < len(table) <= 24 else code }}"
  tab_height: "{{ 0 if plan.reveal not in ['strips', 'fold'] else 5.6 if len(code) <= 16 and len(whose) <= 28 else 8.6 }}"
  foot_height: "{{ 5.2 if folded or (short_spellbook and tab_height) else 0 }}"
  caption_height: "{{ 3.6 if plan.reveal == 'pile' else 0 }}"
  strip_width: "{{ (width - 2 * inset - 2 * clearance * (plan.columns - 1)) / plan.columns }}"
  strip_pitch: "{{ strip_width + 2 * clearance }}"
  strip_top: "{{ header_height + (clearance if plan.reveal == 'strips' else 0) }}"
  turn_height: "{{ (height - strip_top - tab_height - foot_height) / rows }}"

  line: "{{ min(plan.badge / 22, 0.7) }}"

  # The cards grow until they meet the sides of their turn, or its top and bottom.
  card_gap: "{{ min(plan.badge / 6, 3.5) }}"
  badge_room: "{{ plan.badge + card_gap }}"
  across: "{{ strip_width - card_gap - (0 if plan.badge_above else badge_room) }}"
  down: "{{ turn_height - (1.4 if tab_height else 2 * clearance + caption_height) - (badge_room if plan.badge_above else 0) }}"
  card_scale: "{{ min(across / 2 / shape.width, down / shape.height) }}"
  card_width: "{{ across / 2 if shape.name == 'long' else shape.width * card_scale }}"
  card_height: "{{ min(down, shape.height) if shape.name == 'long' else shape.height * card_scale }}"
  # The cards move over by half the room that the badge takes.
  middle: "{{ -caption_height / 2 }}"
  badge_at: "{{ [0, middle - (card_height + card_gap) / 2] if plan.badge_above else [-card_width - card_gap, middle] }}"
  shift: "{{ [0, badge_room / 2] if plan.badge_above else [badge_room / 2, 0] }}"
  cards_at: "{{ [[shift[0] + side * (card_width + card_gap) / 2, shift[1] + middle] for side in [-1, 1]] }}"

data:
  # How a page is arranged: the first row whose `up_to` reaches `turns_per_page`. `badge` is the turn number's size.
  plans:
    types: {up_to: int, columns: int, badge: float, badge_above: bool}
    rows:
      - {up_to: 1, columns: 1, shape: wide, badge: 36, badge_above: true, reveal: pages}
      - {up_to: 2, columns: 1, shape: poker, badge: 22, badge_above: false, reveal: pile}
      - {up_to: 3, columns: 1, shape: wide, badge: 20, badge_above: false, reveal: pile}
      - {up_to: 4, columns: 2, shape: poker, badge: 22, badge_above: true, reveal: pile}
      - {up_to: 6, columns: 2, shape: poker, badge: 9, badge_above: true, reveal: pile}
      - {up_to: 8, columns: 2, shape: wide, badge: 9, badge_above: true, reveal: pile}
      - {up_to: 12, columns: 2, shape: small, badge: 9, badge_above: false, reveal: pile}
      - {up_to: 16, columns: 2, shape: small, badge: 9, badge_above: false, reveal: strips}
      - {up_to: 24, columns: 2, shape: long, badge: 8, badge_above: false, reveal: strips}
      - {up_to: 36, columns: 3, shape: small, badge: 5.5, badge_above: false, reveal: strips}
      - {up_to: 6, columns: 2, shape: poker, badge: 9, badge_above: false, reveal: fold}
      - {up_to: 16, columns: 2, shape: small, badge: 9, badge_above: false, reveal: fold}
      - {up_to: 36, columns: 2, shape: long, badge: 8, badge_above: false, reveal: fold}
  # What each card of cards.yaml measures, without blank margins. The long one may be lower.
  card_shapes:
    types: {width: float, height: float}
    rows:
      - {name: poker, width: 57.5, height: 82.9}
      - {name: wide, width: 76, height: 66}
      - {name: small, width: 27, height: 16.2}
      - {name: long, width: 42, height: 17}
  steps:
    rows:
      - {reveal: strips, picture: book-cut.svg, words: !t Cut this page into strips along the dashed lines.}
      - {reveal: strips, picture: book-hide.svg, words: !t "Hide them in a big book, with the tabs poking out."}
      - {reveal: strips, picture: book-pull.svg, words: !t "Pull out one turn at a time: strip A, then B…"}
      - {reveal: fold, picture: book-fold.svg, words: !t "Read both steps first. Fold this page in half along the dotted line, cards outside."}
      - {reveal: fold, picture: book-slide.svg, words: !t "Lay it flat under a big book, with side A up. Slide the book down to show one turn at a time."}
      - {reveal: pile, picture: book-cut.svg, words: !t Cut the turns apart along the dashed lines.}
      - {reveal: pile, picture: book-stack.svg, words: !t "Pile them face down, with the first turn on top."}
      - {reveal: pile, picture: book-show.svg, words: !t Hold up one at a time for everyone to see.}
      - {reveal: pages, picture: book-stack.svg, words: !t "Pile the pages face down, with the first turn on top."}
      - {reveal: pages, picture: book-show.svg, words: !t Hold up one at a time for everyone to see.}

components:
  header:
    size: ["{{ width }}", "{{ header_height }}"]
    let:
      # A long code takes the title's room.
      long_code: "{{ len(code) > 16 }}"
      caption: "{{ t('Code for game {{ game_number }}') if game_number else t('Game code') }}"
      own_steps: "{{ [step for step in steps if step.reveal == plan.reveal] }}"
    body:
      - logo: {width: "{{ 58 if long_code or folded else 66 }}"}
        anchor: top-left
        at: [0, 0.9]
      - if: not long_code
        text: {value: "{{ table or t('Spellbook') }}", size: [34, 11.6], font: title, pt: 20, min_pt: 6, leading: 1, fill: berry}
        anchor: top-left
        pivot: left
        at: ["{{ 61 if folded else 70 }}", 6.1]
      - code_plaque:
          width: "{{ 96 if long_code else 48 }}"
          caption: "{{ table + ' · ' if table and long_code else '' }}{{ caption }}"
        anchor: top-right
        at: [-41, 0.3]
      - chosen_symbols: {}
        anchor: top-right
        at: [0, 0.3]
      - row:
          gap: 6
          of:
            - for: step in own_steps
              row:
                gap: 2
                of:
                  - image: {file: "{{ step.picture }}", size: 11}
                  - text: {value: "{{ step.words }}", size: ["{{ (width + 6) / len(own_steps) - 19.3 }}", 11.4], pt: 10, align: left, leading: 1.03}
        anchor: top
        at: [0, 14]

  # The handle at the top of a strip.
  tab:
    params: {words: required}
    size: ["{{ strip_width }}", "{{ tab_height }}"]
    let: {tall: "{{ tab_height - 0.8 }}"}
    body:
      - anchor: top
        group:
          - rect: {size: ["{{ strip_width }}", "{{ tall }}"], radius: 2.4, fill: pink, stroke: ink, stroke_width: 0.25}
          - row:
              size: ["{{ strip_width - 4.4 }}", "{{ tall }}"]
              gap: 1.2
              of:
                - if: not folded
                  path: {d: M0 1.4 L1.5 0 L3 1.4, stroke: ink, stroke_width: 0.5}
                - text: {value: "{{ words }}", max_size: [16, "{{ tall }}"], pt: 9, weight: 600, wrap: false}
                - text: {value: "{{ whose }}", size: [full, "{{ tall }}"], pt: 8, min_pt: 6, leading: 1, align: right, break_words: true}

  # What to do at the end of a strip.
  foot:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: ["{{ strip_width }}", "{{ foot_height }}"], font: title, pt: 11, leading: 1, fill: berry, wrap: false}

  # All that is the same for every turn, so that it is drawn once.
  turn_backdrop:
    size: ["{{ strip_width }}", "{{ turn_height }}"]
    body:
      # A ribbon behind the turn's number: it runs on under both cards, or flies above them.
      - if: not plan.badge_above
        rect: {size: ["{{ card_width * 2 }}", "{{ plan.badge * 0.6 }}"], fill: pink, stroke: ink, stroke_width: "{{ line }}"}
        at: ["{{ -card_gap }}", "{{ middle }}"]
      - if: plan.badge_above
        path: {d: M0 0 H34 L31.5 3 L34 6 H0 L2.5 3 Z, fill: pink, stroke: ink, stroke_width: "{{ 10 * line / plan.badge }}"}
        scale: "{{ plan.badge / 10 }}"
        at: "{{ badge_at }}"
      - ellipse: {size: "{{ plan.badge }}", fill: gold, stroke: ink, stroke_width: "{{ line }}"}
        at: "{{ badge_at }}"
      - if: caption_height
        text: {value: "{{ whose }}", size: ["{{ strip_width }}", 3.2], pt: 7.5, min_pt: 4, leading: 1, wrap: false}
        anchor: bottom
        at: [0, "{{ -clearance }}"]

  book_card:
    params: {card: required}
    size: ["{{ card_width }}", "{{ card_height }}"]
    body:
      - {if: shape.name == 'long', long_card: {card: "{{ card }}", size: ["{{ card_width }}", "{{ card_height }}"]}}
      - {if: shape.name == 'small', small_card: {card: "{{ card }}"}, scale: "{{ card_scale }}"}
      - {if: shape.name == 'wide', wide_card: {card: "{{ card }}"}, scale: "{{ card_scale }}"}
      - {if: shape.name == 'poker', spell_card: {card: "{{ card }}"}, scale: "{{ card_scale }}"}

  book_turn:
    params: {turn: required}
    size: ["{{ strip_width }}", "{{ turn_height }}"]
    # Named apart, so that a card is placed once for all the games, whichever card is beside it.
    let: {left_card: "{{ turn.cards[0] }}", right_card: "{{ turn.cards[1] }}"}
    body:
      - turn_backdrop: {}
      - text: {value: "{{ turn.number }}", font: title, pt: "{{ plan.badge * 1.8 }}", min_pt: 4, max_size: ["{{ plan.badge * 0.86 }}", auto]}
        at: "{{ badge_at }}"
      - {book_card: {card: "{{ left_card }}"}, at: "{{ cards_at[0] }}"}
      - {book_card: {card: "{{ right_card }}"}, at: "{{ cards_at[1] }}"}

  cut:
    params: {d: required}
    body:
      - path: {d: "{{ d }}", size: ["{{ width }}", "{{ height }}"], stroke: ink, stroke_width: 0.25, dash: [1.8, 1.4]}

pieces:
  - for: sheet, sheet_turns in enumerate(chunks(printed, turns_per_page))
    size: ["{{ width }}", "{{ height }}"]
    label: "{{ table + ', ' if table else '' }}{{ t('turn {{ last }}') if first == last else t('turns {{ first }} to {{ last }}') }}"
    let:
      first: "{{ sheet_turns[0].number }}"
      last: "{{ sheet_turns[-1].number }}"
      strips: "{{ chunks(sheet_turns, rows) }}"
    front:
      - header: {}
        anchor: top
      # Every cut runs straight across what is left of the page.
      - if: plan.reveal in ['strips', 'pile']
        group:
          - cut: {d: "M0 {{ header_height }} H{{ width }}"}
          - for: i in range(1, min(plan.columns, len(strips) + 1))
            cut: {d: "M{{ inset + i * strip_pitch - clearance }} {{ header_height }} V{{ height }}"}
          - for: i in range(1, min(rows, len(sheet_turns) + 1))
            if: plan.reveal == 'pile'
            cut: {d: "M0 {{ strip_top + i * turn_height }} H{{ width }}"}
      - if: folded
        path: {d: "M{{ width / 2 }} 0.5 V{{ height - 0.5 }}", size: ["{{ width }}", "{{ height }}"], stroke: ink, stroke_width: 0.5, dash: [0.01, 1.6]}
      - for: i, strip in enumerate(strips)
        anchor: top-left
        at: ["{{ inset + i * strip_pitch }}", "{{ strip_top }}"]
        let:
          letter: "{{ 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[(i if folded else sheet * plan.columns + i) % 26] }}"
          is_last: "{{ strip[-1].number == len(printed) }}"
        column:
          - {if: plan.reveal == 'strips', tab: !t "Strip {{ letter }}"}
          - {if: folded, tab: !t "Side {{ letter }}"}
          - for: turn in strip
            book_turn: {turn: "{{ turn }}"}
          - {if: foot_height and is_last, foot: !t No more turns! Add up your scores.}
          - {if: folded and not is_last and i == 0, foot: !t "Turn over, and quickly cover side B."}
          - {if: folded and not is_last and i == 1, foot: !t Go on to the next page.}
          # A castle ends a short strip.
          - if: len(strip) < rows
            group:
              size: ["{{ strip_width }}", "{{ turn_height }}"]
              of:
                - image: {file: card-castle.svg, size: "{{ min(strip_width, turn_height) * 0.82 }}"}
