// The dialog with a link to this game, for players in another home.

import { say } from "./book.js";
import { gameName } from "./cards.js";
import { TURNS } from "./deal.js";
import { byId } from "./dom.js";
import { fragmentOf } from "./links.js";
import { currentGame, dialogs } from "./views.js";

const linkField = byId("link", HTMLInputElement);

dialogs.share = () => {
  const isServed = location.protocol.startsWith("http");
  const isPublic = isServed && !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("share-help").textContent = say(isPublic ? "share_help" : "share_local");
  byId("shared-game").replaceChildren(gameName(currentGame()), " ", say("turn", { turn: Math.min(currentGame().turn, TURNS) }));
  byId("link-row").hidden = !isServed;
  linkField.value = `${location.href.split("#")[0]}#${fragmentOf(currentGame())}`;
  byId("link-status").textContent = "";
  return isServed ? byId("copy") : null;
};

byId("copy").addEventListener("click", async () => {
  linkField.select();
  // A page that came without https has no navigator.clipboard.
  const isCopied = await (navigator.clipboard?.writeText(linkField.value).then(() => true, () => false) ?? document.execCommand("copy"));
  byId("link-status").textContent = say(isCopied ? "copied" : "copy_by_hand");
});
