"""A rulebook -> what a bot works out about it once, and keeps from game to game."""

from copy import copy
from typing import Self

from generator.play.bots.lanes import Lanes
from generator.play.bots.ogre.errands import Errands
from generator.play.bots.ogre.ground import Ground, Stance
from generator.play.bots.ogre.gunnery import Gunnery
from generator.play.bots.ogre.ranges import RangeTables
from generator.play.bots.ogre.specials import Appraiser
from generator.play.bots.ogre.values import Values
from generator.play.bots.ogre.weights import Weights
from generator.play.bots.plans import Plan
from generator.play.core.board import bits, members
from generator.play.core.rulebook import Contingent, UnitType
from generator.play.ogre.rulebook import OgreRulebook, OgreType
from generator.play.ogre.state import OgreState

# The distances from the enemy's goal at which a defense may stand, as shares of the enemy's whole way.
_LEASHES = (0.6, 0.35, 0.1)
DIRECT = "direct"


class Knowledge:
    """`ranges` has the Range of each type's longest gun.

    A side that must get somewhere has `lanes`. One whose enemy must has `enemy_lanes`, and `leashes`, which are
    distances from that goal. One that `escorts` keeps its small units round its big one. In a raid, `raiders`
    is the team that makes it.
    """

    def __init__(self, book: OgreRulebook, side: int, weights: Weights) -> None:
        self.plan: Plan = {}
        self.values = Values(book, book.teams[side], weights)
        self.appraiser = Appraiser(self.values, self.plan)
        self.errands = Errands(book)
        self.ground = Ground(self.values, RangeTables(self.values, self.appraiser))
        self.gunnery = Gunnery(self.values, self.appraiser)
        self.ranges = {
            type_: max((way.range for way in self.appraiser.ways[type_]), default=0) for type_ in book.types.values()
        }
        self.stances: dict[object, dict[tuple[OgreType, bool], Stance]] = {}
        start, goal = _start_of(book.forces[side]), self.errands.far_goal(book.teams[side], book.forces[side])
        self.lanes = Lanes(book, start, goal) if start and goal else None
        # One unit alone does best to keep both flanks open.
        self.usual_route = (
            "middle" if len(book.forces[side].counters) == 1 and not book.forces[side].purchases else DIRECT
        )
        self.leashes: list[int] = []
        self.enemy_lanes: Lanes | None = None
        if weights.looks_ahead and not self.lanes:
            self._expect_an_attack(book, side)
        self.raiders = self._raiders(book) if weights.looks_ahead else None
        self.leash = 0
        self.salvages = False
        own = [book.types[id_] for id_ in book.forces[side].unit_ids]
        has_a_champion = any(type_.id in self.values.warded for type_ in own) and self.values.is_a_duel
        self.escorts = weights.looks_ahead and has_a_champion and any(not type_.is_big for type_ in own)
        self.walks = not weights.looks_ahead

    def _expect_an_attack(self, book: OgreRulebook, side: int) -> None:
        for force, team in zip(book.forces, book.teams, strict=True):
            if team != book.teams[side] and _start_of(force) and (goal := self.errands.far_goal(team, force)):
                distances = book.board.distances[next(members(goal))]
                way = min(distances[hex_] for hex_ in members(_start_of(force)))
                self.leashes = list(dict.fromkeys(max(1, round(way * share)) for share in _LEASHES))
                self.enemy_lanes = Lanes(book, _start_of(force), goal)
                return

    def _raiders(self, book: OgreRulebook) -> int | None:
        """Of two teams, the only one that has somewhere to go, if it has several units and no points are counted."""
        forces = list(zip(book.forces, book.teams, strict=True))
        goers = {team for force, team in forces if self.errands.far_goal(team, force)}
        size = sum(len(force.counters) + 2 * len(force.purchases) for force, team in forces if team in goers)
        return goers.pop() if len(goers) == 1 and len(set(book.teams)) == 2 and size > 1 and not book.awards else None

    def worth(self, type_: UnitType) -> float:
        return self.values.units[self.values.book.types[type_.id]]

    def escorted(self, state: OgreState) -> int:
        """The hexes of the big units that the rest keep with, as a set."""
        giants = (state.hex[one] for one in state.forces[state.mover] if state.type[one].is_big)
        return bits(hex_ for hex_ in giants if hex_ >= 0) if self.escorts else 0

    def following(self, plan: Plan, weights: Weights) -> Self:
        """It shares every table with this one, since no plan changes the weights that those are made from."""
        known = copy(self)
        known.plan, known.values, known.stances = plan, copy(self.values), {}
        known.values.weights = weights
        known.salvages = plan.get("loot") == "salvage"
        known.escorts = known.salvages or (self.escorts and plan.get("escort") != "out")
        known.walks = self.walks or known.salvages or plan.get("rides") == "walk"
        known.raiders = None if plan.get("teamwork") == "none" else self.raiders
        if "leash" in plan:
            known.leash = int(plan["leash"])
        known.appraiser = Appraiser(known.values, plan)
        known.gunnery = self.gunnery.judging_by(known.values, known.appraiser)
        return known


def _start_of(force: Contingent) -> int:
    """Every hex in which its first units may start or come on."""
    hexes = force.start if force.purchases else 0
    for counter in force.counters:
        if not counter.due:
            hexes |= counter.start | counter.entry if counter.at is None else 1 << counter.at
    return hexes
