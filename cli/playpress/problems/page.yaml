# What only a visitor to the page can meet. This file is translated.

not-a-count: give a whole number from {least} to {most}
game-not-translated: this game has not been translated into this language, so it is printed as it was written
not-in-this-site:
  message: these choices need a part of a table that is not in this site
  hint: Print them with a full installation of playpress.
