# What `playpress print` makes of this folder.
format: 1
title: Hopscoff!
about: !t Count your frog's hops across the pond, and scoff the most snacks.
ages: 5+
minutes: 10
needs: !t Scissors
players: [2, 4]
sets: true
parts:
  rules: {file: rules.yaml, per: table, help: !t The rules and the frogs}
  pond: {file: pond.yaml, per: table, help: !t The pond}
  deck: {file: deck.yaml, per: table, help: !t The cards}
pictures:
  hero: {help: !t The frog, figure: true}
  hero-1: {help: !t The first player’s frog, figure: true}
  hero-2: {help: !t The second player’s frog, figure: true}
  hero-3: {help: !t The third player’s frog, figure: true}
  hero-4: {help: !t The fourth player’s frog, figure: true}
  fly: {help: !t The blue snack, figure: true}
  worm: {help: !t The purple snack, figure: true}
  snail: {help: !t The yellow snack, figure: true}
  berry: {help: !t The red snack, figure: true}
  lily: {help: !t The space that counts as any snack, figure: true}
  logo: {help: !t The name of the game}
  background: {help: !t The board’s background}
  back: {help: !t The back of the cards}
# The words that a folder which extends the game may rename.
terms:
  frog: {word: !t:term frog, plural: !t:term frogs, help: What each player is}
  pond: {word: !t:term pond, help: The board}
  pad: {word: !t:term pad, plural: !t:term pads, help: A space on the board}
  lily: {word: !t:term lily, help: The space that counts as any snack}
  fly: {word: !t:term fly, help: The blue snack}
  worm: {word: !t:term worm, plural: !t:term worms, help: The purple snack}
  snail: {word: !t:term snail, help: The yellow snack}
  berry: {word: !t:term berry, help: The red snack}
