"""The page as static files, with the engine running in the browser on Pyodide.

`building.build_site` writes them. It lays out the files that the engine will see (`tree`), converts the art
ahead (`stock`), runs the result once under Node to learn what a kit opens (`rehearsal`), and packs those
files apart from the rest (`packs`). In the browser, `scripts/worker.js` mounts the packs and calls `bridge`.
"""
