"""Where each of a force's units starts, and which way up."""

from collections import Counter
from collections.abc import Mapping

from generator.base.phrases import plural
from generator.compose.text.blocks.naming import (
    all_of,
    any_zone,
    in_roster_order,
    name_of,
    number_of,
    unit_list,
    zone_name,
)
from generator.game.battle import in_named_hexes, in_the_pool, most_fielded, unpinned
from generator.game.ruleset import has_squads
from generator.game.selectors import fighter
from generator.graphics.document import Block, Listing, Rich, joined, plain, rich
from generator.pack.model import Battle, Force, Game, Map
from generator.pack.scalars import Hex

_HEXES_IN_SENTENCES = 2
# More units than this are not named twice: the list of hexes has them.
_NAMED_TWICE = 5


def _has_a_list(force: Force) -> bool:
    return sum(len(spots) for spots in force.at.values()) > _HEXES_IN_SENTENCES


def _stacks(force: Force, id_: str) -> list[tuple[Hex, int]]:
    numbers: Counter[Hex] = Counter()
    for spot in force.at[id_]:
        numbers[spot.hex] += spot.number
    return sorted((+numbers).items())


def _some(game: Game, id_: str, number: int) -> Rich:
    """As in "Tank", "2 × Tank" or "3 squads of Infantry"."""
    unit = fighter(game, id_)
    is_plain = number == 1 and unit and not has_squads(unit) and unit.kind not in game.kinds
    return rich(name_of(game, id_)) if is_plain else number_of(game, id_, number)


def _some_of_each(game: Game, numbers: Mapping[str, int]) -> str:
    return all_of(plain(_some(game, id_, numbers[id_])) for id_ in in_roster_order(game, numbers))


def _named_only_in_the_list(force: Force) -> Counter[str]:
    placed = in_named_hexes(force)
    listed = Counter({id_: number for id_, number in placed.items() if number == force.units.get(id_)})
    return listed if len(listed) > _NAMED_TWICE else Counter()


def is_all_listed(force: Force) -> bool:
    """Whether its hexes, pool and reinforcements name all that it has, so that it needs no summary."""
    listed = _named_only_in_the_list(force)
    return bool(listed) and not force.buy and not Counter(force.units) - listed - in_the_pool(force)


def starting_units(game: Game, force: Force, separator: str) -> Rich:
    if not (listed := _named_only_in_the_list(force)):
        return unit_list(game, force.units, separator)
    others = unit_list(game, Counter(force.units) - listed, separator)
    return joined(separator, filter(None, (f"{plural(listed.total(), 'unit')} in the hexes listed", others)))


def placing(game: Game, board: Map, force: Force) -> list[str]:
    sentences = []
    if _has_a_list(force):
        sentences.append("Place the units listed below.")
    else:
        for id_ in in_roster_order(game, force.at):
            for hex_, number in _stacks(force, id_):
                some = name_of(game, id_) if force.units.get(id_) == 1 else plain(number_of(game, id_, number))
                sentences.append(f"{some} in hex {hex_}.")
    apart = {id_: zone for id_, zone in force.within.items() if (zone,) != force.setup}
    for id_ in in_roster_order(game, apart):
        other = "Other " if id_ in force.at else ""
        sentences.append(f"{other}{name_of(game, id_)} in {zone_name(board, apart[id_])}.")
    if sentences and not force.buy and unpinned(force).keys() | force.within.keys() <= apart.keys():
        return sentences
    start, entry = any_zone(board, force.setup), any_zone(board, force.enters)
    if start:
        either = f", or keep any off the map to enter by {entry}" if entry else ""
        sentences.append(f"{'Set up the rest' if sentences else 'Set up'} in {start}{either}.")
    elif entry:
        sentences.append(f"{'The rest enter' if sentences else 'Enter'} by {entry}.")
    if force.entry_chosen_by and len(force.enters) > 1:
        sentences.append(f"The {game.sides[force.entry_chosen_by].name} player picks which one.")
    return sentences


def pool(game: Game, force: Force) -> Rich:
    waiting = in_the_pool(force)
    return rich(f"Keep {_some_of_each(game, waiting)} off the map, as if lost.") if waiting else ()


def reduced(game: Game, force: Force) -> Rich:
    """It names whichever are fewer: those that start reduced, or those that do not."""
    if not force.reduced:
        return ()
    fielded = most_fielded(game, force)
    flipped = Counter({str(id_): fielded[id_] for id_ in force.reduced})
    whole = fielded - flipped
    if len(whole) < len(flipped):
        exceptions = f" but {_some_of_each(game, whole)}" if whole else ""
        return rich(f"All units{exceptions} start reduced, on their backs.")
    verb = "starts reduced, on its back" if flipped.total() == 1 else "start reduced, on their backs"
    return rich(f"{_some_of_each(game, flipped)} {verb}.")


def hex_list(game: Game, battle: Battle, side: str) -> list[Block]:
    force = battle.forces[side]
    stacks = ((id_, hex_, number) for id_ in in_roster_order(game, force.at) for hex_, number in _stacks(force, id_))
    entries = [(str(hex_), _some(game, id_, number)) for id_, hex_, number in stacks]
    return [Listing(entries)] if entries and _has_a_list(force) else []
