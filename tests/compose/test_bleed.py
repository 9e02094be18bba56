import pytest
from PIL import Image

from playpress.design.checking import check

BAND = "{rect: {size: [63.5, 60], fill: navy}}"


@pytest.mark.parametrize(
    ("behind", "is_short"),
    [
        ("{rect: {size: bleed, fill: navy}}", False),
        ("{rect: {size: bleed, fill: gold}}, {rect: {size: [80, 60], fill: '#000080'}}", False),
        ("{rect: {size: bleed, fill: gold}}", True),
        ("{rect: {size: bleed, fill: navy}}, {rect: {size: bleed, fill: gold}}", True),
        ("{rect: {size: bleed, fill: navy}, opacity: 0.5}", True),
        ("{rect: {size: [80, 5], fill: navy}}", True),
    ],
)
def test_a_shape_may_stop_at_the_cut_if_its_colour_goes_on_behind(write, behind, is_short):
    problems = check(write("card.yaml", f"pieces: [{{size: poker, front: [{behind}, {BAND}]}}]"))
    assert ["stops short of the bleed" in problem.message for problem in problems] == [True] * is_short


@pytest.mark.parametrize("file", ["face.svg", "face.jpg"])
@pytest.mark.parametrize(("behind", "is_short"), [("navy", False), ("gold", True)])
def test_so_may_a_picture(write, tmp_path, file, behind, is_short):
    write(
        "face.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0H5V7H0Z" fill="navy"/>'
        '<path d="M1 1H4V6H1Z" fill="gold"/></svg>',
    )
    photo = Image.new("RGB", (750, 1050), "navy")
    photo.paste("gold", (100, 100, 650, 950))
    photo.save(tmp_path / "face.jpg")
    front = f"{{rect: {{size: bleed, fill: {behind}}}}}, {{image: {{file: {file}, size: trim}}}}"
    problems = check(write("card.yaml", f"pieces: [{{size: poker, front: [{front}]}}]"))
    assert ["stops short of the bleed" in problem.message for problem in problems] == [True] * is_short
