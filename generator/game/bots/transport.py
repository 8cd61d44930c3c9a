"""When infantry gets on a carrier, and when it gets off."""

from collections.abc import Iterator

from generator.game.bots.ground import Stance
from generator.game.bots.intent import Intent
from generator.game.bots.knowledge import Knowledge
from generator.game.bots.outlook import attack_of
from generator.game.engine import actions as do
from generator.game.engine import handling
from generator.game.engine.actions import Action
from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import Piece, State


def boarding(state: State, intent: Intent, pieces: list[Piece]) -> Iterator[Action]:
    """The strongest infantry that has nothing in reach gets on a faster carrier."""
    foes = intent.outlook.foes
    for carrier in pieces:
        if carrier.rider or "passengers" not in carrier.type.allowed or carrier.disabled or carrier.hex == OFF_MAP:
            continue
        near = state.book.board.distances[carrier.hex]
        beside = [p for p in pieces if p.type.has_squads and p.hex != OFF_MAP and near[p.hex] <= 1]
        riders = [p for p in beside if not intent.loot_for(p)]
        idle = [p for p in riders if all(foe.distances[p.hex] > intent.reach(p) for foe in foes)]
        rider = max(idle, key=attack_of, default=None)
        if rider and state.move_of(carrier) > state.move_of(rider) and handling.can_load(state, rider, carrier):
            yield do.Load(rider, carrier)


def unloading(state: State, known: Knowledge, intent: Intent, carrier: Piece, rider: Piece) -> do.Unload | None:
    """As soon as the passenger has something to do, or the carrier can take it no farther."""
    hexes = handling.landings(state, rider)
    if not hexes:
        return None
    reach = known.ranges[rider.type] + 1
    if not (carrier.disabled or any(foe.distances[carrier.hex] <= reach for foe in intent.outlook.foes)):
        return None
    hex_ = intent.best_hex(rider, hexes, 1, Stance(1, known.values.weights.risk_fighting))
    return do.Unload(rider, hex_) if hex_ != OFF_MAP else None
