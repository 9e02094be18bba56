# Kersplatt! with dinosaurs. The pictures are in art/.
format: 1
extends: kersplatt
title: Dino Stomp!
about:
  en: Race your dinosaurs home, before somebody stomps on them.
  es: Lleva tus dinosaurios a la meta antes de que los pisen.
  fr: Vite, ramène tes dinosaures à la maison avant qu’on les piétine.
  de: Bring deine Dinos ins Ziel, bevor sie jemand platt stampft.
needs: {en: Scissors and tape, es: Tijeras y cinta adhesiva, fr: Ciseaux et ruban adhésif, de: Schere und Klebeband}
options: {play_with: {default: paper}}
terms:
  squash_card: {en: STOMP, es: PISOTÓN, fr: BADABOUM, de: STAMPF}
  pot: {en: nest, es: nido, fr: nid, de: Nistplatz}
palette:
  # The game's purple becomes rock, and the board a jungle with a sandy clearing.
  purple: "#63301a"
  purple-shade: "#47200f"
  purple-light: "#d99a5b"
  purple-pale: "#fcefd6"
  sky: "#cdeba6"
  lilac: "#fae3c8"
  # The pictures' other colours, and what they become in the other inks.
  lava: {colour: "#ff8a2a", painted: "#ff8a2a", saver: "#ffe6cf", mono: white}
  lava-shade: {colour: "#e0621a", painted: "#e0621a", saver: "#ff8a2a", mono: white}
  lava-light: {colour: "#ffbd7a", painted: "#ffbd7a", saver: "#fff4e8", mono: white}
  leaf: {colour: "#7cc24a", painted: "#7cc24a", saver: "#e3f3d4", mono: white}
  leaf-shade: {colour: "#559c36", painted: "#559c36", saver: "#7cc24a", mono: white}
  leaf-light: {colour: "#a9db7a", painted: "#a9db7a", saver: white, mono: white}
