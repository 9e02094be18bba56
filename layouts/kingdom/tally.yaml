# A sheet for settling the "most" contests aloud, when too many play to compare playmats.
format: 1
title: !t Sparkle*Kingdom tally sheet
include: [cards.yaml, rules-parts.yaml]
print: {mode: page}

components:
  # A contest's name, a box for the highest count, a line for who has it, and what they score.
  contest:
    params: {name: required, prize: required, symbol: "", colour: "", picture: ""}
    body:
      - margin: [3, 1.5]
        row:
          gap: 3
          widths: [11, 30, 24, full, 32]
          of:
            - group:
                size: 11
                of:
                  - {if: symbol, plain_symbol: {symbol: "{{ symbol }}", size: 11}}
                  - {if: picture, image: {file: "{{ picture }}", size: 11}}
                  - {if: colour, colour_chip: {colour: "{{ colour }}", size: 9}}
            - text: {value: "{{ name }}", size: [30, 11], font: title, pt: 15, leading: 0.9, align: left}
            - rect: {size: [20, 10.5], radius: 2.4, fill: white, stroke: pencil}
            - rect: {size: [full, 10.5], radius: 2.4, fill: white, stroke: pencil}
            - text: {value: "{{ prize }}", size: [32, 11], font: title, pt: 13, leading: 0.9, fill: berry}

pieces:
  - size: [197, "{{ page.height }}"]
    front:
      - flow:
          gap: 3
          max_gap: 6
          of:
            - masthead: {words: !t "Who has the most?", badge: !t Tally sheet}
            - margin: [4, 0]
              list:
                gap: 2.2
                indent: 8
                marker: {step_number: {number: "{{ nth }}"}}
                of:
                  - !t <b>Everyone counts</b> their symbols, colours and circled Doubles, and writes the counts on their playmat.
                  - !t <b>Call out one contest.</b> All who have at least one put a hand up. Ask “Who has at least two? At least three?” and go on until the last hands come down.
                  - !t <b>Those who lasted longest all score.</b> Write down their count and their names. For totals, just ask; the rules break a tie.
            - table:
                gap: 1
                behind: {row_tint: {nth: "{{ nth }}"}}
                of:
                  - paging: header
                    margin: [3, 0]
                    row:
                      align: bottom
                      widths: [44, 24, full, 32]
                      of: [heading: !t Contest, column_title: !t Highest, column_title: !t Who has it, column_title: !t They score]
                  - for: symbol in symbols
                    contest: {name: "{{ capital(symbol_names[symbol]) }}", symbol: "{{ symbol }}", prize: "+{{ points.most_symbol }}"}
                  - for: colour in colours
                    contest: {name: "{{ capital(colour_name(colour)) }}", colour: "{{ colour }}", prize: "+{{ points.most_colour }}"}
                  - contest: {name: !t Doubles, picture: rules-double.svg, prize: !t Their Doubles again}
                  - contest: {name: !t Total score, picture: card-castle.svg, prize: !t The winner!}
