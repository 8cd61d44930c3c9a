"""Each battle -> a table of its sides' firepower by range, with notes on what was counted."""

import textwrap
from collections.abc import Mapping

from generator.base.phrases import plural, rounded
from generator.game.battle import most_fielded
from generator.game.odds.attackers import plain_attacks
from generator.game.odds.firepower import RangeBand, army
from generator.game.selectors import fielded
from generator.pack.model import Battle, Game
from generator.workflows.columns import WIDTH, Lines, aligned
from generator.workflows.odds.pack_odds import PackOdds
from generator.workflows.odds.wording import ammunition, battle_name, span_text

_ESTIMATE = (
    "Firepower adds up every gun that reaches; restricted guns fire only on some targets. Track damage is an "
    "estimate: every unit as it starts, in range and firing on the track, without one-shots or risky special rules. "
    "It leaves out movement, terrain and losses, so it does not say who wins."
)


def firepower_tables(odds: PackOdds) -> Lines:
    """A variant that changes no figure is only named."""
    game, battles = odds.matchups.game, odds.battles()
    shown: dict[str, list[str]] = {}
    for battle, sides in battles:
        rows = [["", "range", "Attack", "restricted", "one-shot", "track boxes a turn (estimate)"]]
        for side, bands in sides.items():
            rows += _band_rows(game.sides[side].name, bands)
        for side, arrival, bands in odds.arrivals(battle):
            rows += _band_rows(f"{game.sides[side].name}, more on turn {arrival.turn}", bands)
        lines = shown[battle.full_id] = list(aligned(rows))
        for note in _force_notes(game, battle):
            lines += textwrap.wrap(note, WIDTH, initial_indent="  ", subsequent_indent="    ")
        if battle.variant_id and lines == shown.get(battle.scenario_id):
            lines = ["  The same as in the scenario."]
        yield from ("", f"{battle_name(game, battle)}: firepower", *lines)
    if battles:
        yield ""
        yield from textwrap.wrap(_ESTIMATE, WIDTH)


def _band_rows(name: str, bands: list[RangeBand]) -> list[list[str]]:
    rows = []
    for band in bands:
        figures = (str(figure or "-") for figure in (band.attack, band.restricted, band.one_shot))
        damage = rounded(band.track_damage) if band.track_damage else "-"
        rows.append([name if band is bands[0] else "", span_text(band.nearest, band.farthest), *figures, damage])
    return rows or [[name, "-", "-", "-", "-", "-"]]


def _force_notes(game: Game, battle: Battle) -> Lines:
    for side, force in battle.forces.items():
        name = game.sides[side].name
        for purchase in force.buy:
            bought = _units(game, purchase.suggested)
            counted = f"counted as the suggested {bought}" if bought else "not counted, since no force is suggested"
            yield f"{name}: its purchase of {plural(purchase.points, 'point')} is {counted}."
        for arrival in sorted(force.arrives, key=lambda arrival: arrival.turn):
            if units := _units(game, arrival.units):
                yield f"{name}: {units} may enter from turn {arrival.turn}."
        for unit, _ in army(game, battle, side, most_fielded(game, force)):
            yield from (f"{name}: {ammunition(gun)}" for gun in plain_attacks(game, unit) if gun.store)


def _units(game: Game, numbers: Mapping[str, int]) -> str:
    return " + ".join(f"{number} × {unit.name}" for unit, number in fielded(game, numbers))
