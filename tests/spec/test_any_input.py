"""Any layout, expression or path gives a sound file or a diagnostic that says where: never a traceback."""

import itertools
import json
import math
import re
import shutil
from contextlib import suppress
from random import Random
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from playpress import api
from playpress.base import files
from playpress.base.diagnostics import InputError, Place
from playpress.base.settings import Output, PrintSettings
from playpress.spec import grammar, read_values
from playpress.spec.compiler import compile_expression
from playpress.spec.expressions import Names
from playpress.spec.functions import FUNCTIONS
from playpress.spec.path_data import read_path_data
from playpress.spec.values import Items, Record, cell_of
from playpress.tables import Number

# Each list has its ordinary values first and its awkward ones after, so that `pick` can favour the first.
NUMBERS = [5, 12, 1, 2.5, 20, 0.5], [0, -1, 0.0001, 0.001, 360, 5000, -5000, 10**14]
WORDS = ["Ada", "two words", "3"], ["", " ", "a\nb", "<b>", "ليلى B.", "(\\", "&<", "\0", "\u200d", "W" * 60]
COLOURS = ["red", "#123", "gold", "ink"], ["none", "", "Gold", "#12", "white", 3]
NAMES = ["row", "n", "many", "rows"], ["piece", "page", "ink_mode", "nobody"]
OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "==", "<", ">=", "in", "not in", "and", "or", "is", "@"]
PATH_ARITIES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
SPLINTERS = [*":-[]{},#&*!|>'\"\t\n\r\0 ", "{{", "}}", "<<: ", "&a ", "*a", "---\n", "999999", "é", "\ufeff"]
WHOLE_FILE_FAULTS = "no pieces|empty"
DEFINITIONS = {
    "let": {"n": 3, "many": [1, "two", [3]], "row": {"word": "far", "cost": 2}},
    "data": {"rows": {"rows": [{"word": "Ada", "cost": "3"}, {"word": "", "cost": 0.5}]}},
    "palette": {"gold": {"colour": "#ffcf1f", "mono": {"fill": "white", "line": "ink"}}},
    "icons": {"sun": "builtin:blank/sun.svg"},
}
TEXTS_BY_KEY = {
    "file": (["builtin:blank/sun.svg"], ["", ".", "lost.png", "../up.svg", "layout.yaml", "builtin:"]),
    "font": (["body", "title"], ["", "lost"]),
    "rich": (["<b>a</b> <icon sun>", "<colour red>a</colour>"], ["<icon sun>", "<", "</b>", "<i></i>"]),
    **dict.fromkeys(["fill", "stroke", "tint", "stops", "recolour", "colour", "line"], COLOURS),
}


class Writer(Random):
    """Writes layouts from the grammar. `mischief` is the chance that any one choice is an awkward one."""

    def __init__(self, seed):
        super().__init__(seed)
        self.mischief = self.choice([0.01, 0.03, 0.1])
        # Most keep to what the grammar allows, since one refusal hides all that comes after it.
        self.lawlessness = self.choice([0, 0, 0.2])

    def slips(self, share=1):
        return self.random() < self.mischief * share

    def pick(self, pools):
        return self.choice(pools[self.slips(2)])

    def some(self, make, most=3, least=0):
        return [make() for _ in range(self.randint(least, most))]

    def expression(self, depth=3):
        def part():
            return self.expression(depth - 1)

        forms = [
            lambda: str(self.pick(NUMBERS)),
            lambda: repr(self.pick(WORDS)),
            lambda: self.pick(NAMES),
            lambda: self.choice(["row.word", "row.cost", "piece.width", "rows[0]", "true", "none"]),
            lambda: f"({part()} {self.choice(OPERATORS)} {part()})",
            lambda: f"{self.choice([*FUNCTIONS])}({', '.join(self.some(part, 2, not self.slips()))})",
            lambda: f"[{', '.join(self.some(part))}]",
            lambda: f"{part()}[{':'.join(self.some(part, 3, 1))}]",
            lambda: f"({part()} if {part()} else {self.choice(['-', 'not '])}{part()})",
            lambda: f"[{part()} for {self.pick(NAMES)} in {self.choice(['many', 'rows', part()])}]",
            lambda: f"{{'word': {part()}}}",
        ]
        return self.choice(forms[4:] if depth and self.random() < 0.3 * depth else forms[:4])()

    def path_data(self):
        words = []
        for letter in ["M", *self.choices([*PATH_ARITIES], k=self.randint(0, 5))]:
            numbers = [self.pick(NUMBERS) for _ in range(PATH_ARITIES[letter])]
            if letter == "A":
                numbers[3:5] = self.choices([0, 1], k=2)
            words += [self.choice([letter, letter.lower()]), *numbers[self.slips() :]]
        return "".join(f"{word}{self.pick(([' '], ['', ',', '.', '-', 'e']))}" for word in words)

    def value(self, schema, key):
        """Mostly something that the key's schema allows."""
        if self.slips(self.lawlessness):
            return self.choice([f"{{{{ {self.expression(2)} }}}}", "{{ none }}", "3mm", "", [], {}, [[1]]])
        if "anyOf" in schema:
            ways = [way for way in schema["anyOf"] if "pattern" not in way]
            return self.value(self.pick((ways[:1] * 3 + ways, ways)), key)
        if "enum" in schema:
            return self.choice(schema["enum"])
        match schema.get("type"):
            case "number" | "integer":
                least, most = schema["minimum"], schema["maximum"]
                number = min(max(self.pick(NUMBERS), least), most)
                return math.ceil(number) if schema["type"] == "integer" else number
            case "boolean":
                return self.random() < 0.5
            case "array":
                count = schema.get("maxItems") or self.pick(([2], [0, 1, 3]))
                return [self.value(schema["items"], key) for _ in range(count)]
            case "object" if "properties" in schema:
                return {k: self.value(s, k) for k, s in schema["properties"].items() if not self.slips()}
            case "object":
                return {self.pick(COLOURS): self.value(schema.get("additionalProperties", {}), key)}
        if key == "d":
            return self.path_data()
        return self.pick(TEXTS_BY_KEY.get("file" if key in ("saver", "mono") else key, WORDS))

    def keys(self, keys, share=0.25):
        wanted = [k for k in keys if keys[k].default is grammar.REQUIRED or self.random() < share]
        return {key: self.value(keys[key].kind.schema, key) for key in wanted}

    def flow(self):
        flow = {
            "for": f"{self.pick((['row'], NAMES[0] + NAMES[1]))} in {self.pick((['rows'], ['many', '[]']))}",
            "if": self.expression(2) if self.slips(2) else "row.word",
            "let": {self.pick((["n"], NAMES[1])): "{{ row.cost }}"},
        }
        return {key: value for key, value in flow.items() if self.random() < 0.15}

    def elements(self, depth, components=()):
        return self.some(lambda: self.element(depth, components), 2, not self.slips())

    def element(self, depth, components):
        kinds = [kind for kind in grammar.ELEMENTS if depth or kind not in grammar.CONTAINERS]
        kind = self.choice([*kinds, *components])
        own = self.keys(grammar.ELEMENTS.get(kind, {}))
        if either := {"text": ["value", "rich"], "along": ["d", "circle"]}.get(kind):
            own = {key: own[key] for key in own if key not in either}
            key = self.choice(either)
            own[key] = self.value(grammar.ELEMENTS[kind][key].kind.schema, key)
        if kind in grammar.CONTAINERS:
            own["of"] = self.elements(depth - 1, components)
        if kind in grammar.CLIPPED and self.random() < 0.3:
            shape = self.choice([*grammar.SHAPES])
            own["clip"] = {shape: self.keys(grammar.SHAPES[shape])}
        return {kind: own, **self.keys(grammar.PLACEMENT, 0.12), **self.flow()}

    def piece(self):
        faces = {face: self.elements(2, ["badge"]) for face in ["front", "back"][: self.randint(1, 2)]}
        size = self.pick((["poker", [90, 60], [300, 200]], [1, [400, 20], [1, 900], 5000]))
        own = self.keys(grammar.PIECE, 0.1) | {"size": size, "copies": self.pick(([1, 2], [0, 10**6]))}
        return own | faces | self.flow()

    def layout(self):
        return DEFINITIONS | {
            "title": self.pick(WORDS),
            "components": {"badge": {"params": {self.pick(NAMES): 2}, "body": self.elements(1)}},
            "pieces": self.some(self.piece, 2, 1),
            "print": self.keys(grammar.PRINT, 0.5),
        }

    def settings(self):
        return PrintSettings(
            paper=self.pick((["a4", "letter"], ["60x60", "60x900", "a3"])),
            margin=self.choice([None, None, 0, 15]),
            ink=self.choice(["colour", "saver", "mono"]),
            backs=self.choice(["none", "duplex", "fold"]),
            flip=self.choice(["long", "short"]),
            bleed=self.pick(([0, 3], [25])),
            card_size=self.choice([None, None, "mini"]),
        )

    def damaged(self, content):
        """A file after a slip of the hand or two."""
        for _ in range(self.randint(1, 2)):
            parts = re.split(self.choice([rb"(?<=\n)", rb"(?<=\n)", rb"\b", rb"\b", rb""]), content)
            at, splinter = self.randrange(len(parts)), self.choice(SPLINTERS).encode()
            old, other = parts[at], self.choice(parts)
            parts[at] = self.choice([b"", other, other + old, splinter + old, old[2:], self.randbytes(1)])
            content = b"".join(parts)
        return content


def as_yaml(layout):
    return json.dumps(layout, indent=1, ensure_ascii=False).encode()


def builds(path, settings=None, format="pdf"):
    """Whether the layout builds. Either way, what comes of it must be in order."""
    out = path.parent / "out"
    shutil.rmtree(out, ignore_errors=True)
    try:
        report = api.build(path, settings, Output(out, format))
    except InputError as error:
        problems = [problem for problem in error.diagnostics if problem.severity == "error"]
    else:
        assert report.files
        for file in report.files:
            (check_pdf if format == "pdf" else check_svg)(file)
        return True
    assert problems
    assert not list(out.glob("*"))
    for problem in problems:
        assert problem.place, problem
        # Only what is wrong with a file as a whole has no line.
        assert problem.place.line or re.search(WHOLE_FILE_FAULTS, problem.message), problem
        assert problem.hint, problem
    return False


def check_pdf(file):
    pages = PdfReader(file.path, strict=True).pages
    assert len(pages) == file.pages > 0
    for page in pages[:2]:
        assert page.mediabox.width > 0 < page.mediabox.height
        operators = page["/Contents"].get_data().split()
        assert not {b"nan", b"inf", b"-inf"} & set(operators)
        assert operators.count(b"q") == operators.count(b"Q")


def check_svg(file):
    elements = list(ElementTree.parse(file.path).iter())
    ids = {f"#{element.get('id')}" for element in elements}
    for element in elements:
        assert not re.search("nan|inf", element.get("d", "") + element.get("transform", ""))
        if element.tag.endswith("}use"):
            assert element.get("{http://www.w3.org/1999/xlink}href") in ids


def made_up_layout_builds(seed, folder):
    writer, path = Writer(seed), folder / "layout.yaml"
    path.write_bytes(as_yaml(writer.layout()))
    return builds(path, writer.settings(), writer.choice(["pdf", "pdf", "svg"]))


def damaged_layout_builds(seed, folder, name):
    writer = Writer(seed)
    for source in (files.LAYOUTS / name).iterdir():
        content = source.read_bytes()
        is_table = source.suffix == ".csv"
        (folder / source.name).write_bytes(b"".join(content.splitlines(True)[:4]) if is_table else content)
    victim = folder / "deck.yaml" if writer.random() < 0.8 else next(folder.glob("*.csv"))
    victim.write_bytes(writer.damaged(victim.read_bytes()))
    return builds(folder / "deck.yaml", format=writer.choice(["pdf", "pdf", "svg"]))


def expression_builds(seed, folder):
    writer, path = Writer(seed), folder / "layout.yaml"
    element = {"let": {"answer": f"{{{{ {writer.expression()} }}}}"}, "rect": {"size": 5}}
    piece = {"size": 50, "front": [element | {"at": "{{ [0, len([answer])] }}"}]}
    path.write_bytes(as_yaml(DEFINITIONS | {"pieces": [piece], "print": {"mode": "screen"}}))
    return builds(path)


def path_is_read(seed):
    try:
        outline = read_path_data(Writer(seed).path_data())
    except InputError:
        return False
    assert outline[0][0] == "M"
    for verb, numbers in outline:
        assert len(numbers) == PATH_ARITIES[verb]
        assert all(map(math.isfinite, numbers))
    return True


def try_seeds(count, attempt, *arguments):
    """Both outcomes must turn up, or the inputs would be testing little."""
    successes = 0
    for seed in range(count):
        try:
            successes += attempt(seed, *arguments)
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
    assert 0.05 < successes / count < 0.95


def test_any_layout_from_the_grammar_builds_or_is_refused(tmp_path):
    try_seeds(200, made_up_layout_builds, tmp_path)


@pytest.mark.parametrize("name", ["example", "blank"])
def test_a_damaged_layout_or_table_builds_or_is_refused(tmp_path, name):
    try_seeds(60, damaged_layout_builds, tmp_path, name)


def test_any_expression_has_a_value_or_is_refused(tmp_path):
    try_seeds(300, expression_builds, tmp_path)


def test_every_operator_and_function_takes_every_kind_of_value_or_refuses_it(write):
    scope = read_values(write("layout.yaml", "title: x"))
    cells = [
        *map(cell_of, ["", "3", "2.50", "no", "Ada"]),
        Number("$4", 4),
        Number("", 0),
        Number("∞", 1e300),
    ]
    values = [*cells, None, True, 0, -1.5, 10**15, "", "<b>", Items(), Items(cells), Record({"3": 1})]
    sources = [f"a {operator} b" for operator in OPERATORS[:-1]] + ["a[b]", "a[b:]", "a[::b]", "-a", "not a"]
    sources += [
        f"{name}({given})" for name in [*FUNCTIONS, "colour_name"] for given in ("a", "a, b", "[a, b]")
    ]
    for source in sources:
        expression = compile_expression(source, Place("layout.yaml"), Names((), frozenset("ab")))
        for a, b in itertools.product(values, repeat=2):
            scope.override({})
            with suppress(InputError):
                result = expression(scope.env | {"a": a, "b": b})
                assert isinstance(result, str | int | float | Items | Record | None), (source, a, b)
                assert not isinstance(result, float) or math.isfinite(result), (source, a, b)


def test_any_path_data_is_read_or_refused():
    try_seeds(2000, path_is_read)
