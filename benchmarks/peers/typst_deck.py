"""Compiles deck.typ: typst_deck.py FONT_FOLDER"""

import sys

import typst

# Untagged, as the other PDFs are: tags cost Typst time and memory.
typst.compile("deck.typ", "out/deck.pdf", font_paths=[sys.argv[1]], ignore_system_fonts=True, pdf_tags=False)
