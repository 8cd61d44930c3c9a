"""The figures of two versions -> what the difference does to the odds, in sentences."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from generator.base.findings import PackError
from generator.base.phrases import listed, plural, rounded
from generator.game.combat import attacks_to_remove, chances_of_steps, column_shot, track_shot
from generator.game.mix import Mix
from generator.game.odds.attackers import Attacker
from generator.game.odds.firepower import firepower
from generator.game.odds.matchups import Either, Matchups, matchups_of
from generator.game.odds.rolls import Chance, chances
from generator.game.odds.targets import Defender, slowdowns, track_outcome
from generator.game.terrain import MapTerrain
from generator.pack.from_values import game_from
from generator.pack.model import Game, Record, Track
from generator.pack.model.headings import CombatHeading
from generator.pack.pack import Pack
from generator.workflows.changes.differences import Values
from generator.workflows.changes.shift_text import (
    Said,
    column_shifts,
    columns_by_opponent,
    damage_shift,
    firepower_shifts,
    shift_alike,
    short_names,
)
from generator.workflows.odds.wording import MOST_NAMED, battle_name, column_name, step_name


class OddsChange(NamedTuple):
    subject: str
    text: str


def odds_changes(version: Pack | Values, game: Game, mix: Mix) -> list[OddsChange]:
    """Only for what both versions have, and for enemies. Subjects with the same changes share a line."""
    try:
        # Cards bear on no odds, and may be most of a pack.
        before = version.game if isinstance(version, Pack) else game_from({**version, "cards": {}})
    except PackError:
        return [OddsChange("Not compared", "this bagkit cannot read the old figures")]
    if before.combat is None or game.combat is None:
        return []
    if before.combat.has_own_results != game.combat.has_own_results:
        return [OddsChange("Not compared", "only one of the two combat tables has results of its own")]
    if not before.combat.columns:
        return [OddsChange("Not compared", "the old combat table has no columns")]
    new = matchups_of(game, mix)
    old = replace(new, game=before, combat=before.combat)
    only_on_ogres_table = () if game.combat.has_own_results else (_tracks, _rolls, _scenarios)
    said: dict[str, dict[str, None]] = {}
    for source in (_table, _fighting, _terrain, *only_on_ogres_table):
        for subject, text in source(old, new):
            said.setdefault(subject, {})[text] = None
    subjects: dict[str, list[str]] = {}
    for subject, texts in said.items():
        subjects.setdefault("; ".join(texts), []).append(subject)
    return [OddsChange(listed(names, most=MOST_NAMED), text) for text, names in subjects.items()]


def _table(old: Matchups, new: Matchups) -> Said:
    with_steps = old.combat.is_all_data and new.combat.is_all_data
    for heading in (heading for heading in new.combat.headings if heading in old.combat.columns):
        was, now = (_column_chances(matchups, heading, with_steps=with_steps) for matchups in (old, new))
        changed = [name for name in was | now if was.get(name) != now.get(name)]
        if told := [f"{name} {was.get(name, 0)} -> {now.get(name, 0)}" for name in changed]:
            yield "Combat table", f"at {heading}, {listed(told, most=None)}"
    if old.combat != new.combat:
        # With the new figures, so that this is the table's doing alone.
        yield from (("Combat table", text) for text in _columns_moved(replace(new, combat=old.combat), new))
    was_hit, hit = (track_shot(matchups.combat, 1).destroyed for matchups in (old, new))
    if was_hit != hit:
        yield "Combat table", damage_shift(was_hit, hit, new.records)


def _column_chances(matchups: Matchups, heading: CombatHeading, *, with_steps: bool) -> dict[str, Fraction]:
    """Of each result that can come up and, `with_steps`, of each thing that the results do."""
    shot = column_shot(matchups.combat, heading)
    results = {code: shot.results[code] for code in matchups.codes if code in shot.results}
    steps = chances_of_steps(matchups.combat, shot) if with_steps else {}
    return results | {step_name(*step): chance for step, chance in steps.items()}


def _terrain(old: Matchups, new: Matchups) -> Said:
    """For each terrain and, if shifts are added up in another way, each hex that has several."""
    grounds: set[tuple[str, ...]] = {(id_,) for id_ in new.game.terrain}
    if old.combat.shifts != new.combat.shifts:
        hexes = (ground for board in new.game.maps.values() for ground in MapTerrain(new.game, board).in_hex.values())
        grounds.update(tuple(terrain.id for terrain in ground) for ground in hexes)
    old_shifts = new.game.model_copy(update={"combat": new.combat.model_copy(update={"shifts": old.combat.shifts})})
    for ids in sorted(ids for ids in grounds if old.game.terrain.keys() >= set(ids)):
        was, now = (tuple(matchups.game.terrain[id_] for id_ in ids) for matchups in (old, new))
        if len(ids) > 1 or (was[0].shift, was[0].defense) != (now[0].shift, now[0].defense):
            moves = _columns_moved(replace(new, game=old_shifts, terrains=was), replace(new, terrains=now))
            yield from ((" with ".join(terrain.name for terrain in now), text) for text in moves)


def _columns_moved(old: Matchups, new: Matchups) -> Iterator[str]:
    """Counts the pairs of enemies whose column differs, between two settings for the same units."""
    alike: dict[object, list[tuple[Defender, Defender]]] = {}
    for stood, stands in _in_both(old.targets, new.targets):
        alike.setdefault((stood.stance, new.role(stands)), []).append((stood, stands))
    moves: Counter[tuple[str, str]] = Counter()
    for guns, targets in product(new.by_role(new.attackers), alike.values()):
        gun, (stood, stands) = guns[0], targets[0]
        if new.are_enemies(gun.owner, stands.owner):
            was = column_name(old.combat, old.odds(gun, stood).column)
            moves[was, column_name(new.combat, new.odds(gun, stands).column)] += len(guns) * len(targets)
    return (f"{was} becomes {now} in {plural(count, 'matchup')}" for (was, now), count in moves.items() if was != now)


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
        if (stood.defense, stood.die_modifier) != (stands.defense, stands.die_modifier):
            if (change := (old.role(stood), new.role(stands))) not in known:
                known[change] = [*_as_target(old, new, stood, stands, attackers)]
            yield from ((stands.name, text) for text in known[change])


def _in_both(old: list[Either], new: list[Either]) -> list[tuple[Either, Either]]:
    before = {item.id: item for item in old}
    return [(before[item.id], item) for item in new if item.id in before]


def _as_attacker(
    old: Matchups, new: Matchups, was: Attacker, now: Attacker, targets: list[tuple[Defender, Defender]]
) -> Iterator[str]:
    enemies = [
        (stood, stands)
        for stood, stands in targets
        if new.are_enemies(now.owner, stands.owner) and (was.can_fire_on(stood.owner) or now.can_fire_on(stands.owner))
    ]
    names = short_names([target for _, target in enemies])
    pairs = [(names[b.id], old.odds(was, a), new.odds(now, b)) for a, b in enemies]
    if new.combat.has_own_results:
        yield from columns_by_opponent(new.combat, "attacking", pairs)
        return
    others = "guns" if all(target.part for _, target in enemies) else "targets"
    yield from column_shifts(new.combat, "against", pairs, others)
    tracked = [record for record in new.records if new.are_enemies(now.owner, record)]
    results = [(track_outcome(old.combat, was, record), track_outcome(new.combat, now, record)) for record in tracked]
    for before, after in dict.fromkeys((a.hit * a.boxes, b.hit * b.boxes) for a, b in results):
        if before != after:
            yield damage_shift(before, after, tracked)


def _as_target(
    old: Matchups, new: Matchups, was: Defender, now: Defender, attackers: list[tuple[Attacker, Attacker]]
) -> Iterator[str]:
    enemies = [(a, b) for a, b in attackers if new.are_enemies(b.owner, now.owner) and b.can_fire_on(now.owner)]
    names = short_names([attacker for _, attacker in enemies])
    pairs = [(names[b.id], old.odds(a, was), new.odds(b, now)) for a, b in enemies]
    if not new.combat.has_own_results:
        yield from column_shifts(new.combat, "under fire from", pairs, "attackers")
    elif was.defense != now.defense:
        yield from columns_by_opponent(new.combat, "attacked by", pairs)
    if new.combat.has_own_results and was.die_modifier != now.die_modifier:
        yield f"attacks on it roll at {now.die_modifier:+}, not {was.die_modifier:+}"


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
            was = firepower(old, before[battle.full_id], side)
            shift = shifts[battle.full_id, side] = was, firepower(new, battle, side)
            if battle.variant_id and shift_alike(shift, shifts.get((battle.scenario_id, side), ([], []))):
                continue
            subject = f"{battle_name(new.game, battle)} ({new.game.sides[side].name})"
            yield from ((subject, text) for text in firepower_shifts(*shift))
