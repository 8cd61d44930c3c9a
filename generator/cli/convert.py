"""bagkit convert"""

import json
import re
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import click

from generator.base.findings import BagkitError
from generator.cli.options import format_option
from generator.workflows.columns import padded

if TYPE_CHECKING:
    from generator.pack.model.ratings import Ratings

_EXAMPLES = """\b
A weapon is its damage, then @, then its range in meters:
  80@3000        DP 80
  30ep@4500      an explosive of EP 30
  40tamped@7500  a tamped explosive of EP 40

\b
Examples:
  bagkit convert --kind hover --armor 45 --speed 200 --gun 80@3000
  bagkit convert --kind vehicle --armor 90 --speed 70 --missile 40tamped@7500
  bagkit convert --kind infantry --armor 2 --speed 80 --gun 15@900 --format json
"""
_WEAPON_HINT = "write DP@METERS with no negative number, such as 80@3000; an explosive is 30ep@4500 or 40tamped@7500"
_KINDS = click.Choice(("vehicle", "hover", "walker", "infantry"), case_sensitive=False)
_NUMBER = r"[0-9]{0,9}\.?[0-9]{1,9}"


class _Weapon(NamedTuple):
    """`explosive` is empty, ep or tamped."""

    damage: Fraction
    explosive: str
    meters: Fraction


def _statistic(_context: click.Context, _parameter: click.Parameter, text: str) -> Fraction:
    if re.fullmatch(f"[-−]{_NUMBER}", text):
        raise click.BadParameter("it cannot be negative; write 0 or more")
    if not re.fullmatch(_NUMBER, text):
        raise click.BadParameter(f"{text[:60]!r} is not a number; write 45 or 0.75, with a point and no unit")
    return Fraction(text)


def _weapons(_context: click.Context, _parameter: click.Parameter, texts: tuple[str, ...]) -> list[_Weapon]:
    weapons = []
    for text in texts:
        if not (match := re.fullmatch(f"({_NUMBER})(ep|tamped|)@({_NUMBER})", text.lower())):
            raise click.BadParameter(f"{text[:60]!r} is not a weapon; {_WEAPON_HINT}")
        weapons.append(_Weapon(Fraction(match[1]), match[2], Fraction(match[3])))
    return weapons


def _constants(name: str) -> "Ratings":
    from generator.kit import load

    pack = load(name)
    if pack.game.ratings is None:
        hint = "leave out --pack, or have it extend ogre-2300"
        raise BagkitError(f"the pack '{pack.id}' has no 'ratings' section; {hint}")
    return pack.game.ratings


_statistic_option = partial(click.option, required=True, metavar="N", callback=_statistic)
_weapon_option = partial(click.option, multiple=True, metavar="DP@METERS", callback=_weapons)


@click.command("convert", epilog=_EXAMPLES)
@click.option("--kind", required=True, type=_KINDS, help="How the unit moves.")
@_statistic_option("--armor", help="Frontal armor.")
@_statistic_option("--speed", help="Cruising km/h; for a walker or infantry, top combat movement.")
@_weapon_option("--gun", "guns", help="A gun, at its long range.")
@_weapon_option("--missile", "missiles", help="A missile, at its maximum.")
@click.option("--pack", default="ogre-2300", show_default=True, metavar="PACK", help="Whose constants to use.")
@format_option("text", "json")
def command(
    kind: str, armor: Fraction, speed: Fraction, guns: list[_Weapon], missiles: list[_Weapon], pack: str, style: str
) -> None:
    """Rate a 2300 AD unit for Ogre, and show each step."""
    from generator.systems.ratings import formulas

    ratings = _constants(pack)
    defense, move = formulas.rate_defense(ratings, kind, armor), formulas.rate_move(ratings, kind, speed)
    steps = [("Defense", str(defense.value), defense.working), ("Move", str(move.value), move.working)]
    warnings = []
    if speed > 0 and not move.value.per_turn:
        warnings.append("its speed rounds to Move 0, so it cannot move")
    rated = []
    for name, weapon in _named("Gun", guns) + _named("Missile", missiles):
        if weapon.explosive:
            attack = formulas.rate_explosive(ratings, weapon.damage, tamped=weapon.explosive == "tamped")
        else:
            attack = formulas.rate_attack(ratings, weapon.damage)
        reach = formulas.rate_range(ratings, weapon.meters)
        rated.append({"attack": attack.value, "range": reach.value})
        steps.append((f"{name} Attack", str(attack.value), attack.working))
        if attack.value == 0:
            alone, pooled = ratings.zero_attack_alone, formulas.decimal(ratings.zero_attack_pooled)
            steps.append(("", "", f"alone it is Attack {alone} against infantry only; pooled it adds {pooled}"))
        steps.append((f"{name} Range", str(reach.value), reach.working))
        if reach.value == 0:
            warnings.append(f"{name.lower()} rounds to Range 0, so it cannot reach the next hex")
    if style == "json":
        click.echo(json.dumps({"defense": defense.value, "move": str(move.value), "weapons": rated}))
    else:
        _print_steps(steps)
    for message in warnings:
        click.echo(f"{click.style('warning', fg='yellow', bold=True)}: {message}", err=True)


def _named(sort: str, weapons: list[_Weapon]) -> list[tuple[str, _Weapon]]:
    return [(f"{sort} {number}" if len(weapons) > 1 else sort, weapon) for number, weapon in enumerate(weapons, 1)]


def _print_steps(steps: list[tuple[str, str, str]]) -> None:
    for name, value, working in padded(steps):
        click.echo(f"{name}  {click.style(value, bold=True)}  {working.rstrip()}")
