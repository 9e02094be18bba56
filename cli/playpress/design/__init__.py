"""A designer's tools: `new`, `art`, `translate` and `check`."""
