"""Two versions of a table with results of its own -> what the difference does to the odds, in sentences."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from generator.base.phrases import listed, plural
from generator.game.odds.fights import Fights, Party, Role
from generator.game.odds.matchups import Matchups
from generator.workflows.changes.shift_text import Said
from generator.workflows.odds.wording import MOST_NAMED


class _Group(NamedTuple):
    """Units that were alike, and still are."""

    was: Party
    now: Party
    names: list[str]

    @property
    def has_changed(self) -> bool:
        return self.was.stance != self.now.stance


def fight_shifts(before: Matchups, after: Matchups) -> Said:
    old, new = Fights(before), Fights(after)
    yield from _chances(old, new)
    attackers, targets = _groups(old, new, "attacker"), _groups(old, new, "target")
    for group in attackers:
        if group.has_changed:
            shifts = [(_shift(old, new, group, t), t) for t in targets if new.are_enemies(group.now, t.now)]
            yield from _by_opponent(group, "attacking", shifts)
    for group in targets:
        if group.has_changed:
            shifts = [(_shift(old, new, a, group), a) for a in attackers if new.are_enemies(a.now, group.now)]
            yield from _by_opponent(group, "attacked by", shifts)
            if (was := group.was.stance.die_modifier) != (now := group.now.stance.die_modifier):
                yield from ((name, f"attacks on it roll at {now:+}, not {was:+}") for name in group.names)
    steady = [group for group in attackers if not group.has_changed]
    yield from _counted("Combat table", old, new, steady, [group for group in targets if not group.has_changed])
    for id_, terrain in after.game.terrain.items():
        earlier = before.game.terrain.get(id_)
        if earlier and (earlier.shift, earlier.defense) != (terrain.shift, terrain.defense):
            # The new figures on both sides, so that this is the terrain's doing alone.
            in_old, in_new = (Fights(replace(after, terrains=(one,))) for one in (earlier, terrain))
            sides = _groups(in_old, in_new, "attacker"), _groups(in_old, in_new, "target")
            yield from _counted(terrain.name, in_old, in_new, *sides)


def _chances(old: Fights, new: Fights) -> Said:
    for heading in new.matchups.combat.headings:
        if heading in old.matchups.combat.columns:
            was, now = old.chances(heading), new.chances(heading)
            changed = [code for code in was | now if was.get(code) != now.get(code)]
            if told := [f"{code} {was.get(code, 0)} -> {now.get(code, 0)}" for code in changed]:
                yield "Combat table", f"at {heading}, {listed(told, most=None)}"


def _groups(old: Fights, new: Fights, role: Role) -> list[_Group]:
    earlier = {party.id: party for party in old.parties(role, reduced=True)}
    groups: dict[object, _Group] = {}
    for party in new.parties(role, reduced=True):
        if was := earlier.get(party.id):
            likeness = was.stance, party.stance, new.matchups.sides_of(party.units[0])
            groups.setdefault(likeness, _Group(was, party, [])).names.append(party.name)
    return list(groups.values())


def _shift(old: Fights, new: Fights, attacker: _Group, target: _Group) -> str | None:
    was, now = old.column(attacker.was.stance, target.was.stance), new.column(attacker.now.stance, target.now.stance)
    return None if was == now else f"{was} becomes {now}"


def _by_opponent(group: _Group, lead: str, shifts: list[tuple[str | None, _Group]]) -> Said:
    opponents: dict[str, dict[str, None]] = {}
    for shift, opponent in shifts:
        if shift:
            opponents.setdefault(shift, {}).update(dict.fromkeys(opponent.names))
    told = [f"{lead} {listed(names, most=MOST_NAMED)}, {shift}" for shift, names in opponents.items()]
    if not told and shifts and group.was.stance.figure != group.now.stance.figure:
        told = [f"{lead} any one enemy, the column stays the same"]
    yield from ((name, text) for name in group.names for text in told)


def _counted(subject: str, old: Fights, new: Fights, attackers: list[_Group], targets: list[_Group]) -> Said:
    counts: Counter[str] = Counter()
    for attacker in attackers:
        for target in targets:
            if new.are_enemies(attacker.now, target.now) and (shift := _shift(old, new, attacker, target)):
                counts[shift] += len(attacker.names) * len(target.names)
    yield from ((subject, f"{shift} in {plural(count, 'matchup')}") for shift, count in counts.items())
