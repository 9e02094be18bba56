"""Each limit gives a clear refusal, in a process that is allowed little memory and processor time."""

import subprocess
import sys
import zipfile
import zlib

import pytest

from art.pictures import bare_png
from playpress.base import limits
from support.layouts import canvas, saying

resource = pytest.importorskip("resource")

ALIASES = "let:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DOUBLING = "components:\n  c0: {body: [{rect: {size: 1}}]}\n" + "".join(
    f"  c{n}: {{body: [{{c{n - 1}: {{}}}}, {{c{n - 1}: {{}}}}]}}\n" for n in range(1, 40)
)
CHAIN = "components:\n  c0: {body: []}\n" + "".join(
    f"  c{n}: {{body: [{{c{n - 1}: {{}}}}]}}\n" for n in range(1, 900)
)
LAYOUTS = {
    "aliases that multiply": (ALIASES, "limit of 500,000 values"),
    "deep YAML": ("let: {a: " + "[" * 100_000, "limit of 50 deep"),
    "a component in itself": (
        canvas("- a: {}", "components: {a: {body: [{b: {}}]}, b: {body: [{a: {}}]}}"),
        "a > b > a",
    ),
    "a long chain of components": (canvas("- c899: {}", CHAIN), "limit of 50 deep"),
    "components that double": (canvas("- c39: {}", DOUBLING), "5,000,000 elements"),
    "a tower of powers": (saying("{{ 9**9**9 }}"), "limit of 1e+15"),
    "a repeated text": (saying("{{ 'a' * 10**12 }}"), "5,000,000 elements"),
    "a repeated list": (saying("{{ len([[[0] * 999] * 999] * 999) }}"), "5,000,000 elements"),
    "a long range": (saying("{{ len(range(10**12)) }}"), "5,000,000 elements"),
    "a long comprehension": (
        saying("{{ len([a for a in range(99999) for b in range(99999) if a < 0]) }}"),
        "steps",
    ),
    "a list of long texts": (saying("{{ sum([' ' * 1000000 + '1'] * 99999) }}"), "5,000,000 elements"),
    "long texts in rich text": (
        canvas("- text: {rich: '" + "{{ s }}" * 500 + "'}", "let: {s: \"{{ 'a' * 4000000 }}\"}"),
        "5,000,000 elements",
    ),
    "a new mistake on every turn": (
        canvas("- {for: i in range(100000), rect: {size: 1, fill: 'x{{ i }}'}}"),
        "limit of 1,000 problems",
    ),
    "a long text": (saying("{{ 'a ' * 2000000 }}"), "limit"),
    "nested loops": (
        canvas(
            "- {for: [a in range(9999), b in range(9999)], rect: {size: 1}, at: ['{{ a / 9 }}', '{{ b / 9 }}']}"
        ),
        "5,000,000 elements",
    ),
    "one long loop": (
        canvas("- {for: a in range(4000000), group: [{rect: {size: '{{ a / 1e5 }}'}}, {rect: {size: 1}}]}"),
        "5,000,000 elements",
    ),
    "a loop on each of many pieces": (
        "pieces: [{for: i in range(90000), size: 9, front: [{for: j in range(999), rect: {size: '{{ i / 1e5 + j }}'}}]}]",
        "5,000,000 elements",
    ),
    "paths along paths": (
        canvas(
            """
            - along:
                d: M0 0 H9
                of:
                  - for: i in range(3000)
                    along: {d: M0 0 H9, of: [{for: j in range(3000), rect: {size: "{{ i + j / 1e4 }}"}}]}
            """
        ),
        "5,000,000 elements",
    ),
    "480,000 copies": ("pieces: [{size: poker, copies: 480000, front: []}]", "limit of 100,000"),
    "480,000 pieces": ("pieces: [{for: n in range(480000), size: poker, front: []}]", "limit of 100,000"),
    "480,000 in a table": (
        saying("{{ len(t) }}", "data: {t: {rows: [{n: 480000}], copies: n}}"),
        "limit of 100,000",
    ),
    "too many combinations": (
        saying("{{ len(t) }}", "data: {t: {combine: {a: '{{ range(9999) }}', b: '{{ range(9999) }}'}}}"),
        "limit of 100,000",
    ),
    "a long layout": ("# " + "x" * 2_000_001, "limit of 2 MB"),
}


@pytest.fixture
def refused(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (500_000_000, 500_000_000))

    def run(*arguments):
        command = [sys.executable, "-m", "playpress", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, preexec_fn=cap, capture_output=True, text=True, check=False
        )
        assert (done.returncode, done.stderr[:6]) == (1, "error:"), done.stderr[-1000:]
        assert not list(tmp_path.glob("output/*"))
        return done.stderr

    return run


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_past_a_limit(refused, write, name):
    layout, limit = LAYOUTS[name]
    assert limit in refused("build", write("deck.yaml", layout))


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ("kersplatt --sets 480000", "5,000"),
        ("kersplatt --sets 4000", "100,000"),
        ("kingdom --players 480000", "5,000"),
        ("kingdom --games 480000", "5,000"),
        ("kingdom --players 5000 --group-size 1 --games 5000", "5,000"),
        ("kingdom slides --games 4000", "100,000"),
        ("kersplatt board --format png --dpi 2400", "100 megapixels"),
    ],
)
def test_an_option_past_a_limit(refused, arguments, limit):
    assert f"limit of {limit}" in refused(*arguments.split())


def test_a_table_may_have_more_rows_than_there_may_be_pieces(build, write):
    write("t.csv", "word,n\n" + "a,1\n" * 100_001)
    top = "data: {plain: t.csv, counted: {file: t.csv, copies: n}}"
    assert build(saying("{{ len(plain) }} {{ len(counted) }}", top)).text() == "100001 100001"


def test_the_cells_of_a_table_are_not_counted_as_a_list(build, write, monkeypatch):
    monkeypatch.setattr(limits, "ELEMENTS", 1000)
    write("t.csv", "a,b,c,d,e,f,g,h,i,j\n" + "1,2,3,4,5,6,7,8,9,10\n" * 99)
    top = "data: {t: {file: t.csv, types: {a: int}}}"
    assert build(saying("{{ len(sorted(t, 'a')) }}", top)).text() == "99"


@pytest.mark.parametrize("chain", ["include", "let"])
def test_a_chain_may_be_just_as_deep_as_the_limit(build, refusal, write, chain):
    def layout(depth):
        for n in range(1, depth + 1):
            write(f"{n}.yaml", f"include: {n + 1}.yaml" if n < depth else "let: {a1: end}")
        lets = {f"a{n}": f"{{{{ a{n + 1} }}}}" if n < depth else "end" for n in range(1, depth + 1)}
        return saying("{{ a1 }}", f"let: {lets}" if chain == "let" else "include: 1.yaml")

    assert build(layout(50)).text() == "end"
    assert "limit of 50" in refusal(layout(51))


def test_too_many_names(refused, write):
    write("class.csv", "Name\n" + "".join(f"Pupil {'abcdefghij'[n % 10]}\n" for n in range(5001)))
    assert "limit of 5,000" in refused("kingdom", "--roster", "class.csv")


def test_an_oversized_picture(refused, write):
    write("big.png", bare_png(30_000, 30_000, zlib.compress(b"\0")))
    write("big.svg", b"<svg>" + b" " * 20_000_000 + b"</svg>")
    for name, limit in (("big.png", "100 million pixels"), ("big.svg", "20 MB")):
        assert limit in refused("build", write("deck.yaml", canvas(f"- image: {{file: {name}, size: 50}}")))


def test_a_workbook_that_is_huge_once_unpacked(refused, tmp_path):
    with zipfile.ZipFile(tmp_path / "class.xlsx", "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("xl/workbook.xml", " " * 60_000_000)
    assert "50 MB" in refused("kingdom", "--roster", "class.xlsx")
