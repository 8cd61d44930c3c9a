"""The decisions within an attack: cards, the column, losses, retreats and the advance."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.fights import planned_attacks
from generator.play.bots.classic.hands import worth_keeping
from generator.play.bots.classic.maneuvers import onward
from generator.play.bots.classic.places import bounties, goal_of
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.attacks import AimAt, Assault, Commit, Launch, within_reach
from generator.play.classic.cards import Pass, PlayCard
from generator.play.classic.losses import LoseStep, StepLoss, taking_part
from generator.play.classic.moving import Onward
from generator.play.classic.odds import odds_of
from generator.play.classic.recovery import supplied
from generator.play.classic.resolving import CardPlay, NextAttack, Roll, Rolling, cards_for, what_is_left
from generator.play.classic.results import Advance, Pursuit
from generator.play.classic.retreats import Displacement, Retreat, RetreatChoice
from generator.play.classic.rulebook import EventCard
from generator.play.classic.state import ClassicState
from generator.play.core.board import OFF_MAP, bits, members
from generator.play.core.decisions import Action, awaited
from generator.play.core.table import TableColumn


class Answers:
    """To the decision that one position waits for."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle) -> None:
        self._state, self._known, self._style = state, known, style
        self._stage = known.values.stage(state)

    @cached_property
    def _prizes(self) -> dict[int, float]:
        return bounties(self._state, self._known, self._style)

    @cached_property
    def _judge(self) -> AttackJudge:
        return AttackJudge(self._state, self._known, self._style, self._prizes)

    @cached_property
    def _lacked(self) -> list[int]:
        """The hexes of each prize that it has yet to take."""
        goals = (goal_of(self._state, prize, self._known.team) for prize in self._known.values.prizes)
        return [hexes for hexes, is_ours in goals if hexes and not is_ours]

    @cached_property
    def _still_to_attack(self) -> int:
        state = self._state
        if not state.book.rules.declared_first:
            return within_reach(state)
        return bits(hex_ for fight in state.declared for hex_ in fight.hexes) & state.blocked_for(self._known.team)

    def best(self) -> Action:
        decision = awaited(self._state)
        answer: Callable[[Any, Any], Action] = _BY_DECISION[decision.__class__]
        return answer(self, decision)

    def _onward(self, decision: Onward) -> Action:
        return onward(self._state, self._known, self._style, list(decision.offers(self._state)))

    def _assault(self, decision: Assault) -> Action:
        """Carries on with the attack that it would have planned on those hexes, as far as that is still open."""
        offers = list(decision.offers(self._state))
        wanted: list[Action] = []
        for attack in planned_attacks(self._state, self._known, self._style):
            if decision.hexes[0] in attack.hexes:
                wanted = [*map(AimAt, attack.hexes), *map(Commit, attack.by), Launch()]
        unplanned = [offer for offer in offers if isinstance(offer, Commit) and not self._state.contacts]
        return next(action for action in (*wanted, *unplanned, *offers) if action in offers)

    def _next_attack(self, decision: NextAttack) -> Action:
        return next(decision.offers(self._state))

    def _gain_at(self, column: TableColumn | None) -> float:
        """What the attack in hand is worth to this side, on that column."""
        state, known, fight = self._state, self._known, self._state.fight
        rank, prizes = known.book.table.columns.index(column) if column else -1, self._prizes
        if state.mover == known.side:
            posts = {piece: state.hex[piece] for piece in fight.attackers}
            return self._judge.gain_at(rank, fight.hexes, posts, state.occupied[known.team])
        cut = state.blocked_for(known.team) | state.zones_against(known.team)
        is_trapped = not known.book.touches[fight.hexes[0]] & ~cut
        forecast = known.combat.stack(state, fight.defenders, self._stage).forecasts[is_trapped][rank]
        return -forecast.net - forecast.emptied * prizes.get(fight.hexes[0], 0.1)

    def _card(self, decision: CardPlay) -> Action:
        """It keeps a card for an attack in which it does much, and asks less as the game runs out."""
        state, fight = self._state, self._state.fight
        usual = self._gain_at(odds_of(state, fight).column)
        is_attacking, best = state.mover == self._known.side, 0.0
        if self._style.looks_ahead:
            best = worth_keeping(state, is_attacking=is_attacking, is_for_a_prize=fight.hexes[0] in self._prizes)
        chosen: Action = Pass()
        for card in cards_for(state, decision.side):
            gain = self._gain_at(odds_of(state, fight._replace(cards=fight.cards | card.conditions)).column) - usual
            if gain > best and not (is_attacking and self._gain_in_a_later_attack(card) > gain):
                best, chosen = gain, PlayCard(card.id)
        return chosen

    def _gain_in_a_later_attack(self, card: EventCard) -> float:
        """The most that it would add to any that the side has yet to make in this phase."""
        state, known, style = self._state, self._known, self._style
        if not style.looks_ahead:
            return 0
        if known.book.rules.declared_first:
            left = filter(None, (what_is_left(state, fight) for fight in state.declared))
            later = [(fight.hexes, fight.attackers) for fight in left]
        else:
            later = [(attack.hexes, attack.by) for attack in planned_attacks(state, known, style)]
        played, gains = AttackJudge(state, known, style, self._prizes, card.conditions), [0.0]
        for hexes, by in later:
            attack = hexes, {piece: state.hex[piece] for piece in by}, state.occupied[known.team]
            gains.append(played.gain_as_it_is(*attack) - self._judge.gain_as_it_is(*attack))
        return max(gains)

    def _column(self, decision: Rolling) -> Action:
        columns = self._known.book.table.columns[: len(list(decision.offers(self._state)))]
        return Roll(max(reversed(columns), key=self._gain_at).name)

    def _loss(self, decision: StepLoss) -> Action:
        """The cheapest step; or, to match a loss, the first of the cheapest that would pay it."""
        state, owed = self._state, decision.owed(self._state) if decision.is_to_match else 0
        paid, costs = {}, {}
        # Near the end of a race one large loss looks worse than two that add up to more.
        stage = self._stage._replace(to_lose=self._known.values.outset.to_lose)
        for piece in taking_part(state, decision.is_attacker):
            steps = state.type[piece].steps[state.step[piece] :][:2]
            strengths = [step.attack if decision.is_attacker else step.defense for step in steps]
            paid[piece] = max(0.1, strengths[0] - sum(strengths[1:]))
            costs[piece] = self._known.values.step_of(state, piece, stage) + (0.05 if len(steps) == 1 else 0)
            costs[piece] += 0.25 * self._prizes.get(state.hex[piece], 0)

        def cost(piece: int) -> float:
            if paid[piece] >= owed:
                return costs[piece]
            rest = [costs[other] for other in costs if other != piece and paid[piece] + paid[other] >= owed]
            return costs[piece] + min(rest) if rest else 1.2 * costs[piece] * owed / paid[piece]

        return LoseStep(min(costs, key=cost))

    def _comfort(self, piece: int, hex_: int) -> float:
        """How well a unit of either side is placed there: near a prize, in cover, among friends and far from foes."""
        state, book, team = self._state, self._known.book, self._state.team[piece]
        distances, listed = book.board.distances[hex_], self._known.ground.listed
        prizes = (min(map(distances.__getitem__, listed[prize.hexes])) for prize in self._known.values.prizes)
        nearest = min(prizes, default=0)
        near = book.board.within(hex_, 2)
        company = 0.3 * (near & state.occupied[team]).bit_count() - 0.4 * (near & state.blocked_for(team)).bit_count()
        if self._style.looks_ahead and book.when_cut_off and not supplied(state, piece) >> hex_ & 1:
            company -= 2
        return self._known.ground.covers[state.type[piece], hex_] + company - nearest + 3 * (nearest == 0)

    def _retreat(self, decision: RetreatChoice) -> Action:
        """Its own go to the best hex, and those with the fewest ways go first. An enemy goes to the worst."""
        piece = min(decision.paths, key=lambda one: len(decision.paths[one]))
        sign = 1 if self._state.team[piece] == self._known.team else -1
        if sign > 0 and not decision.paths[piece]:
            piece = max(decision.paths, key=lambda one: len(decision.paths[one]))
        paths = decision.paths[piece]
        if len(paths) < 2:
            return Retreat(piece, paths[0][decision.gone + 1] if paths else OFF_MAP)
        return Retreat(piece, max(paths, key=lambda path: sign * self._comfort(piece, path[-1]))[decision.gone + 1])

    def _displace(self, decision: Displacement) -> Action:
        offers = list(decision.offers(self._state))
        sign = 1 if self._state.team[offers[0].piece] == self._known.team else -1
        return max(offers, key=lambda offer: sign * self._comfort(offer.piece, offer.hex))

    def _advance(self, decision: Pursuit) -> Action:
        offers = [offer for offer in decision.offers(self._state) if isinstance(offer, Advance)]
        gain, index = max((self._gain_by_advancing(offer), -index) for index, offer in enumerate(offers))
        return offers[-index] if gain > 0 else Pass()

    def _gain_by_advancing(self, advance: Advance) -> float:
        state, known, book, prizes = self._state, self._known, self._known.book, self._prizes
        piece, here, there = advance.piece, state.hex[advance.piece], advance.hex
        type_, enemies = state.type[piece], state.blocked_for(known.team)
        is_alone = len(state.at[here]) == 1
        gain = prizes.get(there, 0) * (0.3 if there in state.at else 1) - prizes.get(here, 0) * (1 if is_alone else 0.3)
        gain += (0.02 + 0.2 * prizes.get(there, 0)) * state.now[piece].defense / known.values.strength
        if self._lacked and known.aim:
            costs = min((type_.mobility.costs_to[goal] for goal in self._lacked), key=lambda costs: costs[here])
            gain += 0.12 * max(-1, min(3, (costs[here] - costs[there]) / book.board.point))
        if not self._style.looks_ahead:
            return gain + 0.1
        near, covers = known.ground.near, known.ground.covers
        gain += 0.12 * (covers[type_, there] - covers[type_, here])
        gain -= 0.08 * ((near[there] & enemies).bit_count() - (near[here] & enemies).bit_count())
        gain += self._gain_in_retreats_cut(piece, there)
        stays = [other for other in state.at[here] if other != piece]
        gain -= 0.4 * (len(stays) == 1 and state.type[stays[0]].bombards)
        return gain + 0.1 * (there in state.at) + self._style.pursuit

    def _gain_in_retreats_cut(self, piece: int, there: int) -> float:
        """An advance may close, or open, the last way out of an enemy that has yet to be attacked."""
        state, book, judge = self._state, self._known.book, self._judge
        here, before = state.hex[piece], state.occupied[self._known.team]
        after = (before if len(state.at[here]) > 1 else before & ~(1 << here)) | 1 << there
        hexes = members(self._still_to_attack & book.board.within(there, 3))
        return 0.4 * sum(judge.is_trapped(hex_, after) - judge.is_trapped(hex_, before) for hex_ in hexes)


_BY_DECISION: dict[type, Callable[[Answers, Any], Action]] = {
    Onward: Answers._onward,
    Assault: Answers._assault,
    NextAttack: Answers._next_attack,
    CardPlay: Answers._card,
    Rolling: Answers._column,
    StepLoss: Answers._loss,
    RetreatChoice: Answers._retreat,
    Displacement: Answers._displace,
    Pursuit: Answers._advance,
}
