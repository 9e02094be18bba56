# What can be wrong with the game that is named, with its kit.yaml, and with choices that the page does not offer.

no-such-game:
  message: there is no game or folder "{value}"
  hint: "{nearest} Or name a folder with a kit.yaml, or a layout file."
not-a-game-folder:
  message: "{path} is not a game's folder"
  hint: Add a kit.yaml that lists its `parts`, or print layouts as they are with `playpress build`.
not-a-folder:
  message: "{path} is not a folder"
  hint: Make a copy with `playpress new {game} FOLDER`. For any other game, use `playpress print FOLDER`.
not-a-copy:
  message: "{path} is not a copy of {game}"
  hint: Make a copy with `playpress new {game} FOLDER`. For any other game, use `playpress print FOLDER`.
copy-of-another-game:
  message: "{path} is a copy of {found}, not of {game}"
  hint: Use it with `playpress {found} {field_layouts}`.
no-layout-in-folder:
  message: no layout in {path} has `pieces`
  hint: Name a layout, or its folder.
not-one-deck:
  message: "{path} has {found} layouts of cards"
  hint: Name one, such as {example}.
folder-hides-game: This is your folder {folder}, and not the built-in game of that name.
with-choice: "{problem} with {choice} {value}"
placeholder-drawn: "{problem}, so a placeholder is drawn"

names-and-roster:
  message: both names and a roster are given
  hint: Give {field_names} or {field_roster}.
needs-roster:
  message: "{choice} is given without a roster"
  hint: Add {field_roster} FILE.
not-piece-numbers:
  message: '"{value}" is not a piece''s number, or a range of them'
  hint: Give the numbers that the preview shows, like 3,7-9.
no-such-paper:
  message: there is no paper "{value}"
  hint: "{nearest} Or give a size, like 148x210 or 8.5x11in."
paper-out-of-range:
  message: paper of {width} x {height} mm cannot be used
  hint: "Give sides from 60 to 5000 mm. For inches, add the unit: 8.5x11in."
length-out-of-range:
  message: "{choice} cannot be {value} mm"
  hint: Give {least} to {most} mm.
dpi-out-of-range:
  message: "{value} dpi cannot be used"
  hint: Give 10 to 2400.
calibration-does-not-fit:
  message: the calibration sheet does not fit this paper at true size
  hint: "{cure}"

game-replaced:
  message:
    one: This replaced the game {codes}. To deal a game again, give its code and the same options.
    other: This replaced the games {codes}. To deal a game again, give its code and the same options.
earlier-game-left:
  message:
    one: "{path} is from an earlier run, and shows the game {codes}."
    other: "{path} is from an earlier run, and shows the games {codes}."
earlier-file-left: "{path} is from an earlier run, and may show another game."
