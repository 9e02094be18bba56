"""Remembering drawings changes nothing: each piece is what it would be if drawn alone, with no memo."""

import json
from random import Random

import pytest

from playpress.base.settings import PrintSettings
from playpress.compose.memo import Memo
from playpress.compose.scene import Group, Shape, TextRun
from playpress.kit.press import Press
from playpress.tables import Number

# Values that Python takes for equal, and that a layout can tell apart.
LOOKALIKES = [
    [1, True, 1.0],
    [[0], [False]],
    [{"a": 1, "b": True}, {"a": True, "b": 1}],
    [Number("low", -1), Number("low", -2), "low"],
]
SIZES = [[60, 40], [40, 60], [60, 40]]
COLUMNS = {"n": [1, 2], "v": [1, True, "1", "one"], "box": ["trim", "safe", 9]}


class Writer(Random):
    """Writes layouts whose elements each read one or two things, so that a forgotten one shows."""

    def text(self, names):
        shared = ["piece.width", "piece.safe", "given", "derived"]
        return f"{{{{ {self.choice([*shared, *names, *names])} }}}}"

    def element(self, depth, names, components):
        element = {}
        if self.random() < 0.25:
            element["for"] = f"v in {self.choice(['[1, true]', 'range(2)', f'[{self.choice(names)}]'])}"
            names = [*names, "v"]
        if self.random() < 0.15:
            element["if"] = f"str({self.choice(names)}) != '1'"
        if self.random() < 0.2:
            element["let"] = {"v": self.text(names)}
            names = [*names, "v"]
        placements = {"rotate": 90, "upright": True, "at": [f"{{{{ len(str({self.choice(names)})) }}}}", 0]}
        element |= {key: value for key, value in placements.items() if self.random() < 0.2}
        size = self.choice([9, "trim", "bleed", "safe", "{{ card.box }}" if "card.n" in names else "safe"])
        leaves = [{"rect": {"size": size}}, {"text": {"value": self.text(names)}}]
        leaves += [{name: {"v": self.text(names)}} for name in components]
        for row, taker in (("card", "holder"), ("held", "reader")):
            leaves += (
                [{taker: {"held" if row == "card" else "read": f"{{{{ {row} }}}}"}}]
                * 2
                * (f"{row}.n" in names)
            )
        if not depth or self.random() < 0.5:
            return element | self.choice(leaves)
        of = self.elements(depth - 1, names, components)
        return element | self.choice(
            [
                {"row": of},
                {"group": {"of": of, "clip": {"ellipse": {"size": size}}}},
                {"grid": {"of": of, "columns": 2, "cell": size}},
                {"along": {"of": of, "d": "M0 0Q30 0 30 30"}},
            ]
        )

    def elements(self, depth, names, components=()):
        return [self.element(depth, names, components) for _ in range(self.randint(1, 3))]

    def layout(self):
        rows = [{key: self.choice(values) for key, values in COLUMNS.items()} for _ in range(4)]
        piece = {
            "for": "i, card in enumerate(cards)",
            "if": "only < 0 or only == i",
            "size": f"{{{{ {SIZES}[i % 3] }}}}",
            "safe": "{{ card.n }}",
            "front": self.elements(2, ["card.n", "card.v", "get(card, 'v')"], ["inner", "outer"]),
        }
        return {
            "let": {"only": -1, "given": 1, "derived": "{{ given }}!"},
            "data": {"cards": {"rows": rows}},
            "components": {
                "inner": {"params": {"v": 0}, "body": self.elements(1, ["v"])},
                "outer": {"params": {"v": 0}, "body": self.elements(1, ["v"], ["inner"])},
                # A row that is handed on, and on again.
                "holder": {"params": {"held": 0}, "body": self.elements(0, ["held.n"])},
                "reader": {"params": {"read": 0}, "body": self.elements(0, ["read.v", "get(read, 'box')"])},
            },
            "pieces": [piece],
        }


def drawn(node):
    match node:
        case Group():
            return [drawn(child) for child in node.children], node.matrix, node.clip
        case Shape():
            return node.outline, node.fill
        case TextRun():
            return node.run.text, node.x, node.y, node.pt
    raise AssertionError(node)


def scenes(press, path, values):
    composer = press.composer(path)
    composer.use(values)
    pieces = composer.pieces()
    assert not press.findings.errors
    return [drawn(piece.front) for piece in pieces]


@pytest.mark.parametrize("seed", range(40))
def test_memo_on_and_off_draw_the_same_scene(write, monkeypatch, seed):
    path = write("layout.yaml", json.dumps(Writer(seed).layout()))
    settings, runs = PrintSettings(bleed=3, draft=True), [{}, {"given": 1}, {"given": True}]
    press = Press(settings)
    remembered = [scenes(press, path, values) for values in runs]
    monkeypatch.setattr(Memo, "key", lambda memo, env: object())
    press = Press(settings)
    alone = [[scenes(press, path, values | {"only": i})[0] for i in range(4)] for values in runs]
    assert remembered == alone


@pytest.mark.parametrize("values", LOOKALIKES)
def test_a_value_that_only_equals_the_last_one_is_drawn_afresh(write, values):
    shown = "join(v) if v == [0] else v.a if v == {'a': 1, 'b': 1} else join([v, v == -1])"
    text = {"text": {"value": f"{{{{ {shown} }}}}"}}
    path = write("layout.yaml", json.dumps({"let": {"v": 0}, "pieces": [{"size": 90, "front": [text]}]}))
    press = Press(PrintSettings())
    in_turn = [scenes(press, path, {"v": value}) for value in values]
    assert in_turn == [scenes(Press(PrintSettings()), path, {"v": value}) for value in values]
    assert in_turn[0] != in_turn[1]
