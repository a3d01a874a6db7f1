// A plain card: a title on a band, a star and the story.
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(font: "Fira Sans", size: 9.5pt)
#let star = polygon(fill: orange, ..range(10).map(i => {
  let r = if calc.even(i) { 12mm } else { 5mm }
  (12mm + r * calc.sin(i * 36deg), 12mm - r * calc.cos(i * 36deg))
}))
#let card(row) = box(width: 63.5mm, height: 88.9mm, stroke: 0.2pt, {
  place(rect(width: 100%, height: 16mm, fill: purple))
  place(center, dy: 5mm, text(16pt, white, weight: "bold", row.at(0)))
  place(center, dy: 22mm, star)
  place(dx: 5mm, dy: 52mm, box(width: 53.5mm, row.at(1)))
})
#grid(columns: 3, ..csv("deck.csv").slice(1).map(card))
