"""The site on a plain host, at a sub-path. One tab serves most tests, since the engine takes seconds to load."""

import gzip
import io
import json
import re
from base64 import b64decode, b64encode
from urllib.parse import quote

import openpyxl
import pytest
import xlwt
from PIL import Image

from playpress.kit.listing import info_of
from playpress.kit.lookup import kit_named
from playpress.web.app.request_handler import RequestHandler
from support import drawings
from support.browser import WINDOW
from support.hosts import apache, hosting
from support.pages import DOWNLOAD, KEEP_BLOBS, PATIENCE, choose_picture, downloaded, settled
from support.pdfs import Pdf
from web.site.mixes import mixes_of

CODE = "PANDA-472"
# Each way to a font: the games' own, Noto, the CJK collection and emoji; and both ways to order right-to-left.
SCRIPTS = ["Łucja", "Nguyễn", "Ζωή", "Алёна", "ليلى", "נועה (2)", "प्रिया", "น้ำผึ้ง", "美咲", "김민준", "Mia 🦄"]
STATE = "document.querySelector('#game-screen:not([data-state=working])')?.dataset.state"
ASK = """async ([kind, request, upload]) => {
  const files = upload ? [new File([new Uint8Array(upload[1])], upload[0])] : [];
  const answer = await (await import("./transport.js")).ask(kind, request, { files });
  const bytes = await answer.files[0]?.arrayBuffer();
  return [answer.reply, bytes && new Uint8Array(bytes).toBase64()];
}"""


@pytest.fixture(scope="module")
def tab(chromium, host):
    """`asked` has the address and body of all its requests, and `blocked` those that its policy stopped."""
    context, errors = chromium.new_context(locale="en-GB", reduced_motion="reduce", viewport=WINDOW), []
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    page.asked, page.blocked = [], []
    context.on("request", lambda request: page.asked.append((request.url, request.post_data_buffer)))
    context.on("weberror", lambda failure: errors.append(failure.error.message))
    context.on("console", lambda line: "Content Security" in line.text and page.blocked.append(line.text))
    page.goto(host.url, wait_until="networkidle")
    page.first_screen = list(host.served)
    page.goto(f"{host.url}#game=kingdom&code={CODE}")
    settled(page)
    page.locator(".sheet:not(.old) img").first.wait_for()
    page.first_kit = list(host.served)
    yield page
    context.close()
    assert not errors


@pytest.fixture
def printed(tab, tmp_path):
    """What the page's transport gives for a request."""

    def print_kit(**request):
        reply, content = tab.evaluate(ASK, ["kit", {"paper": "a4", **request}, None])
        assert content, reply
        (tmp_path / "site.pdf").write_bytes(b64decode(content))
        return Pdf(tmp_path / "site.pdf")

    return print_kit


@pytest.fixture
def commanded(cli):
    return lambda *more: Pdf(cli("print", "--language=en-GB", *more, "--json").json["files"][0]["path"])


def assert_alike(site, command):
    """The files are the same, unless this Python compresses, or rounds a thousandth of a millimetre, in another way."""
    if site.bytes == command.bytes:
        return
    assert len(site) == len(command)
    for page in range(len(site)):
        assert site.text(page) == command.text(page)
        difference = abs(site.pixels(page, 2) - command.pixels(page, 2))
        assert difference.max() <= 2, f"page {page + 1} looks different"


def comparable(html):
    """The whole page, but for two things that depend on Python's version, and the seal that follows from them.

    One is the table of capital letters. The other is rounding, which decides whether two equal shapes are stored once.
    """
    html = re.sub(rb'"[\x80-\xff]+":"[^"]*",?|<!-- playpress-seal \w+', b"", html)
    shapes = {re.sub(rb' id="d\d+"', b"", shape) for shape in re.findall(rb"<path [^>]*>", html)}
    return shapes, re.sub(rb'<path [^>]*>|<use xlink:href="#d\d+" />|(?<=[#"]d)\d+', b"", html)


def packs_with(workshop, word):
    packs = json.loads((workshop / "site/engine/packs.json").read_bytes())["packs"]
    holding = (pack for pack in packs if any(word in path for path, _ in pack["files"]))
    found = {workshop / "site/engine" / pack["name"] for pack in holding}
    assert found
    return found


def test_only_what_is_needed_is_fetched(tab, workshop):
    assert not [path for path in tab.first_screen if path.parent.name == "engine"]
    for needless in ("NotoSans", "/xlrd/", "hyph_de", "/fpdf/", "/numpy/", "/tomlkit/", "ready.more"):
        assert packs_with(workshop, needless).isdisjoint(tab.first_kit), needless
    assert packs_with(workshop, "Lexend") <= set(tab.first_kit)


def test_the_engine_starts_while_a_mouse_is_over_the_games(page, host):
    page.goto(host.url, wait_until="networkidle")
    assert not page.workers
    with page.expect_worker():
        page.hover("[data-game=kingdom]")
    page.click("[data-game=kingdom] .choose")
    settled(page)
    assert len(page.workers) == 1


def test_names_in_any_script_print_as_the_command_prints_them_and_stay_on_the_device(tab, host, commanded):
    tab.fill("#names", ", ".join(SCRIPTS))
    settled(tab)
    pdf = downloaded(tab)
    assert all(text in pdf.text() for text in (CODE, "Łucja", "美咲", "ليلى"))
    assert_alike(pdf, commanded("kingdom", "--code", CODE, "--names", ", ".join(SCRIPTS)))

    origin = host.url.partition("/school")[0]
    assert [url for url, _ in tab.asked if not url.startswith((host.url, f"blob:{origin}/"))] == []
    assert any(url.endswith(".pack") for url, _ in tab.asked), "the worker's requests should be seen too"
    assert tab.blocked == []
    assert not any(body for _, body in tab.asked)
    heard = " ".join(host.heard)
    assert all(request.startswith("GET /school/") and "?" not in request.split()[1] for request in host.heard)
    for name in (name.split()[0] for name in SCRIPTS):
        assert not any(form in heard for form in (name, quote(name), b64encode(name.encode()).decode()))


def test_a_drawing_in_a_theme_prints_as_the_command_prints_it_and_stays_on_the_device(
    tab, commanded, tmp_path
):
    Image.fromarray(drawings.photograph(drawings.draw(1, fill=drawings.RED)[0], 1)).save(
        path := tmp_path / "a.png"
    )
    tab.fill("#names", "")
    tab.get_by_role("radio", name="Dragon Keep").check()
    choose_picture(tab, path.name, path.read_bytes())
    assert "The drawing was cut out." in tab.inner_text("#picture-hero")
    site = downloaded(tab)
    with tab.expect_download() as screen:
        tab.get_by_role("button", name="The Spellbook on a screen").click()
    assert "data:image/png" in screen.value.path().read_text(encoding="utf-8")
    tab.get_by_role("button", name="Remove this picture").click()
    tab.get_by_role("radio", name="Sparkle").check()
    settled(tab)
    command = commanded("kingdom", "--code", CODE, "--theme=dragons", f"--picture=hero={path}")
    assert site.text() == command.text()
    # The two numpys round differently, which moves a pixel here and there along the drawing's edge.
    assert max(abs(site.pixels(page, 2) - command.pixels(page, 2)).mean() for page in range(len(site))) < 0.02
    assert not any(body for _, body in tab.asked)


def test_the_browser_keeps_the_engine_to_this_origin(tab, host):
    """The second host is ours too, and differs only by its port."""
    (worker,) = tab.workers
    send = "(url) => { const r = new XMLHttpRequest(); r.open('GET', url, false); r.send(); }"
    worker.evaluate(send, host.url)
    with hosting(host.served[0].parent) as other, pytest.raises(Exception, match="NetworkError"):
        worker.evaluate(send, other.url)
    assert other.heard == []


def test_a_lost_font_and_a_crashing_engine_are_errors_and_can_be_tried_again(tab, host, workshop):
    host.lost |= packs_with(workshop, "NotoSansEthiopic")
    assert host.lost.isdisjoint(host.served)
    tab.fill("#names", "ሰላም")
    settled(tab, "failed")
    assert "Check the connection" in tab.inner_text("#download-panel")
    host.lost.clear()

    # Each try starts two engines at most, so the fourth is the first to run.
    crashes = []
    crash = "export default () => { throw new WebAssembly.RuntimeError('Out of bounds memory access'); };"
    tab.route(
        "**/*.asm.js",
        lambda route: crashes.append(route.fulfill(body=crash, content_type="text/javascript")),
        times=3,
    )
    tab.click("#try-again")
    settled(tab, "failed")
    assert len(crashes) == 2
    assert "This browser cannot" in tab.inner_text("#download-panel")
    tab.click("#try-again")
    settled(tab)
    assert len(crashes) == 3
    assert "ሰላም" in downloaded(tab).text()


def test_a_class_with_other_choices_gets_the_commands_kit(printed, commanded, write):
    names, words = ["Ada", "Bo", "Cy", "Di", "Ed"], "because\nfriend\nschool\n"
    site = printed(
        game="kingdom",
        code="OTTER-9",
        pupils=[{"name": name} for name in names],
        group_size="3",
        words=words,
        paper="letter",
        ink="saver",
        options={"symbols": ["bolt", "gem", "crown", "flower"], "turns_per_page": "6"},
    )
    options = "--code OTTER-9 --group-size 3 --paper letter --ink saver --set turns_per_page=6"
    lists = ["--roster", write("class.txt", "\n".join(names)), "--words", write("words.txt", words)]
    assert_alike(
        site, commanded("kingdom", *options.split(), *lists, "--set", "symbols=bolt,gem,crown,flower")
    )


@pytest.mark.parametrize("mix", list(mixes_of(info_of(kit_named("kingdom")), 1)), ids=lambda mix: mix["part"])
def test_any_mix_of_choices_gets_what_the_local_page_gives(tab, tmp_path, mix):
    local = RequestHandler(["kingdom"]).answer({"ask": "kit", **mix}, {})
    reply, content = tab.evaluate(ASK, ["kit", mix, None])
    assert reply == json.loads(json.dumps(local.json))
    name, expected = next(iter(local.files.items()))
    if name.endswith(".html"):
        assert comparable(b64decode(content)) == comparable(expected)
    else:
        (tmp_path / "site.pdf").write_bytes(b64decode(content))
        (tmp_path / name).write_bytes(expected)
        assert_alike(Pdf(tmp_path / "site.pdf"), Pdf(tmp_path / name))


def test_a_job_with_a_terms_words_is_saved_for_the_command_and_opened_again(tab, printed, cli, write):
    book = openpyxl.Workbook()
    for row in (["Week 1", "Week 2"], ["because", "island"], ["friend", "answer"]):
        book.active.append(row)
    book.save(file := io.BytesIO())
    term, _ = tab.evaluate(ASK, ["words", {}, ["term.xlsx", list(file.getvalue())]])
    choices = {"code": CODE, "names": "Ada, Zoë", "theme": "dragons", "words": term["words"], "week": "2"}
    _, saved = tab.evaluate(ASK, ["save", {"game": "kingdom", "paper": "a4", **choices}, None])
    job, _ = tab.evaluate(ASK, ["open", {}, ["job.toml", list(b64decode(saved))]])
    assert {key: job["choices"][key] for key in choices} == choices

    site = printed(game="kingdom", **choices)
    assert "island" in site.text()
    assert "Week 2" in site.text()
    assert "island" not in printed(game="kingdom", **choices | {"week": "1"}).text()
    report = cli("print", write("job.toml", b64decode(saved)), "--json").json
    assert_alike(site, Pdf(report["files"][0]["path"]))


@pytest.mark.parametrize(("ink", "shape"), [("colour", "disc"), ("mono", "sign")])
def test_a_designers_own_pictures_print(printed, commanded, workshop, ink, shape):
    site = printed(game="my badgés", names="Ada, Bo", ink=ink, options={"shape": shape})
    options = ["--names", "Ada, Bo", "--ink", ink, "--set", f"shape={shape}"]
    assert_alike(site, commanded(workshop / "my badgés", *options))


def test_class_lists_are_read_by_readers_that_arrive_when_needed(tab, tmp_path):
    names, book = ["Алёна", "Дмитрий", "Наташа"], xlwt.Workbook()
    sheet = book.add_sheet("Class")
    for row, name in enumerate(["First name", *names]):
        sheet.write(row, 0, name)
    book.save(tmp_path / "class.xls")
    lists = {
        "class.xls": (tmp_path / "class.xls").read_bytes(),
        "class.csv": "\n".join(names).encode("cp1251"),
    }
    for name, content in lists.items():
        reply, _ = tab.evaluate(ASK, ["names", {}, [name, list(content)]])
        assert [pupil["name"] for pupil in reply["pupils"]] == names


def test_default_kits_download_without_javascript(new_page, host, commanded, workshop):
    page = new_page(java_script_enabled=False)
    page.goto(host.url)
    pdf = downloaded(page, page.locator("[data-game=kingdom] [data-paper=letter]").click)
    code = json.loads(page.text_content("#page-data"))["games"][0]["code"]
    assert_alike(pdf, commanded("kingdom", "--code", code, "--paper", "letter"))


def test_the_ready_made_pages_show_until_the_engine_has_made_the_visitors_own(page, host):
    held = []
    page.context.route("**/packs.json", lambda route: held.append(route))
    page.goto(host.url)
    page.click("[data-game=kingdom] .choose")
    first = page.locator(".sheet img").first
    assert first.get_attribute("src") == "pictures/kingdom-en-US-page-1.webp"
    assert first.evaluate("picture => picture.naturalHeight") > 400
    assert page.get_attribute("#game-screen", "data-state") == "working"
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    settled(page)
    assert page.locator(".sheet:not(.old) img").first.get_attribute("src").startswith("blob:")


def test_a_first_kit_waits_for_no_pack_after_the_engine_has_started(tab, workshop):
    packs = json.loads((workshop / "site/engine/packs.json").read_bytes())["packs"]
    fetched = {path.name for path in tab.first_kit if path.suffix == ".pack"}
    assert fetched == {pack["name"] for pack in packs if pack["first"]}


def test_a_browser_that_is_too_old_says_so_and_offers_the_ready_made_kits(page, host):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(f"{host.url}#game=kingdom")
    settled(page, "failed")
    assert "This browser is too old" in page.inner_text("#download-panel")
    assert "Kingdom" in downloaded(page, page.locator("#download-panel [data-paper=a4]").click).text()


def test_apache_does_not_take_the_packs_for_something_to_unpack(page, workshop):
    with apache(workshop / "site", {"gzip.pack": gzip.compress(b"Some words.\n" * 50)}) as url:
        assert page.request.get(f"{url}gzip.pack").headers["content-encoding"] == "x-gzip"
        page.goto(f"{url}#game={quote('my badgés')}")
        # The Greek font is in a pack that is fetched in another way.
        page.fill("#names", "Ζωή")
        settled(page)
        assert "Ζωή" in downloaded(page).text()


def test_firefox_and_webkit_print_the_same(other_browser, host, commanded, tmp_path):
    browser, names = other_browser, "Zoë, ليلى"
    # Not by way of index.html, which is replaced by a language's page at a moment of the browser's choosing.
    browser.goto(f"{host.url}en-US.html#game=kingdom&code={CODE}&paper=a4")
    browser.evaluate(KEEP_BLOBS)
    assert browser.wait_for(STATE) == "ready", browser.text("#download-panel")
    browser.type("#names", names)
    assert browser.wait_for(STATE) == "ready", browser.text("#download-panel")
    browser.wait_for("document.querySelector('.sheet:not(.old) img')?.naturalWidth > 100")
    (tmp_path / "site.pdf").write_bytes(b64decode(browser.evaluate(DOWNLOAD)))
    command = commanded("kingdom", "--code", CODE, "--names", names, "--language", "en-US")
    assert_alike(Pdf(tmp_path / "site.pdf"), command)
