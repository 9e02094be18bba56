// The layout's pieces, which playpress drew into this file as SVG.

import { book } from "./book.js";
import { byId, svg } from "./dom.js";

/** @import { Attributes } from "./types" */

/**
 * Moves a definition, and all that it refers to, into the page. Unpacking every picture at once is slow.
 * @param {string} id
 */
function unpack(id) {
  const definition = byId("sprites", HTMLTemplateElement).content.getElementById(id);
  if (!definition) return;
  byId("unpacked", SVGDefsElement).append(definition);
  for (const [, inner] of definition.outerHTML.matchAll(/(?:href="|="url\()#(\w+)/g)) unpack(inner);
}

/**
 * One of the layout's pieces with this label, at its own size, to go inside a picture.
 * @param {string} label
 * @param {number} index
 * @param {Attributes} attributes
 */
export function piece(label, index = 0, attributes = {}) {
  const { id, size } = book.art[label][index];
  unpack(id);
  return svg("use", { href: `#${id}`, width: size[0], height: size[1], ...attributes });
}

/**
 * @param {string} label
 * @param {number} index
 * @param {Attributes} attributes
 */
export function picture(label, index = 0, attributes = {}) {
  const viewBox = `0 0 ${book.art[label][index].size.join(" ")}`;
  return svg("svg", { viewBox, ...(attributes.role ? {} : { "aria-hidden": true }), ...attributes }, piece(label, index));
}
