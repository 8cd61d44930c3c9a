"""The orders of an example in a game of Ogre's kind."""

from collections.abc import Iterable

from generator.game.examples.rehearsal import Rehearsal, Standing
from generator.pack.model.examples import ExamplePiece, ExampleStep
from generator.play.core.decisions import Action, Refused, apply, awaited
from generator.play.core.moving import Hold, Move
from generator.play.core.state import NOBODY, SETUP
from generator.play.core.turns import End
from generator.play.ogre.answers import usual_answer
from generator.play.ogre.firing import Salvo
from generator.play.ogre.harm import SquadLoss
from generator.play.ogre.infantry import Load, Unload, board
from generator.play.ogre.loot import Payment
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rule_moves import ExtraMove, NewUnit
from generator.play.ogre.rulebook import TRACK, WHOLE, Routine
from generator.play.ogre.state import MOVE, OgreState
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Attack


def _makes(action: Action, extra: ExtraMove) -> bool:
    return isinstance(action, Move) and action.piece == extra.piece


class OgreRehearsal(Rehearsal[OgreState]):
    foreign_keys = ("step", "targets", "cards", "column", "lose", "retreat", "advance", "rally", "restore")

    def set_up(self, name: str, one: ExamplePiece, side: int) -> int:
        state, type_ = self.state, self.book.types[one.unit or name]
        piece = state.add(type_.id, side, one.squads or type_.strength)
        if state.squads[piece] > type_.strength * state.book.squads_per_hex:
            raise self.spoiled(f"'{name}' has more squads than a hex holds", "lower 'squads'")
        if one.boxes is not None:
            if one.boxes > state.boxes[piece]:
                raise self.spoiled(f"'{name}' has only {state.boxes[piece]} boxes", "lower 'boxes'")
            state.boxes[piece] = one.boxes
        if one.in_:
            carrier = self.find(one.in_, self.pieces, "piece on the map")
            if state.rider[carrier] or state.side[carrier] != side or "passengers" not in state.type[carrier].allowed:
                raise self.spoiled(f"'{one.in_}' cannot carry '{name}'", "put it 'at' a hex")
            board(state, piece, carrier)
        else:
            self.state.put(piece, self.hex(one.at, "at"))
        return piece

    def begin(self, side: int) -> None:
        try:
            while self.state.phase == SETUP or self.state.mover != side:
                self.do(End())
        except Refused as reason:
            raise self.spoiled(f"its turn never comes: {reason}", "change the position") from None

    def counters(self) -> list[Standing]:
        state, hexes, sides = self.state, self.grid, self.book.sides
        units = [Standing(state.type[one].id, sides[state.side[one]], hexes[state.hex[one]]) for one in state.on_map()]
        return units + [Standing(loot.id, None, hexes[at]) for at, pile in state.loot.items() for loot in pile]

    def aim(self, text: str | None) -> tuple[int, int]:
        """A piece, `piece.system` or `piece.track`."""
        if text is None:
            raise self.spoiled("this order has no target", "add 'target'")
        name, _, part = text.partition(".")
        piece = self.find(name, self.pieces, "piece")
        parts = {line.id: index for index, line in enumerate(self.state.type[piece].lines) if line.id}
        if self.state.type[piece].is_big:
            parts["track"] = TRACK
        return piece, self.find(part, parts, f"part of '{name}'") if part else WHOLE

    def routine(self, piece: int, rule: str | None, moments: Iterable[str]) -> Routine:
        own = {one.rule: one for when in moments for one in self.state.type[piece].routines.get(when, ())}
        return self.find(rule or "", own, "rule that it can use so")

    def do(self, action: Action) -> None:
        """An extra move that the next order does not make has lapsed."""
        while isinstance(extra := awaited(self.state), ExtraMove) and not _makes(action, extra):
            apply(self.state, Hold(extra.piece), self)
        apply(self.state, action, self)
        # An example has no order for which squad is lost, or which marker is spent.
        while isinstance(decision := awaited(self.state), SquadLoss | Payment | NewUnit) and not self.state.ending:
            apply(self.state, usual_answer(self.state, decision), self)

    def _to_firing(self) -> None:
        if self.state.phase == MOVE:
            self.do(End())

    def order(self, step: ExampleStep) -> None:
        if step.move:
            self.do(Move(self.aim(step.move)[0], self.hex(step.to, "to")))
        elif step.load:
            self.do(Load(self.aim(step.load)[0], self.aim(step.target)[0]))
        elif step.unload:
            self.do(Unload(self.aim(step.unload)[0], self.hex(step.to, "to")))
        elif step.ram:
            piece = self.aim(step.ram)[0]
            rule = self.routine(piece, step.rule, ["ramming"]).id if step.rule else None
            self.do(Ram(piece, *self.aim(step.target), rule))
        elif step.attack:
            self._to_firing()
            self.do(Attack(*self.aim(step.target), self._shots(step)))
        elif step.use:
            piece = self.aim(step.use)[0]
            routine = self.routine(piece, step.rule, ["before_moving", "instead_of_firing"])
            if routine.when == "instead_of_firing":
                self._to_firing()
            target, part = self.aim(step.target) if step.target else (NOBODY, WHOLE)
            self.do(Use(piece, routine.id, target, part))

    def _shots(self, step: ExampleStep) -> tuple[Salvo, ...]:
        """A gun that is named twice fires twice. Infantry fires all its squads."""
        shots = []
        for text in dict.fromkeys(step.attack):
            piece, line = self.aim(text)
            ways = [way for way in self.state.type[piece].ways if line in (WHOLE, way.line)]
            if not ways:
                raise self.spoiled(f"'{text}' has nothing to fire", "name a unit or system that has an Attack")
            if step.rule:
                ways = [self.find(step.rule, {w.routine.rule: w for w in ways if w.routine}, "way to fire")]
            shots.append((piece, ways[0].id, self.state.squads[piece] * step.attack.count(text)))
        return tuple(shots)

    def read(self, what: str) -> str:
        state = self.state
        if what in self.game.markers:
            return str(sum(loot.id == what for pile in self.state.loot.values() for loot in pile))
        if what.endswith(".squads"):
            piece = self.aim(what.removesuffix(".squads"))[0]
            return str(state.squads[piece] if state.alive[piece] else 0)
        piece, part = self.aim(what)
        if part != WHOLE:
            return str(state.boxes[piece] if part == TRACK else state.left[piece][part])
        if not state.alive[piece]:
            return "destroyed"
        if state.disabled[piece]:
            return "disabled"
        return "aboard" if state.carrier[piece] else self.book.board.names[state.hex[piece]]
