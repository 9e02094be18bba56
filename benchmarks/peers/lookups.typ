#set page(paper: "a4", margin: (x: 9.75mm, top: 13.4mm, bottom: 10mm))
#set text(font: "Lexend", fallback: false, size: 12pt)

#let cards = csv("cards.csv").slice(1)
#let numbers = cards.map(card => card.slice(0, 2)).to-dict()

#for sheet in cards.chunks(9) {
  page(for (n, (name, _, beats)) in sheet.enumerate() {
    let (x, y) = (calc.rem(n, 3) * 63.5mm, calc.quo(n, 3) * 88.9mm)
    place(top + center, dx: x - 63.5mm, dy: y + 22mm, text(18pt, name))
    place(top + center, dx: x - 63.5mm, dy: y + 43mm)[Beats number #numbers.at(beats)]
  })
}
