// Gives another home the way into this game.

dialogs.share = () => {
  const isServed = location.protocol.startsWith("http");
  const isPublic = isServed && !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("share-help").textContent = say(isPublic ? "share_help" : "share_local");
  byId("shared-game").replaceChildren(gameName(currentGame()), " ", say("turn", { turn: Math.min(currentGame().turn, TURNS) }));
  byId("link-row").hidden = !isServed;
  byId("link").value = `${location.href.split("#")[0]}#${fragmentOf(currentGame())}`;
  byId("link-status").textContent = "";
  return isServed ? byId("copy") : null;
};

byId("copy").addEventListener("click", async () => {
  byId("link").select();
  // A page that came without https has no navigator.clipboard.
  const isCopied = await (navigator.clipboard?.writeText(byId("link").value).then(() => true, () => false) ?? document.execCommand("copy"));
  byId("link-status").textContent = say(isCopied ? "copied" : "copy_by_hand");
});
