import json
import signal
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from importlib.resources import files
from mmap import PAGESIZE
from pathlib import Path
from urllib.parse import urlparse

import pytest

from playpress.base.settings import PrintSettings
from playpress.compose import Composer
from playpress.web.preview.builds import Choice
from playpress.web.preview.project import Project


def connect(preview):
    return closing(HTTPConnection(urlparse(preview.url).netloc, timeout=30))


def get(preview, path, **headers):
    with connect(preview) as connection:
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse()
        return answer.status, answer.read()


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:80", 200), ("example.test", 400), ("localhost.test", 400)]
)
def test_it_answers_only_to_its_own_name(single_preview, host, status):
    assert [get(single_preview, path, Host=host)[0] for path in ("/", "/build")] == [status, status]


@pytest.mark.parametrize(
    "path", ["/deck.yaml", "/../routes.py", "/%2e%2e/routes.py", "/pictures/../deck.yaml"]
)
def test_it_serves_no_file_by_its_path(single_preview, path):
    assert get(single_preview, path)[0] == 404


def test_a_layout_beside_the_previewed_one_cannot_be_asked_for(single_preview):
    single_preview.save("other.yaml", "{title: Other, pieces: [{size: poker, front: []}]}")
    for name in ("other.yaml", single_preview.folder / "other.yaml"):
        shown = json.loads(get(single_preview, f"/build?layout={name}")[1])
        assert (len(shown["layouts"]), shown["layout"], shown["build"]["title"]) == (1, "deck.yaml", "deck")


def test_a_request_that_the_page_would_not_make_is_refused(single_preview):
    build = json.loads(get(single_preview, "/build")[1])["build"]["id"]
    statuses = {
        "/build?ink=gold": 400,
        f"/pictures/{build}/0.png?dpi=0": 400,
        f"/pictures/{build}/0.png?filter=x-ray": 400,
        f"/pictures/{build}/1.png": 404,
        "/pictures/earlier/0.png": 404,
        f"/pictures/{build}/0.png": 200,
    }
    assert {path: get(single_preview, path)[0] for path in statuses} == statuses


def test_a_busy_port_that_was_asked_for_is_an_error(cli, write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = cli("preview", write("deck.yaml", "pieces: []"), "--port", port, status=1)
        assert f"port {port} is in use" in run.err


@pytest.mark.parametrize(
    ("target", "message"), [("dek.yaml", "there is no file"), (".", "no layout in . has")]
)
def test_nothing_to_show_is_an_error(cli, write, target, message):
    write("shared.yaml", "let: {a: 1}")
    assert message in cli("preview", target, "--port", 0, status=1).err


def test_a_built_in_game_is_found_by_name_and_its_layouts_through_a_folder_that_extends_it(write):
    deck = write("kit.yaml", "extends: hopscoff").with_name("deck.yaml")
    for target, labels in (("hopscoff", ["rules", "pond", "deck"]), (deck, ["deck.yaml"])):
        shown = Project(Path(target), PrintSettings()).show(Choice(), 0)
        assert [layout["label"] for layout in shown["layouts"]] == labels
        assert shown["build"]["summary"] == "36 cards"


def test_stopping_does_not_wait_for_a_layout_to_be_composed(write):
    project = Project(write("deck.yaml", "pieces: [{size: poker, front: []}]"), PrintSettings())
    assert project.show(Choice(), 0)["errors"]["count"] == 0
    project.interrupt()
    assert project.show(Choice(), 1)["errors"]["first"][0]["message"] == "the preview has stopped"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the server's memory from /proc")
def test_redraws_with_a_large_font_take_no_more_memory(own_preview):
    def megabytes_after_drawing(title):
        front = "[{text: {value: Hi, font: own}}]"
        layout = f"title: {title}\nfonts: {{own: own.ttf}}\npieces: [{{size: poker, front: {front}}}]"
        own_preview.save("deck.yaml", layout)
        while (build := json.loads(get(own_preview, "/build")[1])["build"])["title"] != title:
            time.sleep(0.05)
        assert get(own_preview, f"/pictures/{build['id']}/0.png")[0] == 200
        return int(Path(f"/proc/{own_preview.process.pid}/statm").read_text().split()[1]) * PAGESIZE / 1e6

    font = (files("fontpkg_lexend") / "files/Lexend[wght].ttf").read_bytes()
    own_preview.save("own.ttf", font + bytes(35_000_000))
    first, *_ = [megabytes_after_drawing(f"Turn {turn}") for turn in range(8)]
    assert any(time.sleep(0.2) or megabytes_after_drawing("Turn 7") < first + 50 for _ in range(25))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_stops_it_quietly_while_a_page_is_listening(preview):
    with connect(preview) as connection:
        connection.request("GET", "/changes")
        with connection.getresponse() as changes:
            assert changes.readline().startswith(b"retry")
            preview.process.send_signal(signal.SIGINT)
            assert preview.process.communicate(timeout=30) == (b"", b"")
    assert preview.process.returncode == 0


def test_it_says_how_far_a_build_has_got(write, monkeypatch):
    project = Project(
        write("deck.yaml", "pieces: [{for: n in range(3), size: poker, front: []}]"), PrintSettings()
    )
    steps, pages = [], Composer._pages
    monkeypatch.setattr(Composer, "_pages", lambda *given: steps.append(project.step) or pages(*given))
    project.show(Choice(), 0)
    assert steps == [{"doing": "Drawing", "count": f"{n} of 3"} for n in (1, 2, 3)]
    assert project.step["doing"] == ""
