"""The main paths of the page and the preview, in Firefox and WebKitGTK."""

from base64 import b64decode

from support.pages import DOWNLOAD, KEEP_BLOBS, serving
from support.pdfs import Pdf
from support.previews import BLUE, RED, SHOWS, card

SAYS = "document.querySelector(arguments[0])?.textContent.includes(arguments[1])"


def test_a_class_is_printed_and_its_spellbook_opened(other_browser, app, tmp_path):
    browser = other_browser
    browser.goto(f"{app}en-US.html")
    browser.wait_for("document.querySelector('.board').naturalWidth > 100")
    browser.evaluate(KEEP_BLOBS)
    browser.click("[data-game=kingdom] .choose")
    browser.click("[value=class]")
    browser.type("#list", "Ada Lovelace\nSam King\nSam Lee")
    browser.type("#pupils input", "line")
    browser.click("[value=mono]")
    browser.wait_for(SAYS, "#total", "sheets")
    browser.wait_for("document.querySelector('.sheet:not(.old) img')?.naturalWidth > 100")
    (tmp_path / "kit.pdf").write_bytes(b64decode(browser.evaluate(DOWNLOAD)))
    pdf, code = Pdf(tmp_path / "kit.pdf"), browser.text("#codes").split()[-1]
    assert browser.text("#total").startswith(f"{len(pdf)} sheets")
    assert all(
        name in pdf.text(page) for page, name in enumerate(["Adaline", "Sam K.", "Sam L."], len(pdf) - 3)
    )
    assert code in pdf.text()

    browser.evaluate("(window.open = () => null, null)")  # As a pop-up blocker does.
    browser.click("#extras button")
    browser.wait_for("document.querySelector('#game bdi')?.textContent === arguments[0]", code)


def test_the_preview_redraws_on_saving(other_browser, tmp_path):
    (tmp_path / "deck.yaml").write_text(card("red"))
    with serving(tmp_path, "preview", "deck.yaml") as (url, _):
        other_browser.goto(url)
        other_browser.wait_for(f"({SHOWS})(arguments)", "1", RED)
        (tmp_path / "deck.yaml").write_text(card("blue"))
        other_browser.wait_for(f"({SHOWS})(arguments)", "1", BLUE)
