"""The odds on a table with results of its own, as data and for the terminal."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from generator.base.phrases import listed
from generator.game.combat import results_in_order
from generator.game.odds.fights import Fights, Party, Stance
from generator.game.terrain import shift_name
from generator.workflows.odds.columns import Lines, aligned
from generator.workflows.odds.wording import battle_name, both_ways, percent, side_names

_MOST_NAMED = 2
_MOST_GROUPS = 24


def as_json(fights: Fights, attackers: Sequence[str], targets: Sequence[str]) -> dict[str, Any]:
    @cache
    def answer(attacker: Stance, target: Stance) -> dict[str, Any]:
        column = fights.column(attacker, target)
        return {"column": column.label, "results": _exact(fights.chances(column, target.die_modifier))}

    attacking, defending = fights.select(attackers, targets)
    if attackers and targets:
        return answer(attacking[0].stance, defending[0].stance)
    pairs = ((a, t) for a in attacking for t in defending if fights.are_enemies(a, t))
    attacks = [{"attacker": a.id, "target": t.id} | answer(a.stance, t.stance) for a, t in pairs]
    if attackers or targets:
        return {"attacks": attacks}
    columns = {heading.label: _exact(fights.chances(heading)) for heading in fights.matchups.combat.headings}
    return {"columns": columns, "attacks": attacks}


def _exact(chances: dict[str, Fraction]) -> dict[str, str]:
    return {code: str(chance) for code, chance in chances.items()}


def as_text(fights: Fights, attackers: Sequence[str], targets: Sequence[str], *, in_full: bool) -> list[str]:
    attacking, defending = fights.select(attackers, targets)
    if attackers and targets:
        return list(_one_fight(fights, attacking[0], defending[0]))
    if attackers or targets:
        return [*_setting(fights), *_each_fight(fights, attacking, defending), "", *_key(fights)]
    title = f"{fights.matchups.game.title}: odds"
    return [title, *_setting(fights), "", *_columns(fights), *_by_side(fights, attacking, defending, in_full)]


def _setting(fights: Fights) -> Lines:
    matchups = fights.matchups
    if matchups.battle:
        yield f"In {battle_name(matchups.game, matchups.battle)}."
    if matchups.terrains:
        names = listed(terrain.name for terrain in matchups.terrains)
        yield f"Terrain: {names}. The target's figures include it."


def _cell(chance: Fraction | None) -> str:
    return both_ways(chance) if chance else "."


def _one_fight(fights: Fights, attacker: Party, target: Party) -> Lines:
    attack, defense = attacker.stance, target.stance
    yield (
        f"{attacker.name} ({fights.stat_name('attacker')} {attack.figure}) attacks "
        f"{target.name} ({fights.stat_name('target')} {defense.figure})"
    )
    yield from _setting(fights)
    column = fights.column(attack, defense)
    line = f"Column {column}"
    if defense.shift:
        unshifted = fights.column(attack, defense._replace(shift=0))
        line += f", after a shift of {shift_name(defense.shift)} from {unshifted}"
    if defense.die_modifier:
        line += f", with {defense.die_modifier:+} on the roll"
    yield line
    results, chances = results_in_order(fights.matchups.combat), fights.chances(column, defense.die_modifier)
    yield from aligned([[code, results[code].name, str(p), percent(p)] for code, p in chances.items()], wrap=False)


def _key(fights: Fights) -> Lines:
    results = results_in_order(fights.matchups.combat)
    yield from aligned([[code, result.name] for code, result in results.items()], wrap=False)


def _columns(fights: Fights) -> Lines:
    combat = fights.matchups.combat
    chances = [fights.chances(heading) for heading in combat.headings]
    rows = [
        [f"{code}  {result.name}", *(_cell(column.get(code)) for column in chances)]
        for code, result in results_in_order(combat).items()
    ]
    yield "The chance of each result, by column"
    yield from aligned([["", *map(str, combat.headings)], *rows])


def _label(group: list[Party]) -> str:
    figure, shift, die_modifier = group[0].stance
    notes = [str(figure)]
    if shift:
        notes.append(shift_name(shift))
    if die_modifier:
        notes.append(f"die {die_modifier:+}")
    names = dict.fromkeys(party.name for party in group)
    return f"{listed(names, most=_MOST_NAMED)} ({', '.join(notes)})"


def _each_fight(fights: Fights, attacking: list[Party], defending: list[Party]) -> Lines:
    rows = [["Attacker", "Target", "Column", *fights.codes]]
    for attackers in fights.alike(attacking):
        for targets in fights.alike(defending):
            column = fights.column(attackers[0].stance, targets[0].stance)
            chances = fights.chances(column, targets[0].stance.die_modifier)
            cells = (_cell(chances.get(code)) for code in fights.codes)
            rows.append([_label(attackers), _label(targets), column.label, *cells])
    yield from aligned(rows, wrap=False) if len(rows) > 1 else ["It has no enemy to fight."]


def _by_side(fights: Fights, attacking: list[Party], defending: list[Party], in_full: bool) -> Lines:
    matchups, every_target = fights.matchups, fights.alike(defending)
    by_sides: dict[str, list[list[Party]]] = {}
    for group in fights.alike(attacking):
        sides = side_names(matchups.game, matchups.sides_of(group[0].units[0]))
        by_sides.setdefault(sides, []).append(group)
    stats = f"{fights.stat_name('attacker')} against {fights.stat_name('target')}"
    for name, attackers in sorted(by_sides.items()):
        targets = [group for group in every_target if fights.are_enemies(attackers[0][0], group[0])]
        if not targets:
            continue
        yield from ("", f"{name} attacking: the column for one unit against one, by {stats}")
        if max(len(attackers), len(targets)) > _MOST_GROUPS and not in_full:
            yield "  There are too many to list. Add --all, or choose with --attacker, --target or --scenario."
            continue
        rows = [[_label(a), *(fights.column(a[0].stance, t[0].stance).label for t in targets)] for a in attackers]
        yield from aligned([["", *map(_label, targets)], *rows])
    if attacking:
        yield from ("", "Repeat --attacker to add units up, and write UNIT.back for a reduced one.")
