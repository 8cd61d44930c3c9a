"""The bot that weighs its actions. Its weights make it `basic` or `strong`."""

from collections.abc import Iterator
from random import Random

from generator.game.bots.deployment import Deployment
from generator.game.bots.gunnery import Gunnery
from generator.game.bots.knowledge import Knowledge
from generator.game.bots.maneuvers import Maneuvers
from generator.game.bots.outlook import Outlook, attack_of
from generator.game.bots.specials import Situation
from generator.game.bots.values import markers_spent_by
from generator.game.bots.weights import Weights
from generator.game.engine import actions as do
from generator.game.engine import firing, handling, ramming
from generator.game.engine.actions import Action
from generator.game.engine.legal import uses_of
from generator.game.engine.state import FIRE, SETUP, TRACK, Piece, Rulebook, State


class Planner:
    def __init__(self, book: Rulebook, side: int, weights: Weights) -> None:
        self._known = Knowledge(book, side, weights)
        self._values = self._known.values
        self._appraiser = self._known.appraiser
        self._deployment = Deployment(self._known)
        self._gunnery = Gunnery(self._values, self._appraiser)

    def play_phase(self, state: State, whim: Random) -> Iterator[Action]:
        if state.phase == SETUP:
            yield from self._deployment.actions(state, whim)
        elif state.phase == FIRE:
            yield from self._fire(state, whim)
        else:
            while state.charging:
                piece = state.charging[0].piece
                yield do.Charge(piece, max(ramming.nearest(state, piece), key=self._wish_to_hit))
            yield from Maneuvers(state, self._known, whim).all_moves()
        if state.loot and state.phase != SETUP:
            yield from self._pick_up(state)
        yield do.EndPhase()

    def _wish_to_hit(self, piece: Piece) -> float:
        return -self._values.of(piece) if piece.team == self._values.team else self._values.of(piece)

    def _fire(self, state: State, whim: Random) -> Iterator[Action]:
        """A unit with something better to do than fire waits for what the others' fire may bring it."""
        force = state.forces[state.side]
        workers = [piece for piece in force if "instead_of_firing" in piece.type.routines]
        yield from self._work(state, workers)
        if not (targets := self._hexes_in_range(state)):
            return
        # A big unit has to know who could shoot off the one-shots that it keeps.
        within = state.book.board.everywhere if _has_one_shots(force) else targets
        outlook = Outlook(state, self._values, self._known.errands, within=within)
        if self._values.collected:
            yield from self._salvage(state, outlook)
        for attack in self._gunnery.attacks(state, outlook):
            yield attack
            if state.extra_move:
                yield from Maneuvers(state, self._known, whim).extra_move()
            if state.loot and workers:
                yield from self._work(state, workers)

    def _hexes_in_range(self, state: State) -> int:
        """Those with an enemy in them."""
        enemies, covered, board, ranges = 0, 0, state.book.board, self._known.ranges
        for team, hexes in enumerate(state.occupied):
            if team != self._values.team:
                enemies |= hexes
        for piece in state.forces[state.side]:
            if piece.hex >= 0:
                covered |= board.within(piece.hex, ranges[piece.type])
        return enemies & covered

    def _work(self, state: State, workers: list[Piece]) -> Iterator[Action]:
        for piece in workers:
            if piece.fired or not piece.alive or piece.hex < 0:
                continue
            actions = piece.type.routines["instead_of_firing"]
            if all(routine.cost for routine in actions) and not self._is_near_loot(state, piece):
                continue
            options = [
                (self._appraiser.worth(Situation(use.routine, piece.type, use.target, use.part)), use)
                for use in uses_of(state, piece)
            ]
            if options and (best := max(options, key=lambda option: option[0]))[0] > 0.1 * attack_of(piece):
                yield best[1]

    def _is_near_loot(self, state: State, piece: Piece) -> bool:
        distances = state.book.board.distances[piece.hex]
        carried = (friend.hex for friend in state.forces[state.side] if friend.loot and friend.hex >= 0)
        return any(distances[hex_] <= 1 for hex_ in (*state.loot, *carried))

    def _salvage(self, state: State, outlook: Outlook) -> Iterator[Action]:
        """Where a rule lets it strip a friend for loot, it does so to one that is as good as lost."""
        force = list(state.forces[state.side])
        for victim in (piece for piece in force if piece.type.is_big):
            boxes_a_turn = outlook.threat_to(victim) * self._values.track_hits[victim.type]
            if boxes_a_turn * (outlook.turns - 1) < 2 * victim.boxes:
                continue
            for piece in force:
                for way in piece.type.ways:
                    if way.routine and self._appraiser.loot_for_a_box(way.routine) > 0:
                        attack = do.Attack(victim, TRACK, ((piece, way, firing.shots_left(piece, way)),))
                        if piece.hex >= 0 and firing.is_legal(state, attack):
                            yield attack

    def _pick_up(self, state: State) -> Iterator[Action]:
        """Loot is carried if that counts toward a goal, or by a unit that will spend it."""
        for hex_ in [hex_ for hex_ in state.loot if hex_ in state.at]:
            for piece in list(state.at[hex_]):
                spent = markers_spent_by(piece.type)
                for loot in sorted(state.loot.get(hex_, ()), key=lambda loot: -loot.worth):
                    is_wanted = loot.id in self._values.collected or loot.id in spent
                    if is_wanted and handling.can_pick_up(state, piece, loot):
                        yield do.PickUp(piece, loot)


def _has_one_shots(force: list[Piece]) -> bool:
    big = [piece for piece in force if piece.type.is_big]
    return any(line.one_shot and left for p in big for line, left in zip(p.type.lines, p.left, strict=True))
