"""The names on a command line -> the battle, terrain, attackers and targets that they stand for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.base.findings import BagkitError, suggest
from generator.base.phrases import listed
from generator.game.battle import TRACK, most_fielded
from generator.game.odds.attackers import Attacker, attackers_of, pool_of
from generator.game.odds.matchups import Matchups, Sides
from generator.game.odds.targets import owner_of
from generator.game.possibilities import possibilities_in
from generator.game.ruleset import Target, has_record_card, has_squads, targets_of
from generator.game.selectors import fighter, fighters
from generator.pack.model import Battle, Fighter, Record

_MOST_TOGETHER = 99


class UnknownName(BagkitError):
    """No attacker or target goes by the name that was asked for."""


def _nameable(matchups: Matchups) -> list[Fighter]:
    """Outside a battle, any unit that the pack has will do, whether or not it has a counter."""
    return matchups.units if matchups.battle else fighters(matchups.game)


def find_attacker(matchups: Matchups, *names: str) -> Attacker:
    """Several names pool."""
    known: dict[str, Attacker] = {}
    for unit in _nameable(matchups):
        own = [attacker for attacker in matchups.attackers_of(unit) if attacker.together == 1]
        known |= {attacker.id: attacker for attacker in own}
        if own and not has_record_card(unit):
            known[unit.id] = own[0]
    numbers: Counter[str] = Counter()
    for id_, number in map(numbered, names):
        if id_ not in known:
            raise _unknown(matchups, id_, known, "cannot attack", "attacker")
        numbers[known[id_].id] += number
    attacker = pool_of([(known[id_], number) for id_, number in numbers.items()])
    if matchups.battle:
        _check_pool(matchups, matchups.battle, attacker, numbers)
    return attacker


def _check_pool(matchups: Matchups, battle: Battle, attacker: Attacker, numbers: Mapping[str, int]) -> None:
    if not matchups.able_to_make(attacker):
        raise UnknownName(f"in {battle.name} these attackers are enemies, and so cannot pool")
    there: Counter[str] = Counter()
    for gun in matchups.attackers:
        forces = (force for side, force in battle.forces.items() if side in matchups.sides_of(gun.owner))
        each = min(gun.count, gun.store.count) if gun.store else gun.count
        there[gun.id] += each * sum(most_fielded(matchups.game, force)[gun.owner.id] for force in forces)
    for id_, number in numbers.items():
        if number > there[id_]:
            raise UnknownName(f"{battle.name} has only {there[id_]} of '{id_}' to fire")


def find_targets(matchups: Matchups, name: str) -> list[Target | Record]:
    """A record stands for its track. There is one, unless sides start with it differently damaged."""
    id_, number = numbered(name)
    known: dict[str, list[Target | Record]] = {}
    for unit in _nameable(matchups):
        if isinstance(unit, Record):
            known.setdefault(f"{unit.id}.{TRACK}", []).append(unit)
        for aim in matchups.targets_of(unit):
            if aim.squads == 1:
                known.setdefault(aim.id, []).append(aim)
    if id_ not in known:
        raise _unknown(matchups, id_, known, "cannot be targeted", "target")
    if number == 1:
        return known[id_]
    target = known[id_][0]
    if isinstance(target, Record) or not has_squads(target.owner):
        raise UnknownName(f"only infantry defends together; write '{id_}'")
    return [target.stacked(number)]


def select(
    matchups: Matchups, names: Sequence[str], target: str | None
) -> tuple[list[Attacker], list[Target | Record]]:
    """The attacker and the target that were named. For one that was not, all that the other may meet."""
    attackers = [find_attacker(matchups, *names)] if names else matchups.attackers
    targets = matchups.aims if target is None else find_targets(matchups, target)
    if names:
        targets = [aim for aim in targets if matchups.may_meet(attackers[0], owner_of(aim))]
    elif target is not None:
        attackers = [gun for gun in attackers if any(matchups.may_meet(gun, owner_of(aim)) for aim in targets)]
    if matchups.battle and target is not None and not targets:
        raise UnknownName(f"in {matchups.battle.name}, '{target}' is on the attacker's side or is its ally")
    return attackers, targets


def in_battle(matchups: Matchups, name: str) -> Matchups:
    """`name` is a scenario's id, or `scenario/variant`."""
    battles = {battle.full_id: battle for battle in matchups.game.battles}
    if (battle := battles.get(name.strip().lower())) is None:
        raise UnknownName(f"no scenario or variant is called '{name}'; {suggest(name, battles)}")
    sides: dict[str, Sides] = {}
    for side, force in battle.forces.items():
        for id_ in most_fielded(matchups.game, force):
            sides[id_] = sides.get(id_, frozenset()) | {side}
    # What a rule makes in play, such as a crew that bails out, is there too.
    for id_, owner in possibilities_in(matchups.game, battle).counters():
        if id_ not in sides and owner in battle.forces:
            sides[id_] = frozenset([owner])
    in_bag_order = {id_: sides[id_] for id_ in [*matchups.sides, *sides] if id_ in sides}
    return replace(matchups, battle=battle, sides=in_bag_order)


def in_terrain(matchups: Matchups, names: Iterable[str]) -> Matchups:
    ids = dict.fromkeys(name.strip().lower() for name in names)
    for id_ in ids:
        if id_ not in matchups.game.terrain:
            raise UnknownName(f"no terrain is called '{id_}'; {suggest(id_, matchups.game.terrain)}")
    return replace(matchups, terrains=tuple(matchups.game.terrain[id_] for id_ in ids))


def _unknown(matchups: Matchups, id_: str, known: Iterable[str], unable: str, role: str) -> UnknownName:
    owner, _, part = id_.partition(".")
    unit = fighter(matchups.game, owner)
    if unit and matchups.battle and owner not in matchups.sides:
        return UnknownName(f"'{owner}' is not in {matchups.battle.name}; it has {listed(matchups.sides, most=12)}")
    if matchups.battle and isinstance(unit, Record):
        whole = attackers_of(matchups.game, unit) if role == "attacker" else targets_of(unit)
        if any(item.id == id_ for item in whole):
            return UnknownName(f"'{id_}' is out of action from the start of {matchups.battle.name}")
    parts = ", ".join(name for name in known if name.startswith(f"{owner}."))
    if unit and not part and parts:
        return UnknownName(f"name one part of '{id_}': {parts}")
    if unit and (not part or (isinstance(unit, Record) and part in unit.systems)):
        return UnknownName(f"'{id_}' {unable}")
    return UnknownName(f"no {role} is called '{id_}'; {suggest(id_, known)}")


def numbered(name: str) -> tuple[str, int]:
    id_, colon, number = name.strip().lower().partition(":")
    if colon and not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= _MOST_TOGETHER):
        raise UnknownName(f"after the colon in '{name}' goes a number from 1 to {_MOST_TOGETHER}")
    return id_, int(number or 1)
