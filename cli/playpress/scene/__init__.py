"""The frozen drawing that composing makes and every writer reads, and where its ink lies."""
