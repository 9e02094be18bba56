"""What YAML cannot say of a game, one folder each. A kit.yaml names its folder as `engine`.

Nothing imports these by name. `kit/sources.py` finds a folder's `sources.py`, `kit/engine.py` its
`engine.py`, and the `playtest` command its `playtest.py`.
"""
