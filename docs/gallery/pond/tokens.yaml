format: 1
include: [pond.yaml]
pieces:
  - for: clan in clans
    size: 36
    cut: hexagon
    copies: 4
    front:
      - rect: {size: bleed, fill: "{{ clan.dark }}"}
      - hexagon: {size: 31, fill: {stops: [white, "{{ clan.pale }}"], radial: true}}
      - image: {file: "builtin:blank/{{ clan.icon }}.svg", size: 21}
  - for: value in [1, 2, 5]
    size: 30
    cut: ellipse
    copies: 6
    front:
      - rect: {size: bleed, fill: "#f0a818"}
      - ellipse: {size: 21, fill: butter, stroke: "#b4480e"}
      - along:
          circle: {radius: 12.7}
          of:
            - {for: n in range(16), polygon: {size: 2.4, sides: 4, inner: 0.5, fill: ivory}}
      - text: {value: "{{ value }}", font: title, pt: 40, fill: "#8a3308", shadow: ivory}
