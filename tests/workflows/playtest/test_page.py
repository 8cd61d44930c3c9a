"""The report as a web page, opened in a real browser and compared with the games that it shows."""

import re
from collections import Counter
from math import dist
from pathlib import Path

import pytest

import generator
from generator.graphics.drawing import IDENTITY, Group, Text, apply, times
from generator.kit import settings_for
from generator.workflows.playtest.page import sample
from generator.workflows.playtest.page.shading import draw_plan
from generator.workflows.playtest.results import PlayedPlan
from generator.workflows.web_board import geometry
from generator.workflows.web_box import GameBox
from tests.browser import PHONE, chromium, scrolls_sideways, tab
from tests.support import FORD, ORKS, copy_pack, edit, run

GAMES = 6
HOSTILE = """</script><img src=x onerror="window.hacked=1"> & 'x' <!--"""
# Each counter's center, in the map's own units, and its label.
_POSITIONS = """player => Object.fromEntries([...player.querySelectorAll('[data-piece]')].map(piece => {
    const {e, f} = new DOMMatrix(piece.style.transform);
    return [piece.dataset.piece, [e, f, piece.ariaLabel]];
}))"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def report(folder, pack, **options):
    file = folder / "report.html"
    return generator.playtest(pack, **{"games": GAMES, "jobs": 1, "report": file, **options}), file.as_uri()


@pytest.fixture(scope="module")
def orks(tmp_path_factory):
    return report(tmp_path_factory.mktemp("orks"), ORKS)


@pytest.fixture(scope="module")
def ford(tmp_path_factory):
    return report(tmp_path_factory.mktemp("ford"), FORD, variant="worn")


def players(page, playtest):
    """Each game on the page, chosen in turn, with its result and its number."""
    for section, chapter in zip(page.locator("main > section").all(), playtest.chapters, strict=True):
        choices = section.get_by_role("radio").all()
        assert choices
        for choice in choices:
            choice.check()
            player = section.locator(".player:visible")
            yield player, chapter.result, int(choice.get_attribute("value"))


def placed_texts(shapes, matrix=IDENTITY):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from placed_texts(shape.children, times(shape.matrix, matrix))
        elif isinstance(shape, Text):
            yield shape.text, apply(matrix, shape.x, shape.y)


def lost_boxes(state, piece):
    type_ = state.type[piece]
    lines = zip(type_.lines, state.left[piece], strict=True)
    guns = sum(line.count - left for line, left in lines if line.one_shot or line.defense is not None)
    stock = sum(store.rounds for store in type_.stores) - sum(state.stock[piece])
    return guns + stock + len(type_.moves) - 1 - state.boxes[piece]


@pytest.mark.parametrize("which", ["orks", "ford"])
def test_the_last_frame_is_the_games_final_state(browser, request, which):
    playtest, url = request.getfixturevalue(which)
    with tab(browser, url) as page:
        for player, result, number in players(page, playtest):
            player.get_by_role("button", name="End").click()
            state, shown = result.replay(number), player.evaluate(_POSITIONS)
            centers = {name: center for name, *center in geometry(result.game.maps[result.battle.map], 22)["hexes"]}
            pieces = [
                piece for force in state.forces for piece in force if state.hex[state.carrier[piece] or piece] >= 0
            ]
            assert set(shown) == {state.name[piece] for piece in pieces}
            for piece in pieces:
                x, y, label = shown[state.name[piece]]
                assert ("disabled" in label) == bool(state.disabled[piece])
                if not state.carrier[piece]:
                    assert [x, y] == pytest.approx(centers[state.book.board.names[state.hex[piece]]], abs=4)
                if state.type[piece].is_big:
                    assert player.locator(
                        f"[data-card='{state.name[piece]}'] :is(.crossed, .slashed)"
                    ).count() == lost_boxes(state, piece)
            if result.game.score:
                assert f"Glory{state.score}" in player.locator(".tallies div").all_inner_texts()
            assert player.locator(".title").inner_text().startswith(f"Turn {state.turn} ")
            assert "The game ended" in player.locator(".lines").inner_text()


def test_crosses_lie_on_the_numbered_boxes_that_were_lost(browser, ford):
    with tab(browser, ford[1]) as page:
        card = page.locator(".player:visible [data-card]")
        crosses = card.locator(".crossed").evaluate_all("all => all.map(one => [one.getBBox().x, one.getBBox().y])")
    pack = ford[0].pack
    (drawn,) = GameBox.of(pack, settings_for(pack, {})).cards
    numbers = list(placed_texts(drawn.front.drawing.shapes))
    covered = [next((text for text, at in numbers if dist(at, (x + 2.1, y + 2.8)) < 0.3), "") for x, y in crosses]
    # The variant starts with two cannon, five of six rockets and six of 24 treads gone.
    assert covered == ["", "", *"65432", *map(str, range(24, 18, -1))]


def test_every_die_is_shown_in_the_order_of_the_log(browser, ford):
    playtest, url = ford
    with tab(browser, url) as page:
        player, result, number = next(players(page, playtest))
        shown = player.evaluate("""player => Array.from({length: player.querySelector('[type=range]').max}, () => {
            player.querySelector('[data-do=next]').click();
            return [...player.querySelectorAll('.die')].map(die => +die.textContent);
        }).flat()""")
    log = result.replay(number).log
    assert shown == [roll for event in log for roll in ([event["roll"]] if "roll" in event else event.get("rolls", []))]
    assert shown


def test_keys_step_forward_and_back_by_step_and_by_turn(browser, orks):
    with tab(browser, orks[1]) as page:
        player = page.locator(".player:visible").first
        player.get_by_role("button", name="Forward a step").focus()
        start = player.evaluate(_POSITIONS)

        def press(*keys):
            for key in keys:
                page.keyboard.press(key)
            return player.locator(".title").inner_text(), int(player.get_by_role("slider").input_value())

        assert press("ArrowLeft") == ("Setup", 0)
        assert press("Enter") == ("Turn 1 · Ogre · movement", 1)
        title, step = press("Shift+ArrowRight")
        assert title == "Turn 1 · Orks · movement"
        assert press("ArrowRight", "ArrowRight")[1] == step + 2
        assert press("Shift+ArrowLeft")[1] == step
        assert press("ArrowLeft")[0].startswith("Turn 1 · Ogre")
        assert press("End") == press("ArrowRight")
        page.get_by_role("radio").first.focus()
        assert press("ArrowLeft", "ArrowRight") == press("End")
        assert page.get_by_role("radio").first.is_checked()
        assert player.evaluate(_POSITIONS) != start
        assert press("Home") == ("Setup", 0)
        assert player.evaluate(_POSITIONS) == start
        assert player.locator(".crossed").count() == 0


def test_a_phone_with_no_script_has_every_figure_of_the_text_report(browser, orks):
    playtest, url = orks
    with tab(browser, url, viewport=PHONE, java_script_enabled=False) as page:
        for section, chapter in zip(page.locator("main > section").all(), playtest.chapters, strict=True):
            text = " ".join(section.inner_text().split())
            rows = [" ".join(row.cells) for part in chapter.sections for row in part.rows]
            sentences = [sentence for part in chapter.sections for sentence in part.sentences]
            for words in (chapter.lead, *chapter.omissions, "These are bots", *rows, *sentences):
                assert " ".join(words.split()) in text
            assert section.locator(".shaded > svg:visible").count() == 2


def test_it_fits_a_phone_and_brings_its_own_fonts(browser, orks):
    with tab(browser, orks[1], viewport=PHONE) as page:
        assert not scrolls_sideways(page)
        loaded = "Promise.all([...document.fonts].map(font => font.load().then(() => font.status)))"
        assert set(page.evaluate(loaded)) == {"loaded"}
    html = Path(orks[1].removeprefix("file://")).read_text(encoding="utf-8")
    assert set(re.findall(r"""(?:url\(|href="|src=")(#|data:|[^)"]*)""", html)) == {"#", "data:"}
    assert len(html) < 2_500_000


def test_bars_and_intervals_are_drawn_to_the_figures(browser, ford):
    result = ford[0].results[0]
    with tab(browser, ford[1]) as page:
        for side, chart in zip(result.teams, page.locator(".bars svg").all(), strict=True):
            drawn = chart.evaluate("""chart => {
                const [whole, bar, range] = ['.trough', '.bar', '.whisker'].map(s => chart.querySelector(s).getBBox());
                return [bar.width, range.x, range.x + range.width].map(length => length / whole.width);
            }""")
            assert drawn == pytest.approx(list(result.win_rate(side)), abs=0.002)
        columns = page.locator("[data-section=length] rect title").all_text_contents()
    counts = Counter({int(turns): int(games) for turns, games in (re.findall(r"\d+", text) for text in columns)})
    assert +counts == result.tally.lengths


def test_the_shaded_map_and_typical_games_come_from_the_stated_sample(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(sample, "_MOST_GAMES", 5)
    ticks = []
    playtest, url = report(tmp_path, FORD, games=8, progress=lambda *done: ticks.append(done))
    assert ticks[-6:] == [(done, 13) for done in range(8, 14)]
    states = [playtest.results[0].replay(number) for number in range(5)]
    events = [event for state in states for event in state.log if event["event"] == "destroy"]
    deaths = Counter(event["hex"] for event in events if event["of"] in ("tank", "gun", "infantry"))
    with tab(browser, url) as page:
        assert "the first 5 games" in page.locator(".shading").inner_text()
        dots = page.locator(".shaded", has=page.get_by_role("heading", name="Blue")).locator(".dot title")
        assert dots.all_text_contents() == [f"{hex_}: {count} destroyed" for hex_, count in sorted(deaths.items())]
        assert deaths
        numbers = [number for _, _, number in players(page, playtest)]
    assert len(set(numbers)) == 3
    for ending, number in {states[number].ending: number for number in reversed(numbers)}.items():
        lengths = sorted(state.turn for state in states if state.ending == ending)
        assert states[number].turn == lengths[(len(lengths) - 1) // 2]


def test_a_plans_route_is_a_line_through_its_hexes_and_a_lone_hex_is_a_dot(ford):
    board = geometry(ford[0].pack.game.maps[ford[0].results[0].battle.map], 22)
    at = {name: f"{x} {y}" for name, x, y in board["hexes"]}
    drawn = draw_plan(board, PlayedPlan(["goes north"], 1, ["0103", "0102", "0505"]))
    assert drawn.path == f"M{at['0103']}h0L{at['0102']}M{at['0505']}h0"


def test_a_change_and_a_varied_number_get_charts(browser, tmp_path):
    old = copy_pack(FORD, tmp_path / "old")
    edit(old / "pack.yaml", "move: 3, attack: 4", "move: 3, attack: 1")
    playtest, url = report(tmp_path, FORD, against=old)
    with tab(browser, url, viewport=PHONE) as page:
        change = page.locator(".bars").nth(1).inner_text()
        assert f"{playtest.results[0].change('red').low * 100:+.1f} to" in change
        assert not scrolls_sideways(page)
    playtest, url = report(tmp_path, FORD, vary="units.tank.attack=1..3", games=3)
    with tab(browser, url) as page:
        heights = page.locator(".curves circle").evaluate_all("dots => dots.map(dot => dot.getAttribute('cy'))")
    rates = [result.win_rate(side).value for side in playtest.results[0].teams for result in playtest.results]
    assert [1 - float(height.rstrip("%")) / 100 for height in heights] == pytest.approx(rates, abs=0.001)


def test_a_packs_text_stays_text(browser, tmp_path):
    pack = copy_pack(FORD, tmp_path / "pack")
    quoted = "'" + HOSTILE.replace("'", "''") + "'"
    for name in ("title: The Ford", "name: Red", "name: Titan", "name: Treads", "name: Wood"):
        edit(pack / "pack.yaml", name, f"{name.partition(':')[0]}: {quoted}")
    edit(pack / "scenarios" / "crossing.yaml", "name: Crossing", f"name: {quoted}")
    with tab(browser, report(tmp_path, pack, games=2)[1]) as page:
        assert page.locator("h1").inner_text() == page.locator("h2").inner_text() == HOSTILE
        assert f"{HOSTILE} had {HOSTILE}" in page.locator(".lines:visible").inner_text()
        page.get_by_role("button", name="End").click()
        assert page.locator("img[src=x]").count() == 0
        assert page.evaluate("window.hacked") is None


def test_the_command_writes_the_same_page_each_time(tmp_path):
    for name in ("a.html", "new/b.html"):
        ran = run("playtest", FORD, "--games", 2, "--jobs", 1, "--report", tmp_path / name)
        assert ran.exit_code == 0
        assert name[-6:] in ran.stderr
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "new" / "b.html").read_bytes()


@pytest.mark.parametrize(
    ("name", "words"),
    [("pack.yaml", "does not end in .html"), ("folder.html", "a folder has"), ("pack.yaml/a.html", "is no folder")],
)
def test_a_bad_destination_is_refused_before_any_game(tmp_path, name, words):
    (tmp_path / "folder.html").mkdir()
    (tmp_path / "pack.yaml").write_text("mine")
    played = []
    with pytest.raises(generator.BagkitError, match=words):
        generator.playtest(FORD, games=2, jobs=1, report=tmp_path / name, progress=lambda *done: played.append(done))
    assert (played, (tmp_path / "pack.yaml").read_text()) == ([], "mine")
