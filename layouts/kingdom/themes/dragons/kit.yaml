# Dragon Keep: the same game in a castle of stone and fire. `playpress kingdom --theme dragons` prints it.
# Its pictures are in art/, and its spells in words.csv and languages/.
format: 1
extends: kingdom
title: Dragon Keep
terms:
  kitty: {en: Dragonet, es: el Dragoncito, fr: le Dragonnet, de: der Minidrache}
  sparkle: {en: Fire, es: el Fuego, fr: le Feu, de: das Feuer}
  princess: {en: Knight, es: Jinete, fr: Chevalier, de: Ritter}
  kingdom: {en: Realm, es: el Reino, fr: le Royaume, de: das Land}
  bonus: {en: Dragon Bonus, es: Premio del Dragón, fr: Bonus du Dragon, de: Drachenbonus}
  shiny: {en: Coin, es: el Ducado, fr: la Pièce, de: [der Gulden, Gulden]}
  moon: {en: sack, es: la bolsa, fr: la bourse, de: der Beutel}
  hole: {en: disc, es: el disco, fr: le disque, de: [das Feld, Felder]}
  rainbow: {en: banner, es: el estandarte, fr: un étendard, de: das Banner}
  example_kingdom: {en: Emberland, es: Brasalandia, fr: Braiseville, de: Glutland}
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
