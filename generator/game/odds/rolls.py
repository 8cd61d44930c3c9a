"""A special rule's effects and die table -> the chance of each thing that it can do."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.game.odds.attackers import Attacker, plain_attacks
from generator.game.odds.targets import defenders_of, outcome, targets_of
from generator.game.readings import chance_of, readings
from generator.game.ruleset import kind_of
from generator.game.selectors import matches_any
from generator.pack.model import Combat, Game, Rule
from generator.pack.scalars import Span


class Chance(NamedTuple):
    """`die` is the faces that bring it about, if one roll does. `what` may be the pack's own Wording.

    `in_all_rolls` is the chance that it comes up at least once, for a rule that rolls several times.
    """

    die: str
    what: str
    chance: Fraction
    in_all_rolls: Fraction | None = None


def chances(game: Game, combat: Combat, rule: Rule) -> list[Chance]:
    reading = readings(game)[rule.id]
    found = [Chance(_faces(faces), rule.brief or rule.text, chance_of(faces, combat.die)) for faces in reading.faces]
    if reading.firing and (boxes := reading.firing.sure_boxes):
        found.append(Chance("", f"Aimed at a track, it takes off {boxes} with no roll", Fraction(1)))
    for row in sorted(rule.roll, key=lambda row: row.die.low):
        chance = chance_of(row.die, rule.die)
        in_all_rolls = 1 - (1 - chance) ** reading.rolls if reading.rolls > 1 else None
        found.append(Chance(_faces(row.die), row.text, chance, in_all_rolls))
    for attack, chance in reading.suffered.items():
        found += _suffered(game, combat, rule, attack, chance)
    for (less, least), chance in reading.weakened.items():
        found += (Chance("", shot, chance) for shot in _weakened(game, rule, less, least))
    return found


def _faces(span: Span) -> str:
    return str(span).replace("–", "-")


def _suffered(game: Game, combat: Combat, rule: Rule, attack: int, chance: Fraction) -> Iterator[Chance]:
    victims = (unit for unit in game.units.values() if matches_any(unit, rule.who))
    for target in (target for unit in victims for target in defenders_of(game, unit)):
        result = outcome(combat, Attacker(rule.id, target.owner, "", attack, 0), target)
        yield Chance("", f"{target.name} destroyed", chance * result.destroyed)
        if result.disabled:
            yield Chance("", f"{target.name} {kind_of(target.owner).on_d}", chance * result.disabled)


def _weakened(game: Game, rule: Rule, less: int, least: int) -> Iterator[str]:
    """The shots by a system that is being lost."""
    for record in game.records.values():
        losable = {target.id for target in targets_of(record)} if matches_any(record, rule.who) else set()
        guns = (gun for gun in plain_attacks(game, record) if gun.id in losable)
        yield from dict.fromkeys(f"{gun.name} fires with Attack {max(gun.attack - less, least)}" for gun in guns)
