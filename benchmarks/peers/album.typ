#set page(paper: "a4", margin: 10mm)
#set text(font: "Lexend", fallback: false, size: 14pt)

#for (name, photo) in csv("cards.csv").slice(1) {
  page(align(center + horizon)[#image(photo, width: 170mm) #name])
}
