from playwright.sync_api import expect

from playpress.base.files import LAYOUTS
from playpress.base.settings import PrintSettings
from playpress.web.preview.builds import Choice
from playpress.web.preview.project import Project
from support.previews import BLUE, GREEN, RED, card, png, shows

KIT = """
format: 1
options:
  hue: {help: Card colour, choices: [red, lime, blue], labels: {blue: <b>Sky}, default: lime}
  spots: {choices: [1, 2, 3], count: 2}
  note: {type: text}
parts:
  tokens: {file: parts/z.yaml, per: kit}
  cards: {file: cards.yaml, per: table}
"""
FILES = {
    "kit.yaml": KIT,
    "parts/z.yaml": "let: {spots: [1, 2]}\ntitle: '{{ spots[0] }} and {{ spots[1] }}'\n" + card("red"),
    "cards.yaml": "let: {hue: red}\n" + card("{{ hue }}"),
    "box.yaml": card("black"),
}
# Whether a good patch of a picture has exactly this colour.
HAS = """([name, colour]) => [...document.querySelectorAll(`img[alt="${name}"]`)].some((picture) => {
  const canvas = new OffscreenCanvas(picture.naturalWidth, picture.naturalHeight).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.naturalWidth, picture.naturalHeight);
  const matches = (_, at) => at % 4 === 0 && colour.every((level, channel) => level === data[at + channel]);
  return data.filter(matches).length > 300;
})"""


def test_a_kit_offers_its_parts_in_order_and_the_options_that_change_each(preview_kit, page):
    preview = preview_kit(FILES)
    page.goto(preview.url)
    expect(page.locator("#menus label:visible")).to_have_text(["tokens", "cards", "box.yaml", "1", "2", "3"])
    for click, title in (("3", "2 and 3"), ("1", "1 and 3"), ("1", "1 and 3")):
        page.get_by_role("checkbox", name=click).click()
        expect(page.locator("h1")).to_have_text(title)
        expect(page.locator("#menus [type=checkbox]:checked")).to_have_count(2)

    page.get_by_label("cards").check()
    shows(page, GREEN)
    expect(page.get_by_label("lime")).to_be_checked()
    page.get_by_role("group", name="Card colour").get_by_label("<b>Sky").check()
    shows(page, BLUE)
    page.reload()
    shows(page, BLUE)

    preview.save("kit.yaml", KIT.replace("per: table", "per: tabel"))
    expect(page.get_by_role("alert")).to_contain_text("kit.yaml:8")
    expect(page.get_by_label("cards")).to_be_checked()
    page.get_by_label("red", exact=True).check()
    shows(page, RED)

    preview.save("kit.yaml", KIT.replace("[red, ", "["))
    shows(page, GREEN)
    expect(page.get_by_label("lime")).to_be_checked()
    expect(page.locator("#status")).to_have_text("Up to date")


def test_a_folder_that_extends_a_game_shows_it_with_each_change(preview_kit, page):
    def has(colour):
        page.wait_for_function(HAS, arg=["1", colour], polling=100)

    preview = preview_kit({"kit.yaml": "extends: kersplat"})
    page.goto(preview.url)
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "kersplatt"?')
    preview.save("kit.yaml", "extends: kersplatt\npalette: {red: '#e4572e'}")
    expect(page.get_by_role("group", name="Layout")).to_contain_text("rulesboarddeck")
    has([0xE4, 0x57, 0x2E])

    header, first, *_ = (LAYOUTS / "kersplatt/deck.csv").read_text(encoding="utf-8").splitlines()
    preview.save("deck.csv", f"{header}\n{first}\n")
    expect(page.locator("#summary")).to_have_text("1 card")
    preview.save("art/face-1.png", png("blue"))
    has(BLUE)

    preview.save("art/face-1.png", png("lime")[:-60])
    expect(page.get_by_role("alert")).to_contain_text("is damaged")
    page.get_by_label("Zoom in").click()
    expect(page.locator("#status")).to_have_text("Waiting for a fix")
    expect(page.locator(".face.failed")).to_have_count(0)
    has(BLUE)


def test_naming_a_part_opens_the_whole_game_at_that_part(write):
    kit, *_ = [write(f"game/{name}", text) for name, text in FILES.items()]
    shown = Project(kit.parent, PrintSettings("a4"), ["cards"]).show(Choice(), 0)
    assert shown["layout"] == "cards.yaml"
    assert [each["label"] for each in shown["layouts"]] == ["tokens", "cards", "box.yaml"]
    assert shown["build"]["ticks"] == {"hue": ["lime"]}
