"""A playtest -> its page."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from generator.base.phrases import plural
from generator.graphics.drawing import Group, Text, walk
from generator.graphics.fonts import Font
from generator.graphics.typeset.forms import BOX
from generator.graphics.writers.svg import SvgWriter, font_rules
from generator.graphics.writers.web_font import font_address
from generator.kit import settings_for
from generator.play.core.victory import UNFINISHED
from generator.workflows.playtest.matches import Seating
from generator.workflows.playtest.naming import outcome_name, percent
from generator.workflows.playtest.page import charts
from generator.workflows.playtest.page.box import Board, GameBox
from generator.workflows.playtest.page.replay import Replay, film
from generator.workflows.playtest.page.sample import Sample, take_sample, typical_games
from generator.workflows.playtest.page.shading import Shading, shade
from generator.workflows.playtest.report import ABOUT_BOTS, Playtest
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.sections import Chapter
from generator.workflows.web import palette, render

_REPLAYS = 3


class Typical(NamedTuple):
    """`number` counts from 0 within its battle."""

    ending: str
    about: str
    number: int
    replay: Replay


class Spread(NamedTuple):
    """All that the page shows of one battle.

    `charts` are by the id of the section that they head. Each of `shadings` comes with its side's name and color.
    """

    chapter: Chapter
    charts: dict[str, dict[str, object]]
    board: Board
    sampled: int
    shadings: list[tuple[str, str, Shading]]
    typical: list[Typical]


def as_page(playtest: Playtest, tick: Callable[[], object]) -> bytes:
    """`tick` is called for each game of each battle's sample."""
    pack, groups, spreads = playtest.pack, {}, []
    settings = settings_for(pack, {})
    box = GameBox(pack, settings)
    for chapter in playtest.chapters:
        # A varied figure may be printed on a counter or a card.
        own = GameBox(chapter.result.pack, settings) if chapter.result.varied else box
        results = [one for one in playtest.results if one.battle.full_id == chapter.result.battle.full_id]
        spreads.append(_spread(own, chapter, results, tick))
        groups.update(own.groups)
    writer = SvgWriter(for_page=True)
    definitions = writer.definitions(groups.values())
    roles = {role: box.style.setter.fonts.font(role) for role in ("title", "text", "bold")}
    values = {"playtest": playtest, "spreads": spreads, "about_bots": ABOUT_BOTS, "tick": BOX, "roles": roles}
    values |= {"size": box.style.counter_size, "colors": palette(pack.game.theme), "fonts": []}
    body = render("playtest_body.html.j2", **values).decode()
    rules, addresses = _embedded_fonts(writer, groups.values(), roles.values(), body)
    return render("playtest.html.j2", **values, body=body, definitions=definitions, rules=rules, addresses=addresses)


def _embedded_fonts(
    writer: SvgWriter, groups: Iterable[Group], page_fonts: Collection[Font], body: str
) -> tuple[list[str], dict[str, str]]:
    """CSS for the drawings' fonts, and an address for each that only the page has. Each holds only what is used."""
    # A font that the drawings share with the page has one name, so it needs the characters of both.
    used: dict[str, set[str]] = {name: set() for name in writer.fonts} | {font.name: set(body) for font in page_fonts}
    for shape in walk(groups):
        if isinstance(shape, Text):
            used[shape.font.name].update(shape.text)
    rules = [font_rules(font, font_address(font, used[name])) for name, font in writer.fonts.items()]
    addresses = {font.name: font_address(font, set(body)) for font in page_fonts if font.name not in writer.fonts}
    return rules, addresses


def _spread(box: GameBox, chapter: Chapter, results: list[BattleResult], tick: Callable[[], object]) -> Spread:
    result = chapter.result
    table, board = result.seating, box.board(result.battle.map)
    sample = take_sample(table, result.seed, result.tally.games, tick)
    most_deaths = max((number for deaths in sample.deaths for number in deaths.values()), default=1)
    shadings: list[tuple[str, str, Shading]] = []
    for side, visits, deaths in zip(table.book.sides, sample.visits, sample.deaths, strict=True):
        shading = shade(board, visits, deaths, len(sample.games), most_deaths)
        shadings.append((result.game.sides[side].name, box.style.palette.scheme(side).deep, shading))
    typical = list(_typical(box, table, result, sample))
    return Spread(chapter, _charts(box, result, results), board, len(sample.games), shadings, typical)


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
        replay = film(box, result.compiled, table, result.seed, game.number, name)
        yield Typical(name, f"{about}, of {plural(game.turns, 'turn')}.", game.number, replay)
