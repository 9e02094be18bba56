# The deal on paper: two cards a turn, numbered down strips that are cut apart or folded, and shown one turn at a time.
format: 1
title: !t Sparkle*Kingdom spellbook
include: [cards.yaml]
print: {mode: fit, cuts: "{{ plan.columns if plan.style == 'strips' else per_page if plan.style == 'pile' else 0 }}"}

let:
  # The command line replaces these.
  turns_per_page: 36
  short_spellbook: false
  reveal: cut
  table: ""
  game_number: 0
  large_print: false
  everyone: []

  # One player with large print makes the table's whole book large.
  large_tables: "{{ [player.group for player in everyone if get(player, 'large_print', '')] }}"
  enlarged: "{{ large_print or table in large_tables }}"
  per_page: "{{ min(turns_per_page, 12) if enlarged else turns_per_page }}"

  printed: "{{ turns[:finish_within] if short_spellbook else turns }}"
  # What is cut from the page keeps the table's name and the code: on a strip's tab, or under a single turn.
  whose: "{{ table + ' · ' + code if table else code }}"

  # How a page is arranged: the first plan whose `up_to` reaches `per_page`.
  # `badge` is the size of the turn's number, and `badge_at` is where it stands from the cards.
  plans:
    cut:
      - {up_to: 1, style: pages, columns: 1, card: wide, badge: 36, badge_at: above}
      - {up_to: 2, style: pile, columns: 1, card: poker, badge: 22, badge_at: beside}
      - {up_to: 3, style: pile, columns: 1, card: wide, badge: 20, badge_at: beside}
      - {up_to: 4, style: pile, columns: 2, card: poker, badge: 22, badge_at: above}
      - {up_to: 6, style: pile, columns: 2, card: poker, badge: 9, badge_at: above}
      - {up_to: 8, style: pile, columns: 2, card: wide, badge: 9, badge_at: above}
      - {up_to: 12, style: pile, columns: 2, card: small, badge: 9, badge_at: beside}
      - {up_to: 16, style: strips, columns: 2, card: small, badge: 9, badge_at: beside}
      - {up_to: 24, style: strips, columns: 2, card: long, badge: 8, badge_at: beside}
      - {up_to: 36, style: strips, columns: 3, card: small, badge: 5.5, badge_at: beside}
    fold:
      - {up_to: 1, style: pages, columns: 1, card: wide, badge: 36, badge_at: above}
      - {up_to: 6, style: fold, columns: 2, card: poker, badge: 9, badge_at: beside}
      - {up_to: 16, style: fold, columns: 2, card: small, badge: 9, badge_at: beside}
      - {up_to: 36, style: fold, columns: 2, card: long, badge: 8, badge_at: beside}
  large_plans:
    - {up_to: 1, style: pages, columns: 1, card: wide, badge: 36, badge_at: above}
    - {up_to: 12, style: "{{ 'fold' if reveal == 'fold' else 'strips' }}", columns: 2, card: small, badge: 8, badge_at: beside}
  plan: "{{ [each for each in (large_plans if enlarged else plans[reveal]) if per_page <= each.up_to][0] }}"

  # An upright page is as tall as the paper's shape allows, so that A4 and Letter are both filled.
  upright: "{{ max(248, min(280, floor(197 * page.height / page.width))) }}"
  # Each style's measurements. `top`, `tab` and `foot` are kept free on a strip, and `padding` and `caption` on a turn.
  styles:
    pages: {width: 254, height: 191, logo: 66, header: 28, top: 0, tab: 0, foot: 0, padding: 6, caption: 0}
    pile: {width: 197, height: "{{ upright }}", logo: 66, header: 28, top: 0, tab: 0, foot: 0, padding: 6, caption: 3.6}
    strips: {width: 197, height: "{{ upright }}", logo: 66, header: 28, top: 3, tab: 5.6, foot: "{{ 5.2 if short_spellbook else 0 }}", padding: 1.4, caption: 0}
    fold: {width: 197, height: "{{ upright }}", logo: 57, header: 26.8, top: 0, tab: 5.6, foot: 5.2, padding: 1.4, caption: 0}
  style: "{{ styles[plan.style] }}"
  header_height: "{{ style.header + (6 if enlarged else 0) }}"

  # The strips share the page under the header. They stay 3 mm from a cut, and 0.3 mm from the page's sides.
  rows: "{{ ceil(per_page / plan.columns) }}"
  strip_width: "{{ (style.width - 0.6 + 6) / plan.columns - 6 }}"
  strip_height: "{{ style.height - header_height }}"
  turns_height: "{{ strip_height - style.top - style.tab }}"
  turn_height: "{{ (turns_height - style.foot) / rows }}"

  # Each card has half of the room that the badge leaves.
  gap: "{{ min(plan.badge / 6, 3.5) }}"
  badge_room: "{{ plan.badge + gap }}"
  inner_height: "{{ turn_height - style.padding - style.caption }}"
  card_rooms:
    beside: {width: "{{ (strip_width - gap - badge_room) / 2 }}", height: "{{ inner_height }}"}
    above: {width: "{{ (strip_width - gap) / 2 }}", height: "{{ inner_height - badge_room }}"}
  room: "{{ card_rooms[plan.badge_at] }}"
  # What each card of cards.yaml measures without its white edge. The long one stretches.
  card_shapes:
    poker: {width: 57.5, height: 82.9}
    wide: {width: 76, height: 66}
    small: {width: 27, height: 16.2}
    long: {width: "{{ room.width }}", height: "{{ min(room.height, 17) }}"}
  shape: "{{ card_shapes[plan.card] }}"
  card_scale: "{{ min(room.width / shape.width, room.height / shape.height) }}"
  # The centres of the badge and of the pair of cards. A row for each turn would slow a large class's pack by a quarter.
  centres:
    beside: {badge: ["{{ -shape.width * card_scale - gap }}", 0], cards: ["{{ badge_room / 2 }}", 0]}
    above: {badge: [0, "{{ -(shape.height * card_scale + gap) / 2 }}"], cards: [0, "{{ badge_room / 2 }}"]}
  centre: "{{ centres[plan.badge_at] }}"
  caption_room: [0, 0, "{{ style.caption }}", 0]

data:
  steps:
    rows:
      - {style: strips, picture: book-cut.svg, words: !t Cut this page into strips along the dashed lines.}
      - {style: strips, picture: book-hide.svg, words: !t "Hide them in a big book, with the tabs poking out."}
      - {style: strips, picture: book-pull.svg, words: !t "Pull out one turn at a time: strip A, then B…"}
      - {style: fold, picture: book-fold.svg, words: !t "Read both steps first. Fold this page in half along the dotted line, cards outside."}
      - {style: fold, picture: book-slide.svg, words: !t "Lay it flat under a big book, with side A up. Slide the book down to show one turn at a time."}
      - {style: pile, picture: book-cut.svg, words: !t Cut the turns apart along the dashed lines.}
      - {style: pile, picture: book-stack.svg, words: !t "Pile them face down, with the first turn on top."}
      - {style: pile, picture: book-show.svg, words: !t Hold up one at a time for everyone to see.}
      - {style: pages, picture: book-stack.svg, words: !t "Pile the pages face down, with the first turn on top."}
      - {style: pages, picture: book-show.svg, words: !t Hold up one at a time for everyone to see.}

components:
  header:
    size: ["{{ style.width }}", auto]
    body:
      - margin: [0, 0.3]
        column:
          gap: 2.1
          of:
            - row:
                gap: 0.6
                of:
                  - book_title: {}
                  - code_plaque: {width: "{{ 48 if enlarged else 40 }}", pt: "{{ 14 if enlarged else 11 }}", caption: "{{ t('Code for game {{ game_number }}') if game_number else t('Game code') }}"}
                  - chosen_symbols: {}
            - margin: [0.45, 0]
              row:
                gap: 6
                of:
                  - for: step in steps
                    if: step.style == plan.style
                    row:
                      gap: 2
                      of:
                        - image: {file: "{{ step.picture }}", size: 11}
                        - text: {value: "{{ step.words }}", size: [full, "{{ 17.4 if enlarged else 11.4 }}"], pt: "{{ 14 if enlarged else 10 }}", align: left, leading: 1.03}

  book_title:
    body:
      - row:
          gap: 4
          justify: start
          of:
            - logo: {width: "{{ style.logo }}"}
              fit_in: [full, auto]
              max_scale: 1
            - text: {value: "{{ table or t('Spellbook') }}", size: [34, 11.6], font: title, pt: 20, min_pt: 6, leading: 1, fill: berry, break_words: true}

  # The handle at the top of a strip. It grows if the table's name and the code need more lines.
  tab:
    params: {words: required}
    let: {tab_words: "{{ 28 if enlarged else 16 }}"}
    size: ["{{ strip_width }}", auto]
    body:
      - rect: {size: full, radius: 2.4, fill: pink, stroke: ink, stroke_width: 0.25}
      - anchor: left
        at: [2.2, 0]
        row:
          gap: 1.2
          of:
            - if: plan.style == 'strips'
              path: {d: M0 1.4 L1.5 0 L3 1.4, stroke: ink, stroke_width: 0.5}
            - text: {value: "{{ words }}", size: [auto, 4.8], max_size: ["{{ tab_words }}", auto], pt: "{{ 14 if enlarged else 9 }}", leading: "{{ 0.95 if enlarged else 1.2 }}", weight: 600, wrap: false}
      - text: {value: "{{ whose }}", size: ["{{ strip_width - tab_words - 9.2 }}", auto], pt: 8, min_pt: 8, leading: 1, align: right, break_words: true}
        anchor: right
        margin: [2.2, 0.3]

  # What to do at the end of a strip.
  foot:
    params: {words: required}
    body:
      - text: {value: "{{ words }}", size: ["{{ strip_width }}", "{{ style.foot }}"], font: title, pt: "{{ 14 if enlarged else 11 }}", leading: 1, fill: berry, wrap: false}

  # A disc for the turn's number. Its ribbon runs on under both cards, or flies above them.
  badge:
    let: {outline: "{{ min(plan.badge / 22, 0.7) }}"}
    body:
      - if: plan.badge_at == 'beside'
        rect: {size: ["{{ strip_width * 0.6 }}", "{{ plan.badge * 0.6 }}"], fill: pink, stroke: ink, stroke_width: "{{ outline }}"}
        pivot: left
      - if: plan.badge_at == 'above'
        path: {d: M0 0 H34 L31.5 3 L34 6 H0 L2.5 3 Z, fill: pink, stroke: ink, stroke_width: "{{ 10 * outline / plan.badge }}"}
        scale: "{{ plan.badge / 10 }}"
      - ellipse: {size: "{{ plan.badge }}", fill: gold, stroke: ink, stroke_width: "{{ outline }}"}

  # All that is the same for every turn. Each turn of a pile is cut out, so each says whose it is.
  turn_backdrop:
    size: ["{{ strip_width }}", "{{ turn_height }}"]
    body:
      - {badge: {}, margin: "{{ caption_room }}", at: "{{ centre.badge }}"}
      - if: style.caption
        text: {value: "{{ whose }}", size: [full, 3.2], pt: 7.5, min_pt: 4, leading: 1, wrap: false}
        anchor: bottom
        at: [0, -3]

  book_card:
    params: {card: required}
    body:
      - scale: "{{ card_scale }}"
        margin: ["{{ gap / 2 }}", 0]
        group:
          size: ["{{ shape.width }}", "{{ shape.height }}"]
          of:
            - {if: plan.card == 'poker', spell_card: "{{ card }}"}
            - {if: plan.card == 'wide', wide_card: "{{ card }}"}
            - {if: plan.card == 'small', small_card: {card: "{{ card }}", colour_pt: "{{ 9.1 if enlarged else 8.5 }}"}}
            - {if: plan.card == 'long', long_card: {card: "{{ card }}", width: "{{ shape.width }}", height: "{{ shape.height }}"}}

  book_turn:
    params: {turn: required}
    let: {left: "{{ turn.cards[0] }}", right: "{{ turn.cards[1] }}"}
    size: ["{{ strip_width }}", "{{ turn_height }}"]
    body:
      - turn_backdrop: {}
      - text: {value: "{{ turn.number }}", font: title, pt: "{{ plan.badge * 1.8 }}", min_pt: 4, max_size: ["{{ plan.badge * 0.86 }}", auto]}
        margin: "{{ caption_room }}"
        at: "{{ centre.badge }}"
      - {book_card: "{{ left }}", margin: "{{ caption_room }}", pivot: right, at: "{{ centre.cards }}"}
      - {book_card: "{{ right }}", margin: "{{ caption_room }}", pivot: left, at: "{{ centre.cards }}"}

  # One column of turns. `place` counts the page's strips from 0, and `count` the whole book's.
  book_strip:
    params: {turns: required, place: required, count: required}
    let:
      letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
      is_last: "{{ turns[-1].number == len(printed) }}"
    size: ["{{ strip_width }}", "{{ strip_height }}"]
    body:
      # Under a tab that has grown, the strip shrinks a little.
      - fit_in: [auto, "{{ strip_height - style.top }}"]
        max_scale: 1
        anchor: top
        at: [0, "{{ style.top }}"]
        column:
          gap: 0.8
          of:
            - {if: plan.style == 'strips', let: {letter: "{{ letters[count % 26] }}"}, tab: !t "Strip {{ letter }}"}
            - {if: plan.style == 'fold', let: {letter: "{{ letters[place] }}"}, tab: !t "Side {{ letter }}"}
            - column:
                size: [auto, "{{ turns_height }}"]
                justify: start
                of:
                  - for: turn in turns
                    book_turn: "{{ turn }}"
                  - {if: style.foot and is_last, foot: !t No more turns! Add up your scores.}
                  - {if: plan.style == 'fold' and not is_last and place == 0, foot: !t "Turn over, and quickly cover side B."}
                  - {if: plan.style == 'fold' and not is_last and place == 1, foot: !t Go on to the next page.}
                  # A castle ends a short strip.
                  - if: len(turns) < rows
                    group:
                      size: ["{{ strip_width }}", "{{ turn_height }}"]
                      of: [{image: {file: card-castle.svg, size: "{{ min(strip_width, turn_height) }}"}, scale: 0.82}]

  # A cut under the header, one after each strip, and in a pile one after each turn. None is made along the page's edge.
  cuts:
    params: {turn_count: required, strip_count: required}
    size: ["{{ style.width }}", "{{ strip_height }}"]
    body:
      - anchor: top
        column:
          gap: "{{ turn_height }}"
          of:
            - cut: {d: "M0 0 H{{ style.width }}"}
            - {for: "n in range(min(turn_count, rows - 1))", if: plan.style == 'pile', cut: {d: "M0 0 H{{ style.width }}"}}
      - anchor: left
        at: [-2.7, 0]
        row:
          - for: n in range(min(strip_count, plan.columns - 1))
            cut: {d: "M0 0 V{{ strip_height }}"}
            margin: [0, 0, 0, "{{ strip_width + 6 }}"]

  cut:
    params: {d: required}
    body:
      - path: {d: "{{ d }}", stroke: ink, stroke_width: 0.25, dash: [1.8, 1.4]}

pieces:
  - for: sheet, sheet_turns in enumerate(chunks(printed, per_page))
    size: ["{{ style.width }}", "{{ style.height }}"]
    label: "{{ table + ', ' if table else '' }}{{ t('turn {{ last }}') if first == last else t('turns {{ first }} to {{ last }}') }}"
    let:
      first: "{{ sheet_turns[0].number }}"
      last: "{{ sheet_turns[-1].number }}"
      strips: "{{ chunks(sheet_turns, rows) }}"
    front:
      - header: {}
        anchor: top
      - if: plan.style in ['strips', 'pile']
        cuts: {turn_count: "{{ len(strips[0]) }}", strip_count: "{{ len(strips) }}"}
        anchor: bottom
      - if: plan.style == 'fold'
        path: {d: "M0 0 V{{ style.height - 1 }}", stroke: ink, stroke_width: 0.5, dash: [0.01, 1.6]}
      - anchor: bottom-left
        at: [0.3, 0]
        row:
          gap: 6
          of:
            - for: place, strip in enumerate(strips)
              book_strip: {turns: "{{ strip }}", place: "{{ place }}", count: "{{ sheet * plan.columns + place }}"}
