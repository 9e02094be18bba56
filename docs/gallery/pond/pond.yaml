format: 1
art: builtin:hopscoff
data:
  keywords: keywords.csv
  clans:
    rows:
      - {id: water, icon: drop, dark: "#14508f", pale: "#8fd3ff"}
      - {id: bank, icon: sun, dark: "#b4480e", pale: "#ffd95e"}
      - {id: reeds, icon: leaf, dark: "#0b6b4d", pale: "#a9e88a"}
palette:
  ivory: "#fffaf0"
  butter: "#ffd95e"
  deep: "#14508f"
icons:
  drop: builtin:blank/drop.svg
  sun: builtin:blank/sun.svg
  leaf: builtin:blank/leaf.svg
components:
  rays:
    params: {size: required, opacity: 0.5}
    body:
      - image: {file: builtin:kersplatt/rays.svg, size: "{{ size }}", tint: white}
        opacity: "{{ opacity }}"
  banner:                       # a title on an arch
    params: {words: required, pt: 19, fill: white}
    body:
      - text:
          value: "{{ words }}"
          path: M0 5Q24 -3 48 5
          font: title
          pt: "{{ pt }}"
          fill: "{{ fill }}"
          stroke: ink
          stroke_width: 0.55
          shadow: ink
