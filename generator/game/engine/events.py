"""Something happens to a piece -> the special rules that listen for it run."""

from generator.base import limits
from generator.game.engine.state import Dice, Event, Loot, Piece, Routine, State

# How far from a unit the markers that it spends may lie.
_SPENDING_RANGE = 1


class Endless(Exception):
    """The rules' effects have run for too long."""


def happen(state: State, dice: Dice, when: str, event: Event) -> None:
    for routine in event.actor.type.routines.get(when, ()):
        # The checks refuse a rule that sets itself off. This stops two units from setting each other off.
        if routine not in state.running and is_possible(state, routine, event):
            own = event.copy()
            perform(state, dice, routine, own)
            event.is_withdrawn |= own.is_withdrawn


def is_possible(state: State, routine: Routine, event: Event) -> bool:
    if not routine.applies(state, event):
        return False
    if routine.uses is not None and state.uses[routine, event.actor.side] >= routine.uses:
        return False
    if routine.effect.once and _occasion(state, routine, event) in state.done_once:
        return False
    return not routine.cost or sum(loot.worth for loot, _, _ in _purse(state, routine, event.actor)) >= routine.cost


def _occasion(state: State, routine: Routine, event: Event) -> object:
    actor = event.actor
    if routine.effect.once == "a_weapon":
        return routine, actor, actor.type.lines[event.line].name if event.line >= 0 else None
    return routine, actor, state.clock if routine.effect.once == "a_turn" else None


def perform(state: State, dice: Dice, routine: Routine, event: Event) -> None:
    if routine.uses is not None:
        state.uses[routine, event.actor.side] += 1
    if routine.effect.once:
        state.done_once.add(_occasion(state, routine, event))
    count_step(state)
    state.happened[routine.path] += 1
    state.running.append(routine)
    if routine.cost:
        _pay(state, routine, event.actor)
    routine.run(state, dice, event)
    if routine.path.startswith("rules."):
        give(state, dice, routine.rule.id, event)
    state.running.pop()


def count_step(state: State) -> None:
    state.steps_run += 1
    if state.steps_run > limits.STEPS_IN_A_GAME or len(state.running) > limits.NESTING:
        raise Endless


def give(state: State, dice: Dice, fact: str, event: Event) -> None:
    state.facts[event.actor.team, fact] += 1
    state.may_be_decided = True
    happen(state, dice, fact, event)


def _purse(state: State, routine: Routine, piece: Piece) -> list[tuple[Loot, list[Loot], int]]:
    """Each marker that it could spend, with the pile that it is in and that pile's hex."""
    distances = state.book.board.distances[piece.hex]
    piles = [(pile, hex_) for hex_, pile in state.loot.items()]
    piles += [(friend.loot, friend.hex) for friend in state.forces[piece.side] if friend.loot and friend.hex >= 0]
    near = [(pile, hex_) for pile, hex_ in piles if distances[hex_] <= _SPENDING_RANGE]
    return [(loot, pile, hex_) for pile, hex_ in near for loot in pile if loot.id == routine.effect.spend]


def _pay(state: State, routine: Routine, piece: Piece) -> None:
    """Small markers go first, and a large one is turned into change."""
    owed = routine.cost
    for loot, pile, hex_ in sorted(_purse(state, routine, piece), key=lambda held: held[0].worth):
        paid = min(owed, loot.worth)
        pile.remove(loot)
        if paid < loot.worth:
            pile.append(Loot(loot.id, loot.worth - paid))
        holder = next((other.name for other in state.at.get(hex_, ()) if other.loot is pile), None)
        where = {"hex": state.book.board.names[hex_], "carrier": holder}
        state.record("spend", piece=piece.name, of=loot.id, worth=loot.worth, paid=paid, **where)
        state.spent[piece.team, loot.id] += paid
        owed -= paid
        if not owed:
            break
    state.loot = {hex_: pile for hex_, pile in state.loot.items() if pile}
