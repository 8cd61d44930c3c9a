"""The phases of a side's turn."""

from generator.play.classic.attacks import AimAt, WholeAttack
from generator.play.classic.cards import PlayCard
from generator.play.classic.moving import MarchOff, MarchTo, MoveThrough
from generator.play.classic.naming import find_contacts
from generator.play.classic.recovery import BringBack, Rally, Restore, judge_supply, why_no_rally
from generator.play.classic.resolving import NextAttack
from generator.play.classic.state import ClassicState
from generator.play.core.dice import Dice
from generator.play.core.moving import Hold
from generator.play.core.turns import End, Phase


class StartPhase(Phase):
    """The cards that the side played a turn ago run out, and the weather may change."""

    def begin(self, state: ClassicState, dice: Dice) -> None:
        book, cards = state.book, state.in_play
        state.is_tired = [False] * len(state.name)
        state.in_play = tuple([card for card in cards if book.cards[card].holder != self.side])
        if state.in_play != cards or book.weather[state.turn] != book.weather[state.turn - 1]:
            state.refigure()


class _ClassicPhase(Phase):
    def begin(self, state: ClassicState, dice: Dice) -> None:
        state.has_moved = [False] * len(state.name)
        judge_supply(state)

    def taking_part(self, state: ClassicState) -> list[int]:
        who = self.rule(state).who
        return [piece for piece in state.forces[self.side] if who is None or state.type[piece].id in who]


class CardPhase(_ClassicPhase):
    actions = (PlayCard, End)
    advice = "play any cards that last a turn, then end the phase."

    def is_needed(self, state: ClassicState) -> bool:
        return bool(PlayCard.offers(state, 0))


class MarchPhase(_ClassicPhase):
    actions = (MarchTo, MarchOff, MoveThrough, Hold, End)
    advice = "move your units, then end the phase."


class FightPhase(_ClassicPhase):
    actions = (AimAt, WholeAttack, End)
    advice = "choose a hex to attack, or end the phase."

    def is_needed(self, state: ClassicState) -> bool:
        book, enemies = state.book, state.blocked_for(state.book.teams[self.side])
        for piece in self.taking_part(state):
            if (here := state.hex[piece]) >= 0:
                reach = state.now[piece].printed.range if state.type[piece].bombards else 0
                if enemies & (book.touches[here] | book.in_sight[here, reach]):
                    return True
        return False

    def begin(self, state: ClassicState, dice: Dice) -> None:
        super().begin(state, dice)
        state.named, state.attacked, state.displaced = 0, (), ()
        state.contacts = find_contacts(state) if state.book.rules.compulsory else ()

    def unfinished(self, state: ClassicState) -> str | None:
        return f"{state.name[state.contacts[0][0]]} is in contact, and must attack" if state.contacts else None

    def finish(self, state: ClassicState, dice: Dice) -> None:
        state.later(NextAttack(self.side))


class ReplacePhase(_ClassicPhase):
    actions = (Restore, BringBack, End)
    advice = "spend your replacement steps, then end the phase."

    def is_needed(self, state: ClassicState) -> bool:
        has_lost = any(state.side[piece] == self.side for piece in state.fallen)
        is_worn = any(state.step[piece] for piece in self.taking_part(state))
        return state.book.logistics[self.side].steps > 0 and (has_lost or is_worn)

    def begin(self, state: ClassicState, dice: Dice) -> None:
        super().begin(state, dice)
        state.replacements = state.book.logistics[self.side].steps


class RallyPhase(_ClassicPhase):
    actions = (Rally, End)
    advice = "try to rally your reduced units, then end the phase."

    def is_needed(self, state: ClassicState) -> bool:
        return any(state.step[piece] and not why_no_rally(state, piece) for piece in self.taking_part(state))
