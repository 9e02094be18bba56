// Typst stores each photo whole, as it is.
#set page(paper: "a4", margin: (x: 9.75mm, top: 13.4mm, bottom: 10mm))
#set text(font: "Lexend", fallback: false, size: 14pt)

#for sheet in csv("cards.csv").slice(1).chunks(9) {
  page(for (n, (name, photo)) in sheet.enumerate() {
    let (x, y) = (calc.rem(n, 3) * 63.5mm, calc.quo(n, 3) * 88.9mm)
    place(dx: x + 3.75mm, dy: y + 4.45mm, image(photo, width: 56mm, height: 70mm, fit: "cover"))
    place(top + center, dx: x - 63.5mm, dy: y + 78.7mm, name)
  })
}
