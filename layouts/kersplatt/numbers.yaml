# How a number card shows its number: as a digit, dots, a word or a sum.
format: 1
include: [shared.yaml]

let:
  numbers: digits         # or dots, words, add, subtract, divide
  sum_key: ""             # chooses the sums; a kit makes it the game code
  with_sums: "{{ numbers in ['add', 'subtract', 'divide'] }}"
  number_words: [!t:number zero, !t:number one, !t:number two, !t:number three, !t:number four, !t:number five, !t:number six, !t:number seven, !t:number eight, !t:number nine]
  sum_sign: "{{ get(signs, numbers, '') }}"
  signs: {add: +, subtract: −, divide: !t:division ÷}
  # The sums that make each number, from 0: adding within 10, taking away within 20, and the first times tables.
  counted: "{{ range(max([9] + [card.number for card in cards if card.number]) + 1) }}"
  sum_pairs:
    add: "{{ [[[n - b, b] for b in (range(n + 1) if n < 4 else range(1, min(n, 10)))] for n in counted] }}"
    subtract: "{{ [[[n + b, b] for b in range(1, 7)] for n in counted] }}"
    divide: "{{ [[[n * b, b] for b in [2, 3, 4, 5, 10]] for n in counted] }}"
  sums: "{{ [[join([pair[0], sum_sign, pair[1]], ' ') for pair in pairs] for pairs in get(sum_pairs, numbers, [])] }}"
  # The places of a die's dots, counted across three rows of three.
  dice: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8], [0, 2, 3, 4, 5, 6, 8], [0, 1, 2, 3, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]

components:
  # A number that is not a digit, on a white plate 46 mm wide. Dots stand on a square one.
  number_plate:
    params: {colour: required, number: required}
    let:
      dotted: "{{ numbers == 'dots' and number < len(dice) }}"
      own_sums: "{{ shuffle(sums[number], join([sum_key, number], '/')) if with_sums else [] }}"
      words: >-
        {{ own_sums[index(colours, colour) % len(own_sums)] if with_sums
           else number_words[number] if numbers == 'words' and number < len(number_words) else number }}
    body:
      - rect: {size: ["{{ 27 if dotted else 46 }}", "{{ 27 if dotted else 21 }}"], radius: 5, fill: white, stroke: ink, stroke_width: 0.7}
      - {if: not dotted, text: {value: "{{ words }}", font: "{{ 'title' if with_sums else 'body' }}", weight: "{{ 800 if with_sums else 600 }}", pt: "{{ 46 if with_sums else 40 }}", max_size: [42.5, auto], wrap: false}}
      - for: place in dice[number] if dotted else []
        ellipse: {size: 5.8, fill: ink}
        at: ["{{ (place % 3 - 1) * 7.6 }}", "{{ (place // 3 - 1) * 7.6 }}"]
