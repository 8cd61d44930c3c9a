"""A special rule's figures and die table -> the chance of each thing that it can do."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.game.odds.attackers import Attacker, plain_attacks
from generator.game.odds.targets import outcome
from generator.game.ruleset import is_way_to_fire, kind_of, targets_of
from generator.game.selectors import matches_any
from generator.pack.fill import paths_quoted
from generator.pack.model import Combat, Game, Rule
from generator.pack.scalars import Span, parse_span

_MOST_ROLLS = 20


class Chance(NamedTuple):
    """`die` is the faces that bring it about, if one roll does. `what` may be the pack's own Wording.

    `in_all_rolls` is the chance that it comes up at least once, for a rule that rolls several times.
    """

    die: str
    what: str
    chance: Fraction
    in_all_rolls: Fraction | None = None


def chances(game: Game, combat: Combat, rule: Rule) -> list[Chance]:
    found = []
    if faces := parse_span(str(rule.figures.get("roll", ""))):
        found.append(Chance(_faces(faces), rule.brief or rule.text, _share(faces, combat.die)))
    if (boxes := rule.number("treads")) and is_way_to_fire(rule):
        found.append(Chance("", f"Aimed at a track, it takes off {boxes} with no roll", Fraction(1)))
    rolls = rule.number("rolls") or 1
    for row in sorted(rule.roll, key=lambda row: row.die.low):
        share = _share(row.die, rule.die)
        in_all_rolls = 1 - (1 - share) ** rolls if 1 < rolls <= _MOST_ROLLS else None
        found.append(Chance(_faces(row.die), row.text, share, in_all_rolls))
    return [*found, *_suffered(game, combat, rule), *_weakened(game, rule)]


def _faces(span: Span) -> str:
    return str(span).replace("–", "-")


def _share(span: Span, die: int) -> Fraction:
    return Fraction(sum(span.covers(face) for face in range(1, die + 1)), die)


def _chance_of_quoting(rule: Rule, figure: str) -> Fraction:
    """A figure applies on the rows of the die table that quote it or, if none does, always."""
    owners = ("this", f"rules.{rule.id}")
    paths = {f"{owner}.{key}" for owner in owners for key in (figure, f"figures.{figure}")}
    rows = [row for row in rule.roll if paths.intersection(paths_quoted(row.text))]
    return sum((_share(row.die, rule.die) for row in rows), Fraction(0)) if rows else Fraction(1)


def _suffered(game: Game, combat: Combat, rule: Rule) -> Iterator[Chance]:
    attack = rule.number("attack")
    if attack is None or is_way_to_fire(rule):
        return
    share = _chance_of_quoting(rule, "attack")
    victims = (unit for unit in game.units.values() if matches_any(unit, rule.who))
    for target in (target for unit in victims for target in targets_of(unit)):
        result = outcome(combat, Attacker(rule.id, target.owner, "", attack, 0), target)
        yield Chance("", f"{target.name} destroyed", share * result.destroyed)
        if result.disabled:
            yield Chance("", f"{target.name} {kind_of(target.owner).on_d}", share * result.disabled)


def _weakened(game: Game, rule: Rule) -> Iterator[Chance]:
    """A shot with `penalty` less Attack, but at least `minimum`, by a system that is being lost."""
    if (penalty := rule.number("penalty")) is None:
        return
    for record in game.records.values():
        losable = {target.id for target in targets_of(record)} if matches_any(record, rule.who) else set()
        shots = {
            f"{weapon.name} fires with Attack {max(weapon.attack - penalty, rule.number('minimum') or 0)}": None
            for weapon in plain_attacks(game, record)
            if weapon.id in losable
        }
        yield from (Chance("", shot, _chance_of_quoting(rule, "penalty")) for shot in shots)
