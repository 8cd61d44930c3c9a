"""The orders of an example in a classic game. A step also answers the questions that its attack raises."""

from generator.base.phrases import listed
from generator.game.examples.rehearsal import Moment, Rehearsal, Standing
from generator.pack.model.examples import ExamplePiece, ExampleStep
from generator.play.classic.attacks import WholeAttack
from generator.play.classic.cards import Pass, PlayCard
from generator.play.classic.losses import LoseStep, StepLoss
from generator.play.classic.moving import MarchTo
from generator.play.classic.recovery import Rally, Restore
from generator.play.classic.resolving import CardPlay, Roll, Rolling
from generator.play.classic.results import Advance, Pursuit
from generator.play.classic.retreats import Displacement, Retreat, RetreatChoice
from generator.play.classic.state import CARDS, FIGHT, MOVE, RALLY, REPLACE, ClassicState
from generator.play.core.board import OFF_MAP
from generator.play.core.decisions import Action, Decision, Refused, apply, awaited
from generator.play.core.turns import End, begin_game_turn, is_between_actions, next_phase, phase_of


class ClassicRehearsal(Rehearsal[ClassicState]):
    foreign_keys = ("in_", "squads", "boxes", "load", "unload", "ram", "use", "rule")

    def set_up(self, name: str, one: ExamplePiece, side: int) -> int:
        state, hex_ = self.state, self.hex(one.at, "at")
        piece = state.add(one.unit or name, side)
        if (one.step or 1) > len(state.type[piece].steps):
            raise self.spoiled(f"'{name}' has no step {one.step}", "lower 'step'")
        if state.blocked_for(state.team[piece]) >> hex_ & 1:
            raise self.spoiled(f"'{name}' is in an enemy's hex", "put it 'at' another")
        state.set_step(piece, (one.step or 1) - 1)
        state.put(piece, hex_)
        return piece

    def begin(self, side: int) -> None:
        begin_game_turn(self.state)
        self.state.mover = side
        next_phase(self.state, self, 0)

    def counters(self) -> list[Standing]:
        state, sides = self.state, self.book.sides
        return [
            Standing(state.type[one].id, sides[state.side[one]], self.grid[state.hex[one]], state.step[one])
            for one in state.on_map()
        ]

    def _piece(self, name: str) -> int:
        return self.find(name, self.pieces, "piece")

    def order(self, step: ExampleStep) -> None:
        if step.move:
            self._in_its_phase(MOVE, step.move, MarchTo(self._piece(step.move), self.hex(step.to, "to")))
        elif step.attack:
            targets = [self._piece(name) for name in (step.target, *step.targets) if name]
            if not targets or not all(self.state.alive[piece] for piece in targets):
                raise self.spoiled("this order has no target on the map", "add a 'target' that is")
            hexes = tuple(dict.fromkeys(self.state.hex[piece] for piece in targets))
            self._in_its_phase(FIGHT, step.attack[0], WholeAttack(hexes, tuple(map(self._piece, step.attack))))
        elif step.rally:
            self._in_its_phase(RALLY, step.rally, Rally(self._piece(step.rally)))
        elif step.restore:
            self._in_its_phase(REPLACE, step.restore, Restore(self._piece(step.restore)))
        elif step.cards and self.state.phase != CARDS:
            raise Refused("a card is played as its holder's turn begins, or with an attack")
        else:
            for card in step.cards:
                self.do(PlayCard(card))

    def _in_its_phase(self, do: str, name: str, action: Action) -> None:
        """Ends the phases of this turn before the next in which that piece does such a thing."""
        state, piece = self.state, self._piece(name)
        if reason := state.why_not_own(piece):
            raise Refused(reason)
        while not state.ending and (state.phase != do or state.why_idle(piece)):
            if phase_of(state).side != state.side[piece] or state.turn != self._turn:
                raise Refused(f"'{name}' has no chance left to {do} in this turn")
            self.do(End())
        self.do(action)

    def play(self, step: ExampleStep) -> Moment:
        """The engine never asks a question that has one answer, so what the step says is checked afterward."""
        self._turn, self._losses = self.state.turn, [self._piece(name) for name in step.lose]
        moment = super().play(step)
        told = {(event["event"], event.get("piece") or event.get("card")): event for event in moment.events}
        named = (*step.lose, *step.advance, *step.retreat)
        name_of: dict[str, str] = {name: self.state.name[self._piece(name)] for name in named}
        missed = [f"'{card}' is not played" for card in step.cards if ("play_card", card) not in told]
        missed += [f"'{name}' does not advance" for name in step.advance if ("advance", name_of[name]) not in told]
        for name in step.lose:
            if not told.keys() & {("lose_step", name_of[name]), ("destroy", name_of[name])}:
                missed.append(f"'{name}' loses no step")
        for unit, hex_ in step.retreat.items():
            path = told.get(("retreat", name_of[unit]), {}).get("path", [])
            if path[-1:] != [self.book.board.names[self.hex(hex_, "retreat")]]:
                missed.append(f"'{unit}' does not retreat to {hex_}")
        if step.column and not any(event.get("column") == step.column for event in moment.events):
            missed.append(f"no roll is on the column {step.column}")
        if missed:
            raise self.spoiled(f"by the rules, {missed[0]}", "change the step, or its dice")
        return moment

    def do(self, action: Action) -> None:
        apply(self.state, action, self)
        while not self.state.ending and not is_between_actions(self.state):
            apply(self.state, self._answer(awaited(self.state)), self)

    def _answer(self, decision: Decision) -> Action:
        """Left unsaid, no card is played, the odds are not lowered and nobody advances."""
        step, offers = self.step, list(decision.offers(self.state))
        wanted: list[Action] = []
        if isinstance(decision, StepLoss):
            return self._loss(offers)
        if isinstance(decision, RetreatChoice | Displacement):
            return self._retreat(decision)
        if isinstance(decision, CardPlay):
            wanted = [*map(PlayCard, step.cards), Pass()]
        elif isinstance(decision, Rolling) and step.column:
            wanted = [Roll(step.column)]
        elif isinstance(decision, Pursuit):
            wanted = [*(Advance(self._piece(name), hex_) for name in step.advance for hex_ in decision.hexes), Pass()]
        return next((action for action in wanted if action in offers), offers[0])

    def _loss(self, offers: list[Action]) -> Action:
        for piece in self._losses:
            if LoseStep(piece) in offers:
                self._losses.remove(piece)
                return LoseStep(piece)
        names = [f"'{name}'" for name, piece in self.pieces.items() if LoseStep(piece) in offers]
        raise self.spoiled(f"one of {listed(names, most=None)} must lose a step", "name it under 'lose'")

    def _retreat(self, decision: RetreatChoice | Displacement) -> Action:
        """In the order of `retreat`, and then any unit that has only one hex to go to."""
        ways: list[tuple[int, int, Action]] = []
        if isinstance(decision, RetreatChoice):
            for piece, paths in decision.paths.items():
                ways += [(piece, path[-1], Retreat(piece, path[decision.gone + 1])) for path in paths]
                ways += [] if paths else [(piece, OFF_MAP, Retreat(piece))]
        else:
            ways = [(offer.piece, offer.hex, offer) for offer in decision.offers(self.state)]
        ends = {piece: sorted({end for other, end, _ in ways if other == piece}) for piece, _, _ in ways}
        said = [(self._piece(name), self.hex(hex_, "retreat")) for name, hex_ in self.step.retreat.items()]
        if isinstance(decision, RetreatChoice):
            said += [(piece, hexes[0]) for piece, hexes in ends.items() if len(hexes) == 1]
        if action := next((action for pair in said for piece, end, action in ways if (piece, end) == pair), None):
            return action
        name = next(name for name, piece in self.pieces.items() if piece in ends)
        hexes = [self.book.board.names[hex_] for hex_ in ends[self.pieces[name]]]
        message = f"'{name}' can retreat to {' or '.join(hexes)}"
        raise self.spoiled(message, f"write 'retreat: {{{name}: {hexes[0]}}}' or the like")

    def read(self, what: str) -> str:
        state, piece = self.state, self._piece(what.removesuffix(".steps"))
        if what.endswith(".steps"):
            return str(state.steps_left(piece) if state.alive[piece] else 0)
        return self.book.board.names[state.hex[piece]] if state.alive[piece] else "destroyed"
