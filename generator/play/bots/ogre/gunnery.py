"""The fire of one side in one phase. It goes for what pays most for its Attack, and makes sure of a prize."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from generator.play.bots.ogre.outlook import Foe, Outlook, worth_of_delay
from generator.play.bots.ogre.pools import Pool, PoolKey, pools_of, surest
from generator.play.bots.ogre.scoring import goading_shot, is_for_thieves, is_spared
from generator.play.bots.ogre.specials import Appraiser
from generator.play.bots.ogre.values import Values, gains_up_close, markers_spent_by
from generator.play.core.board import members
from generator.play.core.containers import Memo
from generator.play.ogre import firing
from generator.play.ogre.harm import defense_of, group_of, parts_of, why_safe
from generator.play.ogre.rulebook import TRACK, WHOLE, Way
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Attack

# Guns that are meant for one kind of target have nothing else to do.
_RESTRICTED_PRICE = 0.001
# What a box is worth to a beast that fires at it only for the die, which may set it off.
_FOR_THE_ROLL = 0.05
# With another target that pays this well beside the best, small attacks waste nothing.
_CLOSE = 0.8
# Lines of guns. More would hardly find a better pool, and a crowd would take far longer.
_MOST_IN_A_POOL = 10


class ReadyGun(NamedTuple):
    """`price` is what firing it counts for. A one-shot is kept for a gain of at least `reserve`."""

    piece: int
    way: Way
    price: float
    reserve: float


class Prospect:
    """One thing to shoot at, with the guns that bear on it. Its worth is scaled by a `factor`.

    `rate` is what its `attack` gains for each point of price. That is the first of the `pools` of the `pooled` guns.
    """

    __slots__ = ("attack", "factor", "foe", "guns", "part", "pooled", "pools", "rate")

    def __init__(self, foe: Foe, part: int, guns: list[ReadyGun]) -> None:
        self.foe = foe
        self.part = part
        self.guns = guns
        self.factor = 1.0
        self.rate = inf
        self.attack: Attack | None = None
        self.pooled: list[tuple[ReadyGun, int]] = []
        self.pools: list[Pool] = []

    def attack_with(self, pool: Pool) -> Attack:
        pairs = zip(self.pooled, pool.counts, strict=True)
        shots = tuple([(gun.piece, gun.way.id, count) for (gun, _), count in pairs if count])
        return Attack(self.foe.piece, self.part, shots)

    def surest_attack(self, rate_elsewhere: float) -> Attack:
        """A one-shot that is being kept is not spent on making sure."""
        assert self.attack is not None
        if len(self.pools) < 2 or rate_elsewhere > _CLOSE * self.rate:
            return self.attack
        usual, kept = self.pools[0], [index for index, (gun, _) in enumerate(self.pooled) if gun.reserve]
        pools = [pool for pool in self.pools if all(pool.counts[index] <= usual.counts[index] for index in kept)]
        budget = sum([gun.price * count for gun, count in self.pooled])
        return self.attack_with(surest(pools, budget, rate_elsewhere / self.rate * usual.share / usual.price))


class Gunnery:
    def __init__(self, values: Values, appraiser: Appraiser) -> None:
        self._values = values
        self._appraiser = appraiser
        self._pools: Memo[PoolKey, list[Pool]] = Memo(partial(pools_of, values), 20_000)

    def judging_by(self, values: Values, appraiser: Appraiser) -> "Gunnery":
        """It shares the pools that this one has worked out."""
        gunnery = copy(self)
        gunnery._values, gunnery._appraiser = values, appraiser
        return gunnery

    def attacks(
        self, state: OgreState, outlook: Outlook, factor: Callable[[int, int, int], float] | None
    ) -> Iterator[Attack]:
        """A prospect only gets worse as other attacks use up its guns, so only the best need be worked out afresh.

        `factor` scales the worth of a piece's part, on which so many guns bear.
        """
        prospects, made = self._prospects(state, self._guns(state, outlook), outlook), 0
        if factor:
            for prospect in prospects:
                prospect.factor = factor(prospect.foe.piece, prospect.part, len(prospect.guns))
        # The best rate first, with how many attacks had been made when it was worked out.
        queue = [(-inf, index, -1) for index in range(len(prospects))]
        while queue:
            _, index, made_then = heappop(queue)
            prospect = prospects[index]
            if made_then < made:
                prospect.attack = None
                self._plan(state, prospect)
                if prospect.attack:
                    heappush(queue, (-prospect.rate, index, made))
                continue
            attack = prospect.surest_attack(-queue[0][0] if queue else 0)
            if not any(":" in weapon for _, weapon, _ in attack.salvos) or not attack.refusal(state):
                yield attack
                made += 1
            else:
                prospect.guns = [gun for gun in prospect.guns if gun.way.routine is None]
            heappush(queue, (-inf, index, -1))

    def attack_on(self, state: OgreState, outlook: Outlook, target: int, part: int) -> Attack | None:
        """The best that it can make on this target, if any is worth making."""
        for prospect in self._prospects(state, self._guns(state, outlook), outlook):
            if prospect.foe.piece in group_of(state, target) and prospect.part == part:
                self._plan(state, prospect)
                return prospect.attack
        return None

    def _prospects(self, state: OgreState, guns: list[ReadyGun], outlook: Outlook) -> list[Prospect]:
        prospects, seen, in_range = [], set(), dict[int, list[ReadyGun]]()
        for gun in guns:
            for hex_ in members(state.book.board.within(state.hex[gun.piece], gun.way.range) & outlook.hexes):
                in_range.setdefault(hex_, []).append(gun)
        for foe in outlook.foes:
            type_, hex_ = foe.key.type, state.hex[foe.piece]
            bearing = [gun for gun in in_range.get(hex_, ()) if type_.id in gun.way.targets]
            if not bearing or (type_.has_squads and hex_ in seen):
                continue
            if type_.has_squads:
                seen.add(hex_)
            prospects += [Prospect(foe, part, bearing) for part in parts_of(state, foe.piece)]
        return prospects

    def _guns(self, state: OgreState, outlook: Outlook) -> list[ReadyGun]:
        guns = []
        for piece in state.forces[state.mover]:
            type_, here = state.type[piece], state.hex[piece]
            longest = self._values.longest[type_, state.left[piece]]
            if (
                here < 0
                or not state.book.board.within(here, longest) & outlook.hexes
                or firing.why_silent(state, piece)
            ):
                continue
            for way in self._appraiser.ways[type_]:
                line, reserve = type_.lines[way.line], 0.0
                if (line.one_shot and "endless_missiles" not in type_.allowed) or line.store is not None:
                    reserve = self._reserve(state, piece, way, outlook)
                # Of like guns, those with the fewest targets are used first, and then those with the shorter reach.
                in_range = state.book.board.within(here, way.range) & outlook.hexes
                choices = min(3, in_range.bit_count() + 2 * bool(in_range & outlook.big_hexes))
                price = _RESTRICTED_PRICE if line.is_restricted else way.attack + choices / 25 + way.range / 200
                if state.ready[piece][way.line]:
                    guns.append(ReadyGun(piece, way, price, reserve))
        return guns

    def _reserve(self, state: OgreState, piece: int, way: Way, outlook: Outlook) -> float:
        """A one-shot is kept for a better target, unless there will be none or it may be shot off first."""
        weights = self._values.weights
        if outlook.turns <= 1:
            return 0
        if self._appraiser.plan.get("one-shots") == "close":
            return inf if gains_up_close(state.type[piece], way) else 0
        is_safe = outlook.threat_to(state, piece) < 2 * (state.type[piece].lines[way.line].defense or 1)
        hoarding = weights.hoarding if is_safe else weights.hoarding_under_fire
        if self._values.is_a_duel or not state.type[piece].is_big:
            hoarding = min(hoarding, weights.hoarding_in_a_brawl)
        return hoarding * way.attack * min(1, 2 / max(1, state.left[piece][way.line]))

    def _usable(self, state: OgreState, prospect: Prospect) -> list[tuple[ReadyGun, int]]:
        """For each line of guns, the best way that it can still fire on this target, and how many times."""
        target, part, last = prospect.foe.piece, prospect.part, None
        usable: list[tuple[ReadyGun, int]] = []
        for gun in prospect.guns:
            if len(usable) == _MOST_IN_A_POOL:
                break
            piece, way = gun.piece, gun.way
            count = state.ready[piece][way.line]
            if not count or not state.alive[piece] or (last and last.piece == piece and last.way.line == way.line):
                continue
            # Only a rule can have moved or stopped a gun since the phase began.
            if state.type[piece].is_big or state.type[piece].routines or way.routine:
                count = firing.shots_left(state, piece, way)
                if not count or firing.why_silent(state, piece) or firing.why_no_aim(state, piece, way, target, part):
                    continue
                if state.type[piece].lines[way.line].is_restricted:
                    count = _fair_share(state, gun, target, count)
                elif gun.reserve and state.type[piece].is_big and self._values.hunts_a_building:
                    spare = state.left[piece][way.line] - 1
                    if spare and state.type[piece].lines[way.line].store is None:
                        count = min(count, spare)
                    elif not spare:
                        gun = gun._replace(reserve=self._values.weights.hoarding_the_last * way.attack)
                elif gun.reserve and self._values.is_a_duel and state.type[target].id not in self._values.hunted:
                    gun = gun._replace(reserve=self._values.weights.hoarding_for_its_quarry * way.attack)
            elif state.disabled[piece]:
                continue
            usable.append((gun, count))
            last = gun
        return usable

    def _plan(self, state: OgreState, prospect: Prospect) -> None:
        target, part = prospect.foe.piece, prospect.part
        usable = self._usable(state, prospect) if state.alive[target] else []
        if not usable or why_safe(state, target, part):
            return
        if part == TRACK:
            self._plan_on_track(state, prospect, usable)
        else:
            self._plan_pool(state, prospect, usable)

    def _plan_on_track(self, state: OgreState, prospect: Prospect, usable: list[tuple[ReadyGun, int]]) -> None:
        target, bonus = prospect.foe.piece, self._appraiser.box_bonus
        hit, box = self._values.track_hits[state.type[target]], prospect.foe.box * self._values.weights.at_tracks
        box *= prospect.factor
        if self._values.plays_for_score and is_for_thieves(state, self._appraiser, prospect.foe):
            box = 0
        best, prospect.rate = None, 0
        for (piece, way, price, reserve), count in usable:
            rolling = _FOR_THE_ROLL if state.type[piece] in self._values.beasts else 0
            gain = hit * min(way.attack, state.boxes[target]) * (box + bonus[state.type[piece]] + rolling)
            if gain / price > prospect.rate and gain >= reserve and way.pooled_worth is None:
                best, prospect.rate = (piece, way.id, count if state.type[piece].has_squads else 1), gain / price
        prospect.attack = Attack(target, TRACK, (best,)) if best else None

    def _stakes(self, state: OgreState, prospect: Prospect) -> tuple[float, float]:
        """What an X on it is worth, and the share of that which a D is."""
        values, target, type_ = self._values, prospect.foe.piece, prospect.foe.key.type
        if prospect.part != WHOLE and values.plays_for_score and is_spared(state, target):
            return 0, 0
        if prospect.part != WHOLE:
            return values.guns[type_][prospect.part] + worth_of_delay(state, values, prospect.foe, prospect.part), 0
        if type_.has_squads:
            group = group_of(state, target)
            return sum([self._worth(state, one) for one in group]), 1 / sum([state.squads[one] for one in group])
        if state.disabled[target]:
            return self._worth(state, target) * (1 - values.weights.disabling / 2), 1
        return self._worth(state, target), values.d_share[type_]

    def _worth(self, state: OgreState, piece: int) -> float:
        worth = self._values.of(state, piece)
        spends_loot = any(markers_spent_by(state.type[piece]))
        return worth * self._values.weights.at_workers if spends_loot else worth

    def _plan_pool(self, state: OgreState, prospect: Prospect, usable: list[tuple[ReadyGun, int]]) -> None:
        values, target, part = self._values, prospect.foe.piece, prospect.part
        worth, d_share = self._stakes(state, prospect)
        worth *= prospect.factor
        defense, modifier = defense_of(state, target, part), state.type[target].die_modifier
        figures, kept = [], []
        for gun, count in usable:
            way = gun.way
            if gun.reserve:
                x, d = values.chances[way.attack, defense, modifier]
                if worth * (x + d * d_share) < gun.reserve:
                    continue
            # A gun that is rated Attack 0 is counted on only against infantry, and alone.
            if way.pooled_worth is None or (state.type[target].has_squads and len(usable) == 1):
                figures.append((way.attack, gun.price, count if way.pooled_worth is None else 1))
                kept.append((gun, count))
        prospect.pooled, prospect.pools = kept, self._pools[tuple(figures), defense, modifier, d_share]
        if prospect.pools and worth > 0:
            pool = prospect.pools[0]
            prospect.rate, prospect.attack = worth * pool.share / pool.price, prospect.attack_with(pool)
            if values.beasts and (goading := goading_shot(state, values, prospect.attack)):
                prospect.attack, prospect.pools = goading, []


def _fair_share(state: OgreState, gun: ReadyGun, target: int, count: int) -> int:
    """Restricted guns get one attack on each hex, so they are shared out by Defense among those left to attack."""
    piece, way, team = gun.piece, gun.way, state.team[gun.piece]
    total = 0
    for hex_ in members(state.book.board.within(state.hex[piece], way.range) & state.blocked_for(team)):
        others = (one for one in state.at[hex_] if state.team[one] != team and state.type[one].id in way.targets)
        if (piece, hex_) not in state.swept and (other := next(others, None)):
            total += defense_of(state, other, WHOLE)
    defense = defense_of(state, target, WHOLE)
    return min(count, max(defense, round(count * defense / total))) if total and defense else count
