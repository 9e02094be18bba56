// The game's data, words and pictures, as playpress wrote them into this file.

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {Book} */
const book = JSON.parse(byId("book").textContent);
const language = attempt(() => Intl.getCanonicalLocales(document.documentElement.lang)) ?? "en";
const plurals = new Intl.PluralRules(language);

/** For what a browser may refuse, such as storage. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function say(key, values = {}) {
  const known = new Map(Object.entries(values));
  const phrase = book.wording[key];
  const text = typeof phrase === "string" ? phrase : (phrase[plurals.select(values.count)] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => known.get(name) ?? whole);
}

const numeral = (number) => String(number).replace("-", "−");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== null));
  return node;
}

/** Children that are strings go in as text, never as markup. */
function html(name, attributes = {}, ...children) {
  return filled(document.createElement(name), attributes, children);
}

function svg(name, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

function button(attributes, action, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

function icon(name, style = "") {
  return svg("svg", { class: `icon ${style}`, "aria-hidden": true }, svg("use", { href: `#${name}` }));
}

/** Moves a definition, and all that it refers to, into the page. Unpacking every picture at once is slow. */
function unpack(id) {
  const definition = byId("sprites").content.getElementById(id);
  if (!definition) return;
  byId("unpacked").append(definition);
  for (const [, inner] of definition.outerHTML.matchAll(/(?:href="|="url\()#(\w+)/g)) unpack(inner);
}

/** One of the layout's pieces with this label, at its own size, to go inside a picture. */
function piece(label, index = 0, attributes = {}) {
  const { id, size } = book.art[label][index];
  unpack(id);
  return svg("use", { href: `#${id}`, width: size[0], height: size[1], ...attributes });
}

function picture(label, index = 0, attributes = {}) {
  const viewBox = `0 0 ${book.art[label][index].size.join(" ")}`;
  return svg("svg", { viewBox, ...(attributes.role ? {} : { "aria-hidden": true }), ...attributes }, piece(label, index));
}

function announce(text) {
  byId("announcer").textContent = text;
}
