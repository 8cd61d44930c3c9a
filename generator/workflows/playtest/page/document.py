"""A playtest -> its page."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from generator.base.phrases import plural
from generator.graphics.writers.web_font import font_address
from generator.kit import settings_for
from generator.play.core.victory import UNFINISHED
from generator.workflows.playtest.matches import Seating
from generator.workflows.playtest.naming import outcome_name, percent
from generator.workflows.playtest.page import charts
from generator.workflows.playtest.page.replay import film
from generator.workflows.playtest.page.sample import Sample, take_sample, typical_games
from generator.workflows.playtest.page.shading import DrawnPlan, Shading, draw_plan, shade
from generator.workflows.playtest.report import ABOUT_BOTS, Playtest
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.sections import Chapter
from generator.workflows.web import data_address, import_map, palette, render
from generator.workflows.web_box import GameBox

_REPLAYS = 3


class Typical(NamedTuple):
    """`number` counts from 0 within its battle."""

    ending: str
    about: str
    number: int
    frames: list[dict[str, Any]]


class BattlePage(NamedTuple):
    """All that the page shows of one battle.

    `charts` are by the id of the section that they head, and `box` says which of the page's boxes has its art.
    Each of `shadings` and `plans` comes with its side's name and color.
    """

    chapter: Chapter
    charts: dict[str, dict[str, object]]
    box: int
    board: dict[str, Any]
    sampled: int
    shadings: list[tuple[str, str, Shading]]
    plans: list[tuple[str, str, list[DrawnPlan]]]
    typical: list[Typical]


def as_page(playtest: Playtest, tick: Callable[[], object]) -> bytes:
    """`tick` is called for each game of each battle's sample."""
    pack, settings = playtest.pack, settings_for(playtest.pack, {})
    box, spreads = GameBox.of(pack, settings), []
    boxes = [box]
    for chapter in playtest.chapters:
        # A varied figure may be printed on a counter or a card.
        if chapter.result.varied:
            boxes.append(GameBox.of(chapter.result.pack, settings))
        results = [one for one in playtest.results if one.battle.full_id == chapter.result.battle.full_id]
        spreads.append(_battle_page(boxes, chapter, results, tick))
    # A reader with no script sees the maps too, so they are in the page itself.
    maps = {spread.board[part]: spread.box for spread in spreads for part in ("picture", "key")}
    images = {name: boxes[index].art["pictures"][name].encode() for name, index in maps.items()}
    arts = [
        one.art | {"pictures": {n: svg for n, svg in one.art["pictures"].items() if n not in maps}} for one in boxes
    ]
    roles = {role: box.style.setter.fonts.font(role) for role in ("title", "text", "bold")}
    values = {"playtest": playtest, "spreads": spreads, "about_bots": ABOUT_BOTS, "roles": roles, "arts": arts}
    values |= {"colors": palette(pack.game.theme), "fonts": [], "modules": import_map("table", "replay")}
    body = render("playtest_body.html.j2", **values).decode()
    characters = set(body + str([one.art["pages"] for one in boxes]))
    values["addresses"] = {font.name: font_address(font, characters) for font in roles.values()}
    values["images"] = {name: data_address("image/svg+xml", svg) for name, svg in images.items()}
    return render("playtest.html.j2", **values, body=body)


def _battle_page(
    boxes: list[GameBox], chapter: Chapter, results: list[BattleResult], tick: Callable[[], object]
) -> BattlePage:
    result = chapter.result
    index = len(boxes) - 1 if result.varied else 0
    box = boxes[index]
    table, board = result.seating, box.add_map(result.battle.map)
    sample = take_sample(table, result.seed, result.tally.games, tick)
    most_deaths = max((number for deaths in sample.deaths for number in deaths.values()), default=1)
    shadings, plans = [], []
    for side, visits, deaths in zip(table.book.sides, sample.visits, sample.deaths, strict=True):
        shading = shade(board["geometry"], visits, deaths, len(sample.games), most_deaths)
        name, color = str(result.game.sides[side].name), box.style.palette.scheme(side).deep
        shadings.append((name, color, shading))
        drawn = [draw_plan(board["geometry"], plan) for plan in result.plans(side)]
        if any(plan.path for plan in drawn):
            plans.append((name, color, drawn))
    typical = list(_typical(box, table, result, sample))
    return BattlePage(chapter, _charts(box, result, results), index, board, len(sample.games), shadings, plans, typical)


def _charts(box: GameBox, result: BattleResult, results: list[BattleResult]) -> dict[str, dict[str, object]]:
    colors, tally = box.style.palette, result.tally
    bars = [charts.win_bars(result, colors)]
    if result.before:
        bars.append(charts.change_bars(result, colors))
    found: dict[str, dict[str, object]] = {"wins": {"bars": bars}}
    if result.varied:
        found["values"] = {"curves": charts.curves(results, colors)}
    if tally.lengths:
        found["length"] = {"histogram": charts.histogram("Turns played", tally.lengths)}
    if tally.scores and result.game.score:
        found["score"] = {"histogram": charts.histogram(f"{result.game.score.name} at the end", tally.scores)}
    return found


def _typical(box: GameBox, table: Seating, result: BattleResult, sample: Sample) -> Iterator[Typical]:
    """For the most common endings that the sample has."""
    tally = result.tally
    endings = tally.endings + Counter({((), UNFINISHED.how): tally.unfinished})
    ranked = sorted(endings, key=lambda ending: (-endings[ending], ending))
    for game in typical_games(sample, ranked, _REPLAYS):
        winners, how = game.ending
        name = outcome_name(result, winners[0] if winners else None, how)
        about = f"{percent(endings[game.ending] / tally.games)} of games ended so. This is game {game.number}"
        frames = film(box, result.compiled, table, result.seed, game.number)
        yield Typical(name, f"{about}, of {plural(game.turns, 'turn')}.", game.number, frames)
