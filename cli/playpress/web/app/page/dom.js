// What every script needs: the games, the wording, and elements.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`no #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `icons.svg#${name}`);
  svg.append(use);
  return svg;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value and its label. The one that is chosen stays so, if it is there.
 */
export function offer(select, choices) {
  const chosen = select.value;
  // An open menu would close.
  if (String([...select.options].map(({ value, text }) => [value, text])) === String(choices)) return;
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

/**
 * Draws a holder's children only if `facts` have changed, so that the focus stays where it is.
 * @param {HTMLElement} holder
 * @param {unknown} facts
 * @param {() => (Node | string)[]} children
 */
export function redraw(holder, facts, children) {
  const key = JSON.stringify(facts);
  if (drawn.get(holder) !== key) holder.replaceChildren(...children());
  drawn.set(holder, key);
}

/**
 * One of a row of tiles.
 * @param {string} name
 * @param {string} value
 * @param {(Node | string)[]} label
 */
export function radio(name, value, ...label) {
  return make("label", {}, make("input", { type: "radio", name, value }), ...label);
}

/**
 * Whether a field's text came all at once, and not key by key.
 * @param {Event} event
 */
export function isPaste(event) {
  return !(event instanceof InputEvent) || event.inputType.startsWith("insertFrom") || (event.data ?? "").length > 1;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
/** @type {import("./types").PageData} */
export const pageData = JSON.parse(byId("page-data").textContent);
export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const entry = pageData.wording[key];
  const text = typeof entry === "string" ? entry : entry[plurals.select(Number(values.count))];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
