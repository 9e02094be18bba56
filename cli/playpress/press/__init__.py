"""One run through the stages, from a folder of layouts to files."""
