"""The page for parents and teachers. It has two halves, and neither knows how it is reached.

`shop.shop_files` gives the static files: the first screen, its scripts, pictures and fonts, and the default
kits. They are made ahead, with the whole engine, and refer to each other only by relative addresses.

`desk.Desk.answer` does all that the page asks for afterwards. It runs anywhere that the engine does, a
browser included. `page/transport.js` is the one script that knows the way to it.

`server` joins the two on 127.0.0.1.
"""
