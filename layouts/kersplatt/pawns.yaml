# Paper pawns for every seat, with spares for those that get squashed.
format: 1
title: !t Kersplatt! pawns
include: [pawn-parts.yaml, rules-parts.yaml]
print: {mode: page, cuts: "{{ len(seats) + each + 2 }}"}

let:
  each: 11
  poses: [wave, cheer, runner, scared]

pieces:
  - size: "{{ sheet }}"
    label: "{{ set_label }}"
    front:
      - flow:
          gap: 2.5
          max_gap: 14
          of:
            - row:
                gap: 3
                align: top
                widths: [50, full, full, full]
                of:
                  - column: [{title: {}, scale: 0.42}, heading: {words: !t Paper pawns, pt: 18, align: centre}]
                  - paper_step: {step: cut, say: !t "Cut out the strips. Stack them, then cut along the solid lines."}
                  - paper_step: {step: fold, say: !t "Fold on the dashes. Stand {{ pawns }} on your START. The rest are spares."}
                  - paper_step: {step: slap, say: !t "Squashed? Leave it flat across the path, and stand a spare on START."}
            - column:
                - for: seat in seats
                  row: [{for: i in range(each), paper_pawn: {colour: "{{ seat.colour }}", pose: "{{ poses[i % len(poses)] }}"}}]
            - row:
                gap: 3
                of:
                  - {scrap: {}, rotate: -12}
                  - text: {rich: !t "<b>No spares left?</b> Take back a flat pawn, and leave a scrap of paper on its space.", pt: 10, max_size: [175, auto]}
