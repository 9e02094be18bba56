# The rules for special cards and for stopping early, and answers to what players ask.
format: 1
include: [cards.yaml, sky.yaml, wall.yaml, example.yaml, rules-parts.yaml]

let:
  # The first two are house rules.
  answers:
    - !t <b>Are both cards the same?</b> Play just one. The word that you write now is no Double until a later turn. If you had it already, circle it once.
    - !t <b>May I pass?</b> Yes, if nothing but a Wild or Dark Magic fits, but it costs a Shiny. In a turn when you circle a Double, you may pass for free.
    - !t <b>Must I finish one tower first?</b> No. Build towers and doors in any order. A card never moves once you have played it.
    - !t <b>Is there a deck of cards?</b> The Spellbook is the deck, already shuffled. If you have printed real cards, shuffle them and turn over two each turn.
    - !t <b>Are colours hard to tell apart?</b> Each has a name and a pattern. Write the name by the window, or print a playmat with patterns to tick.
    - !t <b>Is there an easier game?</b> A starter playmat has only towers and words, and a junior one needs no writing. Both play from the same Spellbook.

components:
  special_card:
    params: {kind: required, colour: ""}
    body:
      - wide_card: {card: {kind: "{{ kind }}", colour: "{{ colour }}", symbol: "", word: ""}}
        scale: 0.4

  special_card_rules:
    body:
      - table:
          gap: 2.6
          widths: [63, full]
          behind: {row_tint: {nth: "{{ nth }}", radius: 4.5}}
          of:
            - {heading: !t Special cards, paging: header}
            - margin: [3, 2.8]
              row:
                align: centre
                of:
                  - row:
                      gap: 2.2
                      of:
                        - special_card: {kind: wild}
                        - example_rainbow: {used: ["{{ colours[0] }}"]}
                          scale: 0.56
                  - column:
                      gap: 1.5
                      of:
                        - !t "<b>Wild:</b> colour in an unused stripe of your Magical Rainbow, then play that colour in a tower or on a door. Each stripe works only once."
                        - house_rule: !t A Wild has <b>no symbol,</b> so it fits any symbol rule, but it must obey the colour rule. On a new door, leave the circle for a later card.
            - margin: [3, 2.8]
              row:
                align: centre
                of:
                  - row:
                      gap: 2.2
                      of:
                        - special_card: {kind: sparkle, colour: "{{ colours[1] }}"}
                        - special_card: {kind: kitty, colour: "{{ colours[2] }}"}
                  - column:
                      gap: 1.5
                      of:
                        - !t "<b>Sparkle and Kitty:</b> play the card’s own colour in a tower, on a door or in a bonus space. Like a Wild, it has no symbol, but it uses no stripe."
                        - house_rule: !t In a tower, write Wild, Sparkle or Kitty as the word. These names may repeat, and are never Doubles.
            - margin: [3, 2.8]
              row:
                align: centre
                of:
                  - bonus_space: {plan: "{{ towers[1] }}", card: "{{ example.towers[1].bonus }}"}
                    scale: 1.2
                  - column:
                      gap: 1.5
                      of:
                        - !t <b>A bonus space</b> is the picture under each tower. Colour it in with one Sparkle or Kitty of any colour. It is not one of the tower’s windows.
                        - house_rule: !t "At the end it scores {{ points.bonus_space }} if the tower has a filled window and the colour obeys its sign: the tower’s own colour for =, or one that it lacks for ≠. An empty one counts as a place where the card can be played."
            - margin: [3, 2.8]
              row:
                align: centre
                of:
                  - row:
                      gap: 2.2
                      of:
                        - special_card: {kind: dark}
                        - group:
                            size: [30.4, 22]
                            of:
                              - scale: 1.25
                                group:
                                  - image: {file: castle-window.svg, size: [17, 16.2]}
                                  - path: {d: "{{ window_glass }}", size: [13, 13.1], fill: ink}
                                    at: [0, -0.4]
                  - column:
                      gap: 1.5
                      of:
                        - house_rule: !t "<b>Dark Magic:</b> play it by losing one Shiny (you must have one) and blacking out a filled window. The window stays filled, but its colour and symbol no longer count. Its word stays, and can still be a Double."
                        - !t <b>Why use it?</b> To free a stuck tower. Black out a tower’s only filled window, and its next card may have any colour and symbol.

  out_of_time:
    body:
      - tint: {fill: blue-light}
      - margin: [4, 3]
        row:
          gap: 4
          of:
            - column:
                gap: 1.5
                of:
                  - heading: !t Out of time, or out of turns?
                  - house_rule: !t When time is up or the Spellbook runs out, finish the turn that is showing, with one card each as usual. Then everyone scores. Towers and doors that are not full win no flag or shield, but still count for “the most”.
            - hero: {size: 20}

  questions:
    body:
      - table:
          gap: 3
          behind: []
          widths: [full, full]
          of:
            - {heading: !t Good questions, paging: header}
            - for: i, pair in enumerate(chunks(answers, 2))
              margin: 0
              row:
                gap: 6
                of:
                  - {for: answer in pair, if: i == 0, house_rule: "{{ answer }}"}
                  - {for: answer in pair, if: i > 0, paragraph: {rich: "{{ markup(answer) }}"}}
