import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.base.findings import BagkitError
from generator.workflows.local_server import Site, _listen, serving


class Notebook(Site):
    def __init__(self):
        self.notes = []

    def post(self, path, body):
        if not body:
            raise BagkitError("that says nothing")
        self.notes.append(json.loads(body))
        return self.notes


@pytest.fixture(scope="module")
def served():
    site = Notebook()
    with serving(site, 0) as url:
        yield site, urlsplit(url).port


def post(port, body, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("POST", "/note", body, {key.replace("_", "-"): text for key, text in headers.items()})
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_listens_on_loopback_only():
    with _listen(Site(), 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://games.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "http://games.example:{}", "Host": "games.example:{}"},
    ],
)
def test_only_its_own_page_may_post(served, headers):
    site, port = served
    assert post(port, '"stranger"', **{key: text.format(port) for key, text in headers.items()})[0] == 403
    assert "stranger" not in site.notes


def test_its_page_gets_an_answer_or_a_reason(served):
    own = {"Origin": f"http://127.0.0.1:{served[1]}"}
    assert post(served[1], '"hello"', **own) == (200, '["hello"]')
    assert post(served[1], "", **own) == (409, "that says nothing")
    assert post(served[1], "{", **own)[1].startswith("bagkit failed")
    assert post(served[1], "", Content_Length="999999999", **own)[0] == 413
