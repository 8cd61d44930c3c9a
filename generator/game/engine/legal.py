"""A state -> every action that the rules allow. There can be a great many, so they come in numbered sets."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import prod
from typing import NamedTuple

from generator.game.engine import actions as do
from generator.game.engine import firing, handling, moving, ramming, setup
from generator.game.engine.actions import Action, Shot
from generator.game.engine.board import OFF_MAP, members
from generator.game.engine.harm import parts_of
from generator.game.engine.state import FIRE, MOVE, SECOND_MOVE, SETUP, TRACK, Piece, State

_USES = ("before_moving", "instead_of_moving", "instead_of_firing")


class Options(NamedTuple):
    """`nth` gives each of `size` actions, or None for a pool of shots that the rules do not allow together."""

    size: int
    nth: Callable[[int], Action | None]


def legal_actions(state: State) -> Iterator[Action]:
    if state.ending:
        return
    every = [*general_options(state)]
    if not state.charging:
        every += [options for piece in state.forces[state.side] for options in options_of(state, piece)]
        every += [options for target in state.on_map() for options in attacks_on(state, target)]
    for options in every:
        yield from filter(None, map(options.nth, range(options.size)))


def general_options(state: State) -> Iterator[Options]:
    """Those that are no one piece's to choose."""
    if state.charging:
        piece = state.charging[0].piece
        yield from _listed([do.Charge(piece, target) for target in ramming.nearest(state, piece)])
        return
    yield from _listed(setup.affordable(state))
    yield from _listed(setup.entry_choices(state))
    if state.phase != SETUP or setup.is_set_up(state):
        yield from _listed([do.EndPhase()])


def options_of(state: State, piece: Piece) -> Iterator[Options]:
    """All but its attacks."""
    yield from _by_hex(setup.placements(state, piece), lambda hex_: do.Place(piece, hex_))
    yield from _by_hex(moving.destinations(state, piece), lambda hex_: do.Move(piece, hex_))
    # Any other action lets an extra move lapse first.
    offered, state.extra_move = state.extra_move, None
    others = list(_other_options(state, piece))
    state.extra_move = offered
    yield from others


def _other_options(state: State, piece: Piece) -> Iterator[Options]:
    yield from _by_hex(moving.exits(state, piece), lambda hex_: do.Exit(piece, hex_))
    yield from _by_hex(handling.landings(state, piece), lambda hex_: do.Unload(piece, hex_))
    yield from _listed(rams_of(state, piece))
    yield from _listed(uses_of(state, piece))
    friends = state.forces[piece.side]
    if handling.can_split(state, piece):
        yield from _listed([do.Split(piece, squads) for squads in range(1, piece.squads)])
    yield from _listed([do.Merge(piece, into) for into in friends if handling.can_merge(state, piece, into)])
    yield from _listed([do.Load(piece, carrier) for carrier in friends if handling.can_load(state, piece, carrier)])
    lying = sorted(set(state.loot.get(piece.hex, ())))
    yield from _listed([do.PickUp(piece, loot) for loot in lying if handling.can_pick_up(state, piece, loot)])
    if handling.can_handle_loot(state, piece):
        yield from _listed([do.Drop(piece, loot) for loot in sorted(set(piece.loot))])


def rams_of(state: State, piece: Piece) -> list[do.Ram]:
    if state.phase not in (MOVE, SECOND_MOVE) or moving.ticks_left(state, piece) <= 0:
        return []
    rams = []
    for target in state.on_map():
        kinds = [do.Ram(piece, target)]
        for routine in piece.type.routines.get("ramming", ()):
            kinds += [do.Ram(piece, target, part, routine) for part in parts_of(target)]
        allowed = [ram for ram in kinds if ramming.may_ram(state, ram)]
        if allowed and ramming.approach(state, piece, target):
            rams += allowed
    return rams


def uses_of(state: State, piece: Piece) -> list[do.Use]:
    uses = []
    for routine in (routine for when in _USES for routine in piece.type.routines.get(when, ())):
        targets: Sequence[Piece | None] = state.on_map() if routine.rule.target else [None]
        for target in targets:
            uses += [do.Use(piece, routine, target, part) for part in handling.parts_for(state, routine, target)]
    return [use for use in uses if handling.can_use(state, use)]


def attacks_on(state: State, target: Piece) -> Iterator[Options]:
    if state.phase != FIRE or target.hex == OFF_MAP:
        return
    shooters = [piece for piece in state.forces[state.side] if firing.can_fire(state, piece)]
    for part in (part for part in parts_of(target) if firing.can_be_attacked(state, target, part)):
        ways = [(p, way) for p in shooters for way in p.type.ways if firing.can_aim(state, p, way, target, part)]
        most = [(piece, way, count) for piece, way in ways if (count := firing.shots_left(piece, way))]
        if part == TRACK:
            singles = (do.Attack(target, part, ((p, way, n),)) for p, way, count in most for n in range(1, count + 1))
            yield from _listed([attack for attack in singles if firing.is_legal(state, attack)])
        elif most:
            yield _pools(state, target, part, most)


def _pools(state: State, target: Piece, part: int, most: list[Shot]) -> Options:
    """A pool's number has a digit for each way to fire, which says how many times it does."""

    def nth(number: int) -> Action | None:
        shots, number = [], number + 1
        for piece, way, limit in most:
            number, count = divmod(number, limit + 1)
            if count:
                shots.append((piece, way, count))
        attack = do.Attack(target, part, tuple(shots))
        return attack if firing.is_legal(state, attack) else None

    return Options(prod(count + 1 for _, _, count in most) - 1, nth)


def _listed(actions: Sequence[Action]) -> list[Options]:
    return [Options(len(actions), actions.__getitem__)] if actions else []


def _by_hex(hexes: int, action: Callable[[int], Action]) -> list[Options]:
    return [Options(hexes.bit_count(), lambda n: action(next(islice(members(hexes), n, None))))] if hexes else []
