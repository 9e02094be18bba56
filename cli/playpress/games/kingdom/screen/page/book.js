// The game's data, words and pictures, as playpress wrote them into this file.

const byId = (id) => document.getElementById(id);
const book = JSON.parse(byId("book").textContent);
const plurals = new Intl.PluralRules(document.documentElement.lang);

function say(key, values = {}) {
  const known = new Map(Object.entries(values));
  const phrase = book.wording[key];
  const text = typeof phrase === "string" ? phrase : (phrase[plurals.select(values.count)] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => known.get(name) ?? whole);
}

function fromTemplate(id) {
  return byId(id).content.firstElementChild.cloneNode(true);
}

function svgElement(name) {
  return document.createElementNS("http://www.w3.org/2000/svg", name);
}

/** Moves a definition, and all that it refers to, into the page. Unpacking every picture at once is slow. */
function unpack(id) {
  const definition = byId("sprites").content.getElementById(id);
  if (!definition) return;
  byId("unpacked").append(definition);
  for (const [, inner] of definition.outerHTML.matchAll(/(?:href="|="url\()#(\w+)/g)) unpack(inner);
}

/** Shows in `svg` one of the layout's pieces with this label. */
function draw(svg, label, index = 0) {
  const { id, size } = book.art[label][index];
  unpack(id);
  const use = svgElement("use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.replaceChildren(use);
  return svg;
}

function announce(text) {
  byId("announcer").textContent = text;
}
