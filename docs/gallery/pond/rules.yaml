format: 1
include: [pond.yaml]
print: {mode: page}
components:
  heading:
    params: {words: required}
    body:
      - {heading: {value: "{{ words }}", fill: deep, pt: 18}, margin: [2, 0, 0, 0]}
pieces:
  - size: [148, 152]
    front:
      - {rect: {size: full, radius: 5, fill: ivory, stroke: deep, stroke_width: 1}, margin: 3}
      - {image: {file: reeds.svg, size: 22}, anchor: bottom-left, at: [6, -6]}
      - margin: 9
        flow:
          columns: 2
          gap: 2.5
          of:
            - paging: span
              group:
                - rect: {size: [full, 42], radius: 4, fill: {stops: ["#d9f1ff", "#8fd3ff"]}}
                - {banner: {words: Pond Duel, pt: 28, fill: butter}, scale: 1.2, at: [0, 2]}
                - {image: {file: frog.svg, size: 28}, at: [-48, 3]}
                - {image: {file: snail.svg, size: 28}, at: [48, 3], scale: [-1, 1]}
            - heading: Get ready
            - Shuffle the cards and deal <b>five</b> each. Heap the coins where everyone can reach.
            - heading: Fight a duel
            - list:
                marker:
                  - ellipse: {size: 5, fill: deep}
                  - text: {value: "{{ nth }}", pt: 9, bold: true, fill: white}
                indent: 8
                gap: 2
                of:
                  - In turn, play a card and do what it says.
                  - The face-up card with the most power takes a tile of its clan. In a tie, nobody does.
                  - Everyone draws a card.
            - heading: Win the pond
            - Be first to hold <icon drop>, <icon sun> and <icon leaf>. Ten coins buy any tile.
            - heading: Keywords
            - table:
                widths: [22, full]
                of:
                  - for: key in keywords
                    row: ["<icon {{ key.icon }}> <b>{{ key.word }}</b>", "{{ capital(key.reminder) }}."]
            - group:
                - rect: {size: full, radius: 3, fill: butter}
                - margin: 3
                  row:
                    gap: 3
                    of:
                      - image: {file: worm.svg, size: 16}
                      - <b>New to the pond?</b> Ignore the words, and play on power alone.
