// Ties the controls to the server and the gallery. The choices live in the address, and so survive a reload.

import { byId } from "./dom.js";
import { Gallery } from "./gallery.js";
import { confirmed, glimpseOf, renewed } from "./glimpses.js";
import { afterClick, OPTION, showMenus } from "./menus.js";
import { recall, remember } from "./places.js";
import { showProblems } from "./problems.js";
import { listenForSifting, noteChanges, sifted } from "./sifting.js";
import { report } from "./status.js";
import { listenForZoom, MOST } from "./zoom.js";

const GUIDES = ["trim", "bleed", "safe"];

const controls = byId("controls");
const table = byId("table");
const gallery = new Gallery(table, { onProgress, renew: redraw });
const choices = new URLSearchParams(location.hash.slice(1));
let subject = null; // the layout and view whose pictures are on show
let whole = null; // its proof, before any search
let latest = 0;
let whenPictured = () => {};

function onProgress(pictures) {
  report({ pictures });
  if (pictures !== "loading") whenPictured();
}

/** The server has one thread, so the whole proof is not asked for until the glimpse's pictures have come. */
async function redrawAfterSave() {
  const turn = ++latest;
  report({ proof: "awaited" });
  const mayGlimpse = whole && subject === `${choices.get("layout")} pieces`;
  const glimpse = mayGlimpse && (await glimpseOf(whole, gallery.tilesOnScreen, choices));
  if (glimpse && turn === latest) {
    await new Promise((resolve) => {
      whenPictured = resolve;
      gallery.show({ ...whole, tiles: renewed(gallery.proof.tiles, glimpse) }, false);
      restyle();
    });
  }
  if (turn === latest) redraw(glimpse);
}

/** Ask for the proof that the choices describe. A slow answer never replaces a later one. */
async function redraw(glimpse) {
  const turn = ++latest;
  report({ proof: "awaited" });
  const answer = await fetch(`proof?${choices}`).catch(() => null);
  const shown = answer?.ok ? await answer.json().catch(() => null) : null;
  if (turn !== latest) return;
  if (glimpse && shown?.proof) shown.proof.tiles = confirmed(shown.proof.tiles, glimpse);
  if (shown) show(shown);
  else showFailure(answer);
}

function show(shown) {
  const { layout, ink, proof, errors } = shown;
  const earlier = subject;
  subject = proof && `${layout} ${controls.view.value}`;
  if (layout) choose("layout", [layout]);
  showMenus(shown, choices);
  controls.ink.value = ink;
  byId("title").textContent = proof?.title || layout;
  document.title = `${layout} · playpress preview`;
  showProblems(shown);
  whole = proof;
  noteChanges(proof?.tiles ?? [], subject, JSON.stringify([ink, controls.bleed.checked, proof?.ticks]));
  showSifted(subject !== earlier);
  restyle(subject === earlier ? {} : { place: recall(subject).place ?? {} });
  report({ proof: errors.count ? "broken" : "good" });
}

function showSifted(isAfresh) {
  const tiles = sifted(whole?.tiles ?? [], controls.view.value === "pieces");
  const isAll = tiles.length === (whole?.tiles.length ?? 0);
  byId("summary").textContent = isAll ? (whole?.summary ?? "") : `${tiles.length} of ${whole.summary}`;
  table.dataset.empty = isAll ? "" : "Nothing has those words.";
  gallery.show(whole && { ...whole, tiles }, isAfresh);
}

/** With no answer at all, the server has stopped or the connection failed, and following again tells which. */
function showFailure(answer) {
  if (!answer) return void setTimeout(follow, 500);
  const hint = "The terminal that runs the preview may say more.";
  const failure = { message: `the preview could not draw this (${answer.status})`, hint };
  showProblems({ errors: { count: 1, first: [failure] }, warnings: { count: 0, first: [] } });
  subject = whole = null;
  showSifted(true);
  restyle();
  report({ proof: "broken" });
}

/** Apply the choices that need no new proof. */
function restyle(where) {
  const arePieces = controls.view.value === "pieces";
  byId("guides").disabled = !arePieces;
  for (const guide of GUIDES) table.classList.toggle(`show-${guide}`, arePieces && controls[guide].checked);
  const zoom = presentZoom();
  byId("zoom").textContent = `${Math.round(zoom * 100)}%`;
  gallery.set({ zoom, look: controls.look.value }, where);
}

/** At first, the largest tile is whole on the screen, and cards are a little under life size. */
function presentZoom() {
  const { zoom } = recall(subject);
  return typeof zoom === "number" ? zoom : Math.max(Math.min(gallery.fit(), zoom ? MOST : 0.8), 0.02);
}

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

controls.addEventListener("change", ({ target }) => {
  const { name, value, checked } = target;
  const isOption = name.startsWith(OPTION);
  choose(name, isOption ? afterClick(target, choices) : checked ? [value] : []);
  if (isOption || ["layout", "view", "ink", "bleed"].includes(name)) redraw();
  else restyle();
});

listenForSifting(() => {
  showSifted(true);
  restyle({ place: {} });
});
listenForZoom(table, gallery, {
  get: presentZoom,
  set(zoom, anchor) {
    remember(subject, { zoom });
    restyle({ anchor });
  },
});
table.addEventListener("scroll", () => remember(subject, { place: gallery.place }), { passive: true });
new ResizeObserver(() => restyle()).observe(table);
addEventListener("hashchange", () => location.reload());

// A browser allows a host only six connections, so a page out of sight gives its own up.
let changes = null;
function follow() {
  changes?.close();
  report({ connection: "opening" });
  if (document.hidden) return;
  changes = new EventSource("changes");
  changes.onmessage = () => {
    redrawAfterSave();
    report({ connection: "open" });
  };
  changes.onerror = () => report({ connection: "lost" });
}
document.addEventListener("visibilitychange", follow);

restoreChoices();
follow();
