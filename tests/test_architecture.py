"""Imports run forward only: a stage may use those before it, and never one after."""

import ast
from pathlib import Path

import playpress

PACKAGE = Path(playpress.__file__).parent
STAGES = [
    "base",
    "job",
    "tables",
    "spec",
    "classroom rules",
    "text",
    "art",
    "scene",
    "compose",
    "preflight",
    "impose",
    "write",
    "press",
    "kit",
    "games",
    "design export serving",
    "api preview",
    "__init__",
    "commands",
    "__main__",
]
RANKS = {name: rank for rank, names in enumerate(STAGES) for name in names.split()}


def imports():
    """(stage, the stage or library that it imports) for every import, those inside functions too."""
    for path in PACKAGE.rglob("*.py"):
        stage = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    first, second, *_ = f"{getattr(node, 'module', '')}.{alias.name}.".lstrip(".").split(".")
                    yield (
                        stage,
                        (second if second in RANKS else "__init__") if first == "playpress" else first,
                    )


def test_imports_run_forward():
    backward = {(a, b) for a, b in imports() if b in RANKS and a != b and RANKS[b] >= RANKS[a]}
    assert backward == set()


def test_the_stages_listed_are_the_ones_there_are():
    assert {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")} == set(
        RANKS
    )


def test_only_the_commands_know_typer():
    assert {stage for stage, name in imports() if name == "typer"} == {"commands"}
