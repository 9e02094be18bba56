# The rules, on one page, with the four frogs to cut from its foot.
format: 1
title: Hopscoff! rules
include: [shared.yaml]
print: {mode: page}

components:
  # A rounded box with its heading on a tab.
  panel:
    params: {heading: required, size: required, ground: required, tab: 38}
    size: "{{ size }}"
    body:
      - rect: {size: "{{ size }}", radius: 5, fill: "{{ ground }}", stroke: ink, stroke_width: 0.45}
      - group:
          - rect: {size: ["{{ tab }}", 8.5], radius: 4.25, fill: letters, stroke: ink, stroke_width: 0.45}
          - text: {value: "{{ heading }}", font: title, pt: 15, max_size: ["{{ tab - 5 }}", auto]}
        anchor: top-left
        at: [5, -4.25]

  words:
    params: {say: required, size: required}
    body:
      - text: {rich: "{{ markup(say) }}", size: "{{ size }}", pt: 10.5, min_pt: 7, leading: 1.35, align: left, valign: top}

  get_ready:
    body:
      - panel: {heading: 1  Get ready, size: [196, 41], ground: cream}
      - words:
          size: [102, 30]
          say: |-
            <b>Cut out</b> the 36 cards, and the frogs below.
            <b>Choose a frog</b> each. Stand it on any empty pad.
            <b>Lay three cards marked 1</b> face up: the <b>menu</b>.
            <b>Shuffle the rest</b> into a pile, numbers down.
            The youngest starts. Play passes to the left.
        anchor: top-left
        at: [5, 9]
      - row:
          gap: 0.5
          of:
            - for: snack in ['snail', 'berry', 'fly']
              card_face: {snack: "{{ snack }}", hops: 1}
              scale: 0.58
        anchor: right
        at: [-4, 0]

  take_a_turn:
    body:
      - panel: {heading: 2  Hop and scoff, size: [196, 74], ground: water, tab: 48}
      - words:
          size: [186, 17]
          say: |-
            <b>Pick a card from the menu.</b> Hop <b>exactly</b> its number of pads, in <b>one straight line</b>, to land on its snack: <icon fly> <icon worm> <icon snail> or <icon berry>. Yum! Keep the card, and turn over a new one to fill the menu.
            Which card is worth most? Where will it leave you? What will it leave for the next frog?
        anchor: top-left
        at: [5, 7.5]
      # An example: three hops along a line of pads win the three flies.
      - group:
          size: [112, 42]
          of:
            - path: {d: M0 0H87, stroke: ripple, stroke_width: 1, dash: [0.1, 1.6]}
              at: [0, 9]
            - for: i, holds in enumerate(['worm', 'snail', 'fly'])
              group:
                size: 23
                of:
                  - pad: {holds: "{{ holds }}", size: 23, turn: 150}
                  - path: {d: M0 9Q11.5 -5 23 9M19.4 8L23 9L22.7 5.3, size: [23, 9], stroke: ink, stroke_width: 0.7}
                    at: [-14.5, -17.5]
                  - text: {value: "{{ i + 1 }}", font: title, pt: 18, max_size: [8, auto]}
                    at: [-14.5, -24]
              at: ["{{ 29 * i - 14.5 }}", 9]
            - image: {file: pad.svg, size: 23}
              at: [-43.5, 9]
            - hatted_frog: {hat: party, size: 20}
              at: [-43.5, 5]
        anchor: bottom-left
        at: [6, -4]
      - text: {value: wins, font: title, pt: 20, fill: heading, max_size: [19, auto]}
        anchor: bottom-right
        at: [-50, -11]
      - card_face: {snack: fly, hops: 3}
        scale: 0.72
        rotate: 6
        anchor: bottom-right
        at: [-9, -2]

  who_wins:
    body:
      - panel: {heading: "3  Who wins?", size: [74, 37], ground: pad, tab: 40}
      - words:
          size: [65, 27]
          say: |-
            When the pile runs out, play on until the menu is empty.
            <b>Count the snacks on your cards.</b> The frog with the most wins. Frogs that tie share the win.
        anchor: top-left
        at: [5, 7.5]

  what_if:
    body:
      - panel: {heading: "What if…?", size: [118, 37], ground: petal, tab: 34}
      - words:
          size: [109, 27]
          say: |-
            <b>I land on the lily?</b> <icon lily> counts as any snack.
            <b>A frog is in my way?</b> Hop over it, counting its pad. You may not land on it.
            <b>I can’t win a card?</b> Splash! Swim to any empty pad. Put one menu card out of the game, and turn over a new one.
        anchor: top-left
        at: [5, 7.5]

  # One frog to cut out. Folded on the dashes it stands like a tent, with a face on each side.
  standee:
    params: {hat: required, ground: required}
    body:
      - rect: {size: [49, 24], fill: "{{ ground }}", stroke: ink, stroke_width: 0.3}
      - path: {d: M0 0V24, stroke: ink, stroke_width: 0.3, dash: [1.2, 1.2]}
      - for: side in [-1, 1]
        hatted_frog: {hat: "{{ hat }}", size: 17}
        rotate: "{{ -90 * side }}"
        at: ["{{ 11.8 * side }}", 0]

pieces:
  - size: [197, 246] # fits both A4 and Letter
    front:
      - column:
          size: [197, 245]
          justify: spread
          of:
            - group:
                size: [196, 32]
                of:
                  - logo: {pt: 49}
                    anchor: left
                    at: [1, 1]
                  - column:
                      align: left
                      gap: 1
                      of:
                        - text: {value: Be the fullest frog in the pond!, font: title, pt: 16, fill: heading, max_size: [84, auto]}
                        - text: {value: Count your hops and scoff the snacks., pt: 10.5, max_size: [84, auto]}
                        - text: {value: 2 to 4 players · Ages 5 and up · 10 minutes, pt: 10, bold: true, max_size: [84, auto]}
                    anchor: left
                    at: [84, 0]
                  - hatted_frog: {hat: crown, size: 26}
                    anchor: right
            - get_ready: {}
            - take_a_turn: {}
            - row: {gap: 4, of: [{who_wins: {}}, {what_if: {}}]}
            - column:
                gap: 2
                of:
                  - text: {rich: "<b>Your frogs.</b> Cut on the solid lines. Fold on the dashes, and stand them up like tents.", pt: 10, max_size: [196, auto]}
                  - row:
                      - for: hat, snack in zip(['party', 'top', 'crown', 'bow'], snacks)
                        standee: {hat: "{{ hat }}", ground: "{{ snack }}-pale"}
