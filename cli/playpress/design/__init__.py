"""A designer's tools: `new` and `check`."""
