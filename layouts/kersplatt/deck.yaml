# The cards: one for each row of deck.csv. No type is under 15 pt, so that the rules can show them small.
format: 1
title: !t Kersplatt! cards
include: [numbers.yaml, pawn-parts.yaml]

let:
  deck_label: "{{ join([name for name in [set_label, sum_key] if name], ' · ') }}"
  panel: [56.5, 81.9]     # a poker card, less 3.5 mm all round

components:
  colour_name:
    params: {colour: required, width: required, align: centre}
    body:
      - text:
          value: "{{ upper(colour_name(colour)) }}"
          size: ["{{ width }}", auto]
          font: title
          weight: 800
          pt: 15
          min_pt: 5
          align: "{{ align }}"
          wrap: false

  # A background, cut to the frame.
  sunburst:
    params: {fill: required, rays: required, bang: false}
    body:
      - group:
          size: "{{ panel }}"
          clip: {rect: {size: "{{ panel }}", radius: 5}}
          of:
            - rect: {size: "{{ panel }}", fill: "{{ fill }}"}
            - {texture: {file: rays.svg, size: 104, tint: "{{ rays }}"}, opacity: 0.4}
            - {if: bang, image: {file: burst.svg, size: [78, 52], fit: stretch}}
      - rect: {size: "{{ panel }}", radius: 5, stroke: ink, stroke_width: 0.7}

  # A juggler with the number on its tummy, keeping that many pips in the air.
  juggler:
    params: {colour: required, number: required}
    body:
      - dough: {file: "juggler-{{ number % 2 + 1 }}.svg", colour: "{{ colour }}", size: [47, auto]}
        at: [0, 4.4]
      - image: {file: "face-{{ (number - 1) % 9 + 1 }}.svg", size: [19.6, auto]}
        at: [0, -8.2]
      - if: numbers == 'digits'
        numeral: {colour: "{{ colour }}", number: "{{ number }}", line: 0.44}
        scale: 1.22
        at: [0, 11.7]
      - {if: numbers != 'digits', number_plate: {colour: "{{ colour }}", number: "{{ number }}"}, at: [0, 12.4]}
      # Pips would give the answer away.
      - for: i in range(number if numbers == 'digits' else 0)
        let: {angle: "{{ (i - (number - 1) / 2) * min(22, 144 / max(number - 1, 1)) }}"}
        shape: {colour: "{{ colour }}", size: 7, fill: "{{ colour }}-bold", line: 0.4}
        at: ["{{ 22.5 * sin(angle) }}", "{{ -2.7 - 22 * cos(angle) }}"]
        rotate: "{{ angle / 2 }}"

  # A hero, with the number and that many pips below it.
  hero_and_number:
    params: {hero: required, colour: required, number: required}
    let: {across: "{{ max(2, ceil(sqrt(number))) }}"}
    body:
      - {sticker: {file: "{{ hero }}", colour: "{{ colour }}", size: [48, 42]}, at: [1.5, -7.5]}
      - {numeral: {colour: "{{ colour }}", number: "{{ number }}"}, at: [-16.2, 22.6], scale: 0.92}
      - at: [2.6, 22.8]
        column:
          of:
            - for: pips in reversed(chunks(range(number), across))
              row: [{for: pip in pips, shape: {colour: "{{ colour }}", size: "{{ min(7, 15.6 / across) }}", fill: "{{ colour }}-bold", line: 0.35}}]

  number_card:
    params: {colour: required, number: required}
    let:
      body: "{{ picture('juggler-' + str(number % 2 + 1)) }}"
      # A replaced juggler that has no head where the face goes is a figure of its own.
      is_figure: "{{ body and not (is_solid(body, 0.4, 0.22) and is_solid(body, 0.6, 0.22)) }}"
      hero: "{{ heroes[index(colours, colour)] or (body if is_figure else '') }}"
      written: "{{ numbers not in ['digits', 'dots'] }}"
    size: poker
    body:
      - sunburst: {fill: "{{ colour }}-pale", rays: "{{ colour }}-light"}
      # With no pips to show the colour, its pattern does.
      - if: ink_mode == 'mono' and numbers != 'digits'
        group: {size: [56.5, 38], clip: {rect: {size: [56.5, 38]}}, of: [pattern: {colour: "{{ colour }}", size: 84}, rect: {size: [56.5, 38], stroke: ink, stroke_width: 0.7}]}
        at: [0, -2.6]
      - {if: not hero, juggler: {colour: "{{ colour }}", number: "{{ number }}"}}
      - {if: hero and numbers == 'digits', hero_and_number: {hero: "{{ hero }}", colour: "{{ colour }}", number: "{{ number }}"}}
      - if: hero and numbers != 'digits'
        group:
          - {sticker: {file: "{{ hero }}", colour: "{{ colour }}", size: [40, "{{ 29 if written else 31 }}"]}, at: "{{ [0, -9.8] if written else [3, -15.2] }}"}
          - {number_plate: {colour: "{{ colour }}", number: "{{ number }}"}, at: [0, "{{ 14 if written else 12 }}"], scale: 0.85}
      # The corner is drawn again upside down, for the player opposite.
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        group:
          - {space: {colour: "{{ colour }}", number: "{{ number if numbers == 'digits' else None }}"}, scale: 0.62, at: [-19, -31.7]}
          - {if: not written, colour_name: {colour: "{{ colour }}", width: 32, align: right}, at: [8.5, -35]}
          - if: written
            row: {size: [34, auto], justify: start, of: [{number_text: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.5}]}
            at: [7.6, -34.2]
      - {if: written, colour_name: {colour: "{{ colour }}", width: 34, align: left}, at: [7.6, -27]}

  # The upper half of a two-colour card. The other half faces the player opposite.
  choice_half:
    params: {colour: required}
    let:
      half: M5 0H51.5A5 5 0 0 1 56.5 5V29C46 25 38 33.5 28.25 40.95S10.5 56.9 0 52.9V5A5 5 0 0 1 5 0Z
      hero: "{{ heroes[index(colours, colour)] }}"
    size: "{{ panel }}"
    body:
      - group:
          size: "{{ panel }}"
          clip: {path: {d: "{{ half }}", size: "{{ panel }}"}}
          of:
            - rect: {size: "{{ panel }}", fill: "{{ colour }}-light"}
            - {texture: {file: pattern-dots.svg, size: 150}, opacity: 0.55}
            - pattern: {colour: "{{ colour }}", size: 84}
      - path: {d: "{{ half }}", size: "{{ panel }}", stroke: ink, stroke_width: 0.7}
      - at: [13.6, -35]
        group:
          - rect: {size: [24.6, 7.2], radius: 3.6, fill: white, stroke: ink, stroke_width: 0.5}
          - colour_name: {colour: "{{ colour }}", width: 21.6}
      - {if: not hero, mascot: {colour: "{{ colour }}"}, at: [-10.4, -22], scale: 0.82}
      - {if: hero, sticker: {file: "{{ hero }}", colour: "{{ colour }}", size: [29, 34]}, at: [-12, -19]}
      - {if: hero, patch: {colour: "{{ colour }}", size: 17, line: 0.6}, at: [14, -22.3]}

  # A pawn whose face is its colour's shape.
  mascot:
    params: {colour: required}
    body:
      - dough: {file: mascot.svg, colour: "{{ colour }}", size: [46, auto]}
        at: [2.9, 1]
      - patch: {colour: "{{ colour }}", size: 24.5, line: 0.6}
      - {image: {file: face-1.svg, size: [13.6, auto]}, at: [0, 0.3]}

  choice_card:
    params: {colour: required, other: required}
    size: poker
    body:
      - choice_half: {colour: "{{ colour }}"}
      - {choice_half: {colour: "{{ other }}"}, rotate: 180}
      # A round badge, which widens for a longer word.
      - group:
          - ellipse: {size: 11.5, fill: white}
          - rect: {size: full, radius: 5.75, fill: white, stroke: ink, stroke_width: 0.7}
          - text: {value: !t OR, font: title, weight: 800, pt: 15, max_size: [16, auto], wrap: false}
            margin: [2, 0]

  kersplatt_card:
    params: {colour: required}
    size: poker
    body:
      - sunburst: {fill: purple, rays: purple-light, bang: true}
      - {flat_figure: {colour: rival, width: 47}, at: [0, 6.6]}
      - {hand: {width: 29}, at: [0.5, -11.8], rotate: 11}
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        group:
          - {space: {colour: "{{ colour }}"}, scale: 0.58, at: [-19.2, -31.9]}
          - text: {value: !t KERSPLATT!, font: title, weight: 800, pt: 18, fill: on-purple, max_size: [35, auto]}
            at: [7.2, -35.4]
          - text: {value: !t "or {{ upper(colour_name(colour)) }}", font: title, weight: 800, pt: 15, fill: on-purple, min_pt: 4, max_size: [35, auto]}
            at: [7.2, -29.8]

  # Heroes in rows, for the back. In mono, dots help to hide the front.
  hero_pattern:
    body:
      - rect: {size: bleed, fill: purple-light}
      - pattern: {colour: "{{ colours[0] }}", size: 104}
      - grid:
          columns: 5
          shape: hex
          gap: [2, 5]
          of:
            - for: i in range(35)
              figure: {pose: wave, colour: "{{ colours[i % len(colours)] }}", width: 19}

  card_back:
    let: {crowd: "{{ all(heroes) and not picture('back') }}"}
    size: bleed
    body:
      - {if: not crowd, image: {file: back.svg, size: bleed, fit: cover}}
      - {if: crowd, hero_pattern: {}}
      # In mono the splat is solid, or the name would be lost in the pattern.
      - title: {splat: "{{ 'ink' if ink_mode == 'mono' else 'purple' }}"}
        scale: 0.73
        rotate: -62

  # Tells one classroom set from another.
  set_mark:
    let: {width: "{{ 8.6 + 1.9 * len(str(set_number)) }}"}
    body:
      - rect: {size: ["{{ width }}", 4.4], radius: 2.2, fill: white, stroke: ink, stroke_width: 0.3}
      - text: {value: !t "Set {{ set_number }}", pt: 8.7, weight: 600, max_size: ["{{ width - 1 }}", auto]}

  card_face:
    params: {card: required}
    let:
      kinds: [number, choice, kersplatt]
      kind: "{{ kinds[index(kinds, card.kind)] }}"  # add a new kind of card to `kinds`, and draw it below
    body:
      - if: kind == 'number'
        number_card: {colour: "{{ card.colour }}", number: "{{ card.number }}"}
      - if: kind == 'choice'
        choice_card: {colour: "{{ card.colour }}", other: "{{ card.colour2 }}"}
      - if: kind == 'kersplatt'
        kersplatt_card: {colour: "{{ card.colour }}"}

pieces:
  - for: card in cards
    let:
      # A hero's number stands where the set's mark usually goes.
      crowded: "{{ card.kind == 'number' and heroes[index(colours, card.colour)] }}"
    size: poker
    label: "{{ deck_label }}"
    front:
      - card_face: {card: "{{ card }}"}
      - if: set_number > 0
        set_mark: {}
        at: "{{ [-24.6, -14] if numbers != 'digits' and card.kind == 'number' else [24.6, 17] if crowded else [-24.6, 25] }}"
        rotate: -90
    back:
      - card_back: {}

  # Paper pawns, in the room that is left on the last sheet.
  - filler: true
    copies: 8
    size: poker
    label: "{{ deck_label }}"
    front:
      - rotate: -90
        column:
          gap: 1
          of:
            - row: [{for: colour in colours, paper_pawn: {colour: "{{ colour }}"}}]
              fit_in: [82, 46]
            - text: {rich: !t "<b>Spare paper pawns:</b><br>cut them out, and fold on the dashes.", size: [76, 9.4], pt: 10}
