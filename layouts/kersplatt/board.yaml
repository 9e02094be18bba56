# The board. Its spaces come from track.csv and lanes.csv; this file says where they lie.
# Positions are measured from the middle of the board, and so are paths that have `size: 0`.
# Sheets are joined on the two centre lines, so keep words, numerals and faces off them.
format: 1
title: !t Kersplatt! board
include: [board-parts.yaml]

let:
  players: []
  # The seat that each player takes. Two sit opposite.
  seated: "{{ [0, len(seats) // 2] if len(players) == 2 else range(len(players)) }}"
  sizes: [standard, one-sheet, large]
  board_scale: "{{ [1, 0.686, 1.32][index(sizes, board)] }}"
  ring_holds: 36          # spaces at full size; any more are drawn smaller
  lane_holds: 3
  # The ring, clockwise from the first seat's first space. The pots stand a quarter of it apart.
  ring: >-
    M-42 -63 C-30 -65 -20 -61 -8 -63 C12 -66 11 -80 16 -93 C22 -110 40 -112 53 -107
    C66 -102 73 -102 86 -107 C103 -113 118 -107 121 -90 C124 -72 128 -59 146 -57
    C167 -54 172 -33 165 -16 C160 -4 160 7 165 19 C172 37 165 57 146 59 C128 61 122 52 104 52
    C84 52 72 59 42 63 C30 65 20 61 8 63 C-12 66 -11 80 -16 93 C-22 110 -40 112 -53 107
    C-66 102 -73 102 -86 107 C-103 113 -118 107 -121 90 C-124 72 -128 59 -146 57
    C-167 54 -172 33 -165 16 C-160 4 -160 -7 -165 -19 C-172 -37 -165 -57 -146 -59
    C-128 -61 -122 -52 -104 -52 C-84 -52 -72 -59 -42 -63 Z
  # The ring spaces, counted from 0, whose arrow has more room on the inner side of the road.
  inner_arrows: [0, 1, 8, 11, 18, 19, 26, 29]
  # One for each seat, in order: its pot and house, the arrow out of the pot, and the
  # lane, which runs from the seat's last ring space to the wall of the house.
  # `lane_arrows` says how far along it the arrow in and the arrow HOME lie.
  corners:
    - pot: [-25, -101.8]
      way_out: M-38 -99 C-53 -101 -54 -89 -48 -78.6
      lane: M-69 -64 C-69 -78 -68 -90 -78 -100 C-88 -110 -104 -110 -118 -103 C-130 -98 -138 -92 -151 -90
      lane_arrows: [0.1, 0.895]
      house: [-161, -100.5]
    - pot: [161, -101.8]
      way_out: M166 -83 C166 -75 163 -71.5 158.5 -68
      lane: M117 -71 C108 -69 100 -70 90 -71 C68 -74 54 -66 54 -48 C54 -30 66 -21 85 -19
      lane_arrows: [0.09, 0.905]
      house: [100, -31]
    - pot: [25, 101.8]
      way_out: M36 108 C53 109 55 91 48 78.6
      lane: M69 64 C69 78 68 90 78 100 C88 110 104 108 119 105 C131 103 140 108 153 111
      lane_arrows: [0.1, 0.895]
      house: [163, 100]
    - pot: [-164, 101.8]
      way_out: M-150 96 C-142 94 -143.5 83 -145 73.6
      lane: M-117 71 C-108 69 -100 71 -90 73 C-70 77 -50 74 -51 56 C-52 41 -66 42 -85 43
      lane_arrows: [0.09, 0.915]
      house: [-100, 31]

components:
  # The table top, and the island inside the ring.
  ground:
    let: {whole: ["{{ 370 + 2 * piece.bleed }}", "{{ 254 + 2 * piece.bleed }}"]}
    size: [370, 254]
    body:
      - group:
          size: "{{ whole }}"
          clip: {rect: {size: "{{ whole }}", radius: "{{ 0 if piece.bleed else 8 }}"}}
          of:
            - if: picture('background')
              image: {file: "{{ picture('background') }}", size: "{{ whole }}", fit: cover}
              opacity: "{{ 1 if ink_mode == 'colour' else 0.35 }}"
            - if: not picture('background')
              group:
                - rect: {size: "{{ whole }}", fill: sky}
                - path: {d: "{{ ring }}", size: 0, fill: lilac}
                - {texture: {file: pattern-dots.svg, size: "{{ whole[0] }}"}, opacity: 0.55}

  # The ring from one seat's first space to the next seat's, with an arrow after every space.
  # However many spaces the tables put there, they share out the road between the two pots.
  stretch:
    params: {seat: required}
    let:
      is_last: "{{ seat + 1 == len(seats) }}"
      first: "{{ seats[seat].start }}"
      count: "{{ (seats[0].start + len(track) if is_last else seats[seat + 1].start) - first }}"
      begin: "{{ seat / len(corners) }}"
      share: "{{ 1 - begin if is_last else 1 / len(corners) }}"
      # The last space always lies at the mouth of the next seat's lane.
      step: "{{ (share - 1 / ring_holds) / max(count - 1, 1) }}"
    body:
      - along:
          d: "{{ ring }}"
          size: 0
          turn: false
          stops: "{{ [begin + step * i for i in range(count)] }}"
          of:
            - for: i in range(first, first + count)
              let: {place: "{{ track[i % len(track)] }}"}
              space: {colour: "{{ place.colour }}", number: "{{ place.number }}", blob: "{{ i }}"}
              scale: "{{ 0.98 * min(1, step * ring_holds) }}"
      - along:
          d: "{{ ring }}"
          size: 0
          stops: "{{ [min(1, begin + step * (i + 0.5)) for i in range(count)] }}"
          of: [{for: "i in range(first, first + count)", signpost: {inner: "{{ i in inner_arrows }}"}}]

  # A lane's paving, which swells round each of its spaces: first its outline, then its colour.
  # In mono it has a heavy kerb, unlike the ring.
  lane_road:
    params: {colour: required, d: required, stops: required}
    body:
      - for: paint, edge in [['ink', 3.6 if ink_mode == 'mono' else 1.2], [colour + '-light', 0]]
        group:
          - path: {d: "{{ d }}", size: 0, stroke: "{{ paint }}", stroke_width: "{{ 21 + edge }}", cap: butt}
          - along:
              d: "{{ d }}"
              size: 0
              stops: "{{ stops }}"
              of: [{for: stop in stops, ellipse: {size: "{{ 29 + edge }}", fill: "{{ paint }}"}}]

  # A lane's spaces, with an arrow in and an arrow HOME. In mono its owner's shape stands between them.
  lane_spaces:
    params: {colour: required, d: required, lane: required, arrows: required}
    let: {gaps: "{{ len(lane) + 1 }}"}
    body:
      - along:
          d: "{{ d }}"
          size: 0
          turn: false
          stops: "{{ [i / gaps for i in range(1, gaps)] }}"
          of:
            - for: i, place in enumerate(lane)
              space: {colour: "{{ place.colour }}", number: "{{ place.number }}", blob: "{{ i }}"}
              scale: "{{ min(1, (lane_holds + 1) / gaps) }}"
      - along:
          d: "{{ d }}"
          size: 0
          stops: "{{ arrows }}"
          of: [{lane_arrow: {owner: "{{ colour }}"}}, {lane_arrow: {}, scale: 0.85}]
      - if: ink_mode == 'mono'
        along:
          d: "{{ d }}"
          size: 0
          stops: "{{ [(i + 0.5) / gaps for i in range(1, gaps - 1)] + arrows[1:] }}"
          of: [{for: "i in range(1, gaps)", owner_marks: {colour: "{{ colour }}", size: 4.4}}]

  playing_board:
    size: [370, 254]
    body:
      - ground: {}
      - scenery: {}
      - for: seat, corner in zip(seats, corners)
        let: {count: "{{ len([place for place in lanes if place.seat == seat.colour]) }}"}
        lane_road:
          colour: "{{ seat.colour }}"
          d: "{{ corner.lane }}"
          stops: "{{ [i / (count + 1) for i in range(1, count + 1)] }}"
      - path: {d: "{{ ring }}", size: 0, stroke: ink, stroke_width: 30.4}
      - path: {d: "{{ ring }}", size: 0, stroke: white, stroke_width: 29.2}
      - for: seat in range(len(seats))
        stretch: {seat: "{{ seat }}"}
      - for: nth, seat, corner in zip(range(len(seats)), seats, corners)
        group:
          - {house: {colour: "{{ seat.colour }}", owner: "{{ players[index(seated, nth)].name if nth in seated else '' }}"}, at: "{{ corner.house }}"}
          - lane_spaces:
              colour: "{{ seat.colour }}"
              d: "{{ corner.lane }}"
              arrows: "{{ corner.lane_arrows }}"
              lane: "{{ [place for place in lanes if place.seat == seat.colour] }}"
          - arrow: {d: "{{ corner.way_out }}", colour: "{{ seat.colour }}"}
          - {pot: {colour: "{{ seat.colour }}", wide: "{{ board == 'one-sheet' }}"}, at: "{{ corner.pot }}", scale: 0.95}
      - {if: board != 'one-sheet' and draw_from == 'deck', deck_place: {apart: "{{ 18 if board == 'large' else 0 }}"}}
      - {if: board == 'one-sheet' and draw_from == 'deck', deck_note: {}}
      - {if: board == 'one-sheet' and draw_from != 'deck', turn_note: {}}
      - {if: board != 'one-sheet' and draw_from != 'deck', onlookers: {}}

pieces:
  - size: [370, 254]
    scale: "{{ board_scale }}"
    label: "{{ set_label }}"
    front:
      - playing_board: {}

print: {mode: tile, overlap: 10, max_sheets: "{{ [2, 1, 4][index(sizes, board)] }}"}
