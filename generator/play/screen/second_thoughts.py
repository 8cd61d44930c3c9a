"""The options that only a setup has: buying and selling, and shifting a piece that has been placed."""

from collections.abc import Iterator

from generator.play.core.board import OFF_MAP, members
from generator.play.core.rulebook import Json
from generator.play.core.setup import Buy, placements
from generator.play.core.state import State
from generator.play.screen.options import option_of
from generator.play.words.cast import Cast, sentence


def shop(cast: Cast) -> Iterator[Json]:
    state, types = cast.state, cast.state.book.types
    for index, purchase in enumerate(state.book.forces[state.mover].purchases):
        bought = {of: state.bought[state.mover, index, of] for of in purchase.most}
        left = purchase.points - sum(types[of].points * number for of, number in bought.items())
        heading = f"{left} of {purchase.points} points left"
        for of, number in bought.items():
            row = {"group": f"{cast.lexicon['units'][of]['name']}, for {types[of].points}", "heading": heading}
            if number:
                sale = {"ask": "sell", "of": of, "purchase": index}
                yield row | {"label": "Sell", "note": f"{number} bought", "kind": "sell", "send": sale}
            why = Buy(of, index).refusal(state)
            yield option_of(cast, Buy(of, index)) | row | {"label": "Buy"} | ({"why": sentence(why)} if why else {})


def shifts(cast: Cast, piece: int) -> Iterator[Json]:
    state = cast.state
    name, send = cast.name(state.name[piece]), {"ask": "revise", "piece": state.name[piece]}
    yield {"label": f"Take {name} back in hand", "kind": "revise", "send": send | {"hex": None}}
    if state.hex[piece] >= 0:
        for hex_ in members(placements(lifted(state, piece), piece) & ~(1 << state.hex[piece])):
            there = {"hex": state.book.board.names[hex_]}
            yield there | {"label": f"Shift {name} to {there['hex']}", "kind": "place", "send": send | there}


def lifted(state: State, piece: int) -> State:
    """As if it had yet to be set up."""
    state = state.copy()
    if state.hex[piece] >= 0:
        state.lift(piece)
        state.hex[piece], state.set_up_first = OFF_MAP, ()
    return state
