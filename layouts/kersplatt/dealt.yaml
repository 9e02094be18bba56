# The cards in the order that a game code deals them, reshuffled for as long as a game should last.
format: 1
include: [deck.yaml]

let:
  code: SAMPLE-24
  sum_key: "{{ code }}"
data:
  draws:
    source: kersplatt.draws
    with: {cards: "{{ cards }}", code: "{{ code }}", turns: "{{ finish_within }}"}

components:
  code_plate:
    size: [40, 12]
    body:
      - rect: {size: full, radius: 3, fill: white, stroke: ink, stroke_width: 0.45}
      - {text: {value: !t Game code, size: [36, 3.8], pt: 8, wrap: false}, at: [0, -3.4]}
      - {text: {value: "{{ code }}", size: [37, 6.6], pt: 13, min_pt: 6, weight: 600, break_words: true}, at: [0, 1.9]}
