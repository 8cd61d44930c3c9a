"""The names on a command line -> the battle, terrain, attackers and targets that they stand for."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.base.findings import suggest
from generator.base.phrases import listed
from generator.base.settings import SettingError
from generator.game.battle import TRACK, most_fielded
from generator.game.odds.attackers import Attacker, attackers_of, pool_of
from generator.game.odds.matchups import Aim, Matchups, Sides
from generator.game.odds.targets import Defender, defenders_of, owner_of, stack_of
from generator.game.possibilities import possibilities_in
from generator.game.ruleset import has_record_card, has_squads
from generator.game.selectors import fighter, fighters
from generator.pack.model import Fighter, Record, Unit
from generator.pack.model.roster import STEP_KEYS

_MOST_TOGETHER = 99


class Query(NamedTuple):
    """The attacks that were asked about: each of the `attackers` on each of the `targets`."""

    attackers: list[Attacker]
    targets: list[Aim]
    is_everything: bool
    is_one_attack: bool


def select(matchups: Matchups, attackers: Sequence[str], targets: Sequence[str]) -> Query:
    """The attacker and the targets that were named. For a role that was not, all at full strength that fit."""
    if attackers:
        guns = [find_attacker(matchups, *attackers)]
    else:
        guns = [gun for gun in matchups.attackers if not gun.is_reduced]
    if targets:
        aims = find_targets(matchups, *targets)
    else:
        aims = [aim for aim in matchups.aims if isinstance(aim, Record) or not aim.is_reduced]
    if attackers and (matchups.battle or not targets):
        named, aims = aims, [aim for aim in aims if matchups.may_meet(guns[0], owner_of(aim))]
        friends = sorted({aim_id(aim) for aim in named} - {aim_id(aim) for aim in aims})
        if matchups.battle and targets and friends:
            raise SettingError(f"in {matchups.battle.name}, '{friends[0]}' is on the attacker's side or is its ally")
    elif targets and not attackers:
        guns = [gun for gun in guns if any(matchups.may_meet(gun, owner_of(aim)) for aim in aims)]
    is_one_attack = bool(attackers and targets) and len(aims) == 1
    return Query(guns, aims, is_everything=not attackers and not targets, is_one_attack=is_one_attack)


def aim_id(aim: Aim) -> str:
    return f"{aim.id}.{TRACK}" if isinstance(aim, Record) else aim.id


def _nameable(matchups: Matchups) -> list[Fighter]:
    """Outside a battle, any unit that the pack has will do, whether or not it has a counter."""
    return matchups.units if matchups.battle else fighters(matchups.game)


def find_attacker(matchups: Matchups, *names: str) -> Attacker:
    """Several names pool."""
    known: dict[str, Attacker] = {}
    for unit in _nameable(matchups):
        own = [attacker for attacker in matchups.attackers_of(unit) if attacker.together == 1]
        known |= {attacker.id: attacker for attacker in own}
        if own and not has_record_card(unit) and not own[0].is_reduced:
            known[unit.id] = own[0]
    numbers: Counter[str] = Counter()
    for id_, number in _numbered(matchups, names, known, "attacker"):
        numbers[known[id_].id] += number
    members = [(known[id_], number) for id_, number in numbers.items()]
    _check_together(matchups, members, "attackers are enemies, and so cannot pool")
    return pool_of(members)


def find_targets(matchups: Matchups, *names: str) -> list[Aim]:
    """On a pack's own table, several names defend together. On Ogre's, each is a target of its own.

    A name stands for two if sides start a big unit differently damaged.
    """
    known: dict[str, list[Aim]] = {}
    for unit in _nameable(matchups):
        if isinstance(unit, Record) and matchups.combat.track:
            known.setdefault(aim_id(unit), []).append(unit)
        for defender in matchups.defenders_of(unit):
            if defender.squads == 1:
                known.setdefault(defender.id, []).append(defender)
    asked = _numbered(matchups, names, known, "target")
    if not matchups.combat.has_own_results:
        return [_as_many(aim, number) for id_, number in dict.fromkeys(asked) for aim in known[id_]]
    numbers: Counter[str] = Counter()
    for id_, number in asked:
        numbers[id_] += number
    members = [(aim, number) for id_, number in numbers.items() for aim in known[id_] if isinstance(aim, Defender)]
    _check_together(matchups, members, "targets are enemies, and so cannot defend together")
    return [stack_of(members)]


def _as_many(aim: Aim, number: int) -> Aim:
    if number == 1:
        return aim
    if isinstance(aim, Record) or not has_squads(aim.owner):
        raise SettingError(f"only infantry defends together; write '{aim_id(aim)}'")
    return aim.stacked(number)


def _check_together(matchups: Matchups, members: Sequence[tuple[Attacker | Defender, int]], if_enemies: str) -> None:
    """That one team in the battle has them all. A reduced unit takes up the counter of a whole one."""
    if (battle := matchups.battle) is None:
        return
    if not matchups.could_join([member.owner.id for member, _ in members]):
        raise SettingError(f"in {battle.name} these {if_enemies}")
    asked: Counter[str] = Counter()
    for member, number in members:
        id_ = member.owner.id if member.is_reduced else member.id
        asked[id_] += number
        # What a rule makes in play is in no force.
        counters = sum(most_fielded(matchups.game, force)[member.owner.id] for force in battle.forces.values()) or 1
        store = member.store if isinstance(member, Attacker) else None
        there = counters * (min(member.count, store.count) if store else member.count)
        if asked[id_] > there:
            raise SettingError(f"{battle.name} has only {there} of '{id_}'")


def in_battle(matchups: Matchups, name: str) -> Matchups:
    """`name` is a scenario's id, or `scenario/variant`."""
    battles = {battle.full_id: battle for battle in matchups.game.battles}
    if (battle := battles.get(name.strip().lower())) is None:
        raise SettingError(f"no scenario or variant is called '{name}'; {suggest(name, battles)}")
    sides: dict[str, Sides] = {}
    for side, force in battle.forces.items():
        for id_ in most_fielded(matchups.game, force):
            sides[id_] = sides.get(id_, frozenset()) | {side}
    # What a rule makes in play, such as a crew that bails out, is there too.
    for id_, owner in possibilities_in(matchups.game, battle.full_id).counters():
        if id_ not in sides and owner in battle.forces:
            sides[id_] = frozenset([owner])
    in_bag_order = {id_: sides[id_] for id_ in [*matchups.sides, *sides] if id_ in sides}
    return replace(matchups, battle=battle, sides=in_bag_order)


def in_terrain(matchups: Matchups, names: Iterable[str]) -> Matchups:
    ids = dict.fromkeys(name.strip().lower() for name in names)
    for id_ in ids:
        if id_ not in matchups.game.terrain:
            raise SettingError(f"no terrain is called '{id_}'; {suggest(id_, matchups.game.terrain)}")
    return replace(matchups, terrains=tuple(matchups.game.terrain[id_] for id_ in ids))


def _numbered(matchups: Matchups, names: Iterable[str], known: Collection[str], role: str) -> list[tuple[str, int]]:
    """["boyz:3", "nobz+mek"] -> [("boyz", 3), ("nobz", 1), ("mek", 1)]"""
    found = []
    for name in (name for joined in names for name in joined.split("+")):
        id_, colon, number = name.strip().lower().partition(":")
        if colon and not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= _MOST_TOGETHER):
            raise SettingError(f"after the colon in '{name}' goes a number from 1 to {_MOST_TOGETHER}")
        if id_ not in known:
            reason = _why_unknown(matchups, id_, known, role)
            raise SettingError(reason or f"no {role} is called '{id_}'; {suggest(id_, known)}")
        found.append((id_, int(number or 1)))
    return found


def _why_unknown(matchups: Matchups, id_: str, known: Collection[str], role: str) -> str | None:
    """What is wrong with a name that starts with the id of a real unit."""
    game, battle, (owner, _, part) = matchups.game, matchups.battle, id_.partition(".")
    if (unit := fighter(game, owner)) is None:
        return None
    if battle and owner not in matchups.sides:
        return f"'{owner}' is not in {battle.name}; it has {listed(matchups.sides, most=12)}"
    if matchups.combat.has_own_results:
        steps = STEP_KEYS[: len(unit.later_steps)] if isinstance(unit, Unit) else ()
        if part and part not in steps:
            names = [owner, *(f"{owner}.{step}" for step in steps)]
            return f"'{owner}' has no step called '{part}'; write {' or '.join(names)}"
        return f"'{id_}' has no number for {matchups.stat_name(role)}, so it cannot be the {role}"
    undamaged = attackers_of(game, unit) if role == "attacker" else defenders_of(game, unit)
    if battle and isinstance(unit, Record) and any(item.id == id_ for item in undamaged):
        return f"'{id_}' is out of action from the start of {battle.name}"
    if not part and (parts := [name for name in known if name.startswith(f"{owner}.")]):
        return f"name one part of '{id_}': {', '.join(parts)}"
    if not part or (isinstance(unit, Record) and part in unit.systems):
        return f"'{id_}' cannot attack" if role == "attacker" else f"'{id_}' cannot be targeted"
    return None
