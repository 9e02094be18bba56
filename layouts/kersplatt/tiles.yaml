# The cards in small, for the draw sheet, and what each kind lets you do.
format: 1
include: [numbers.yaml]

let:
  tile: [17.8, 14.6]
  samples:
    - {kind: number, colour: "{{ track[4].colour }}", number: "{{ track[2].number }}"}
    - {kind: choice, colour: "{{ colours[0] }}", colour2: "{{ colours[-1] }}"}
    - {kind: kersplatt, colour: "{{ colours[2] }}"}
  kind_names: {number: !t Number, choice: !t Two colours, kersplatt: !t KERSPLATT!}
  reminders:
    number: >-
      {{ t('<b>Choose</b> its colour or its answer. Go to the next empty space with it.') if with_sums
         else t('<b>Choose</b> its colour or its number. Go to the next empty space with it.') }}
    choice: !t <b>Choose</b> one colour. Go to its next empty space.
    kersplatt: !t Go to the colour in its corner, <b>or squash</b> the first rival on the path after your START.

components:
  tile_ground:
    params: {colour: required, clip: M0 0H17.8V14.6H0Z}
    body:
      - group:
          size: "{{ tile }}"
          clip: {path: {d: "{{ clip }}", size: "{{ tile }}"}}
          of:
            - rect: {size: "{{ tile }}", radius: 2.6, fill: "{{ colour }}"}
            - {group: {size: "{{ tile }}", clip: {rect: {size: "{{ tile }}", radius: 2.6}}, of: [pattern: {colour: "{{ colour }}", size: 40}]}, if: ink_mode == 'mono'}

  # Where the tile prints pale, its shape is solid. In mono it is white, as on the board.
  tile_shape:
    params: {colour: required, size: required}
    body:
      - {if: ink_mode == 'saver', shape: {colour: "{{ colour }}", size: "{{ size }}", fill: "{{ colour }}-bold", line: 0.3}}
      - {if: ink_mode != 'saver', patch: {colour: "{{ colour }}", size: "{{ size }}", line: 0.3}}

  number_tile:
    params: {colour: required, number: required}
    body:
      - tile_ground: {colour: "{{ colour }}"}
      - {if: numbers == 'digits', numeral: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.64}
      - if: numbers == 'dots'
        group:
          - {number_plate: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.37, at: [3, 1.4]}
          - {tile_shape: {colour: "{{ colour }}", size: 7}, at: [-5.2, -3.4]}
      - if: numbers not in ['digits', 'dots']
        group:
          - {tile_shape: {colour: "{{ colour }}", size: 7}, at: [0, -3.8]}
          - {number_plate: {colour: "{{ colour }}", number: "{{ number }}"}, scale: 0.365, at: [0, 3]}

  choice_tile:
    params: {colour: required, other: required}
    body:
      - tile_ground: {colour: "{{ colour }}"}
      - tile_ground: {colour: "{{ other }}", clip: M13.4 0H17.8V14.6H4.4Z}
      - path: {d: M13.4 0L4.4 14.6, size: "{{ tile }}", stroke: ink, stroke_width: 0.4}
      - {tile_shape: {colour: "{{ colour }}", size: 8.4}, at: [-4.2, -2.4]}
      - {tile_shape: {colour: "{{ other }}", size: 8.4}, at: [4.2, 2.4]}

  kersplatt_tile:
    params: {colour: required}
    body:
      - rect: {size: "{{ tile }}", radius: 2.6, fill: "{{ 'ink' if ink_mode == 'mono' else 'purple' }}"}
      - {image: {file: burst.svg, size: [15.6, 12.4], fit: stretch}, at: [-0.8, -0.8]}
      - {hand: {width: 10.6}, at: [-1.4, -2], rotate: 11}
      - {ellipse: {size: 8, fill: "{{ colour }}", stroke: ink}, at: [4.4, 2.8]}
      - {tile_shape: {colour: "{{ colour }}", size: 6.6}, at: [4.4, 2.8]}

  card_tile:
    params: {card: required}
    size: "{{ tile }}"
    body:
      - {if: card.kind == 'number', number_tile: {colour: "{{ card.colour }}", number: "{{ card.number }}"}}
      - {if: card.kind == 'choice', choice_tile: {colour: "{{ card.colour }}", other: "{{ card.colour2 }}"}}
      - {if: card.kind == 'kersplatt', kersplatt_tile: {colour: "{{ card.colour }}"}}
      - if: card.kind == 'number' and ink_mode == 'saver'
        rect: {size: [16.8, 13.6], radius: 2.1, stroke: "{{ card.colour }}-bold", stroke_width: 0.7}
      - rect: {size: "{{ tile }}", radius: 2.6, stroke: ink, stroke_width: 0.4}
