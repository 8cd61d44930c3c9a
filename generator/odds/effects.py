"""The figures of two versions -> what the difference does to the odds, in sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from generator.findings import Place, Source
from generator.odds.attackers import Attacker
from generator.odds.field import Field, field_of
from generator.odds.firepower import Band, firepower
from generator.odds.numbers import about, column_name, listed
from generator.odds.rolls import chances
from generator.odds.targets import Outcome, Target, outcome, slowdowns, track_outcome
from generator.pack.model import Game, Record
from generator.pack.nodes import Located
from generator.rules.combat import attacks_to_remove, column_shot, track_shot
from generator.rules.mix import Mix

_SECTIONS = ("id", "title", "sides", "units", "records", "rules", "combat", "scenarios", "ratings")
_NOWHERE = Place(Source("manifest.json", Path(), Path()))

Said = Iterator[tuple[str, str]]


class Effect(NamedTuple):
    subject: str
    text: str


def effects(old_values: Mapping[str, Any], game: Game, mix: Mix) -> list[Effect]:
    """Only for what both versions have, and for enemies. Subjects with the same effects share a line."""
    try:
        before = Game.model_validate(_as_typed({key: old_values[key] for key in _SECTIONS if key in old_values}))
    except (ValidationError, RecursionError):
        return [Effect("Not compared", "this bagkit cannot read the old figures")]
    if before.combat is None or game.combat is None:
        return []
    new = field_of(game, mix)
    old = replace(new, game=before, combat=before.combat)
    said: dict[str, dict[str, None]] = {}
    for source in (_table, _attackers, _targets, _tracks, _rolls, _scenarios):
        for subject, text in source(old, new):
            said.setdefault(subject, {})[text] = None
    subjects: dict[str, list[str]] = {}
    for subject, texts in said.items():
        subjects.setdefault("; ".join(texts), []).append(subject)
    return [Effect(listed(names), text) for text, names in subjects.items()]


def _as_typed(value: Any) -> Any:
    """Plain data as the text that the model reads."""
    if isinstance(value, dict):
        return {_as_typed(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    return Located(f"{value:.9f}" if isinstance(value, float) else str(value), _NOWHERE)


def _table(old: Field, new: Field) -> Said:
    for odds in sorted(old.combat.columns.keys() & new.combat.columns.keys(), key=lambda odds: odds.ratio):
        was, now = column_shot(old.combat, odds), column_shot(new.combat, odds)
        shifts = (("X", was.destroyed, now.destroyed), ("D", was.disabled, now.disabled))
        if told := [f"{result} {a} -> {b}" for result, a, b in shifts if a != b]:
            yield "Combat table", f"at {odds}, {' and '.join(told)}"
    if old.combat.automatic != new.combat.automatic or old.combat.columns.keys() != new.combat.columns.keys():
        moves = Counter(
            (outcome(old.combat, attacker, target).column, outcome(new.combat, attacker, target).column)
            for attacker in new.attackers
            for target in new.targets
            if new.are_enemies(attacker.owner, target.owner)
        )
        for (a, b), count in moves.items():
            if a != b:
                yield "Combat table", f"{column_name(a)} becomes {column_name(b)} in {count} matchup{'s' * (count > 1)}"
    was_hit, hit = (track_shot(field.combat, 1).destroyed for field in (old, new))
    if was_hit != hit:
        yield "Combat table", _damage(was_hit, hit, new.records)


def _attackers(old: Field, new: Field) -> Said:
    were, stood = {a.id: a for a in old.attackers}, {t.id: t for t in old.targets}
    for now in new.attackers:
        was = were.get(now.id)
        if was is None or now.together > 1 or _punch(was) == _punch(now):
            continue
        enemies = [t for t in new.targets if t.id in stood and new.are_enemies(now.owner, t.owner)]
        enemies = [t for t in enemies if was.can_fire_on(t.owner) or now.can_fire_on(t.owner)]
        names = _short_names(enemies)
        pairs = [(names[t.id], outcome(old.combat, was, stood[t.id]), outcome(new.combat, now, t)) for t in enemies]
        others = "guns" if all(target.part for target in enemies) else "targets"
        yield from ((now.name, text) for text in _shifts("against", pairs, others))
        tracked = [record for record in new.records if new.are_enemies(now.owner, record)]
        for record in tracked:
            a, b = track_outcome(old.combat, was, record), track_outcome(new.combat, now, record)
            if a.hit * a.boxes != b.hit * b.boxes:
                yield now.name, _damage(a.hit * a.boxes, b.hit * b.boxes, tracked)


def _punch(attacker: Attacker) -> tuple[object, ...]:
    return attacker.attack, attacker.sure_boxes, frozenset(attacker.only_against)


def _targets(old: Field, new: Field) -> Said:
    were, stood = {a.id: a for a in old.attackers}, {t.id: t for t in old.targets}
    for now in new.targets:
        was = stood.get(now.id)
        if was is None or was.defense == now.defense:
            continue
        enemies = [a for a in new.attackers if a.id in were and new.are_enemies(a.owner, now.owner)]
        enemies = [attacker for attacker in enemies if attacker.can_fire_on(now.owner)]
        names = _short_names(enemies)
        pairs = [(names[a.id], outcome(old.combat, were[a.id], was), outcome(new.combat, a, now)) for a in enemies]
        yield from ((now.name, text) for text in _shifts("under fire from", pairs, "attackers"))


def _shifts(lead: str, pairs: list[tuple[str, Outcome, Outcome]], others: str) -> Iterator[str]:
    shifts: dict[str, dict[str, None]] = {}
    for name, was, now in pairs:
        if was.column != now.column:
            shift = f"{column_name(was.column)} becomes {column_name(now.column)}"
            shifts.setdefault(f"{shift} (kills {was.destroyed} -> {now.destroyed})", {})[name] = None
    yield from (f"{lead} {listed(names)} {shift}" for shift, names in shifts.items())
    if any(was.column == now.column for _, was, now in pairs):
        yield f"other {others} unchanged" if shifts else f"the same column {lead} all {others}"


def _short_names(items: Iterable[Attacker] | Iterable[Target]) -> dict[str, str]:
    """A system goes by its own name, as players say it, unless a different one shares that name."""
    figures: dict[str, set[int]] = {}
    for item in items:
        figures.setdefault(item.part, set()).add(item.defense if isinstance(item, Target) else item.attack)
    several = {item.part for item in items if item.count > 1}
    names = {}
    for item in items:
        is_clear = isinstance(item.owner, Record) and item.part and len(figures[item.part]) == 1
        names[item.id] = (_plural(item.part) if item.part in several else item.part) if is_clear else item.name
    return names


def _plural(name: str) -> str:
    if not name[-1].islower() or name.endswith(("s", "z", "x", "h")):
        return name
    return name[:-1] + "ies" if name[-1] == "y" and name[-2:-1] not in "aeou" else name + "s"


def _damage(was: Fraction, now: Fraction, records: list[Record]) -> str:
    names = {record.track.name.lower().removesuffix("s") for record in records}
    damage = f"{names.pop() if len(names) == 1 else 'track'} damage"
    if not was or not now:
        return f"{'now does' if now else 'no longer does'} {damage}"
    return f"{about(abs(now / was - 1) * 100, 0)}% {'more' if now > was else 'less'} {damage}"


def _tracks(old: Field, new: Field) -> Said:
    for record in new.records:
        before = old.game.records.get(record.id)
        if before is None or before.track == record.track:
            continue
        enemies = [a for a in new.attackers if new.are_enemies(a.owner, record) and a.can_fire_on(record)]
        usual = Counter(a.attack for a in enemies if a.attack and a.together == 1).most_common(1)
        was, now = (
            {f"for Move {move}": boxes for move, boxes in slowdowns(track).items() if boxes < track.total}
            | {f"to strip its {record.track.name}": track.total}
            for track in (before.track, record.track)
        )
        for goal in (goal for goal in now if was.get(goal, now[goal]) != now[goal]):
            text = f"{was[goal]} -> {now[goal]} boxes {goal}"
            for attack, _ in usual:
                a, b = (
                    attacks_to_remove(old.combat, attack, was[goal]),
                    attacks_to_remove(new.combat, attack, now[goal]),
                )
                text += f" ({about(a)} -> {about(b)} attacks at Attack {attack})" if a and b and a != b else ""
            yield record.short or record.name, text


def _rolls(old: Field, new: Field) -> Said:
    for id_, rule in new.game.rules.items():
        were = (
            {row.what: row for row in chances(old.game, old.combat, old.game.rules[id_])}
            if id_ in old.game.rules
            else {}
        )
        for now in chances(new.game, new.combat, rule):
            was, what = were.get(now.what, now), f"a roll of {now.die}" if now.die else now.what
            if was.chance != now.chance:
                yield rule.name, f"chance of {what} {was.chance} -> {now.chance}"
            if (a := was.in_all_rolls or was.chance) != (b := now.in_all_rolls or now.chance) and (
                was.in_all_rolls or now.in_all_rolls
            ):
                yield rule.name, f"{what} at least once {a} -> {b}"


def _scenarios(old: Field, new: Field) -> Said:
    for id_, scenario in new.game.scenarios.items():
        before = old.game.scenarios.get(id_)
        for side in scenario.forces if before else ():
            was = firepower(old.game, old.combat, old.game.scenarios[id_], side)
            now = firepower(new.game, new.combat, scenario, side)
            name = new.game.sides[side].name
            yield from ((f"{scenario.name} ({name})", text) for text in _firepower_shifts(was, now))


def _firepower_shifts(was: list[Band], now: list[Band]) -> Iterator[str]:
    def at(bands: list[Band], distance: int, figure: str) -> Any:
        return next((getattr(band, figure) or 0 for band in bands if band.farthest >= distance), 0)

    edges = sorted({band.farthest for band in was + now})
    for figure, words in (("attack", "firepower"), ("restricted", "restricted fire"), ("one_shot", "one-shot fire")):
        shifts = [
            f"{a} -> {b} at range {start + 1}" + f"-{edge}" * (edge > start + 1)
            for start, edge in zip([0, *edges], edges, strict=False)
            if (a := at(was, edge, figure)) != (b := at(now, edge, figure))
        ]
        if shifts:
            yield f"{words} {', '.join(shifts)}"
    if (a := at(was, 1, "track_damage")) != (b := at(now, 1, "track_damage")):
        yield f"at range 1, an estimated {about(a)} -> {about(b)} track boxes a turn"
