format: 1
let:
  code: SAMPLE                  # the kit replaces these two
  players: [{name: Ada, number: 1}, {name: Zoë, number: 2}]
  colours: ["#c2255c", "#14508f", "#0b6b4d"]
  pictures: [
    [frog, hopscoff/frog], [snail, hopscoff/snail], [worm, hopscoff/worm], [fly, hopscoff/fly],
    [berry, hopscoff/berry], [lily, hopscoff/lily], [sun, blank/sun], [leaf, blank/leaf], [rain, blank/drop],
    [moon, kingdom/sky-moon], [cat, kingdom/special-kitty], [rainbow, kingdom/special-wild]]
components:
  square:
    params: {picture: required}
    body:
      - rect: {size: 27, radius: 3, fill: white}
      - {image: {file: "builtin:{{ picture[1] }}.svg", size: 17}, at: [0, -3]}
      - {text: {value: "{{ picture[0] }}", size: [25, 6], pt: 12}, at: [0, 9.3]}
pieces:
  - for: player in players
    let:
      mine: "{{ shuffle(pictures, join([code, player.number], '/'))[:9] }}"
      colour: "{{ colours[(player.number - 1) % 3] }}"
    size: [95, 125]
    front:
      - rect: {size: bleed, fill: "{{ colour }}"}
      - text: {value: BINGO, font: title, pt: 44, tracking: 0.12, fill: "#ffd95e", shadow: ink}
        at: [0, -50]
      - at: [0, 3]
        grid:
          columns: 3
          gap: 2
          of:
            - {for: picture in mine, square: {picture: "{{ picture }}"}}
      - text: {value: "{{ player.name }}", size: [85, 10], font: title, pt: 22, fill: white}
        at: [0, 53.5]
  - for: picture in pictures    # for the caller to draw from a hat
    size: 45
    front:
      - {square: {picture: "{{ picture }}"}, scale: 1.4}
