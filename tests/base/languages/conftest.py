import pytest

from support.pdfs import Pdf
from support.translators import translated

_KIT = """
    format: 1
    title: Snap
    about: !t Be the first to shout.
    needs: !t Scissors
    players: [2, 4]
    options:
      size: {help: !t Size, choices: [small], labels: {small: !t Small}}
    parts:
      mat: {file: mat.yaml, per: table, help: !t The mat}
"""
_MAT = """
    title: !t Snap mat
    print: {mode: page, note: "{{ translation_note() }}"}
    palette: {red: {colour: "#cc0000", name: !t:colour red}}
    let: {players: [{name: ""}], table: "", size: small, points: {win: 3}}
    data: {snacks: {file: snacks.csv}}
    pieces:
      - for: player in players
        size: [160, 200]
        front:
          - column:
              - text: {rich: !t "Hello <b>{{ player.name }}</b>, play for {{ points.win }}", pt: 12}
              - for: count in [0, 1, 5]
                text: {value: !t [one card, "{{ count }} cards"], pt: 12}
              - text: {value: "{{ t('At {{ table }}') if table else t('At home') }}", pt: 12}
              - text: {value: "{{ colour_name('red') }} {{ snacks[0].name }} {{ size }}", pt: 12}
              - text: {value: !t Shout when two cards match, size: [60, 6], pt: 11, min_pt: 7}
"""
ITALIAN = {
    "Be the first to shout.": "Grida per primo.",
    "Scissors": "Forbici",
    "Size": "Misura",
    "Small": "Piccola",
    "The mat": "Il tappeto",
    "Snap mat": "Tappeto",
    "red": "rosso",
    "Hello <b>{name}</b>, play for {win}": "Per {win} punti, ciao <b>{name}</b>",
    "one card": "una carta",
    "{count} cards": "{count} carte",
    "At {table}": "Al {table}",
    "At home": "A casa",
    "Shout when two cards match": "Grida se sono uguali",
    "Table {number}": "Tavolo {number}",
    "page {number} of {count}": "pagina {number} di {count}",
    "2 in": "2 poll.",
}


@pytest.fixture
def snap(write, tmp_path):
    """A designer's game, with no translation yet."""
    write("snap/kit.yaml", _KIT)
    write("snap/mat.yaml", _MAT)
    write("snap/snacks.csv", "name\nbiscuit\n")
    return tmp_path / "snap"


class PoFile:
    def __init__(self, path):
        self.path = path

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def change(self, old, new):
        assert old in self.text
        self.path.write_text(self.text.replace(old, new), encoding="utf-8")


@pytest.fixture
def italian(snap):
    """The rest of the engine's words stay as they are."""
    return PoFile(translated(snap, "it", lambda text: ITALIAN.get(text, text)))


@pytest.fixture
def printed(cli, tmp_path):
    def print_snap(*options, warns=None):
        run = cli("print", "snap", *options)
        assert warns in run.err if warns else not run.err, run.err
        return Pdf(tmp_path / "output" / "snap.pdf")

    return print_snap
