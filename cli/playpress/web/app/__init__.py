"""The page for parents and teachers. It has two halves, which work the same on a server and in a static site.

`static_files` makes the first screen, its scripts, pictures and fonts, and the ready-made kits.

`request_handler` does all that the page asks for afterwards, and also runs in a browser.
`page/transport.js` is the one script that knows how to reach it.

`server` serves both on 127.0.0.1.
"""
