"""What a classic game adds to the view of a state."""

from generator.play.classic.attacks import Assault
from generator.play.classic.naming import fight_of
from generator.play.classic.odds import odds_of
from generator.play.classic.resolving import defenders_of, names_of
from generator.play.classic.state import FIGHT, MOVE, REPLACE, ClassicState, Fight
from generator.play.core.board import members
from generator.play.core.decisions import awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import SETUP
from generator.play.core.turns import phase_of


def show(state: ClassicState, view: Json) -> None:
    book, names = state.book, state.book.board.names
    sides = list(enumerate(book.sides))
    for piece, shown in zip(state.of_team(None), view["pieces"], strict=True):
        shown |= {"steps": state.steps_left(piece), "step": state.step[piece] + 1} | _details(state, piece)
    view["phase_name"] = "Setup" if state.phase == SETUP else phase_of(state).rule(state).name or "Cards"
    view["lost"] = [
        {"id": state.name[piece], "of": state.type[piece].id, "side": book.sides[state.side[piece]]}
        for piece in state.fallen
    ]
    view["control"] = {names[hex_]: id_ for side, id_ in sides for hex_ in members(state.controls[side])}
    view["cards"] = {id_: [card for card in state.hand if book.cards[card].holder == side] for side, id_ in sides}
    view["conditions"] = {id_: [one.id for one in book.among(state.conditions_of(side))] for side, id_ in sides}
    view["declared"] = [
        {"by": names_of(state, fight.attackers), "hexes": [names[hex_] for hex_ in fight.hexes]}
        for fight in state.declared
    ]
    if state.phase == REPLACE:
        view["replacements"] = state.replacements
    if not state.ending and isinstance(assault := awaited(state), Assault):
        view["attack"] = _attack(state, fight_of(state, assault.hexes, assault.by))
    elif state.fight.hexes:
        view["attack"] = _attack(state, state.fight)


def _details(state: ClassicState, piece: int) -> Json:
    """Only those that it has."""
    details = {
        "conditions": [one.id for one in state.book.among(state.now[piece].conditions)],
        "out_of_supply": state.is_cut_off[piece],
        "has_moved": state.phase == MOVE and state.has_moved[piece],
        "has_attacked": state.phase == FIGHT and state.has_moved[piece],
        "must_attack": any(unit == piece for unit, _ in state.contacts),
    }
    return {key: value for key, value in details.items() if value}


def _attack(state: ClassicState, fight: Fight) -> Json:
    by: list[Json] = [{"piece": name} for name in names_of(state, fight.close)]
    shown = {
        "hexes": [state.book.board.names[hex_] for hex_ in fight.hexes],
        "targets": names_of(state, fight.defenders or defenders_of(state, fight)),
        "by": by + [{"piece": name, "bombards": True} for name in names_of(state, fight.bombarding)],
    }
    if fight.result is not None:
        return shown | {"result": fight.result}
    attack, defense, shift, modifier, column = odds_of(state, fight)
    chances = state.book.table.chances(column, modifier) if column and fight.attackers else {}
    return shown | {
        "attack": attack,
        "defense": defense,
        "shift": shift,
        "column": column.name if column and chances else None,
        "chances": {result: str(chance) for result, chance in chances.items()},
    }
