"""The steps of an effect -> a function that takes them. Amounts are looked up once, here."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from generator.base import limits
from generator.game.amounts import Amounts, Unplayable
from generator.game.effects import given_outright, whom_of
from generator.game.engine import verbs
from generator.game.engine.conditions import all_of, condition_tests
from generator.game.engine.events import count_step, give
from generator.game.engine.handling import set_down
from generator.game.engine.harm import destroy, suffer
from generator.game.engine.ramming import nearest
from generator.game.engine.state import (
    MOVE,
    WHOLE,
    Act,
    Change,
    Charging,
    Dice,
    Event,
    ExtraMove,
    Loot,
    Piece,
    State,
    Test,
)
from generator.game.ruleset import strength_of
from generator.pack.model import Fighter, Game, Rule, Trigger
from generator.pack.model.effects import GUN, Conditions, Step
from generator.pack.scalars import Span

OnPiece = Callable[[State, Dice, Event, Piece], None]


class _Row(NamedTuple):
    die: Span
    applies: Test
    run: Act
    give: Act


class Steps:
    """A verb's method is found by name: `_verb` if it acts on the event, or `_verb_piece` if on each piece meant."""

    def __init__(self, game: Game, rule: Trigger, units: Mapping[str, Fighter]) -> None:
        self._game = game
        self._rule = rule
        self._units = units
        self._is_in_a_row = False
        self.amounts = Amounts(game, rule)

    def run_all(self, steps: Iterable[Step]) -> Act:
        taken = [(self._test(step.if_), self._one(step)) for step in steps]

        def run(state: State, dice: Dice, event: Event) -> None:
            for applies, act in taken:
                if applies(state, event):
                    act(state, dice, event)

        return run

    def changes(self, step: Step, until: str) -> dict[str, Change]:
        """What `set`, `change` or `forbid` does to a piece's figures."""
        if step.forbid:
            return {step.forbid: Change(0, 0, until)}
        if step.change and step.by:
            return {step.change: Change(None, self.amounts.number(step.by, least=-999), until)}
        assert step.set and step.to
        if step.set != "move":
            return {step.set: Change(self.amounts.number(step.to), 0, until)}
        move = self.amounts.move(step.to)
        second = {} if move.second is None else {"second_move": Change(move.second, 0, until)}
        return {"move": Change(move.first, 0, until), **second}

    def _test(self, given: Conditions | None) -> Test:
        return all_of(list(condition_tests(given, self.amounts, self._units)))

    def _one(self, step: Step) -> Act:
        verb = "alter" if step.verb in ("set", "change", "forbid") else step.verb
        if on_event := getattr(self, f"_{verb}", None):
            act: Act = on_event(step)
            return act
        on_piece: OnPiece = getattr(self, f"_{verb}_piece")(step)
        whom = whom_of(step)

        def run(state: State, dice: Dice, event: Event) -> None:
            for piece in verbs.pieces_meant(state, dice, event, whom):
                if piece.alive:
                    on_piece(state, dice, event, piece)

        return run

    def _attack_piece(self, step: Step) -> OnPiece:
        less, least = (self.amounts.number(amount) if amount else 0 for amount in (step.less, step.at_least))
        fixed = self.amounts.number(step.attack) if step.attack and step.attack != GUN else None

        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            strength = max((verbs.attack_of_gun(event) if fixed is None else fixed) - less, least)
            verbs.attack(state, dice, event, piece, verbs.part_meant(event, piece, step.part), strength)

        return run

    def _cross_off_piece(self, step: Step) -> OnPiece:
        if step.cross_off is None or step.cross_off == GUN:
            return lambda state, dice, e, piece: verbs.cross_off(state, dice, e, e.actor, e.line, 1)
        boxes, part = self.amounts.number(step.cross_off), step.part or "track"

        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            verbs.cross_off(state, dice, event, piece, verbs.part_meant(event, piece, part), boxes)

        return run

    def _restore_piece(self, step: Step) -> OnPiece:
        assert step.restore is not None
        boxes = self.amounts.number(step.restore)

        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            was_chosen = piece is event.target and event.part != WHOLE and not step.part
            part = event.part if was_chosen else verbs.part_meant(event, piece, step.part or "track")
            verbs.restore(state, piece, part, boxes)

        return run

    def _destroy_piece(self, step: Step) -> OnPiece:
        return lambda state, dice, event, piece: destroy(state, dice, piece, event.actor)

    def _disable_piece(self, step: Step) -> OnPiece:
        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            if piece.hex in state.at and suffer(state, dice, piece, WHOLE, "D", event.actor):
                event.harmed, event.killed = piece, not piece.alive

        return run

    def _recover_piece(self, step: Step) -> OnPiece:
        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            if piece.disabled:
                piece.disabled = 0
                state.record("recover", piece=piece.name)

        return run

    def _unload_piece(self, step: Step) -> OnPiece:
        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            if piece.carrier and piece.carrier.hex >= 0:
                set_down(state, piece, piece.carrier.hex)

        return run

    def _drag_piece(self, step: Step) -> OnPiece:
        return lambda state, dice, event, piece: verbs.drag(state, event, piece)

    def _replace_piece(self, step: Step) -> OnPiece:
        assert step.replace is not None
        if (unit := step.replace) not in self._units:
            raise Unplayable(unit, f"no unit is called '{unit}'", "name a unit or record")
        return lambda state, dice, event, piece: verbs.replace(state, piece, unit)

    def _mark_piece(self, step: Step) -> OnPiece:
        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            if step.mark not in piece.marks:
                state.record("mark", piece=piece.name, mark=step.mark)
            piece.marks[str(step.mark)] = step.until or "game_ends"

        return run

    def _unmark_piece(self, step: Step) -> OnPiece:
        def run(state: State, dice: Dice, event: Event, piece: Piece) -> None:
            piece.marks.pop(str(step.unmark), None)

        return run

    def _alter_piece(self, step: Step) -> OnPiece:
        changes = self.changes(step, step.until or "turn_ends")
        return lambda state, dice, event, piece: verbs.add_changes(piece, changes)

    def _make(self, step: Step) -> Act:
        assert step.make is not None
        if (id_ := step.make) in self._units:
            return lambda state, dice, e: verbs.make_unit(state, dice, e, id_, strength_of(self._units[id_]))
        if id_ not in self._game.markers:
            raise Unplayable(id_, f"no unit or marker is called '{id_}'", "name one")
        loot = Loot(str(id_), self.amounts.number(step.worth, 1) if step.worth else self._game.markers[id_].worth or 1)
        return lambda state, dice, event: verbs.make_marker(state, dice, event, loot)

    def _give(self, step: Step) -> Act:
        return giving(step.give)

    def _withdraw(self, step: Step) -> Act:
        def run(state: State, dice: Dice, event: Event) -> None:
            event.is_withdrawn = True
            state.record("withdraw", piece=event.actor.name)

        return run

    def _extra_move(self, step: Step) -> Act:
        assert step.extra_move is not None
        points = self.amounts.number(step.extra_move)

        def run(state: State, dice: Dice, event: Event) -> None:
            piece = event.actor
            if piece.alive and piece.side == state.side and piece.hex >= 0 and not piece.disabled:
                state.extra_move = ExtraMove(piece, points, bool(step.ending), state.running[-1].path)

        return run

    def _charge(self, step: Step) -> Act:
        on_contact = self.run_all(step.do)

        def run(state: State, dice: Dice, event: Event) -> None:
            piece = event.actor
            if state.phase == MOVE and piece.side == state.side and piece.hex >= 0 and nearest(state, piece):
                state.charging.append(Charging(piece, state.running[-1], on_contact))

        return run

    def _repeat(self, step: Step) -> Act:
        assert step.repeat is not None
        times, again = self.amounts.number(step.repeat, most=limits.REPEATS), self.run_all(step.do)

        def run(state: State, dice: Dice, event: Event) -> None:
            for _ in range(times):
                count_step(state)
                again(state, dice, event)

        return run

    def _every(self, step: Step) -> Act:
        """One running total of boxes for each victim, whoever took them."""
        assert step.every is not None
        boxes, reward = self.amounts.number(step.every, least=1), self.run_all(step.do)

        def run(state: State, dice: Dice, event: Event) -> None:
            total = (self._rule.id, event.target)
            times, state.odd_boxes[total] = divmod(state.odd_boxes[total] + event.boxes, boxes)
            for _ in range(times):
                count_step(state)
                reward(state, dice, event)

        return run

    def _roll(self, step: Step) -> Act:
        """A row whose `if` does not hold is rolled again."""
        rule = self._rule
        if self._is_in_a_row or not isinstance(rule, Rule) or not any(row.do or row.gives for row in rule.roll):
            problem = "rolls again from its own table" if self._is_in_a_row else "has no table with anything to do"
            hint = "give the rows of its 'roll' a 'do', with no 'roll' in it"
            raise Unplayable(rule.id, f"'{rule.id}' {problem}", hint)
        self._is_in_a_row = True
        rows = [
            _Row(row.die, self._test(row.if_), self.run_all(row.do), giving(given_outright(rule, row.gives)))
            for row in rule.roll
        ]
        self._is_in_a_row = False

        def run(state: State, dice: Dice, event: Event) -> None:
            possible = [row for row in rows if row.applies(state, event)]
            while possible:
                count_step(state)
                die = dice.roll(rule.die)
                found = [row for row in possible if row.die.covers(die)]
                state.record("roll", piece=event.actor.name, roll=die, again=not found)
                if found:
                    found[0].run(state, dice, event)
                    found[0].give(state, dice, event)
                    return

        return run


def giving(facts: Iterable[str]) -> Act:
    def run(state: State, dice: Dice, event: Event) -> None:
        for fact in sorted(facts):
            state.record("fact", piece=event.actor.name, fact=fact)
            give(state, dice, fact, event)

    return run
