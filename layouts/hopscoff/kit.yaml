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
