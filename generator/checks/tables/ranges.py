"""Ranges: movement bands, die tables and result tables cover their range exactly once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.base.findings import Finding, Place, error, warning
from generator.base.phrases import listed
from generator.checks.context import Context, in_each_battle
from generator.checks.victory.endings import can_draw_on_points, can_lead, winners_on_points
from generator.game.battle import are_enemies, team_of
from generator.pack.model import Battle, Record, Result, Rule, Score
from generator.pack.model.rules import OUTCOMES
from generator.pack.model.victory import Margin
from generator.pack.scalars import Span

_ENDINGS = {"won": "a win", "lost": "a loss", "draw": "a draw"}
# Stands for "or less" in a span: below any margin that can be written.
_BOTTOM = -(10**10)


class SpanRow(NamedTuple):
    span: Span
    place: Place

    @property
    def top(self) -> float:
        return inf if self.span.high is None else self.span.high


def check_ranges(context: Context) -> Iterator[Finding]:
    game = context.game
    for record in game.records.values():
        yield from _bands(context, record)
    for rule in game.rules.values():
        if rule.roll:
            yield from _roll(context, rule)
    if game.score and game.score.results:
        yield from _results(context, game.score)
    yield from _margins(context)


def _span(low: float, high: float) -> Span:
    return Span(int(low), None if high == inf else int(high))


def _upward(rows: Iterable[SpanRow]) -> list[SpanRow]:
    return sorted(rows, key=lambda row: (row.span.low, row.top))


def _gaps(rows: Iterable[SpanRow], low: int, high: float) -> Iterator[tuple[Span, SpanRow | None]]:
    """Each stretch from `low` to `high` that no row covers, with a row next to it."""
    start: float = low
    below = None
    for row in _upward(rows):
        if start < row.span.low and start <= high:
            yield _span(start, min(row.span.low - 1, high)), below or row
        if row.top >= start:
            start, below = row.top + 1, row
    if start <= high and start != inf:
        yield _span(start, high), below


def _overlaps(rows: Iterable[SpanRow]) -> Iterator[tuple[Span, SpanRow, SpanRow]]:
    """What two rows both cover, then the row written first, then the other."""
    longest = None
    for row in _upward(rows):
        if longest and row.span.low <= longest.top:
            first, second = sorted((longest, row), key=lambda r: (r.place.line, r.place.column))
            yield _span(row.span.low, min(row.top, longest.top)), first, second
        if longest is None or row.top > longest.top:
            longest = row


def _cover(
    rows: list[SpanRow], low: int, high: int, table: Place, what: str, worded: Callable[[Span], str]
) -> Iterator[Finding]:
    """`what` is a row's name, and `worded` puts a span in words, such as "a roll of 1–3"."""
    whole = worded(Span(low, high))
    if outside := [row for row in rows if row.span.low < low or (row.span.high or row.span.low) > high]:
        for row in outside:
            message = f"this {what} is for {worded(row.span)}, and there can only be {whole}"
            yield error("out-of-range", row.place, message, f"keep it within {Span(low, high)}")
        return
    for span, beside in _gaps(rows, low, high):
        message = f"no {what} covers {worded(span)}"
        yield error("gap", beside.place if beside else table, message, f"widen a {what}, or add one")
    for span, first, second in _overlaps(rows):
        message = f"two {what}s cover {worded(span)}"
        yield error("overlap", second.place, message, f"narrow this one, or the one for {first.span}")


def _bands(context: Context, record: Record) -> Iterator[Finding]:
    track, keys = record.track, (*record.id.place.keys, "track", "bands")
    rows = [SpanRow(band.left, context.pack.where(*keys, index, "left")) for index, band in enumerate(track.bands)]
    table = context.pack.where(*keys)
    if faults := list(_cover(rows, 0, track.total, table, "band", lambda span: f"{span} {track.name} left")):
        yield from faults
        return
    for (index, damaged), (_, healthy) in pairwise(sorted(enumerate(track.bands), key=lambda pair: pair[1].left.low)):
        if damaged.move > healthy.move:
            message = f"Move rises from {healthy.move} to {damaged.move} as '{record.id}' takes damage"
            hint = "give the bands with more boxes left the higher Move"
            yield warning("move-rises", context.pack.where(*keys, index, "move"), message, hint)


def _roll(context: Context, rule: Rule) -> Iterator[Finding]:
    keys = (*rule.id.place.keys, "roll")
    rows = [SpanRow(row.die, context.pack.where(*keys, index, "die")) for index, row in enumerate(rule.roll)]
    yield from _cover(rows, 1, rule.die, context.pack.where(*keys), "row", lambda span: f"a roll of {span}")


@in_each_battle
def _margins(context: Context, battle: Battle) -> Iterator[Finding]:
    def worded(span: Span) -> str:
        margin = Margin(None if span.low == _BOTTOM else span.low, span.high)
        return "any margin" if margin == (None, None) else f"a margin of {margin}"

    points, keys = battle.victory_points, (*battle.keys, "victory_points")
    if points is None or not points.results or context.is_doubted(*keys):
        return
    rows = [
        SpanRow(Span(_BOTTOM if low is None else low, high), context.pack.where(*keys, "results", index, "margin"))
        for index, (low, high) in enumerate(result.margin for result in points.results)
    ]
    side = points.margin_for
    if side is None and (negative := [row for row in rows if row.top < 0]):
        message = "this margin is the leader's, so it cannot be negative"
        yield error("out-of-range", negative[0].place, message, "add 'margin_for:' with the side whose margin it is")
        return
    can_trail = side and any(can_lead(battle, other) for other in battle.forces if are_enemies(battle, side, other))
    highest = inf if side is None or can_lead(battle, side) else 0
    for span, beside in _gaps(rows, _BOTTOM if can_trail else 0, highest):
        place = beside.place if beside else context.pack.where(*keys, "results")
        yield error("gap", place, f"no result covers {worded(span)}", "widen a result, or add one")
    for span, first, second in _overlaps(rows):
        hint = f"narrow this one, or the one for {worded(first.span)}"
        yield error("overlap", second.place, f"two results cover {worded(span)}", hint)


def _endings(context: Context, score: Score) -> dict[str, Place]:
    """The outcomes that the scoring side can have, each with a victory condition that brings it about."""
    if not context.game.scenarios:
        named = {outcome for result in score.results.values() for outcome in result.outcomes}
        return dict.fromkeys(named - {"draw"}, context.pack.where("score", "results"))
    endings: dict[str, Place] = {}
    for battle in (battle for battle in context.game.battles if score.side in battle.forces):
        team = team_of(battle, score.side)
        for index, victory in enumerate(battle.victory):
            place = context.pack.where(*battle.keys, "victory", index)
            if victory.draw:
                endings.setdefault("draw", place)
            elif victory.side in battle.forces:
                endings.setdefault("won" if victory.side in team else "lost", place)
        place = context.pack.where(*battle.keys, "victory_points")
        for side in winners_on_points(battle) & battle.forces.keys():
            endings.setdefault("won" if side in team else "lost", place)
        if can_draw_on_points(battle):
            endings.setdefault("draw", place)
    return endings


def _results(context: Context, score: Score) -> Iterator[Finding]:
    def row(result: Result) -> SpanRow:
        return SpanRow(result.score, context.pack.where(*result.id.place.keys, "score"))

    endings = _endings(context, score)
    gaps: dict[tuple[Span, Place], list[str]] = defaultdict(list)
    rivals: dict[Place, dict[str, None]] = defaultdict(dict)
    for outcome in (outcome for outcome in OUTCOMES if outcome in endings):
        results = [result for result in score.results.values() if outcome in result.outcomes]
        # A row with a condition may not apply, so it fills no gap.
        always = [row(result) for result in results if not (result.needs or result.condition)]
        for span, beside in _gaps(always, 0, inf):
            gaps[span, beside.place if beside else endings[outcome]].append(_ENDINGS[outcome])
        by_priority = defaultdict(list)
        for result in results:
            by_priority[result.priority].append(row(result))
        for rows in by_priority.values():
            for span, first, second in _overlaps(rows):
                rivals[second.place][f"'{first.place.keys[-2]}' at {score.name} {span}"] = None
    for (span, place), outcomes in gaps.items():
        message = f"no result covers {listed(outcomes, 'or')}"
        if span != Span(0, None):
            message += f" with {score.name} {span}"
        yield error("gap", place, message, "add a row to score.results, or widen one's 'score' or 'outcomes'")
    for place, others in rivals.items():
        message = f"result '{place.keys[-2]}' overlaps {listed(others)}"
        yield error("overlap", place, message, "narrow it, or give the one that wins a higher 'priority'")
