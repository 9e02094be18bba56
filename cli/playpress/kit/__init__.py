"""Gathers each game's layouts into the documents that a family or a class prints."""
