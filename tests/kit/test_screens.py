from pathlib import Path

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


@pytest.mark.parametrize("asked", [("--draw-from", "screen"), ("slides",)])
def test_a_class_that_follows_one_screen_has_one_code_even_when_table_1_has_left(cli, write, asked):
    write("2b.txt", "Ada\nBo\nCy\nDi\nEd\nFlo")
    cli("kersplatt", "rules", "--roster", "2b.txt", "--group-size", 2, "--save", "2b.toml")
    write("2b.txt", "Cy\nDi\nEd\nFlo")
    job = write("2b.toml", Path("2b.toml").read_text(encoding="utf-8").replace('parts = ["rules"]', ""))
    (deal,) = cli("print", job, *asked, "--json").json["deals"]
    slides = Pdf("output/2b/kersplatt-slides.pdf")
    assert len(slides) == 120
    assert deal["code"] in slides.text(0)
