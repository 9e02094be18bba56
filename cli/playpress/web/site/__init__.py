"""The page as static files, with the engine running in the browser on Pyodide.

`building.build_site` writes them. It prints each game to learn which art and cells it needs (`pictures`,
`extracts`), lays out the files that the engine will see (`tree`), runs the result once under Node to learn what
a kit opens (`trial_run`), and packs those files apart from the rest (`packs`). In the browser,
`scripts/worker.js` mounts the packs and calls `bridge`.
"""
