"""The page of play in a real browser: served, and from a release."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import generator
from generator.workflows.local_server import Site, serving
from generator.workflows.play_page import studies
from generator.workflows.play_page.site import PlaySite
from generator.workflows.share.play import PYODIDE_VERSION
from tests.browser import PHONE, chromium, scrolls_sideways, tab
from tests.playing import Player
from tests.support import FORD, FRONT, edit, run, write

ROOT = Path(__file__).parents[3]
PYODIDE = ROOT / "node_modules" / "pyodide"
HOSTILE = """</script><img src=x onerror="window.hacked=1">"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def whole_game(page, pack):
    """The first side is the player's."""
    player = Player(page)
    battle = next(iter(generator.load(pack).game.scenarios.values()))
    player.start(battle.id, {side: "" if side == battle.first else "basic" for side in battle.forces}, seed=7)
    player.follow_hints()
    assert player.prompt.startswith("The game ended")
    return player.saved, player.journal


@pytest.mark.parametrize("pack", [FORD, FRONT], ids=["ogre", "classic"])
def test_a_game_is_finished_by_clicks_and_goes_the_same_way_served_and_in_a_release(browser, pack, tmp_path):
    with serving(PlaySite(pack, None), 0) as url, tab(browser, url) as page:
        saved, journal = whole_game(page, pack)
    assert generator.play(pack, resume=saved).log[-1]["event"] == "end"
    assert any("Roll" in line for line in journal)
    if not PYODIDE.is_dir():
        pytest.skip("Pyodide's npm package is not installed, so a release was not played; run npm ci")
    assert run("share", pack, "--out", tmp_path, "--base-game", "--pyodide", PYODIDE).exit_code == 0
    (release,) = tmp_path.glob("*/")
    with static_host(release) as url, tab(browser, url) as page:
        page.get_by_role("link", name="Try it in your browser").click()
        assert whole_game(page, pack) == (saved, journal)
        (release / "play" / "pyodide" / "pyodide.mjs").unlink()
        page.route("**/pyodide.mjs", lambda route: route.abort())
        page.reload()
        expect(page.locator("#trouble")).to_contain_text("its engine (Pyodide) could not be loaded")


class Restarting(Site):
    """A server that is stopped in this process would go on answering a connection that it has open."""

    def __init__(self, pack):
        self.site = PlaySite(pack, None)

    def restart(self):
        self.site.close()
        self.site = PlaySite(self.site.pack.root, None)

    def get(self, path):
        return self.site.get(path)

    def post(self, path, body):
        return self.site.post(path, body)


def test_a_phone_plays_by_touch_and_keeps_its_game_through_a_restart_and_an_edit(browser, ford):
    edit(ford / "pack.yaml", "name: Red", f"name: '{HOSTILE}'")
    server = Restarting(ford)
    with serving(server, 0) as url, tab(browser, url, viewport=PHONE, has_touch=True) as page:
        player = Player(page, by_touch=True)
        player.start("crossing", {"red": ""})
        assert player.prompt.startswith(HOSTILE)
        assert not scrolls_sideways(page)
        before = player.saved
        player.key("n")
        hex_ = page.locator(".readout").inner_text()[:4]
        player.tap(hex_)
        moved = player.saved
        assert moved["choices"][-1] == {"do": "move", "piece": "titan-1", "hex": hex_}

        server.restart()
        player.key("u")
        assert player.saved == before
        player.key("n")
        player.key("Enter")
        page.reload()
        expect(page.locator("#journal")).to_contain_text(hex_)
        assert player.saved == moved

        edit(ford / "pack.yaml", "move: 3, attack: 4", "move: 3, attack: 1")
        server.restart()
        page.reload()
        expect(page.locator("#trouble")).to_contain_text("another version of the pack")
        with page.expect_download() as download:
            player.press("#rescue")
        assert json.loads(download.value.path().read_text()) == moved
        page.locator("#file").set_input_files(ford / "pack.yaml")
        expect(page.locator("#trouble")).to_have_text("pack.yaml is not a saved game.")
        assert page.evaluate("window.hacked") is None


def test_a_card_is_sent_only_when_it_is_looked_at(browser, ford):
    write(ford, {"cards.yaml": "cards: {omen: {title: Omen, blocks: [{text: Crows gather.}]}}"})
    with serving(PlaySite(ford, None), 0) as url, tab(browser, url) as page:
        Player(page).start("crossing", {"red": ""})
        page.locator("#rules").click()
        with page.expect_response("**/cards/*.svg") as sent:
            page.get_by_role("button", name="Omen").click()
        assert sent.value.ok
        page.get_by_role("img", name="Omen").evaluate("picture => picture.decode()")


def test_a_card_that_runs_on_is_sent_whole_and_as_often_as_it_is_asked_for(ford):
    saga = ", ".join(["{text: Crows gather.}"] * 40)
    cards = f"cards: {{omen: {{title: Omen, copies: 3}}, saga: {{title: Saga, blocks: [{saga}]}}}}"
    site = PlaySite(write(ford, {"cards.yaml": cards}), None)
    site.close()
    omen, saga, again = (site.get(f"cards/{id_}.svg") for id_ in ("omen", "saga", "saga"))
    assert (b'height="124.000mm"' in omen[:60], b'height="250.000mm"' in saga[:60]) == (True, True)
    assert again == saga


def test_a_card_with_no_copies_is_not_offered(ford):
    site = PlaySite(write(ford, {"cards.yaml": "cards: {omen: {title: Omen, copies: 0}, saga: {title: Saga}}"}), None)
    site.close()
    assert (site.get("cards/omen.svg"), site.get("cards/saga.svg")[:4]) == (None, b"<svg")


def test_a_study_runs_in_the_background_while_a_game_may_start(monkeypatch):
    monkeypatch.setattr(studies, "GAMES", 50)
    monkeypatch.setattr("generator.workflows.playtest.study.all_cores", lambda: 1)
    site, shares = PlaySite(FORD, None), [0]
    start = json.dumps({"ask": "start", "scenario": "crossing", "seed": 1, "bots": {"blue": "strong"}}).encode()
    assert site.post("ask", start)["saved"]["plans"] == {"blue": {}}
    while shares[-1] < 1:
        threading.Event().wait(0.02)
        shares.append(site.post("study", b'{"scenario": "crossing"}'))
    site.close()
    assert shares == sorted(shares)
    assert len(set(shares)) > 2
    assert site.battles["crossing"]["strategy"]["games"] > 0


def test_a_game_that_needs_base_game_aids_has_no_page_without_them(ford, tmp_path):
    edit(ford / "pack.yaml", "name: Titan", "base_game: true\n    name: Titan")
    ran = run("share", ford, "--out", tmp_path)
    assert "no page to play it in a browser, since it would show base-game aids" in ran.output
    (release,) = tmp_path.glob("ford*/index.html")
    assert "Try it" not in release.read_text(encoding="utf-8")
    assert not (release.parent / "play").exists()


def test_the_pinned_pyodide_is_the_one_that_is_tested(tmp_path):
    assert json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"] == PYODIDE_VERSION
    assert "has no pyodide.mjs" in run("share", FORD, "--out", tmp_path, "--pyodide", tmp_path).output
