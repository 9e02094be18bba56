#set page(paper: "a4", margin: (x: 6.5mm, top: 6.5mm, bottom: 19mm), columns: 2, numbering: "1")
#set text(font: "Lexend", fallback: false, size: 10pt)
#set par(leading: 0.6em)
#set table(stroke: (x: none, y: 0.25pt), inset: 1.5mm)

#for (title, opening, step) in csv("cards.csv").slice(1) {
  heading(title)
  par(opening)
  list(..range(5).map(n => [#n #step]))
  table(columns: (1fr, 1fr), table.header[Roll][Result], ..range(13).map(n => ([#n], [#title #n])).flatten())
}
