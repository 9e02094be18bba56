// The game: a turn at a time, until someone calls the last turn, or one step past the deck's last.

import { rules, say } from "./book.js";
import { gameName, largeCard, pastTurn, spokenCard } from "./cards.js";
import { deal, TURNS } from "./deal.js";
import { announce, button, byId, html } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { chooseNextGame } from "./setup.js";
import { closeDialog, currentGame, dialogs, go, openDialog, save, screens, view } from "./views.js";

/** @import { Card } from "./types" */

/** @type {Record<string, number>} A presenter's clicker sends Page Up and Page Down. */
const STEPS = { " ": 1, ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** @type {Card[][]} */
let turns = [];

const hasEasyMats = Boolean(rules.junior ?? rules.starter);
const isOutOfCards = () => currentGame().turn > TURNS;
const isOver = () => isOutOfCards() || Boolean(currentGame().isEnding);

screens.play = () => {
  turns = deal(currentGame());
  byId("game").replaceChildren(gameName(currentGame()));
  showTurn(false);
  return byId("continue");
};

/** @param {boolean} isStill */
function showTurn(isStill) {
  const { turn, isEnding, isOneCard } = currentGame();
  const cards = turns[turn - 1] ?? [];
  const [first, second] = cards.map(spokenCard);
  const stage = isOutOfCards() ? "end" : isEnding ? "last" : "turn";
  const bothCards = [say("final_rule"), hasEasyMats ? say("easy_mats_use_one") : ""].join(" ").trim();
  const lastRule = isOneCard ? say("one_card_each") : bothCards;
  const [heading, rule, heard] = {
    turn: [say("turn", { turn }), say("goal"), say("heard_turn", { turn, first, second })],
    last: [say("final_turn"), lastRule, [say("final_turn"), lastRule, first, second].join(" ")],
    end: [say("end"), say("end_help"), say("end")],
  }[stage];
  byId("play").dataset.stage = stage;
  byId("turn").textContent = heading;
  byId("rule").textContent = rule;
  byId("table").classList.toggle("still", isStill);
  byId("table").replaceChildren(...cards.map(largeCard));
  byId("back").setAttribute("aria-disabled", String(turn === 1 && !isEnding));
  byId("back-words").textContent = say(stage === "last" ? "not_finished" : "back");
  byId("continue-words").textContent = say(isOver() ? "score" : "continue");
  announce(heard);
  noteScreenChange();
}

/** @param {number} by */
function step(by) {
  const { id, turn, isEnding } = currentGame();
  if (by > 0 && isOver()) {
    save({ isScoring: true });
    return go({ screen: "players", game: id });
  }
  if (turn + by < 1 && !isEnding) return;
  save({ turn: isEnding ? turn : turn + by, isEnding: false, isScoring: false, isScored: false });
  showTurn(by < 0);
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => (byId("full-screen").hidden = true));
}

document.addEventListener("keydown", (event) => {
  if (view.screen !== "play" || view.dialog || event.altKey || event.ctrlKey || event.metaKey) return;
  const by = STEPS[event.key];
  if (!by || (event.key === " " && event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  // A key held down must not race through the deck.
  if (!event.repeat) step(by);
});

dialogs.past = () => {
  byId("past-turns").replaceChildren(...turns.slice(0, currentGame().turn).map(pastTurn).reverse());
  byId("past-turns").scrollTop = 0;
  return byId("past-turns");
};

dialogs.ending = () => {
  /** @type {(key: string, help: string, isOneCard: boolean) => Element} */
  const reason = (key, help, isOneCard) => {
    const end = () => {
      save({ isEnding: true, isOneCard });
      closeDialog();
      showTurn(true);
    };
    return button({ class: "row" }, end, html("strong", {}, say(key)), " ", help ? html("small", {}, say(help)) : null);
  };
  byId("reasons").replaceChildren(
    reason("finish", hasEasyMats ? "on_a_full_mat" : "", false),
    hasEasyMats ? reason("easy_mat_full", "easy_mat_full_help", true) : "",
    reason("time_up", "time_up_help", true),
  );
  return byId("reasons").querySelector("button");
};

const TOOLS = {
  continue: () => step(1),
  back: () => step(-1),
  finish: () => openDialog("ending"),
  "show-help": () => openDialog("help"),
  "show-past": () => openDialog("past"),
  "show-share": () => openDialog("share"),
  "full-screen": toggleFullScreen,
  "new-game": chooseNextGame,
};

for (const [id, action] of Object.entries(TOOLS)) {
  byId(id).addEventListener("click", () => {
    // Whichever button was used, and however, the space bar then means CONTINUE again.
    byId("continue").focus({ preventScroll: true });
    action();
  });
}

byId("full-screen").hidden = !document.fullscreenEnabled;
document.addEventListener("fullscreenchange", () => {
  byId("full-screen").setAttribute("aria-pressed", String(document.fullscreenElement !== null));
});
