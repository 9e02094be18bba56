"""Imports run forward only: a stage may use those before it, and never one after."""

import ast
import json
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from graphlib import TopologicalSorter
from pathlib import Path

import playpress
from playpress.base import files
from playpress.base.files import built_in_games

PACKAGE = Path(playpress.__file__).parent
STAGES = [
    "base",
    "tables",
    "spec",
    "text",
    "classroom",
    "art",
    "compose",
    "impose",
    "write",
    "kit",
    "games",
    "design",
    "api named_games",
    "web",
    "__init__",
    "commands",
    "__main__",
]
RANKS = {name: rank for rank, names in enumerate(STAGES) for name in names.split()}


@cache
def nodes_of(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def imports():
    """(stage, the stage or library that it imports) for every import, those inside functions too."""
    for path in PACKAGE.rglob("*.py"):
        stage = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in nodes_of(path):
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


# The two API classes, the games that `all` prints, and the copies that the first release made.
MAY_NAME_A_GAME = {
    "__init__.py",
    "named_games.py",
    "commands/printing.py",
    "commands/menu.py",
    "kit/migration.py",
}


@cache
def words_of(path):
    """Its names and texts. A docstring may give a game as an example."""
    docstrings = {id(node.value) for node in nodes_of(path) if isinstance(node, ast.Expr)}
    nodes = (node for node in nodes_of(path) if id(node) not in docstrings)
    return {value.lower() for node in nodes for value in vars(node).values() if isinstance(value, str)}


def test_only_a_games_own_folder_names_it():
    naming = set()
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).as_posix()
        others = [game for game in built_in_games() if not name.startswith(f"games/{game}/")]
        if any(game in word for word in words_of(path) for game in others):
            naming.add(name)
    assert naming == MAY_NAME_A_GAME


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as on Debian 12 and so on many Chromebooks, `(a|b)*+` is wrong. `(?>(a|b)*)` is right."""
    words = [(path.name, word) for path in PACKAGE.rglob("*.py") for word in words_of(path)]
    assert [each for each in words if re.search(r"(?<!\\)\)([*+?]|\{[\d,]+\})\+", each[1])] == []


def test_a_game_can_be_deleted_and_the_others_still_print(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "playpress", ignore=shutil.ignore_patterns("kingdom"))
    for data in (files.LAYOUTS, files.ASSETS):
        shutil.copytree(
            data, package / data.name, ignore=shutil.ignore_patterns("kingdom"), dirs_exist_ok=True
        )
    run = partial(subprocess.check_output, cwd=tmp_path, text=True)
    listed = json.loads(run([sys.executable, "-m", "playpress", "games", "--json"]))
    assert [game["name"] for game in listed["games"]] == ["hopscoff", "kersplatt"]
    assert "1 sheet" in run(
        [sys.executable, "-m", "playpress", "print", "kersplatt", "board", "--paper", "a3"]
    )


def test_no_two_modules_import_each_other():
    def imported(path):
        nodes = nodes_of(path)
        return {node.module for node in nodes if isinstance(node, ast.ImportFrom)}

    modules = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
        for path in PACKAGE.rglob("*.py")
    }
    graph = {name: imported(path) & modules.keys() for name, path in modules.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)
