"""Steps lost in an attack, and the conditions that a side's losses cause."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.play.classic.rulebook import PrintedStep
from generator.play.classic.state import ClassicState, Pieces
from generator.play.core.decisions import Action, Decision
from generator.play.core.dice import Dice

_GONE = PrintedStep(0, 0, 0, 0, 0, None, {})


def taking_part(state: ClassicState, is_attacker: bool) -> Pieces:
    """Those of one side of the attack that a result can still touch."""
    return tuple(
        [piece for piece in (state.fight.close if is_attacker else state.fight.defenders) if state.alive[piece]]
    )


def lose_steps(state: ClassicState, piece: int, steps: int) -> None:
    fight = state.fight
    is_attacker = piece in fight.close
    before, left = state.now[piece].printed, state.steps_left(piece) - steps
    if left > 0:
        state.set_step(piece, state.step[piece] + steps)
        state.tell("lose_step", piece, steps=left)
    else:
        state.eliminate(piece, state.side[fight.defenders[0]] if is_attacker else state.mover)
    after = state.now[piece].printed if left > 0 else _GONE
    for stat, value in before.stats.items():
        state.stats_lost[state.side[piece], stat] += max(0, value - after.stats.get(stat, 0))
    attackers, defenders = fight.lost
    if is_attacker:
        attackers += max(0, before.attack - after.attack)
    else:
        defenders += max(0, before.defense - after.defense)
    state.fight = fight._replace(lost=(attackers, defenders))


@dataclass(slots=True)
class LoseStep(Action):
    do = "lose"
    piece: int


@dataclass(frozen=True)
class StepLoss(Decision):
    """Which unit loses a step. To match the other side's loss, it is asked until that is done."""

    is_attacker: bool
    is_to_match: bool
    answers = (LoseStep,)

    def owed(self, state: ClassicState) -> int:
        """The strength that it has yet to lose."""
        attackers, defenders = state.fight.lost
        return defenders - attackers if self.is_attacker else attackers - defenders

    def prompt(self, state: ClassicState) -> str:
        owed = f" You have {self.owed(state)} more strength to lose." if self.is_to_match else ""
        return f"{state.book.side_names[self.side]}: choose a unit to lose a step.{owed}"

    def offers(self, state: ClassicState) -> Iterator[LoseStep]:
        is_paid = self.is_to_match and self.owed(state) <= 0
        return map(LoseStep, () if is_paid else taking_part(state, self.is_attacker))

    def take(self, state: ClassicState, action: LoseStep, dice: Dice) -> None:
        lose_steps(state, action.piece, 1)
        if self.is_to_match:
            state.later(self)


def read_losses(state: ClassicState) -> None:
    """If one result takes both sides to a condition's limit, the defender is first."""
    book = state.book
    for index, condition in enumerate(book.conditions):
        for stat, limit in condition.after_losing.items():
            for side in sorted(condition.sides, key=lambda side: side == state.mover):
                had = state.suffers if condition.first_only else [state.suffers[side]]
                if state.stats_lost[side, stat] >= limit and not any(some >> index & 1 for some in had):
                    state.suffers[side] |= 1 << index
                    state.happened[f"conditions.{condition.id}"] += 1
                    state.record("condition", condition=condition.id, of=book.sides[side])
                    state.refigure()
