"""Every problem is a code, whose words are in `problems/`."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import playpress
from playpress.base.diagnostics import error
from playpress.base.wording import FOLDER, PLACEHOLDER, Field, entries_in, listed

PACKAGE = Path(playpress.__file__).parent
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}
FOLDERS = sorted({path.relative_to(PACKAGE).parts[0] for path in TREES})
MAKERS = re.compile(r"(Input|Limit|MissingFile)Error|error|warning|warn|note|phrase")
FLAG = re.compile(r"(?<![\w(-])--[a-z]{2}")
each_folder = pytest.mark.parametrize("folder", FOLDERS)


def nodes_in(folder=""):
    for path, tree in TREES.items():
        if path.is_relative_to(PACKAGE / folder):
            yield from ((path, node) for node in ast.walk(tree))


def codes_of(node):
    if isinstance(node, ast.IfExp):
        return [*codes_of(node.body), *codes_of(node.orelse)]
    return (
        [node.value]
        if isinstance(node, ast.Constant)
        else [ast.unparse(node)] * isinstance(node, ast.JoinedStr)
    )


def faults_in(call):
    given = {keyword.arg for keyword in call.keywords}
    if len(call.args) > 2:
        yield "has a hint that is not named"
    for code in codes_of(call.args[0]):
        if code not in entries_in():
            yield f"has no entry: {code}"
        elif None not in given:
            parts = entries_in()[code]
            said = [parts["message"]] if "hint" in given else parts.values()
            needed = {name for part in said for name in PLACEHOLDER.findall(" ".join(part.forms))}
            needed |= {"count" for part in said if part.plural}
            if missing := {name for name in needed - given - {"problem"} if not name.startswith("field_")}:
                yield f"lacks {missing}"


@each_folder
def test_each_problem_has_words_and_is_given_what_they_need(folder):
    faults = [
        f"{path.name}:{node.lineno} {fault}"
        for path, node in nodes_in(folder)
        if isinstance(node, ast.Call)
        and node.args
        and MAKERS.fullmatch(ast.unparse(node.func).split(".")[-1])
        for fault in faults_in(node)
    ]
    assert faults == []


def test_each_code_has_one_entry_and_is_used():
    codes = Counter(
        re.findall(r"(?m)^([^\s#:]+):", "\n".join(p.read_text("utf-8") for p in FOLDER.glob("*.yaml")))
    )
    assert [code for code, count in codes.items() if count > 1 or not re.fullmatch("[a-z0-9-]+", code)] == []
    assert codes.keys() - {node.value for _, node in nodes_in() if isinstance(node, ast.Constant)} == set()


@pytest.mark.parametrize("folder", [folder for folder in FOLDERS if folder != "commands"])
def test_only_the_commands_name_a_flag(folder):
    # These run other programs, write CSS, or spell a field as a flag.
    others = ("downloads.py", "svg_style.py", "wording.py")
    docstrings = {id(node.value) for _, node in nodes_in(folder) if isinstance(node, ast.Expr)}
    naming = [
        f"{path.name}: {node.value}"
        for path, node in nodes_in(folder)
        if isinstance(node, ast.Constant) and id(node) not in docstrings and path.name not in others
        if isinstance(node.value, str) and FLAG.search(node.value)
    ]
    assert naming == []


def test_the_words_name_no_flag():
    parts = [(code, part) for code, entry in entries_in().items() for part in entry.values()]
    assert [code for code, part in parts if FLAG.search(" ".join(part.forms))] == []


def test_a_users_text_is_quoted_as_it_is_and_never_read_as_a_placeholder():
    problem = error("did-you-mean", name="{field_paper} --ink " + "x" * 100)
    assert problem.message == f'Did you mean "{{field_paper}} --ink {"x" * 47}..."?'


def test_the_terminal_calls_a_field_by_its_flag():
    assert str(listed([Field("group_size"), Field("classes"), 1200, "c", "d"], 3)) == (
        "--group-size, --class, 1,200 and 2 more"
    )
