"""The three ways to use playpress in a browser: the page, its static site, and the preview."""
