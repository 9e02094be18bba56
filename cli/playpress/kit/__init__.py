"""A game's kit.yaml, and the documents that it makes for a family or a class. The same for every game."""
