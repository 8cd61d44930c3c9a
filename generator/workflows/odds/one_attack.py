"""One attacker and one target -> the odds of that attack, spelled out."""

from fractions import Fraction

from generator.base.phrases import listed, percent, rounded
from generator.game.combat import chances_of_steps, results_in_order, table_of
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Aim, Matchups
from generator.game.odds.targets import Defender, owner_of, track_outcome
from generator.game.ruleset import kind_of
from generator.game.terrain import is_closed, shift_name
from generator.pack.model import Record
from generator.workflows.columns import Lines, aligned
from generator.workflows.odds.wording import (
    NO_POOLING,
    ammunition,
    both_ways,
    column_name,
    die_note,
    setting,
    step_name,
)


def why_not(attacker: Attacker, target: Aim) -> str | None:
    """The rule that forbids an attack, if one does."""
    if unable := [part.name for part in attacker.parts if not part.can_fire_on(owner_of(target))]:
        refusal = f"{listed(unable)} cannot fire on {owner_of(target).name}"
        return f"{refusal}, and so cannot join this attack." if len(attacker.parts) > 1 else f"{refusal}."
    return NO_POOLING if isinstance(target, Record) and not attacker.is_one_counter else None


def one_attack(matchups: Matchups, attacker: Attacker, target: Aim) -> Lines:
    unit = owner_of(target)
    yield from setting(matchups)
    for terrain in matchups.terrains:
        if is_closed(terrain, unit):
            yield f"{terrain.name} is closed to {unit.name}, except along a route."
    if not attacker.can_fire_on(unit):
        yield str(why_not(attacker, target))
    elif isinstance(target, Record):
        yield from _on_a_track(matchups, attacker, target)
        if not attacker.is_one_counter:
            return
    elif matchups.combat.has_own_results:
        yield from _each_result(matchups, attacker, target)
    else:
        yield from _on_a_target(matchups, attacker, target)
    for part in attacker.parts:
        if part.store:
            yield f"  {ammunition(part)}"
        elif part.one_shot:
            each = "Each" if part is attacker else f"Each {part.part}"
            yield f"  {each} fires only once, and {part.owner.name} has {part.count}."


def _heading(matchups: Matchups, attacker: Attacker, target: str, column: str) -> str:
    return f"{attacker.name} (Attack {attacker.attack}) against {target}: {column_name(matchups.combat, column)}"


def _on_a_track(matchups: Matchups, attacker: Attacker, record: Record) -> Lines:
    result = track_outcome(matchups.combat, attacker, record)
    track = f"{record.name}, {record.track.total} {record.track.name}{die_note(record)}"
    yield _heading(matchups, attacker, track, result.column)
    if not attacker.is_one_counter:
        yield f"  {NO_POOLING}"
        return
    rows = [(f"takes off {result.boxes}", both_ways(result.hit))]
    rows += [(f"attacks to Move {move}", _mean(attacks)) for move, attacks in result.slowing.items()]
    rows.append(("attacks to strip it", _mean(result.expected)))
    yield from aligned(rows, wrap=False)


def _on_a_target(matchups: Matchups, attacker: Attacker, target: Defender) -> Lines:
    result = matchups.odds(attacker, target)
    defender = f"{target.name} (Defense {target.total_defense}{die_note(target)})"
    yield _heading(matchups, attacker, defender, result.column)
    rows = [("destroyed", both_ways(result.destroyed))]
    if result.disabled:
        rows.append((kind_of(target.owner).on_d, both_ways(result.disabled)))
    rows.append(("attacks to destroy it", _mean(result.expected)))
    if target.count > 1 and result.expected:
        rows.append((f"attacks for all {target.count}", _mean(result.expected * target.count)))
    yield from aligned(rows, wrap=False)


def _each_result(matchups: Matchups, attacker: Attacker, target: Defender) -> Lines:
    combat, odds = matchups.combat, matchups.odds(attacker, target)
    yield (
        f"{attacker.name} ({matchups.stat_name('attacker')} {attacker.attack}) attacks "
        f"{target.name} ({matchups.stat_name('target')} {target.total_defense})"
    )
    line = f"Column {odds.column}" if odds.results else f"Under the first column: {column_name(combat, odds.column)}"
    if target.shift and (unshifted := table_of(combat).column(attacker.attack, target.total_defense)):
        line += f", after a shift of {shift_name(target.shift)} from {unshifted.name}"
    if target.die_modifier and odds.results:
        line += f", with {target.die_modifier:+} on the roll"
    yield line
    chances = [(code, str(result.name), odds.chance(code)) for code, result in results_in_order(combat).items()]
    chances += [("", f"In all, {step_name(*step)}", chance) for step, chance in chances_of_steps(combat, odds).items()]
    yield from aligned([(code, name, str(p), percent(p)) for code, name, p in chances if p], wrap=False)


def _mean(attacks: Fraction | None) -> str:
    if attacks is None:
        return "never"
    return f"{attacks} on average" if attacks.denominator == 1 else f"{attacks} (about {rounded(attacks)}) on average"
