// Draws cards, and names them for those who cannot see them. A face is a place in book.faces.

function specialOf(face) {
  const [kind] = book.faces[face];
  return book.specials[kind];
}

function cardName(face) {
  const [, colour, symbol, word] = book.faces[face];
  const special = specialOf(face);
  if (special) return say("special_name", { colour: colour ?? "", name: special.name }).trim();
  return say("spell_name", { colour, symbol, word });
}

function spokenCard(face) {
  return `${cardName(face)}. ${specialOf(face)?.reminder ?? ""}`.trim();
}

/** A card in both its shapes, of which the style shows one, with its reminder if it is special. */
function largeCard(face) {
  const place = fromTemplate("card-template");
  const part = (selector) => place.querySelector(selector);
  place.dataset.kind = book.faces[face][0];
  part(".card").setAttribute("aria-label", cardName(face));
  draw(part(".tall.face"), "card", face);
  draw(part(".tall.reverse"), "back");
  draw(part(".wide.face"), "wide-card", face);
  draw(part(".wide.reverse"), "wide-back");
  const special = specialOf(face);
  if (special) {
    part(".reminder strong").textContent = special.name;
    part(".reminder span").textContent = special.reminder;
  } else {
    part(".reminder").remove();
  }
  return place;
}

function pastTurn(faces, index) {
  const item = fromTemplate("past-template");
  item.querySelector("h3").textContent = say("turn", { turn: index + 1 });
  item.querySelectorAll("svg").forEach((svg, side) => {
    draw(svg, "wide-card", faces[side]).setAttribute("aria-label", cardName(faces[side]));
  });
  return item;
}

function smallSymbol(symbol) {
  const svg = draw(svgElement("svg"), "symbol", symbol);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", book.allSymbols[symbol]);
  return svg;
}
