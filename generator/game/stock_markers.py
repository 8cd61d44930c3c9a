"""The markers that a kit's scenarios and rules need, unless the pack has its own for the job."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.base.findings import Located, Place
from generator.game.battle import most_fielded
from generator.game.hexes import zone_hexes
from generator.game.play_rules import counts_control, sides_affected
from generator.pack.model import Battle, Condition, Game, Marker

# No marker in a pack can have a hyphen in its id, so these are free.
TURN_POINTER = "turn-pointer"
CONTROL_MARKER = "control-marker"
_TURN_POINTER_NAMES = {"turn", "turn pointer", "turn marker", "turn counter", "game turn"}
_MOST_OF_A_SORT = 12
# For the hexes by which replacements return, of which the enemy will take few.
_SPARE_CONTROL = 2


class Supplied(NamedTuple):
    marker: Marker
    side: str | None
    number: int


def has_turn_track(game: Game, battle: Battle) -> bool:
    """Reinforcements bring one, and so do a classic game's last turn and weather."""
    is_timed = bool(game.play and battle.turns) or any(condition.turns for condition in game.conditions.values())
    return is_timed or any(force.arrives for force in battle.forces.values())


def stock_markers(game: Game, battles: Sequence[Battle], own: Sequence[Marker]) -> Iterator[Supplied]:
    """`own` are in the bag already. One that has the id or name of a stock marker takes its place."""
    taken = {name.lower().replace("_", " ") for marker in own for name in (marker.id, marker.name)}
    timed = [battle for battle in battles if has_turn_track(game, battle)]
    if timed and taken.isdisjoint(_TURN_POINTER_NAMES):
        yield Supplied(_marker(TURN_POINTER, "Turn", "pointer", timed[0].id.place), None, 1)
    contested = [battle for battle in battles if counts_control(battle)]
    if contested and taken.isdisjoint({"control", "control marker"}):
        marker = _marker(CONTROL_MARKER, "Control", "marker", contested[0].id.place)
        for side in sorted({side for battle in contested for side in battle.forces}):
            yield Supplied(marker, side, max(_places(game, battle) for battle in contested if side in battle.forces))
    for condition in game.conditions.values():
        number = max((_bearers(game, battle, condition) for battle in battles), default=0)
        if number and taken.isdisjoint({condition.id.replace("_", " "), condition.name.lower()}):
            yield Supplied(
                _marker(f"condition-{condition.id}", condition.name, "signs/warning", condition.name.place),
                None,
                number,
            )


def _marker(id_: str, name: str, art: str, place: Place) -> Marker:
    return Marker.model_construct(id=Located(id_, place), name=Located(name, place), art=Located(art, place))


def _places(game: Game, battle: Battle) -> int:
    """How many hexes one side may need to mark."""
    board, forces = game.maps[battle.map], battle.forces.values()
    zones = {goal.control for goal in battle.goals if goal.control}.union(*(force.controls for force in forces))
    hexes = {hex_ for zone in zones for hex_ in zone_hexes(board, zone)}
    returns = any(force.replacements and force.replacements.enters for force in forces)
    return min(len(hexes) + _SPARE_CONTROL * returns, _MOST_OF_A_SORT)


def _bearers(game: Game, battle: Battle, condition: Condition) -> int:
    """Weather is on the turn track, and a card is its own reminder. Half the units may be cut off at once."""
    sides = sides_affected(game, battle, condition)
    if condition.after_losing:
        return min(len(sides), 1) if condition.first_only else len(sides)
    if condition.out_of_supply:
        units = sum(most_fielded(game, battle.forces[side]).total() for side in sides)
        return min(ceil(units / 2), _MOST_OF_A_SORT)
    return 0
