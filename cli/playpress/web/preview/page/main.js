// Ties the controls to the server and the gallery. The choices live in the address, and so survive a reload.

import { byId } from "./dom.js";
import { Gallery } from "./gallery.js";
import { afterClick, OPTION, showMenus } from "./menus.js";
import { recall, remember } from "./positions.js";
import { showProblems } from "./problems.js";
import { listenForSearch, markChanges, matching } from "./search.js";
import { report } from "./status.js";
import { listenForZoom, MOST } from "./zoom.js";

/** @import { Build, Scroll, Shown } from "./types" */

const GUIDES = ["trim", "bleed", "safe"];

const controls = byId("controls", HTMLFormElement);
const table = byId("table");
const gallery = new Gallery(table, { onProgress: (pictures) => report({ pictures }), renew: redraw });
const choices = new URLSearchParams(location.hash.slice(1));
/** @type {string | null} The layout and view whose pictures are on show. */
let subject = null;
/** @type {Build | null} Its build, before any search. */
let whole = null;
let isFiltered = false;
let latestRequest = 0;

/** Ask for the build that the choices describe. A slow answer never replaces a later one. */
async function redraw() {
  const request = ++latestRequest;
  report({ build: "awaited", step: null });
  const watch = setInterval(showStep, 1000);
  const answer = await fetch(`build?${choices}`).catch(() => null);
  clearInterval(watch);
  const shown = answer?.ok ? await answer.json().catch(() => null) : null;
  if (request !== latestRequest) return;
  if (shown) show(shown);
  else showFailure(answer);
}

async function showStep() {
  const answer = await fetch("progress").catch(() => null);
  if (answer?.ok) report({ step: await answer.json() });
}

/** @param {Shown} shown */
function show(shown) {
  const { layout, ink, build, errors } = shown;
  const earlier = subject;
  subject = build && `${layout} ${controls.view.value}`;
  if (layout) choose("layout", [layout]);
  showMenus(shown, choices);
  controls.ink.value = ink;
  byId("title").textContent = build?.title || layout;
  document.title = `${layout} · playpress preview`;
  showProblems(shown);
  whole = build;
  markChanges(build);
  const wasFiltered = isFiltered;
  showMatching(subject !== earlier);
  restyle(subject === earlier && isFiltered === wasFiltered ? {} : startingPlace());
  report({ build: errors.count ? "broken" : "good" });
}

/** A search starts at the top, and the whole is where it was left. */
const startingPlace = () => ({ position: (!isFiltered && recall(subject).place) || {} });

/** @param {boolean} isAnotherLayout */
function showMatching(isAnotherLayout) {
  const tiles = matching(whole?.tiles ?? [], controls.view.value === "pieces");
  isFiltered = tiles.length !== (whole?.tiles.length ?? 0);
  const summary = whole?.summary ?? "";
  byId("summary").textContent = isFiltered ? `${tiles.length} of ${summary}` : summary;
  table.dataset.empty = isFiltered ? "Nothing has those words." : "";
  gallery.show(whole && { ...whole, tiles }, isAnotherLayout);
}

/**
 * With no answer at all, the server has stopped or the connection failed, and connecting again tells which.
 * @param {Response | null} answer
 */
function showFailure(answer) {
  if (!answer) return void setTimeout(connect, 500);
  const hint = "The terminal that runs the preview may say more.";
  const failure = { message: `the preview could not draw this (${answer.status})`, hint };
  showProblems({ errors: { count: 1, first: [failure] }, warnings: { count: 0, first: [] }, build: null });
  subject = whole = null;
  showMatching(true);
  restyle();
  report({ build: "broken" });
}

/**
 * Apply the choices that need no new build.
 * @param {Scroll} where
 */
function restyle(where = {}) {
  const arePieces = controls.view.value === "pieces";
  byId("guides", HTMLFieldSetElement).disabled = !arePieces;
  for (const guide of GUIDES) table.classList.toggle(`show-${guide}`, arePieces && controls[guide].checked);
  const zoom = currentZoom();
  byId("zoom").textContent = `${Math.round(zoom * 100)}%`;
  gallery.set({ zoom, filter: controls.look.value }, where);
}

/** At first, the largest tile is whole on the screen, and cards are a little under life size. */
function currentZoom() {
  const { zoom } = recall(subject);
  return typeof zoom === "number" ? zoom : Math.max(Math.min(gallery.fit(), zoom ? MOST : 0.8), 0.02);
}

/**
 * @param {string} name
 * @param {string[]} values
 */
function choose(name, values) {
  choices.delete(name);
  for (const value of values) choices.append(name, value);
  if (location.hash !== `#${choices}`) history.replaceState(null, "", `#${choices}`);
}

/** Set the controls from the address, and drop from it whatever no control offers. */
function restoreChoices() {
  const inputs = [...controls.querySelectorAll("input")];
  for (const [name, value] of [...choices]) {
    const input = inputs.find((each) => each.name === name && each.value === value);
    if (input) input.checked = true;
    else if (name !== "layout" && !name.startsWith(OPTION)) choices.delete(name);
  }
}

controls.addEventListener("change", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const { name, value, checked } = target;
  const isOption = name.startsWith(OPTION);
  choose(name, isOption ? afterClick(target, choices) : checked ? [value] : []);
  if (isOption || ["layout", "view", "ink", "bleed"].includes(name)) redraw();
  else restyle();
});

listenForSearch(() => {
  showMatching(true);
  restyle(startingPlace());
});
listenForZoom(table, gallery, {
  get: currentZoom,
  set(zoom, anchor) {
    remember(subject, { zoom });
    restyle({ anchor });
  },
});
table.addEventListener("scroll", () => isFiltered || remember(subject, { place: gallery.position }), { passive: true });
new ResizeObserver(() => restyle()).observe(table);
addEventListener("hashchange", () => location.reload());

// A browser allows a host only six connections, so a hidden page closes its own.
/** @type {EventSource | null} */
let changes = null;
function connect() {
  changes?.close();
  report({ connection: "opening" });
  if (document.hidden) return;
  changes = new EventSource("changes");
  changes.onmessage = () => {
    redraw();
    report({ connection: "open" });
  };
  changes.onerror = () => report({ connection: "lost" });
}
document.addEventListener("visibilitychange", connect);

restoreChoices();
connect();
