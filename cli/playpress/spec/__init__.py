"""Reads layouts: YAML with source positions, the model, expressions and data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playpress.base.diagnostics import Findings
from playpress.spec.data import Sources
from playpress.spec.loader import load_layout
from playpress.spec.model import Layout
from playpress.spec.scope import Scope

__all__ = ["Layout", "Scope", "Sources", "load_layout", "read_values"]


def read_values(
    layout: Path | Layout,
    sources: Sources | None = None,
    overrides: Mapping[str, Any] | None = None,
    findings: Findings | None = None,
) -> Scope:
    """The `let` and `data` of a layout. Each is worked out when first used; warnings go to `findings`."""
    layout = load_layout(layout) if isinstance(layout, Path) else layout
    findings = Findings() if findings is None else findings
    findings.add(*layout.finder.warnings)
    scope = Scope(layout, sources or {}, findings)
    given = {"ink_mode": "colour", "page": {"width": 197, "height": 248}}
    scope.override({**given, **(overrides or {})})
    return scope
