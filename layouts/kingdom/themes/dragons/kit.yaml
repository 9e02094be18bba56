# Dragon Keep: the same game in a castle of stone and fire. `playpress kingdom --theme dragons` prints it.
format: 1
extends: kingdom
title: Dragon Keep
terms:
  # Not plain "Dragon", which is already a spell's word.
  kitty: {en: Dragonet, es: el Dragoncito, fr: le Dragonnet, de: der Minidrache}
  sparkle: {en: Fire, es: el Fuego, fr: le Feu, de: das Feuer}
  princess: {en: Knight, es: Jinete, fr: Chevalier, de: Ritter}
  kingdom: {en: Realm, es: el Reino, fr: le Royaume, de: das Land}
symbols:
  heart: {name: {en: egg, es: huevo, fr: œuf, de: Ei}}
  star: {name: {en: sword, es: espada, fr: épée, de: Schwert}}
  crown: {name: {en: shield, es: escudo, fr: bouclier, de: Schild}}
  flower: {name: {en: potion, es: poción, fr: potion, de: Trank}}
# The five spell colours stay as they are.
palette:
  pink: "#ffa245"
  pink-roof: "#ea7a24"
  pink-light: "#b5e3de"
  rose: "#e2f4f0"
  lilac: "#6cc3c1"
  berry: "#0c6470"
  violet: "#2f8f98"
  mist: "#edf1f5"
  wall: "#e6eaee"
  wall-shade: "#c2ccd6"
  wall-line: "#7d8fa1"
  pencil: "#5d6b78"
  dusk: "#4a5a6e"
  dusk-shade: "#334153"
