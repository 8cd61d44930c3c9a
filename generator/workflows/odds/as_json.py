"""A pack's odds -> plain data: one attack, a list of them, or all with the rules and scenarios."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from generator.base.json_text import Json
from generator.game.combat import Shot, chances_of_steps, column_shot
from generator.game.odds.attackers import Attacker
from generator.game.odds.choices import Query, aim_id
from generator.game.odds.firepower import RangeBand
from generator.game.odds.matchups import Aim, Matchups
from generator.game.odds.rolls import Chance
from generator.game.odds.targets import Defender, owner_of, track_outcome
from generator.game.odds.uncounted import uncounted
from generator.pack.model import Record, Rule
from generator.pack.model.forces import Arrival
from generator.workflows.odds.pack_odds import PackOdds


def as_json(odds: PackOdds, query: Query) -> Json:
    """`attacks` is an iterator, since a large pack has too many to hold."""
    matchups = odds.matchups
    if query.is_one_attack:
        answer = _one_attack(matchups, query.attackers[0], query.targets[0])
    elif not query.is_everything:
        answer = {"attacks": _attacks(matchups, query)}
    elif matchups.combat.has_own_results:
        shots = (column_shot(matchups.combat, heading) for heading in matchups.combat.headings)
        columns = {shot.column: _results(matchups, shot) for shot in shots}
        answer = {"columns": columns, "attacks": _attacks(matchups, query)}
    else:
        answer = {"attacks": _attacks(matchups, query)} | _rules_and_scenarios(odds)
    for entry in uncounted(matchups, query.attackers, query.targets):
        section = "rules" if isinstance(entry, Rule) else "conditions"
        answer.setdefault("not_counted", []).append(f"{section}.{entry.id}")
    return answer


def _one_attack(matchups: Matchups, attacker: Attacker, target: Aim) -> Json:
    if isinstance(target, Record):
        on_track = track_outcome(matchups.combat, attacker, target)
        return {"column": on_track.column, "expected_attacks": _exact(on_track.expected)}
    odds = matchups.odds(attacker, target)
    if not matchups.combat.has_own_results:
        return {"column": odds.column, "destroyed": str(odds.destroyed), "disabled": str(odds.disabled)}
    answer: Json = {"column": odds.column, "results": _results(matchups, odds)}
    for (role, verb), chance in chances_of_steps(matchups.combat, odds).items():
        answer.setdefault("does", {}).setdefault(role, {})[verb] = str(chance)
    return answer


def _results(matchups: Matchups, shot: Shot) -> dict[str, str]:
    return {code: str(shot.results[code]) for code in matchups.codes if code in shot.results}


def _attacks(matchups: Matchups, query: Query) -> Iterator[Json]:
    """A big unit that starts differently for two sides has its guns twice, and each pair is listed once."""
    by_id: dict[str, list[Attacker]] = {}
    for gun in query.attackers:
        by_id.setdefault(gun.id, []).append(gun)
    # A large pack has a great many pairs, and few different fights.
    fights: dict[object, Json] = {}
    aims = [(aim, aim_id(aim), owner_of(aim)) for aim in query.targets]
    for id_, guns in by_id.items():
        rows = {}
        for gun, (aim, target, unit) in product(guns, aims):
            if gun.can_fire_on(unit) and matchups.may_meet(gun, unit):
                if isinstance(aim, Record):
                    answer = _on_a_track(matchups, gun, aim)
                else:
                    if (fight := (gun.attack, aim.stance)) not in fights:
                        fights[fight] = _on_a_target(matchups, gun, aim)
                    answer = fights[fight]
                rows[target, answer.get("target_side")] = {"attacker": id_, "target": target} | answer
        yield from rows.values()


def _on_a_track(matchups: Matchups, attacker: Attacker, record: Record) -> Json:
    row, on_track = _one_attack(matchups, attacker, record), track_outcome(matchups.combat, attacker, record)
    slowing = {str(move): _exact(attacks) for move, attacks in on_track.slowing.items()}
    row |= {"hit": str(on_track.hit), "boxes": on_track.boxes, "expected_attacks_to_move": slowing}
    if matchups.battle and (sides := matchups.sides_of(record)) != matchups.sides[record.id]:
        (row["target_side"],) = sides
    return row


def _on_a_target(matchups: Matchups, attacker: Attacker, target: Defender) -> Json:
    row = _one_attack(matchups, attacker, target)
    if not matchups.combat.has_own_results:
        row["expected_attacks"] = _exact(matchups.odds(attacker, target).expected)
    return row


def _rules_and_scenarios(odds: PackOdds) -> Json:
    answer: Json = {"rules": {rule.id: list(map(_chance, rows)) for rule, rows in odds.rolls()}, "scenarios": {}}
    for battle, sides in odds.battles():
        answer["scenarios"][battle.full_id] = {side: list(map(_band, bands)) for side, bands in sides.items()}
        if arrivals := odds.arrivals(battle):
            answer.setdefault("arrivals", {})[battle.full_id] = [_arrival(*arrival) for arrival in arrivals]
    return answer


def _exact(number: Fraction | None) -> str | None:
    return None if number is None else str(number)


def _chance(row: Chance) -> Json:
    several = {} if row.in_all_rolls is None else {"at_least_once": str(row.in_all_rolls)}
    return {"die": row.die or None, "text": row.what, "chance": str(row.chance), **several}


def _band(band: RangeBand) -> Json:
    figures = {"attack": band.attack, "restricted": band.restricted, "one_shot": band.one_shot}
    return {"range": [band.nearest, band.farthest], **figures, "estimated_track_damage": _exact(band.track_damage)}


def _arrival(side: str, arrival: Arrival, bands: list[RangeBand]) -> Json:
    return {"side": side, "turn": arrival.turn, "units": arrival.units, "firepower": list(map(_band, bands))}
