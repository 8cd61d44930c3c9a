"""The figures of two versions -> what the difference does to the odds, in sentences."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from generator.base.findings import KeyPath, Located, Place, Source
from generator.base.phrases import listed, plural, rounded
from generator.game.combat import attacks_to_remove, column_shot, track_shot
from generator.game.mix import Mix
from generator.game.odds.attackers import Attacker
from generator.game.odds.firepower import firepower
from generator.game.odds.matchups import Either, Matchups, matchups_of
from generator.game.odds.rolls import Chance, chances
from generator.game.odds.targets import outcome, slowdowns, track_outcome
from generator.game.ruleset import Target
from generator.pack.model import Game, Record, Track
from generator.pack.own_keys import declared
from generator.workflows.changes.fight_shifts import fight_shifts
from generator.workflows.changes.shift_text import (
    Said,
    column_shifts,
    damage_shift,
    firepower_shifts,
    shift_alike,
    short_names,
)
from generator.workflows.odds.wording import MOST_NAMED, battle_name, column_name

_SECTIONS = ("id", "title", "sides", "stats", "kinds", "units", "records", "rules", "combat", "scenarios", "ratings")
_NOWHERE = Place(Source("manifest.json", Path(), Path()))


class Effect(NamedTuple):
    subject: str
    text: str


def effects(old_values: Mapping[str, Any], game: Game, mix: Mix) -> list[Effect]:
    """Only for what both versions have, and for enemies. Subjects with the same effects share a line."""
    is_own = game.combat is not None and game.combat.has_own_results
    sections = (*_SECTIONS, "terrain") if is_own else _SECTIONS
    try:
        typed = _as_typed({key: old_values[key] for key in sections if key in old_values})
        before = Game.model_validate(typed, context=declared(typed, "kinds"))
    except (ValidationError, RecursionError):
        return [Effect("Not compared", "this bagkit cannot read the old figures")]
    if before.combat is None or game.combat is None:
        return []
    if before.combat.has_own_results != is_own:
        return [Effect("Not compared", "only one of the two combat tables has results of its own")]
    if not before.combat.columns:
        return [Effect("Not compared", "the old combat table has no columns")]
    new = matchups_of(game, mix)
    old = replace(new, game=before, combat=before.combat)
    said: dict[str, dict[str, None]] = {}
    for source in (fight_shifts,) if is_own else (_table, _fighting, _tracks, _rolls, _scenarios):
        for subject, text in source(old, new):
            said.setdefault(subject, {})[text] = None
    subjects: dict[str, list[str]] = {}
    for subject, texts in said.items():
        subjects.setdefault("; ".join(texts), []).append(subject)
    return [Effect(listed(names, most=MOST_NAMED), text) for text, names in subjects.items()]


def _as_typed(value: Any, keys: KeyPath = ()) -> Any:
    """Plain data as the text that the model reads."""
    if isinstance(value, dict):
        return {_as_typed(key, (*keys, key)): _as_typed(item, (*keys, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_typed(item, (*keys, index)) for index, item in enumerate(value)]
    return Located(f"{value:.9f}" if isinstance(value, float) else str(value), _NOWHERE._replace(keys=keys))


def _table(old: Matchups, new: Matchups) -> Said:
    for odds in sorted(old.combat.columns.keys() & new.combat.columns.keys(), key=lambda odds: odds.least):
        was, now = column_shot(old.combat, odds), column_shot(new.combat, odds)
        shifts = (("X", was.destroyed, now.destroyed), ("D", was.disabled, now.disabled))
        if told := [f"{result} {a} -> {b}" for result, a, b in shifts if a != b]:
            yield "Combat table", f"at {odds}, {' and '.join(told)}"
    if old.combat.automatic != new.combat.automatic or old.combat.columns.keys() != new.combat.columns.keys():
        moves: Counter[tuple[str, str]] = Counter()
        for guns, aims in product(_by_role(new, new.attackers), _by_role(new, new.targets)):
            if new.are_enemies(guns[0].owner, aims[0].owner):
                a, b = (outcome(matchups.combat, guns[0], aims[0]).column for matchups in (old, new))
                moves[a, b] += len(guns) * len(aims)
        for (a, b), count in moves.items():
            if a != b:
                yield "Combat table", f"{column_name(a)} becomes {column_name(b)} in {plural(count, 'matchup')}"
    was_hit, hit = (track_shot(matchups.combat, 1).destroyed for matchups in (old, new))
    if was_hit != hit:
        yield "Combat table", damage_shift(was_hit, hit, new.records)


def _by_role(matchups: Matchups, items: list[Either]) -> list[list[Either]]:
    groups: dict[object, list[Either]] = {}
    for item in items:
        groups.setdefault(matchups.role(item), []).append(item)
    return list(groups.values())


def _fighting(old: Matchups, new: Matchups) -> Said:
    """Each change of role is worked out once, however many units make it."""
    attackers, targets = _in_both(old.attackers, new.attackers), _in_both(old.targets, new.targets)
    known: dict[object, list[str]] = {}
    for was, now in attackers:
        change = old.role(was), new.role(now)
        if now.together == 1 and change[0] != change[1]:
            if change not in known:
                known[change] = [*_as_attacker(old, new, was, now, targets)]
            yield from ((now.name, text) for text in known[change])
    for stood, stands in targets:
        if (stood.defense, stood.owner.die_modifier) != (stands.defense, stands.owner.die_modifier):
            if (change := (old.role(stood), new.role(stands))) not in known:
                known[change] = [*_as_target(old, new, stood, stands, attackers)]
            yield from ((stands.name, text) for text in known[change])


def _in_both(old: list[Either], new: list[Either]) -> list[tuple[Either, Either]]:
    before = {item.id: item for item in old}
    return [(before[item.id], item) for item in new if item.id in before]


def _as_attacker(
    old: Matchups, new: Matchups, was: Attacker, now: Attacker, targets: list[tuple[Target, Target]]
) -> Iterator[str]:
    enemies = [
        (stood, stands)
        for stood, stands in targets
        if new.are_enemies(now.owner, stands.owner) and (was.can_fire_on(stood.owner) or now.can_fire_on(stands.owner))
    ]
    names = short_names([target for _, target in enemies])
    pairs = [(names[b.id], outcome(old.combat, was, a), outcome(new.combat, now, b)) for a, b in enemies]
    yield from column_shifts("against", pairs, "guns" if all(target.part for _, target in enemies) else "targets")
    tracked = [record for record in new.records if new.are_enemies(now.owner, record)]
    results = [(track_outcome(old.combat, was, record), track_outcome(new.combat, now, record)) for record in tracked]
    for before, after in dict.fromkeys((a.hit * a.boxes, b.hit * b.boxes) for a, b in results):
        if before != after:
            yield damage_shift(before, after, tracked)


def _as_target(
    old: Matchups, new: Matchups, was: Target, now: Target, attackers: list[tuple[Attacker, Attacker]]
) -> Iterator[str]:
    enemies = [(a, b) for a, b in attackers if new.are_enemies(b.owner, now.owner) and b.can_fire_on(now.owner)]
    names = short_names([attacker for _, attacker in enemies])
    pairs = [(names[b.id], outcome(old.combat, a, was), outcome(new.combat, b, now)) for a, b in enemies]
    return column_shifts("under fire from", pairs, "attackers")


def _tracks(old: Matchups, new: Matchups) -> Said:
    for record in new.records:
        before = old.game.records.get(record.id)
        if before is None:
            continue
        was_hit, hit = (track_shot(new.combat, 1, unit.die_modifier).destroyed for unit in (before, record))
        if was_hit != hit:
            yield record.short_name, f"an attack on its {record.track.name} hits {was_hit} -> {hit}"
        if before.track != record.track:
            yield from ((record.short_name, text) for text in _boxes_needed(old, new, before, record))


def _boxes_needed(old: Matchups, new: Matchups, before: Record, record: Record) -> Iterator[str]:
    """Also in attacks, at the Attack that is most common among its enemies."""
    enemies = [gun for gun in new.attackers if new.are_enemies(gun.owner, record) and gun.can_fire_on(record)]
    usual = Counter(gun.attack for gun in enemies if gun.attack and gun.together == 1).most_common(1)
    was, now = _goals(before.track, record.track.name), _goals(record.track, record.track.name)
    for goal, boxes in now.items():
        if goal not in was or was[goal] == boxes:
            continue
        text = f"{was[goal]} -> {boxes} boxes {goal}"
        for attack, _ in usual:
            took = attacks_to_remove(old.combat, attack, was[goal], before.die_modifier)
            takes = attacks_to_remove(new.combat, attack, boxes, record.die_modifier)
            if took and takes and took != takes:
                text += f" ({rounded(took)} -> {rounded(takes)} attacks at Attack {attack})"
        yield text


def _goals(track: Track, name: str) -> dict[str, int]:
    """The boxes to take off for each."""
    slower = {f"for Move {move}": boxes for move, boxes in slowdowns(track).items() if boxes < track.total}
    return slower | {f"to strip its {name}": track.total}


def _rolls(old: Matchups, new: Matchups) -> Said:
    for id_, rule in new.game.rules.items():
        if id_ not in old.game.rules:
            continue
        were, rows = chances(old.game, old.combat, old.game.rules[id_]), chances(new.game, new.combat, rule)
        same = set(were) & set(rows)
        # Several rows may say the same thing, and are then paired in order.
        by_text: dict[str, list[Chance]] = {}
        for row in reversed(were):
            if row not in same:
                by_text.setdefault(row.what, []).append(row)
        for now in (row for row in rows if row not in same):
            was = by_text[now.what].pop() if by_text.get(now.what) else now
            what = f"a roll of {now.die}" if now.die else now.what
            if was.chance != now.chance:
                yield rule.name, f"chance of {what} {was.chance} -> {now.chance}"
            was_ever, now_ever = (row.in_all_rolls or row.chance for row in (was, now))
            if (was.in_all_rolls or now.in_all_rolls) and was_ever != now_ever:
                yield rule.name, f"{what} at least once {was_ever} -> {now_ever}"


def _scenarios(old: Matchups, new: Matchups) -> Said:
    """A variant is told only where it gains or loses something other than its scenario does."""
    before = {battle.full_id: battle for battle in old.game.battles}
    shifts = {}
    for battle in new.game.battles:
        if battle.full_id not in before:
            continue
        for side in battle.forces:
            was = firepower(old.game, old.combat, before[battle.full_id], side)
            shift = shifts[battle.full_id, side] = was, firepower(new.game, new.combat, battle, side)
            if battle.variant_id and shift_alike(shift, shifts.get((battle.scenario_id, side), ([], []))):
                continue
            subject = f"{battle_name(new.game, battle)} ({new.game.sides[side].name})"
            yield from ((subject, text) for text in firepower_shifts(*shift))
