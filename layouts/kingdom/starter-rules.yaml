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
    params: {title: required, words: required, picture: required, fill: required, number: 0, height: 20}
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
        row:
          gap: 1
          of:
            - small_card: "{{ picked }}"
            - small_card: "{{ other }}"
      - if: name == 'pick'
        row:
          gap: 1
          of:
            - group:
                - rect: {size: [31, 20], radius: 4, fill: gold, stroke: ink}
                - small_card: "{{ picked }}"
                - {verdict: true, at: [11.6, -6]}
            - small_card: "{{ other }}"
      - if: name == 'fill'
        row:
          gap: 1
          of:
            - drawn_window: {card: "{{ picked }}", fill: white}
            - arrow: {}
            - drawn_window: {card: "{{ picked }}", fill: "{{ picked.colour }}"}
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
            - small_card: "{{ example.towers[0].windows[0] }}"
            - arrow: {}
            - filled_window: "{{ example.towers[0].windows[0] }}"
      - if: name == 'wait'
        row:
          gap: 1
          of:
            - for: card in [picked, other]
              margin: [0, 3, 2, 0]
              group: [small_card: "{{ card }}", {verdict: false, at: [12.5, 6]}]
      - {if: name == 'flag', won_flag: {}}

  drawn_window:
    params: {card: required, fill: required}
    body:
      - image: {file: castle-window.svg, size: [17, 16.2]}
      - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: "{{ fill }}"}
        at: [0, -0.4]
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
          gap: 6
          of:
            - group:
                - rect: {size: [30, 15], radius: 2.5, fill: white, stroke: ink}
                - {rule_sign: {rule: "{{ rule }}", about: colours, captions: false}, scale: 1.3}
            - column:
                gap: 1.5
                of:
                  - for: allowed, shown in zip([true, false], [alike if rule == 'same' else unlike, mixed])
                    row:
                      gap: 2
                      of:
                        - for: colour in shown
                          colour_chip: {colour: "{{ colour }}", size: 9}
                        - verdict: "{{ allowed }}"

  special_rule:
    params: {kinds: required, words: required}
    body:
      - row:
          gap: 1.5
          of:
            - for: kind in kinds
              figure: {name: "special-{{ kind }}", size: 12}
            - paragraph: {rich: "{{ markup(words) }}"}

pieces:
  - if: "'starter' in playmat_kinds"
    size: [197, "{{ page.height }}"]
    front:
      - margin: [0, 0, 1.5, 0]
        flow:
          gap: 2
          max_gap: 7
          of:
            - masthead: {words: !t "Our own first game: towers and words", badge: !t "Starter\nrules"}
            - margin: [2, 0]
              row:
                gap: 2
                of:
                  - image: {file: rules-crayons.svg, size: [11, 13]}
                  - !t "<b>Take</b> a playmat, a pencil and crayons: {{ crayons }}. Put names in the clouds."
                  - image: {file: "{{ 'book-slide' if reveal == 'fold' else 'rules-book' }}.svg", size: [11, 13]}
                  - !t <b>Hide the Spellbook’s cards,</b> as its pictures show. Everyone shares it.
            - row:
                gap: 2
                of:
                  - picture_panel: {number: 1, picture: show, fill: rose, title: !t Show two cards, words: !t "One player shows the next turn, and reads it out."}
                  - picture_panel: {number: 2, picture: pick, fill: rose, title: !t Pick one, words: !t "Everyone plays at once. You may all pick the same card."}
                  - picture_panel: {number: 3, picture: fill, fill: rose, title: !t Fill one window, words: !t "<b>Draw, colour and write,</b> in any tower. Then go back to 1."}
            - row:
                gap: 2
                of:
                  - picture_panel: {picture: same, fill: mist, height: 16, title: "{{ capital(colour_rules.same) }}", words: !t One colour in this tower. Another may have it too.}
                  - picture_panel: {picture: different, fill: mist, height: 16, title: "{{ capital(colour_rules.different) }}", words: !t No colour twice in this tower. Symbols never matter.}
            - row:
                gap: 2
                widths: [87, full, full]
                of:
                  - picture_panel: {picture: circle, fill: yellow-light, height: 15, title: !t "Already have the word?", words: !t "<b>Circle it,</b> once, and do not write it again. You may still play the other card."}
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
                            - special_rule: {kinds: [wild], words: !t "<b>Wild:</b> any colour, any symbol."}
                            - special_rule: {kinds: [sparkle, kitty], words: !t "<b>Sparkle, Kitty:</b> its colour, any symbol."}
                            - special_rule: {kinds: [dark], words: !t "<b>Dark Magic:</b> use the other card."}
                      - paragraph: {rich: !t "Write Wild, Sparkle or Kitty as the word. These may repeat, and are never circled.", align: centre}
            - group:
                - tint: {fill: cream}
                - margin: [3, 2]
                  column:
                    gap: 0.6
                    of:
                      - heading: !t Someone filled every window? Count your points!
                      - starter_sum: {boxes: ["{{ windows * starter.word }}", "{{ 2 * starter.double }}", "{{ windows * starter.story }}"]}
                        fit_in: [156, auto]
                      - !t "Everyone finishes that turn. Stop too if the Spellbook runs out. For Flags, add the numbers on your full towers. <b>Most points wins,</b> and a tie is shared."
                      - if: full_game
                        paragraph: !t "<b>Beside playmats with doors,</b> play until one of those ends the game. Starters have their own winner."
