# What only a visitor to the page can meet. This file is translated.

not-a-count: give a whole number from {least} to {most}
game-not-translated: this game has not been translated into this language, so it is printed as it was written
not-in-this-site:
  message: these choices need a part of a table that is not in this site
  hint: Print them with a full installation of playpress.
job-game-not-here:
  message: this file is for the game "{value}", which is not on this page
  hint: Open it on a page that has that game.
job-list-not-here:
  message: the saved file takes a list from {file}, which the page cannot open by itself
  hint: Choose that file above.
job-choices-left-out: "the page cannot use these choices from the saved file, and has left them out: {keys}"
