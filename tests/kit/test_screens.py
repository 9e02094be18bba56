import pytest

from support.pdfs import Pdf


@pytest.mark.parametrize(("mode", "is_red"), [("screen", True), ("page", False)])
def test_a_part_that_an_option_puts_on_a_screen_keeps_its_colour(cli, write, tmp_path, mode, is_red):
    write("game/kit.yaml", "options: {mode: {choices: [page, screen]}}\nparts: {sign: sign.yaml}")
    write(
        "game/sign.yaml",
        """
        let: {mode: page}
        palette: {red: {colour: "#ff0000", saver: white}}
        pieces: [{size: 100, front: [{rect: {size: 100, fill: red}}]}]
        print: {mode: "{{ mode }}"}
        """,
    )
    cli("print", "game", "--set", f"mode={mode}", "--ink", "saver")
    pixels = Pdf(tmp_path / "output/game.pdf").pixels()
    assert (pixels == (255, 0, 0)).all(axis=2).any() == is_red
