import json
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.workflows.local_server import serving
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.redraw import redraw
from generator.workflows.watch.site import PreviewSite
from tests.support import OUTPOST, run
from tests.watching import until


@pytest.fixture(scope="module")
def served():
    preview = Preview()
    redraw(OUTPOST, preview)
    with serving(PreviewSite(preview), 0) as url:
        yield preview, urlsplit(url).port


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_serves_each_drawing_and_font_that_it_names(served):
    preview, port = served
    sections = until(preview, "ready")["sections"]
    assert list(sections) == ["counters", "cards", "maps", "booklet"]
    for section in sections.values():
        status, svg = get(port, f"/drawings/{section['items'][0]['faces'][0]}.svg")
        assert (status, b"<text" in svg) == (200, True)
    fonts = re.findall(r'url\("(.*?)"\)', get(port, "/watch.css")[1].decode())
    assert {get(port, f"/{font}")[0] for font in fonts} == {200}


@pytest.mark.parametrize(
    "path", ["/pack.yaml", "/../pack.yaml", "/fonts/../pack.yaml", "/drawings/0.svg", "/base.css.j2"]
)
def test_serves_no_files(served, path):
    assert get(served[1], path)[0] == 404


@pytest.mark.parametrize("path", ["/", "/events"])
@pytest.mark.parametrize("host", ["games.example:{}", "127.0.0.1.games.example:{}", "127.0.0.1", ""])
def test_refuses_other_host_headers(served, path, host):
    assert get(served[1], path, Host=host.format(served[1]))[0] == 403


def test_answers_to_localhost(served):
    assert get(served[1], "/", Host=f"localhost:{served[1]}")[0] == 200


def test_a_port_in_use_is_a_plain_error(served):
    result = run("watch", OUTPOST, "--port", served[1])
    assert (result.exit_code, f"cannot use port {served[1]}" in result.stderr) == (1, True)


def test_the_command_prints_its_address_pushes_the_kit_and_stops_quietly(outpost):
    before = sorted(outpost.rglob("*"))
    command = [sys.executable, "-m", "generator", "watch", str(outpost), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\n", process.stdout.readline())[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", "/events")
                with connection.getresponse() as events:
                    states = (json.loads(line[5:]) for line in events if line.startswith(b"data:"))
                    assert next(state for state in states if state["status"] == "ready")["title"] == "Outpost"
        finally:
            process.terminate()
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert sorted(outpost.rglob("*")) == before
