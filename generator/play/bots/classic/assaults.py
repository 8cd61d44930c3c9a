"""Which attacks are worth moving up for, and where each unit must stand to make them."""

from typing import NamedTuple

from generator.play.bots.classic.knowledge import Briefing
from generator.play.bots.classic.positions import Positions
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.state import FIGHT, ClassicState
from generator.play.core.board import bits

# What is left of an attack's gain if it has to wait for the next turn.
_NEXT_TURN = 0.6
# What an enemy in contact costs if nobody can be found to keep it busy.
_UNCOVERED = 0.7
# Guns that are caught are soon lost.
_GUN_SHYNESS = 0.4


class Thrust(NamedTuple):
    """Attacks on the `hexes`, the first of which is the main one, with each unit at its post."""

    gain: float
    hexes: int
    posts: dict[int, int]


class Thrusts:
    """`reach` has the hexes in which each unit could end this phase. Those that are given a post leave it."""

    def __init__(
        self, state: ClassicState, known: Briefing, style: PlayStyle, positions: Positions, reach: dict[int, int]
    ):
        self._state, self._known, self._style, self._positions = state, known, style, positions
        self._book = book = known.book
        self._appraiser = AttackJudge(state, known, style, positions.bounties)
        self._reach = reach
        self._zones = state.zones_against(known.team)
        self._open = state.blocked_for(known.team)
        self._baselines: dict[int, tuple[float, int]] = {}
        self._batteries: dict[tuple[int, int], int] = {}
        self._costs: dict[tuple[int, int], float] = {}
        later = book.phases[state.pending[0][0].index :]
        is_now = any(phase.do == FIGHT and phase.side in (None, known.side) for phase in later)
        self._share = 1 if is_now else _NEXT_TURN * (state.turn < book.last_turn)
        self._is_compulsory = book.rules.compulsory and book.rules.has_zones
        # The hexes of the units that will not move again, and the enemies that they are bound to attack.
        self._fixed = self._duty = 0
        for piece, hexes in reach.items():
            if state.hex[piece] >= 0 and hexes == 1 << state.hex[piece]:
                self._fixed |= hexes
                self._duty |= book.zone[state.hex[piece]] & self._open if self._is_compulsory else 0
        self._known_plans: dict[int, Thrust | None] = {}
        self._hopes: list[tuple[float, int]] = []
        for hex_ in known.ground.listed[self._open] if self._share else ():
            if (hope := self._hope(hex_, self._volunteers(hex_))) > style.least_gain:
                self._hopes.append((hope, hex_))
        self._hopes.sort(reverse=True)

    def next(self) -> Thrust | None:
        """The best that is left. Its units must be moved before the one after is asked for."""
        plans, best = self._known_plans, None
        for hope, hex_ in self._hopes:
            if best and best.gain >= hope:
                break
            if self._open >> hex_ & 1:
                plan = plans[hex_] = plans[hex_] if hex_ in plans else self._plan(hex_)
                best = plan if plan and (best is None or plan.gain > best.gain) else best
        if best is None or best.gain <= self._style.least_gain:
            return None
        self._open &= ~best.hexes
        taken = 0
        for piece, post in best.posts.items():
            del self._reach[piece]
            taken |= 1 << post
        self._fixed |= taken
        self._duty &= self._open
        for hex_, plan in list(plans.items()):
            clashes = plan and any(piece in best.posts or taken >> post & 1 for piece, post in plan.posts.items())
            if clashes or self._is_compulsory:
                del plans[hex_]
        return best

    def _cost(self, piece: int, post: int) -> float:
        """What it gives up by standing there."""
        if (cost := self._costs.get((piece, post))) is None:
            hexes, positions = self._reach[piece], self._positions
            if hexes == 1 << post:
                return 0
            if piece not in self._baselines:
                self._baselines[piece] = positions.best(piece, hexes & ~self._state.full_for(piece), 3)
            (best, there), (field, pull, _, _) = self._baselines[piece], positions.orders[piece]
            detour = pull * (field[post] - field[there]) if there >= 0 else 0
            danger = best - positions.worth(piece, post) - detour if there >= 0 else 0
            wariness = self._style.wariness + _GUN_SHYNESS * self._state.type[piece].bombards
            cost = max(0, self._style.reluctance * detour + wariness * danger)
            self._costs[piece, post] = cost
        return cost

    def _volunteers(self, target: int) -> list[tuple[int, int]]:
        """Each unit that could join, with the hexes that it could do so from. Those who lose least come first."""
        state, book, found = self._state, self._book, []
        around = book.touches[target]
        for piece, hexes in self._reach.items():
            now, posts = state.now[piece], hexes & around
            if state.type[piece].bombards:
                posts = hexes & book.in_sight[target, now.printed.range] & ~(around | self._zones) or posts
            if posts and now.attack:
                is_free = hexes == 1 << max(0, state.hex[piece]) or not posts & around
                found.append((not is_free, -now.attack, piece, posts))
        return [(piece, posts) for _, _, piece, posts in sorted(found)]

    def _plan(self, target: int) -> Thrust | None:
        """Units are added one at a time, and the best number of them is kept."""
        volunteers = self._volunteers(target)
        hope = self._hope(target, volunteers)
        state, book, appraiser = self._state, self._book, self._appraiser
        stack, around, siege = appraiser.stacks[target], book.touches[target], self._known.ground.siege
        posts: dict[int, int] = {}
        best, least, cost, friends = None, self._style.least_gain, 0.0, self._fixed
        attack = conditions = attacked_from = 0
        before, duty = None, _UNCOVERED * (self._duty >> target & 1)
        for piece, hexes in volunteers:
            if hope - cost <= least:
                break
            if (post := self._post(piece, hexes, target, posts, friends)) < 0:
                continue
            posts[piece] = post
            friends |= 1 << post
            attack += state.now[piece].attack
            conditions |= state.now[piece].conditions
            attacked_from |= around & 1 << post
            defense, shift = stack.defense[siege[target, attacked_from][0]]
            rank = self._known.combat.rank[attack, defense, shift + book.shift_for[conditions]]
            odds = (rank, appraiser.is_trapped(target, friends))
            if odds == before or not (attacked_from or book.rules.bombards_alone):
                continue
            before = odds
            # Each test is dearer than the last.
            prospect = stack.prospects[odds[1]][rank]
            if (
                self._share * (prospect.loss + prospect.emptied * appraiser.gain_by_emptying[target]) + duty - cost
                <= least
            ):
                continue
            gain = self._share * appraiser.gain_at(rank, (target,), posts, friends)
            if gain + duty - cost <= least:
                continue
            cost = sum([self._cost(*pair) for pair in posts.items()])
            gain -= cost
            if gain + duty > least:
                plan = Thrust(gain, 1 << target, dict(posts))
                if self._is_compulsory:
                    plan = self._with_soak_offs(plan, friends)
                if plan.gain > least:
                    best, least = plan, plan.gain + 0.01
            if odds == (len(book.table.columns) - 1, True):
                break
        return best

    def _hope(self, target: int, volunteers: list[tuple[int, int]]) -> float:
        """The most that all of them together could gain, with no river, no way out and no loss."""
        if not volunteers:
            return 0
        now, stack = self._state.now, self._appraiser.stacks[target]
        attack = sum([now[piece].attack for piece, _ in volunteers])
        defense, shift = stack.defense[self._book.ground[target], ()]
        shift += max([self._book.shift_for[now[piece].conditions] for piece, _ in volunteers])
        prospect = stack.prospects[self._known.combat.has_retreats][self._known.combat.rank[attack, defense, shift]]
        emptied = max(prospect.emptied, stack.prospects[False][self._known.combat.rank[attack, defense, shift]].emptied)
        gain = (prospect.loss + prospect.net) / 2 + emptied * self._appraiser.gain_by_emptying[target]
        return self._share * gain + 2 * _UNCOVERED * (self._duty >> target & 1)

    def _post(self, piece: int, hexes: int, target: int, posts: dict[int, int], friends: int) -> int:
        """The best of these that has room: one that cuts retreats, is across no river and wakes no other enemy."""
        state, book, listed = self._state, self._book, self._known.ground.listed
        here = state.hex[piece]
        if here >= 0 and self._reach[piece] == 1 << here:
            return here
        best, chosen, taken = -1e18, -1, list(posts.values())
        around = book.touches[target]
        if not hexes & around:
            return self._battery(piece, hexes, taken)
        ways_out = self._appraiser.ways_out(target, friends) if self._style.looks_ahead else 0
        across = sum(book.across[target].values())
        if friends & around & ~across:
            across = 0
        field, pull, _, _ = self._positions.orders[piece]
        crowded, enemies = state.occupied[self._known.team] | friends, self._open
        for post in listed[hexes]:
            bit = 1 << post
            merit = -0.1 * (book.touches[post] & enemies).bit_count() - 0.5 * pull * field[post]
            if crowded & bit:
                staying = sum([other != piece and other not in posts for other in state.at.get(post, ())])
                if staying + taken.count(post) >= book.hex_room:
                    continue
                merit += 0.05
            if across & bit:
                merit -= 0.3
            if ways_out:
                left = (ways_out & ~(book.zone[post] | bit)).bit_count()
                merit += 0.06 * (ways_out.bit_count() - left) + (0 if left else 0.4)
            if self._is_compulsory:
                merit -= 0.4 * (book.zone[post] & enemies & ~(self._duty | 1 << target)).bit_count()
            if merit > best:
                best, chosen = merit, post
        return chosen

    def _battery(self, piece: int, hexes: int, taken: list[int]) -> int:
        """The best hex to bombard from."""
        hexes &= ~(self._state.full_for(piece) | bits(taken))
        if hexes and (piece, hexes) not in self._batteries:
            self._batteries[piece, hexes] = self._positions.best(piece, hexes, 8)[1]
        return self._batteries[piece, hexes] if hexes else -1

    def _with_soak_offs(self, plan: Thrust, friends: int) -> Thrust:
        """Every other enemy that its units touch must be attacked too, as cheaply as can be."""
        gain, hexes, posts = plan
        book, woken = self._book, 0
        gain += _UNCOVERED * bool(self._duty & hexes)
        for post in posts.values():
            woken |= book.zone[post] & self._open & ~hexes
        for other in self._known.ground.listed[woken]:
            options = []
            for piece, from_ in self._volunteers(other):
                if piece not in posts and (post := self._post(piece, from_, other, posts, friends)) >= 0:
                    cost = self._cost(piece, post) - self._appraiser.gain((other,), {piece: post}, friends)
                    cost += _UNCOVERED * (book.zone[post] & self._open & ~(woken | hexes | self._duty)).bit_count()
                    options.append((cost, piece, post))
            cost, piece, post = min(options, default=(_UNCOVERED + 0.3, 0, 0))
            if self._duty >> other & 1:
                gain -= 0 if options else cost
            elif options:
                gain, hexes, posts = gain - max(0, cost), hexes | 1 << other, posts | {piece: post}
            else:
                gain -= cost
        return Thrust(gain, hexes, posts)
