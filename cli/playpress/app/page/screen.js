// This document becomes the game's web part that extras.js left for it. A blob: address would not do: it takes
// on the page's own policy, under which the part's script cannot run, and it does not outlive a reload.

addEventListener("load", () => {
  const markup = sessionStorage.getItem("playpress-screen");
  if (!markup) return;
  document.open();
  document.write(markup);
  document.close();
});
