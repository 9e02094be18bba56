# One page of picture rules for the starter playmat. It prints only if somebody has that playmat.
format: 1
title: !t Sparkle*Kingdom starter rules
include: [cards.yaml, starter.yaml, example.yaml, rules-parts.yaml]
print: {mode: page, note: "{{ translation_note() }}"}

let:
  # The kit replaces these two.
  reveal: cut
  everyone: [{playmat: starter}]
  picked: "{{ example.towers[0].windows[1] }}"
  other: "{{ example.towers[2].windows[0] }}"
  # The example has filled every tower, and circled two words.
  windows: "{{ sum([plan.stories for plan in towers]) }}"

components:
  # A picture's frame, with a heading over it and a line under it.
  picture_panel:
    params: {title: required, words: required, picture: required, fill: required, number: 0, height: 18}
    size: full
    body:
      - tint: {fill: "{{ fill }}"}
      - margin: [2.5, 2]
        anchor: top
        column:
          gap: 1
          of:
            - row:
                - {if: number, step_number: "{{ number }}", at: [0.5, -0.3]}
                - text: {value: "{{ title }}", size: [full, 6.5], font: title, pt: 15, min_pt: 11, leading: 1, align: left, fill: berry}
            - group:
                size: [full, "{{ height }}"]
                of:
                  - {rule_picture: "{{ picture }}", fit_in: full}
            - paragraph: {rich: "{{ markup(words) }}", align: centre}

  rule_picture:
    params: {name: required}
    body:
      - if: name == 'show'
        column: {gap: 1, of: [rule_card: "{{ picked }}", rule_card: "{{ other }}"]}
      - if: name == 'pick'
        column:
          gap: 1
          align: left
          of:
            - row: {gap: 1, of: [rule_card: "{{ picked }}", verdict: true]}
            - rule_card: "{{ other }}"
      - if: name == 'fill'
        row:
          gap: 1
          of:
            - drawn_window: {card: "{{ picked }}", coloured: false}
            - arrow: {}
            - drawn_window: {card: "{{ picked }}", coloured: true}
            - arrow: {}
            - group:
                - rect: {size: [22, 12], radius: 1.5, fill: white}
                - path: {d: M0 0 H20, stroke: pencil}
                  at: [0, 2.4]
                - text: {value: "{{ picked.word }}", size: [20, 8], font: title, pt: 17, wrap: false}
      - if: name in ['same', 'different']
        tower_rule: "{{ name }}"
      - if: name == 'circle'
        row:
          gap: 1.5
          of:
            - rule_card: "{{ example.towers[0].windows[0] }}"
            - arrow: {}
            - filled_window: "{{ example.towers[0].windows[0] }}"
      - if: name == 'wait'
        column:
          gap: 1
          of:
            - for: card in [picked, other]
              row: {gap: 1, of: [rule_card: "{{ card }}", verdict: false]}
      - {if: name == 'flag', won_flag: {}}

  # A card as the folded spellbook prints it.
  rule_card:
    params: {card: required}
    body:
      - long_card: {card: "{{ card }}", width: 40, height: 11.5}

  drawn_window:
    params: {card: required, coloured: required}
    body:
      - image: {file: castle-window.svg, size: [17, 16.2]}
      - {if: coloured, coloured_glass: "{{ card.colour }}", at: [0, -0.4]}
      - drawn: {symbol: "{{ card.symbol }}", size: 9.6}
        at: [0, 0.4]

  filled_window:
    params: {card: required}
    body:
      - rect: {size: [49, 19], radius: 2, fill: white, stroke: ink}
      - window_and_line: {}
      - played: {card: "{{ card }}", named: false}

  arrow:
    body:
      - path: {d: M0 0 L3 2.2 L0 4.4 Z, fill: berry, stroke: berry}

  # A tick or a cross.
  verdict:
    params: {allowed: required}
    body:
      - ellipse: {size: 8, fill: white, stroke: ink}
      - {if: allowed, path: {d: M0 2 L1.6 3.8 L4.6 0, stroke: ink, stroke_width: 0.9}}
      - {if: not allowed, path: {d: M0 0 L3.6 3.6 M3.6 0 L0 3.6, stroke: berry, stroke_width: 0.9}}

  # A tower's sign, beside windows that obey it and windows that do not.
  tower_rule:
    params: {rule: required}
    let:
      alike: "{{ [colours[0]] * 3 }}"
      unlike: "{{ colours[:3] }}"
      mixed: "{{ [colours[0]] * 2 + colours[2:3] }}"
    body:
      - row:
          gap: 4
          of:
            - group:
                - rect: {size: [26, 12], radius: 2.5, fill: white, stroke: ink}
                - {rule_sign: {rule: "{{ rule }}", about: colours, captions: false}, scale: 1.1}
            - for: allowed, shown in zip([true, false], [alike if rule == 'same' else unlike, mixed])
              row:
                gap: 0.5
                of:
                  - for: colour in shown
                    scale: 0.6
                    group:
                      - image: {file: castle-window.svg, size: [17, 16.2]}
                      - {patterned_glass: "{{ colour }}", at: [0, -0.4]}
                  - verdict: "{{ allowed }}"

  special_rule:
    params: {kinds: required, words: required}
    body:
      - row:
          gap: 1.5
          of:
            - for: kind in kinds
              figure: {name: "special-{{ kind }}", size: 10.5}
            - paragraph: {rich: "{{ markup(words) }}"}

pieces:
  - if: "'starter' in playmat_kinds"
    size: [197, "{{ page.height }}"]
    front:
      - margin: [0, 0, 1.5, 0]
        flow:
          gap: 1.6
          max_gap: 7
          of:
            - group:
                size: [197, 33.6]
                of:
                  - {masthead: {words: !t "Fill your towers, and score the most!", badge: !t "Starter\nrules"}, anchor: top}
                  - text: {value: !t "Our own easier version  ·  Ages 6 and up  ·  Any number of players", size: [150, 4.6], pt: 10, fill: berry, wrap: false}
                    anchor: bottom
            - margin: [2, 0]
              row:
                gap: 2
                widths: [9.5, 110, 9.5, full]
                of:
                  - image: {file: rules-crayons.svg, size: [9.5, 11]}
                  - !t "<b>Take</b> a playmat, a pencil and crayons: {{ crayons }}. Name yourself and your kingdom on the clouds."
                  - image: {file: "{{ 'book-slide' if reveal == 'fold' else 'rules-book' }}.svg", size: [9.5, 11]}
                  - !t <b>Hide the Spellbook’s cards,</b> as its pictures show. Everyone shares it.
            - row:
                gap: 2
                widths: [full, full, 80]
                of:
                  - picture_panel: {number: 1, picture: show, fill: rose, title: !t Show two cards, words: !t "One player uncovers the Spellbook’s next two cards, and reads them out."}
                  - picture_panel: {number: 2, picture: pick, fill: rose, title: !t Pick one, words: !t "All play at once, and may pick the same card. If one fits, you must play."}
                  - picture_panel: {number: 3, picture: fill, fill: rose, title: !t Fill one window, words: !t "<b>Draw</b> its symbol in an empty window, <b>colour</b> the window, and <b>write</b> its word. Obey the tower’s sign. Then back to 1."}
            - row:
                gap: 2
                of:
                  - picture_panel: {picture: same, fill: mist, height: 9.5, title: "{{ capital(colour_rules.same) }}", words: !t "Its first card sets this tower’s colour. Two towers may have the same colour."}
                  - picture_panel: {picture: different, fill: mist, height: 9.5, title: "{{ capital(colour_rules.different) }}", words: !t "No colour twice in this tower. In all towers, the symbols are just for fun."}
            - row:
                gap: 2
                widths: [92, full, full]
                of:
                  - picture_panel: {picture: circle, fill: yellow-light, height: 15, title: !t "Already have the word?", words: !t "<b>Circle it.</b> Have both? Circle both. Never write or circle a word twice. Then play the other card, if its word is new and it fits."}
                  - picture_panel: {picture: wait, fill: yellow-light, height: 15, title: !t "No card fits?", words: !t <b>Wait</b> for the next turn. You lose nothing.}
                  - picture_panel: {picture: flag, fill: yellow-light, height: 15, title: !t "Tower full?", words: !t "<b>Circle its flag,</b> and read its words aloud!"}
            - group:
                - tint: {fill: sky}
                - margin: [3, 2]
                  column:
                    gap: 0.6
                    of:
                      - row:
                          gap: 2
                          widths: [58, 72, full]
                          of:
                            - special_rule: {kinds: [wild], words: !t "<b>Wild:</b> any colour you like."}
                            - special_rule: {kinds: [sparkle, kitty], words: !t "<b>Sparkle, Kitty:</b> the card’s colour."}
                            - special_rule: {kinds: [dark], words: !t "<b>Dark Magic</b> does nothing in this game."}
                      - paragraph: {rich: !t "For Wild, Sparkle or Kitty, draw any symbol and write the card’s name. It scores as a word, but may repeat and is never circled. <b>Both cards the same?</b> Play just one.", align: centre}
            - group:
                - tint: {fill: cream}
                - margin: [3, 2]
                  column:
                    gap: 0.6
                    of:
                      - heading: !t Someone filled every window? Count your points!
                      - starter_sum: {boxes: ["{{ windows * starter.word }}", "{{ 2 * starter.double }}", "{{ windows * starter.story }}"]}
                        fit_in: [156, auto]
                      - !t "Everyone finishes that turn. Stop too if the Spellbook runs out. A circled word counts in both boxes. For Flags, add the numbers on your full towers. <b>Most points wins,</b> and a tie is shared."
                      - if: full_game
                        paragraph: !t "<b>Beside playmats with doors,</b> play until one of those ends the game. Starters have their own winner."
