"""A fight phase: the attacks that are made, and their order."""

from collections.abc import Iterator

from generator.play.bots.classic.allotments import SITS_OUT, Allotments, groups_of
from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.places import bounties
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.attacks import AimAt, WholeAttack
from generator.play.classic.naming import armed, bombards, open_contacts, targets
from generator.play.classic.state import ClassicState
from generator.play.core.decisions import Action
from generator.play.core.state import NOBODY


def attacks(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    """A result may spoil a later attack, and then the rest are planned again."""
    is_done = False
    while state.contacts or not is_done:
        plan, made = planned_attacks(state, known, style), 0
        while attack := next((one for one in plan if not one.refusal(state)), None):
            plan.remove(attack)
            made += 1
            yield attack
        is_done = not plan or not made
        if state.contacts and not made:
            duties = {state.hex[enemy] for _, enemy in state.contacts}
            yield next(aim for aim in AimAt.offers(state, NOBODY) if aim.hex in duties)


def planned_attacks(state: ClassicState, known: Briefing, style: PlayStyle) -> list[WholeAttack]:
    """The best come first, since an advance may cut the next one's retreat."""
    contacts, open_, options = open_contacts(state), targets(state), {}
    for piece in armed(state):
        if hexes := (known.book.touches[state.hex[piece]] | bombards(state, piece)) & open_:
            options[piece] = known.ground.listed[hexes]
    if not options:
        return []
    prizes = bounties(state, known, style)
    for piece in options:
        if piece not in contacts and state.hex[piece] in prizes:
            options[piece] += (SITS_OUT,)
    judge = AttackJudge(state, known, style, prizes)
    allotments = Allotments(known, style, judge, state.hex, state.occupied[known.team], contacts)
    chosen = [one for group in groups_of(options) for one in allotments.best(group)[1]]
    return [WholeAttack(*one) for one in sorted(chosen, key=lambda one: -allotments.gain(*one))]
