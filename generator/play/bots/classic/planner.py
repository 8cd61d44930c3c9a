"""The bot of a classic game. It keeps nothing of a game, so it can take over at any point."""

from collections.abc import Callable, Iterator
from copy import copy
from random import Random
from typing import Self

from generator.play.bots.classic import upkeep
from generator.play.bots.classic.answers import Answers
from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.cards import card_plays
from generator.play.bots.classic.fights import attacks
from generator.play.bots.classic.maneuvers import MovePlan, deployment
from generator.play.bots.classic.plans import options_for, questions_of, styled
from generator.play.bots.classic.style import INVADING, RACING, RINGING, PlayStyle
from generator.play.bots.plans import Plan, Questions
from generator.play.bots.purchases import buying, purchase_questions
from generator.play.classic.rulebook import ClassicRulebook
from generator.play.classic.state import CARDS, FIGHT, MOVE, RALLY, REPLACE, ClassicState
from generator.play.core.decisions import Action
from generator.play.core.rulebook import UnitType
from generator.play.core.setup import ChooseEntry
from generator.play.core.state import NOBODY, SETUP
from generator.play.core.turns import End

_PHASES: dict[str, Callable[[ClassicState, Briefing, PlayStyle], Iterator[Action]]] = {
    SETUP: deployment,
    CARDS: card_plays,
    MOVE: lambda state, known, style: MovePlan(state, known, style).actions(),
    FIGHT: attacks,
    REPLACE: upkeep.replacements,
    RALLY: upkeep.rallies,
}


def _suited(known: Briefing, usual: PlayStyle) -> PlayStyle:
    """The style that a side's task calls for."""
    if known.values.is_a_race:
        return RACING
    if known.aim:
        return INVADING
    return RINGING if known.book.hex_room == 1 else usual


class ClassicPlanner:
    def __init__(self, book: ClassicRulebook, side: int, style: PlayStyle) -> None:
        self._known = Briefing(book, side, looks_ahead=style.looks_ahead)
        self._options = options_for(self._known) if style.looks_ahead else {}
        self._usual_style = self._style = _suited(self._known, style) if style.looks_ahead else style
        self._plan: Plan = {}

    def questions(self) -> Questions:
        known = self._known
        if not self._options:
            return {}
        return questions_of(self._options) | purchase_questions(known.book, known.side, self._worth)

    def following(self, plan: Plan) -> Self:
        twin = copy(self)
        twin._plan, twin._style = plan, styled(self._usual_style, self._options, plan)
        return twin

    def play_phase(self, state: ClassicState, whim: Random) -> Iterator[Action]:
        if state.phase == SETUP:
            yield from buying(state, self._plan, self._worth)
            while choices := list(ChooseEntry.offers(state, NOBODY)):
                yield max(choices, key=self._remoteness)
        yield from _PHASES[state.phase](state, self._known, self._style)
        yield End()

    def decide(self, state: ClassicState, whim: Random) -> Action:
        return Answers(state, self._known, self._style).best()

    def _worth(self, type_: UnitType) -> float:
        return self._known.values.worths[self._known.book.types[type_.id], True, self._known.values.outset][0]

    def _remoteness(self, choice: ChooseEntry) -> float:
        """How far a way in is from what matters."""
        known = self._known
        goal = known.values.prizes[0].hexes if known.values.prizes else known.home or known.book.board.everywhere
        mobility = known.usual.mobility
        return mobility.costs_to[goal][known.ground.nearest[mobility, known.book.zones[choice.zone], goal]]
