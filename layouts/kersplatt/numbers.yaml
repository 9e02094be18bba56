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
  # A card's number as a sum or a word. 6 and 9 stand on a line.
  number_text:
    params: {colour: required, number: required}
    let:
      own_sums: "{{ shuffle(sums[number], join([sum_key, number], '/')) if with_sums else [] }}"
      word: "{{ number_words[number] if numbers == 'words' and number < len(number_words) else number }}"
    body:
      - {if: not with_sums, text: {value: "{{ word }}", weight: 600, pt: 40, max_size: [42.5, auto], wrap: false}}
      - if: with_sums
        row:
          gap: 3
          of:
            - for: part in split(own_sums[index(colours, colour) % len(own_sums)], ' ')
              group:
                - text: {value: "{{ part }}", font: title, weight: 800, pt: 46, max_size: [30, auto], wrap: false}
                - {if: "part in ['6', '9']", rect: {size: [7.6, 1.4], radius: 0.7, fill: ink}, at: [0, 7.2]}

  # A number that is not a digit, on a white plate 46 mm wide. Dots stand on a square one.
  number_plate:
    params: {colour: required, number: required}
    let: {dotted: "{{ numbers == 'dots' and number < len(dice) }}"}
    body:
      - rect: {size: ["{{ 27 if dotted else 46 }}", "{{ 27 if dotted else 21 }}"], radius: 5, fill: white, stroke: ink, stroke_width: 0.7}
      - {if: not dotted, number_text: {colour: "{{ colour }}", number: "{{ number }}"}, fit_in: [42.5, auto], max_scale: 1}
      - for: place in dice[number] if dotted else []
        ellipse: {size: 5.8, fill: ink}
        at: ["{{ (place % 3 - 1) * 7.6 }}", "{{ (place // 3 - 1) * 7.6 }}"]
