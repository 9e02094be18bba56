import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlparse

import pytest

from playpress.web.app.server import MOST_BODY_BYTES
from support.pages import serving

KIT = {"ask": "kit", "game": "my bingö", "paper": "a4"}


def send(url, path="/ask", request=None, headers=()):
    """The status, and the body."""
    body = request and json.dumps({"request": request, "files": []}) + "\n"
    with closing(HTTPConnection(urlparse(url).netloc, timeout=90)) as connection:
        connection.request("POST" if path == "/ask" else "GET", path, body, dict(headers))
        with connection.getresponse() as answer:
            return answer.status, answer.read()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "https://elsewhere.test"}, 403),
        ({"Host": "elsewhere.test"}, 400),
    ],
)
def test_only_its_own_page_is_answered(own_app, headers, status):
    found, body = send(own_app, request=KIT, headers=headers)
    assert (found, b"%PDF" in body) == (status, status == 200)


def test_an_upload_that_is_too_large_is_refused_unread(own_app):
    assert send(own_app, headers={"Content-Length": str(MOST_BODY_BYTES + 1)})[0] == 413


def test_only_the_pages_files_and_the_games_offered_can_be_had(own_app, bingo):
    assert [send(own_app, path)[0] for path in ("/main.js", "/../handler.py", "/game.html")] == [
        200,
        404,
        404,
    ]
    assert b'"refusal"' in send(own_app, request=KIT | {"game": str(bingo)})[1]
    assert send(own_app)[0] == 400


def test_a_game_that_is_not_there_is_an_error_at_the_start(cli):
    assert 'Did you mean "kingdom"' in cli("app", "kingdm", "--no-open", status=1).err


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_flat_over_many_redraws(tmp_path):
    with serving(tmp_path, "app", "hopscoff") as (url, process):

        def megabytes_after(redraws):
            for number in range(redraws):
                request = KIT | {"game": "hopscoff", "label": f"Week {redraws}.{number}"}
                assert b"%PDF" in send(url, request=request)[1]
            return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * 4096 / 1e6

        # Python collects its garbage only every several redraws.
        settled = megabytes_after(25)
        assert megabytes_after(20) < settled + 6
