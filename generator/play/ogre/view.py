"""What a game of Ogre's kind adds to the view of a state."""

from generator.play.core.decisions import awaited
from generator.play.core.rulebook import Json
from generator.play.ogre.firing import total_attack
from generator.play.ogre.harm import column_for, defense_of, part_name
from generator.play.ogre.rulebook import TRACK
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Volley


def show(state: OgreState, view: Json) -> None:
    for piece, shown in zip(state.of_team(None), view["pieces"], strict=True):
        shown |= _details(state, piece)
    names = state.book.board.names
    lying = sorted(state.loot.items())
    view["markers"] = [{"of": loot.id, "worth": loot.worth, "hex": names[at]} for at, pile in lying for loot in pile]
    if not state.ending and isinstance(volley := awaited(state), Volley):
        view["attack"] = _attack(state, volley)


def _details(state: OgreState, piece: int) -> Json:
    """Only those that it has."""
    type_ = state.type[piece]
    details = {
        "squads": state.squads[piece] if type_.has_squads else None,
        "disabled": state.disabled[piece] > 0,
        "carrier": state.name[state.carrier[piece]],
        "carries": [{"of": loot.id, "worth": loot.worth} for loot in state.carried[piece]],
        "marks": sorted(state.marks[piece]),
        "boxes": boxes_left(state, piece) if type_.is_big else None,
    }
    return {key: value for key, value in details.items() if value}


def boxes_left(state: OgreState, piece: int) -> dict[str, int]:
    """On a record card: for the track, and each system and store."""
    ids = [part.id for parts in (state.type[piece].lines, state.type[piece].stores) for part in parts]
    return {"track": state.boxes[piece]} | dict(zip(ids, state.left[piece] + state.stock[piece], strict=True))


def _attack(state: OgreState, volley: Volley) -> Json:
    target, part = volley.target, volley.part
    attack = total_attack(state, volley.salvos, target)
    column = column_for(state, attack, target, part)
    chances = state.book.table.chances(column, state.type[target].die_modifier)
    return {
        "target": part_name(state, target, part),
        "by": [{"piece": state.name[piece], "weapon": weapon, "count": n} for piece, weapon, n in volley.salvos],
        "attack": attack,
        "defense": None if part == TRACK else defense_of(state, target, part),
        "column": column.name,
        "chances": {result: str(chance) for result, chance in chances.items()},
    }
