"""Odds before and after -> the words for the difference."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from generator.base.phrases import listed, rounded
from generator.game.odds.attackers import Attacker
from generator.game.odds.firepower import RangeBand
from generator.game.odds.targets import AttackOdds, Defender
from generator.game.ruleset import has_record_card
from generator.pack.model import Combat, Record
from generator.workflows.odds.wording import MOST_NAMED, column_name, span_text

# Each is a subject, and what is said of it.
Said = Iterator[tuple[str, str]]
# Each is a name, and the odds with it before and after.
Opponents = list[tuple[str, AttackOdds, AttackOdds]]


def columns_by_opponent(combat: Combat, lead: str, pairs: Opponents) -> Iterator[str]:
    shifts: dict[str, dict[str, None]] = {}
    for name, was, now in pairs:
        if was.column != now.column:
            shift = f"{column_name(combat, was.column)} becomes {column_name(combat, now.column)}"
            shifts.setdefault(shift, {})[name] = None
    yield from (f"{lead} {listed(names, most=MOST_NAMED)}, {shift}" for shift, names in shifts.items())
    if pairs and not shifts:
        yield f"{lead} any one enemy, the column stays the same"


def column_shifts(combat: Combat, lead: str, pairs: Opponents, others: str) -> Iterator[str]:
    shifts: dict[str, dict[str, None]] = {}
    for name, was, now in pairs:
        if was.column != now.column:
            shift = f"{column_name(combat, was.column)} becomes {column_name(combat, now.column)}"
            shifts.setdefault(f"{shift} (kills {was.destroyed} -> {now.destroyed})", {})[name] = None
        elif not _is_same(was, now):
            odds = f"kills {was.destroyed} -> {now.destroyed}"
            if was.destroyed == now.destroyed:
                odds = f"D results {was.disabled} -> {now.disabled}"
            shifts.setdefault(f"at {now.column}, {odds}", {})[name] = None
    yield from (f"{lead} {listed(names, most=MOST_NAMED)} {shift}" for shift, names in shifts.items())
    if any(_is_same(was, now) for _, was, now in pairs):
        yield f"other {others} unchanged" if shifts else f"the same column {lead} all {others}"


def _is_same(was: AttackOdds, now: AttackOdds) -> bool:
    return (was.column, was.destroyed, was.disabled) == (now.column, now.destroyed, now.disabled)


def short_names(items: list[Attacker] | list[Defender]) -> dict[str, str]:
    """A system goes by its own name, as players say it, unless a different one shares that name."""
    figures: dict[str, set[int]] = {}
    for item in items:
        figures.setdefault(item.part, set()).add(item.defense if isinstance(item, Defender) else item.attack)
    several = {item.part for item in items if item.count > 1}
    names = {}
    for item in items:
        if has_record_card(item.owner) and item.part and len(figures[item.part]) == 1:
            names[item.id] = _several_of(item.part) if item.part in several else item.part
        else:
            names[item.id] = item.name
    return names


def _several_of(name: str) -> str:
    if not name[-1].islower() or name.endswith(("s", "z", "x", "h")):
        return name
    return name[:-1] + "ies" if name[-1] == "y" and name[-2:-1] not in "aeou" else name + "s"


def damage_shift(was: Fraction, now: Fraction, records: list[Record]) -> str:
    names = {record.track.name.lower().removesuffix("s") for record in records}
    damage = f"{names.pop() if len(names) == 1 else 'track'} damage"
    if not was or not now:
        return f"{'now does' if now else 'no longer does'} {damage}"
    return f"{rounded(abs(now / was - 1) * 100, 0)}% {'more' if now > was else 'less'} {damage}"


def _at(bands: list[RangeBand], distance: int, figure: str) -> Any:
    return next((getattr(band, figure) or 0 for band in bands if band.farthest >= distance), 0)


def shift_alike(one: tuple[list[RangeBand], list[RangeBand]], other: tuple[list[RangeBand], list[RangeBand]]) -> bool:
    """Whether two forces, each before and after, gained or lost the same at every range."""
    return all(
        len({_at(now, edge, figure) - _at(was, edge, figure) for was, now in (one, other)}) == 1
        for edge in {band.farthest for bands in (*one, *other) for band in bands}
        for figure in ("attack", "restricted", "one_shot", "track_damage")
    )


def firepower_shifts(was: list[RangeBand], now: list[RangeBand]) -> Iterator[str]:
    edges = sorted({band.farthest for band in was + now})
    for figure, words in (("attack", "firepower"), ("restricted", "restricted fire"), ("one_shot", "one-shot fire")):
        shifts = [
            f"{a} -> {b} at range {span_text(start + 1, edge)}"
            for start, edge in zip([0, *edges], edges, strict=False)
            if (a := _at(was, edge, figure)) != (b := _at(now, edge, figure))
        ]
        if shifts:
            yield f"{words} {', '.join(shifts)}"
    if (a := _at(was, 1, "track_damage")) != (b := _at(now, 1, "track_damage")):
        yield f"at range 1, an estimated {rounded(a)} -> {rounded(b)} track boxes a turn"
