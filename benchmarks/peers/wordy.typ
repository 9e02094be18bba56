#set page(paper: "a4", margin: (x: 9.75mm, top: 13.4mm, bottom: 10mm))
#set text(font: "Lexend", fallback: false, size: 9pt)
#set par(leading: 0.5em)

#for sheet in csv("cards.csv").slice(1).chunks(9) {
  page(for (n, (name, rules)) in sheet.enumerate() {
    let (x, y) = (calc.rem(n, 3) * 63.5mm, calc.quo(n, 3) * 88.9mm)
    place(dx: x + 3mm, dy: y + 3mm, rect(width: 57.5mm, height: 82.9mm, radius: 3mm, stroke: 1.5mm + rgb("#2471a3")))
    place(top + center, dx: x - 63.5mm, dy: y + 12.5mm, text(16pt, name))
    place(dx: x + 6.25mm, dy: y + 26mm, block(width: 51mm, rules))
  })
}
