"""When infantry gets on a carrier, and when it gets off."""

from collections.abc import Iterator
from functools import partial

from generator.play.bots.ogre.ground import Stance
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.loot import pile_for
from generator.play.bots.ogre.outlook import attack_of
from generator.play.bots.ogre.steering import Steering
from generator.play.core.board import OFF_MAP
from generator.play.core.decisions import Action
from generator.play.core.state import NOBODY
from generator.play.ogre.infantry import Load, Unload, landings
from generator.play.ogre.state import OgreState


def boarding(state: OgreState, known: Knowledge, intent: Intent, pieces: list[int]) -> Iterator[Action]:
    """The strongest infantry that has nothing in reach gets on a faster carrier."""
    for carrier in (piece for piece in pieces if "passengers" in state.type[piece].allowed):
        if known.salvages or state.rider[carrier] or state.disabled[carrier] or state.hex[carrier] < 0:
            continue
        near = state.book.board.distances[state.hex[carrier]]
        infantry = (piece for piece in pieces if state.type[piece].has_squads and state.hex[piece] >= 0)
        beside = [piece for piece in infantry if near[state.hex[piece]] <= 1 and not pile_for(state, known, piece)]
        idle = [piece for piece in beside if not intent.outlook.foes_within(state.hex[piece], intent.reach(piece))]
        rider = max(idle, key=partial(attack_of, state), default=NOBODY)
        if rider and state.move_of(carrier) > state.move_of(rider) and not Load(rider, carrier).refusal(state):
            yield Load(rider, carrier)


def unloading(
    state: OgreState, known: Knowledge, intent: Intent, steering: Steering, carrier: int, rider: int
) -> Unload | None:
    """As soon as the passenger has something to do, or the carrier can take it no farther."""
    here, reach = state.hex[carrier], known.ranges[state.type[rider]] + 1
    if here < 0 or not (state.disabled[carrier] or intent.outlook.foes_within(here, reach)):
        return None
    return getting_off(state, known, steering, rider)


def getting_off(state: OgreState, known: Knowledge, steering: Steering, rider: int) -> Unload | None:
    hex_ = steering.best_hex(rider, landings(state, rider), 1, Stance(1, known.values.weights.risk_fighting))
    return Unload(rider, hex_) if hex_ != OFF_MAP else None
