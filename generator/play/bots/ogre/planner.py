"""The bot that weighs its actions. Its weights make it `basic` or `strong`."""

from collections.abc import Iterator, Sequence
from copy import copy
from math import inf
from random import Random

from generator.play.bots.ogre.deployment import Deployment
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.maneuvers import Maneuvers
from generator.play.bots.ogre.outlook import Outlook, attack_of
from generator.play.bots.ogre.plans import questions_for, weights_for
from generator.play.bots.ogre.priorities import Priorities
from generator.play.bots.ogre.raids import raid_in
from generator.play.bots.ogre.scoring import score_for_dying, waits_for_an_audience
from generator.play.bots.ogre.values import is_enough_loot, markers_spent_by
from generator.play.bots.ogre.weights import Weights
from generator.play.bots.plans import Plan, Questions
from generator.play.core.decisions import Action, awaited
from generator.play.core.state import SETUP
from generator.play.core.turns import End
from generator.play.ogre import firing
from generator.play.ogre.answers import usual_answer
from generator.play.ogre.harm import defense_of
from generator.play.ogre.loot import Drop, PickUp, purse
from generator.play.ogre.rule_moves import ExtraMove, Stampede
from generator.play.ogre.rulebook import TRACK, WHOLE, OgreRulebook
from generator.play.ogre.state import FIRE, MOVE, OgreState
from generator.play.ogre.uses import Use
from generator.play.ogre.volleys import Add, Attack, Volley


class Planner:
    def __init__(self, book: OgreRulebook, side: int, weights: Weights) -> None:
        self._usual = Knowledge(book, side, weights)
        self._questions = questions_for(self._usual, side) if weights.looks_ahead else {}
        self._take_up(self._usual)

    def _take_up(self, known: Knowledge) -> None:
        self._known = known
        self._values = known.values
        self._appraiser = known.appraiser
        self._gunnery = known.gunnery

    def questions(self) -> Questions:
        return self._questions

    def following(self, plan: Plan) -> "Planner":
        planner = copy(self)
        planner._take_up(self._usual.following(plan, weights_for(self._usual.values.weights, plan)))
        return planner

    def play_phase(self, state: OgreState, whim: Random) -> Iterator[Action]:
        if state.phase == SETUP:
            yield from Deployment(state, self._known, whim).actions()
        elif state.phase == FIRE:
            yield from self._fire(state)
        else:
            yield from self._put_down(state) if self._values.plays_for_score and state.phase == MOVE else ()
            yield from self._pick_up(state) if state.loot else ()
            yield from Maneuvers(state, self._known, whim).all_moves()
        if state.loot and state.phase != SETUP:
            yield from self._pick_up(state)
        yield End()

    def decide(self, state: OgreState, whim: Random) -> Action:
        decision = awaited(state)
        if isinstance(decision, ExtraMove):
            return Maneuvers(state, self._known, whim).extra_move(decision)
        if isinstance(decision, Stampede):
            return max(decision.offers(state), key=lambda charge: self._wish_to_hit(state, charge.target))
        if isinstance(decision, Volley):
            return self._go_on_with(state, decision)
        return usual_answer(state, decision)

    def _wish_to_hit(self, state: OgreState, piece: int) -> float:
        """For the score, any kill will do, so the weakest is best."""
        if self._values.plays_for_score:
            if state.type[piece].is_big:
                return -inf
            return score_for_dying(state, piece) - defense_of(state, piece, WHOLE) - self._values.of(state, piece) / 100
        worth = self._values.of(state, piece)
        return -worth if state.team[piece] == self._values.team else worth

    def _go_on_with(self, state: OgreState, volley: Volley) -> Action:
        """Only advice comes here, since a bot makes a whole attack at once."""
        outlook = Outlook(state, self._values, self._known.errands, within=state.book.board.everywhere)
        attack = self._gunnery.attack_on(state, outlook, volley.target, volley.part)
        missing = (Add(*salvo) for salvo in (attack.salvos if attack else ()) if salvo not in volley.salvos)
        return next((action for action in missing if not volley.refusal(state, action)), next(volley.offers(state)))

    def _fire(self, state: OgreState) -> Iterator[Action]:
        """A unit with something better to do than fire waits for what the others' fire may bring it."""
        force = state.forces[state.mover]
        workers = [piece for piece in force if "instead_of_firing" in state.type[piece].routines]
        yield from self._work(state, workers)
        if not (targets := self._hexes_in_range(state)):
            return
        # A big unit has to know who could shoot off the one-shots that it keeps.
        within = state.book.board.everywhere if _has_one_shots(state, force) else targets
        outlook = Outlook(state, self._values, self._known.errands, within=within)
        if self._values.collected:
            yield from self._salvage(state, outlook)
        raid = raid_in(state, self._known)
        for attack in self._gunnery.attacks(state, outlook, Priorities(state, raid).factor if raid else None):
            yield attack
            if state.loot and workers:
                yield from self._work(state, workers)

    def _hexes_in_range(self, state: OgreState) -> int:
        """Those with an enemy in them."""
        enemies, covered, board, ranges = 0, 0, state.book.board, self._known.ranges
        for team, hexes in enumerate(state.occupied):
            if team != self._values.team:
                enemies |= hexes
        for piece in state.forces[state.mover]:
            if state.hex[piece] >= 0:
                covered |= board.within(state.hex[piece], ranges[state.type[piece]])
        return enemies & covered

    def _work(self, state: OgreState, workers: list[int]) -> Iterator[Action]:
        for piece in workers:
            if state.fired[piece] or not state.alive[piece] or state.hex[piece] < 0:
                continue
            actions = state.type[piece].routines["instead_of_firing"]
            markers = {routine.spend for routine in actions}
            if None not in markers and not any(purse(state, piece, marker) for marker in markers):
                continue
            if self._values.plays_for_score and waits_for_an_audience(state, self._known.appraiser, piece):
                continue
            options = [(self._appraiser.worth_of_use(state, use), use) for use in Use.offers(state, piece)]
            if options and (best := max(options, key=lambda option: option[0]))[0] > self._shot_given_up(state, piece):
                yield best[1]

    def _shot_given_up(self, state: OgreState, piece: int) -> float:
        """About what its ordinary fire would gain. Against a big unit, three points of Attack take a box."""
        in_range = state.book.board.within(state.hex[piece], self._known.ranges[state.type[piece]])
        attack, best = attack_of(state, piece), 0.0
        for foe in state.enemies_of(self._values.team):
            if not in_range >> state.hex[foe] & 1:
                continue
            if state.type[foe].is_big:
                best = max(best, attack / 3)
            else:
                share = self._values.harm_share(attack, defense_of(state, foe, WHOLE), state.type[foe])
                best = max(best, share * self._values.of(state, foe))
        return best

    def _salvage(self, state: OgreState, outlook: Outlook) -> Iterator[Action]:
        """Where a rule lets it strip a friend for loot, it does so to one that is as good as lost, or by its plan."""
        force = list(state.forces[state.mover])
        for victim in (piece for piece in force if state.type[piece].is_big):
            boxes_a_turn = outlook.threat_to(state, victim) * self._values.track_hits[state.type[victim]]
            is_doomed = boxes_a_turn * (outlook.turns - 1) >= state.boxes[victim]
            for piece in (piece for piece in force if self._appraiser.salvaging[state.type[piece]]):
                # With loot enough, the friend's loss no longer matters, and may be all that a victory waits for.
                is_rich = is_enough_loot(state, self._values.team, once_fetched=False)
                has_boxes = state.boxes[victim] >= attack_of(state, piece) - 1
                if not is_rich and not (has_boxes and (is_doomed or self._known.salvages)):
                    continue
                for way in self._appraiser.salvaging[state.type[piece]]:
                    attack = Attack(victim, TRACK, ((piece, way.id, firing.shots_left(state, piece, way)),))
                    if not attack.refusal(state):
                        yield attack
                        yield from self._pick_up(state)

    def _put_down(self, state: OgreState) -> Iterator[Action]:
        """Thieves hold loot through the enemy's turn, so as to die rich, but it would slow them in their own."""
        for piece in state.forces[state.mover]:
            for loot in state.carried[piece] if self._appraiser.box_bonus[state.type[piece]] > 0 else ():
                if loot.id not in self._values.collected and not Drop(piece, *loot).refusal(state):
                    yield Drop(piece, *loot)

    def _pick_up(self, state: OgreState) -> Iterator[Action]:
        """Loot is carried if that counts toward a goal, or by a unit that will spend it."""
        for hex_ in [hex_ for hex_ in state.loot if hex_ in state.at]:
            for piece in list(state.at[hex_]):
                spent = markers_spent_by(state.type[piece])
                is_a_thief = self._appraiser.box_bonus[state.type[piece]] > 0
                is_for_show = self._values.plays_for_score and (state.phase == FIRE or not is_a_thief)
                for loot in sorted(state.loot.get(hex_, ()), key=lambda loot: -loot.worth):
                    is_wanted = loot.id in self._values.collected or loot.id in spent or is_for_show
                    if is_wanted and not PickUp(piece, *loot).refusal(state):
                        yield PickUp(piece, *loot)


def _has_one_shots(state: OgreState, force: Sequence[int]) -> bool:
    for piece in (piece for piece in force if state.type[piece].is_big):
        if any(line.one_shot and left for line, left in zip(state.type[piece].lines, state.left[piece], strict=True)):
            return True
    return False
