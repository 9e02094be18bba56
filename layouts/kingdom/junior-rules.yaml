# Half a page of rules for the junior playmat, over a finished castle. It prints only if somebody has that playmat.
format: 1
title: !t Sparkle*Kingdom junior rules
include: [junior.yaml, rules-parts.yaml]
print: {mode: page, note: "{{ translation_note() }}"}

let:
  # The kit replaces this.
  everyone: [{playmat: junior}]
  # The symbols drawn in each tower of the example. The first and third towers match, and the fourth is not full.
  example_towers: >-
    {{ [[symbols[(i + (0 if i in [0, 2] else floor)) % len(symbols)] for floor in range(junior.windows - (i == 3))]
    for i in range(len(colours))] }}
  example_stars: >-
    {{ [len(drawings) + (junior.match_stars if len(drawings) == junior.windows and len(unique(drawings)) == 1 else 0)
    for drawings in example_towers] }}

components:
  junior_card_rule:
    params: {words: required, kinds: required}
    body:
      - row:
          gap: 2
          widths: [19, full]
          of:
            - row:
                - for: kind in kinds
                  figure: {name: "special-{{ kind }}", size: 9.5}
            - paragraph: {rich: "{{ markup(words) }}"}

  # A tower of the example, over the stars that it wins.
  scored_tower:
    params: {colour: required, drawings: required, stars: required}
    body:
      - column:
          - junior_tower: {colour: "{{ colour }}", drawings: "{{ drawings }}"}
          - rect: {size: [50, 2.4], radius: 1.2, fill: leaf, stroke: ink, stroke_width: 0.45}
          - margin: [0, 2]
            fit_in: [48, auto]
            max_scale: 1
            row:
              - for: n in range(stars)
                polygon: {size: 13, sides: 5, inner: 0.58, fill: gold, stroke: ink, stroke_width: 0.45}

pieces:
  - if: "'junior' in playmat_kinds"
    size: [197, "{{ page.height }}"]
    front:
      - flow:
          gap: 3
          max_gap: 8
          of:
            - masthead: {words: !t "Our own variant. No writing needed!", badge: !t "Junior\nrules"}
            - paragraph:
                rich: !t "Each child needs a <b>junior playmat</b>, a pencil and crayons: {{ crayons }}.<br>A grown-up is the reader, and gets the <b>Spellbook</b> ready as its pictures show."
                align: centre
            - row:
                gap: 3
                align: top
                of:
                  - group:
                      size: full
                      of:
                        - tint: {fill: rose}
                        - margin: [4, 3]
                          anchor: top
                          column:
                            gap: 1.8
                            of:
                              - heading: !t Each turn
                              - list:
                                  gap: 1.6
                                  indent: 8
                                  marker: {step_number: "{{ nth }}"}
                                  of:
                                    - !t The reader shows the Spellbook’s next two cards. <b>Pick one</b> whose tower has an empty window.
                                    - !t In the tower of its colour, <b>draw its symbol</b> in a window and <b>colour it in</b>. Try to make a tower’s symbols match!
                                    - !t No card fits? <b>Colour a flower</b>, or decorate your castle, just for fun.
                  - group:
                      size: full
                      of:
                        - tint: {fill: sky}
                        - margin: [4, 3]
                          anchor: top
                          column:
                            gap: 1.8
                            of:
                              - heading: !t Special cards
                              - junior_card_rule: {kinds: [wild], words: !t "<b>Wild:</b> choose any tower, and draw any symbol."}
                              - junior_card_rule: {kinds: [sparkle, kitty], words: !t "<b>Sparkle and Kitty:</b> draw any symbol in the tower of the card’s colour."}
                              - junior_card_rule: {kinds: [dark], words: !t "<b>Dark Magic</b> cannot hurt you. Say “Boo!” and use the other card."}
            - margin: [4, 0]
              row:
                gap: 11
                align: top
                of:
                  - column:
                      gap: 1.5
                      of:
                        - heading: !t Who wins?
                        - !t The game ends after the turn in which someone fills every window, or when the Spellbook runs out.
                        - !t "Colour <b>1 star</b> for each window you filled, and add <b>{{ junior.match_stars }}</b> for each full tower whose symbols match. <b>Most stars wins.</b> If you tie, you all win."
                  - column:
                      gap: 1.5
                      of:
                        - heading: !t With older players
                        - !t Everyone shares the Spellbook, and plays on until an <b>older player</b> fills every tower.
                        - !t There are <b>two winners</b>, the junior with most stars and the older player with most points. Juniors are left out of the “most” contests. Castle full? Colour the flowers.
            - group:
                - tint: {fill: mist}
                - margin: [4, 3]
                  column:
                    gap: 2
                    of:
                      - heading: !t ["This castle wins {{ stars }} star", "This castle wins {{ stars }} stars"]
                        let: {stars: "{{ sum(example_stars) }}"}
                      - fit_in: [156, auto]
                        max_scale: 0.6
                        row:
                          align: top
                          of:
                            - for: colour, drawings, stars in zip(stripes, example_towers, example_stars)
                              scored_tower: {colour: "{{ colour }}", drawings: "{{ drawings }}", stars: "{{ stars }}"}
