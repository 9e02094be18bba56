# What can go wrong in the commands themselves, and in a designer's tools.

out-of-memory:
  message: there is not enough memory for this job
  hint: Split it up.
broken-library:
  message: "a library that playpress needs will not load: {reason}"
  hint: Install playpress again.
install-visual-cpp: Install Microsoft's Visual C++ Redistributable, and then playpress again.

no-such-template: there is no game "{value}" to copy
only-games-extend:
  message: only a game can be extended
  hint: Leave {field_extends} out.
folder-does-not-extend:
  message: pictures are copied only into a folder whose kit.yaml has `extends`
  hint: Make one with `playpress new GAME FOLDER {field_extends}`. A full copy has all its pictures in art.
game-has-no-picture: '{game} has no picture "{value}"'
picture-already-replaced:
  message: "{path} already replaces {value}"
  hint: To start again, move it out of the folder.
game-has-no-pictures:
  message: '"{value}" draws no pictures, so there is no contact sheet to print'
  hint: Name another game or part.
