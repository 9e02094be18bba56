# What can be wrong with a game that has a rules engine: with its values, and with how it plays.

game-value-missing:
  message: '"{value}" is missing here'
  hint: Add "{value}".
rename-game-value: Change "{found}" to "{value}".
game-key-unknown: there is an unknown key "{value}" here
game-value-empty: '"{key}" cannot be empty'
game-value-wrong: '"{key}" cannot be "{value}"'
game-wants-whole-number: Give a whole number from {least} to {most}.
game-wants-text: Give some text.
game-wants-names: Give a list of names, such as [one, two].
game-wants-map: Give a map of names and values.
game-wants-table: "Give a table, or a list of maps such as {name: value}."
game-wants-list: Give a list, in [brackets].
game-name-unknown: '"{key}" has an unknown name "{value}"'
game-name-repeated:
  message: '"{key}" repeats "{value}"'
  hint: Give each name once.
game-has-few-rows:
  message: '"{key}" has too few rows: {value}'
  hint: Give at least {least}.
game-has-many-rows:
  message: '"{key}" has too many rows: {value}'
  hint: Give at most {most}.

# Playtests
no-engine-to-play:
  message: "{game} has no rules engine to play it"
  hint: "Only these, and your versions of them, can be playtested: {games}."
game-cannot-end: the game cannot end
no-game-finished: "the game cannot end: none of {played} games was finished after {turns} turns"
game-too-long:
  message: "the game is too long: {percent}% of games were not finished within {turns} turns"
  hint: '{cure} Or raise "finish_within" in game.yaml.'
playtest-stopped: the playtest stopped after {played} games, as {unfinished} had no end
playtest-players:
  message: this playtest is for {fewest} to {most} players, not {value}
  hint: Change {field_players}.
too-few-games: These are too few games to tell {doubt}. Play more with {field_games}.
whether-too-long: whether the game is too long
whether-fair: whether the game is fair
whether-lines-earned: whether every line of the score chart can be earned
some-players:
  message: {one: "{count} player", other: "{count} players"}
younger-players: "{count} younger players"
players-with-juniors: "{players} ({juniors} junior)"
players-with-starters: "{players} ({starters} starter)"

# Kersplatt!
too-many-seats:
  message: this board has {corners} corners, and so no room for {value} seats
  hint: Take seats out, or draw a board with more `corners` in board.yaml.
seats-out-of-order:
  message: this seat does not start after the one before it
  hint: List the seats clockwise, each with a higher `start` than the one before.
seats-share-a-colour:
  message: two seats are "{value}"
  hint: Give each seat a colour of its own.
card-has-no-column:
  message: a {kind} card has no "{value}"
  hint: Empty it, or make the kind "{owner}".
too-few-pawns:
  message: nobody can bring {value} pawns HOME with only {pawns}
  hint: Lower it, or raise `pawns`.
seat-cannot-win:
  message: "it is impossible for {value} to win: no card shows {value}, which its HOME needs"
  hint: Add {value} cards to the deck.
space-has-no-card: the board has a "{value}" space, and no card shows that colour
cards-have-no-space:
  message: 'cards show numbers that no space has: "{value}"'
  hint: Number the cards and the track alike.
game-unfair: "the game is unfair: {winners}, against an equal {percent}%"
share-of-wins: "{who} wins {percent}%"
even-out-turn-order: A longer game makes going first matter less.
even-out-seats: Give every colour the same cards, spaces and lane length.
add-pawns: '"pawns_to_win" is {wanted}, and a player has only {pawns} "pawns".'
add-seat-colours: No card shows a seat's colour, so no pawn can reach HOME. Add some to the deck.
shorten-the-track: Shorten the track, add cards in the seats' colours, or lower "pawns_to_win".

# Sparkle*Kingdom
cards-share-an-id:
  message: two cards have the id {value}
  hint: Deal the rows of kingdom.cards, each once.
odd-deck:
  message: a deck of {value} cards cannot be dealt two a turn
  hint: Change the "copies" of a special card by one.
deck-too-large:
  message: a deck of {value} cards is over the limit of {most} pieces
  hint: Lower "spell_copies", or the special cards' "copies".
special-card-twice:
  message: the special card "{value}" is listed twice
  hint: Add the copies together.
too-many-colours-and-symbols:
  message: there are too many colours and symbols for one deck
  hint: Use fewer of each.
spell-word-twice:
  message: the word "{value}" is used twice
  hint: "Change one: players would take the two for a Double."
change-one-word: "Change one (it is also at {other}): players would take the two for a Double."
uneven-words:
  message: "{colour} {symbol} needs as many words as the others ({usual}), and has {value}"
  hint: Add a row such as "{colour},{symbol},Wibble".
take-a-word-out: Take a word out.
no-junior-rules:
  message: this game has no junior rules
  hint: Copy "junior" from the game.yaml that `playpress new kingdom` makes today.
no-starter-rules:
  message: this game has no starter rules
  hint: Copy "starter" from the game.yaml that `playpress new kingdom` makes today.
juniors-and-starters:
  message: a playtest takes {field_juniors} or {field_starters}, but not both
  hint: Playtest each in turn. Neither changes the other's score.
stale-example:
  message: the rules' worked example is still scored for the original {changed}
  hint: Bring it into line with game.yaml.
towers-shrunk:
  message: these towers do not fit the playmat, so some are shrunk to {percent}%
  hint: Make them fewer or lower. It has room for 5 towers, of up to 2, 3, 4, 3 and 2 stories.
doors-shrunk:
  message: these doors do not fit the playmat, so some are shrunk to {percent}%
  hint: Make them fewer or narrower. It has room for 3 doors, with 10 colours between them.
lines-never-earned:
  message: "nobody earned these lines of the score chart: {lines}"
  hint: Check that the deck and playmat still allow them, or take them off the chart.
every-deal-drags:
  message: all {tries} deals tried took simulated players over {turns} turns
  hint: >-
    Run "playpress playtest kingdom" on this game to see why. Then make it easier, raise "finish_within" in game.yaml,
    or print a deal anyway with {field_code}.
add-cards: The deck lasts {turns} turns, and there are {windows} windows to fill. Add cards.
shorten-the-tower: There are only {colours} colours for tower {number}, {stories}-story. Make it shorter.
ease-the-hardest-tower: "The hardest is {tower}, filled on {percent}% of playmats: shorten it, or add cards that suit it."
playtest-without-juniors: "The full playmats end this game: playtest it without {field_juniors}."
playtest-without-starters: "To find the hardest tower, playtest without {field_starters}."
ease-the-junior-game: Lower "windows" of "junior", or add cards of each colour.

# The Spellbook on a screen
too-many-symbol-choices:
  message: "{value} ways to choose the symbols is over a web page's limit of {most}"
  hint: List fewer "all_symbols" in game.yaml.
web-games-may-drag:
  message: too few deals pass the playtest, so the web page's new games may drag
  hint: Run "playpress playtest kingdom" on this game to see why.
web-page-needs-pieces:
  message: the web page needs {wanted} of the pieces labelled "{label}", and has {value}
  hint: Check that piece's `label`, `for`, `if` and `copies`.
font-not-for-web:
  message: the font {value} cannot be put in a web page, so its buttons use the browser's own
  hint: Use a newer version of the font.
web-placeholder-unknown:
  message: the page has no {{value}} to put in "{key}", so it is shown as written
  hint: Take it out.
