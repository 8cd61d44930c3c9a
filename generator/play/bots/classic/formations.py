"""Where all of a side's units end a move, judged as a whole by the attacks that they would then have to make."""

from collections import Counter
from collections.abc import Iterator

from generator.play.bots.classic.allotments import Allotments, Options, groups_of
from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.positions import Positions
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.state import ClassicState
from generator.play.core.board import bits
from generator.play.core.containers import Memo

# By unit, its hex.
Formation = dict[int, int]
# A change is dearer to judge in a large army, so fewer are tried: in a phase, at most this many divided by its units.
_EFFORT = 2000
# How much of a hex's worth counts beside the attacks.
_STANDING = 0.2
# A change must be this much better, and no danger that it avoids makes up for giving up more than so much.
_CLEARLY, _MOST_GIVEN_UP = 0.005, 0.3


class Drill:
    """It mends a `draft` one unit, or one exchange of places, at a time. `reach` has where each unit could go."""

    def __init__(
        self,
        state: ClassicState,
        known: Briefing,
        style: PlayStyle,
        positions: Positions,
        reach: dict[int, int],
        draft: Formation,
    ) -> None:
        self._state, self._known, self._style, self._positions = state, known, style, positions
        self._book, self._reach, self._draft = known.book, reach, draft
        self._judge = AttackJudge(state, known, style, positions.bounties)
        self._enemies = state.blocked_for(known.team)
        self._zones = state.zones_against(known.team)
        self._front = known.ground.around[self._enemies]
        self._free = [piece for piece, post in draft.items() if reach[piece] != 1 << post]
        self._gains: dict[tuple[object, ...], float] = {}
        self._worths: Memo[tuple[int, int], float] = Memo(lambda key: positions.worth(*key, is_safe=True))
        self._targets: Memo[tuple[int, int], tuple[int, ...]] = Memo(lambda key: self._targets_from(*key))

    def mended(self) -> Formation:
        best, gain, tried = self._draft, self._gain(self._draft), 0
        net = gain - self._danger(best)
        # It goes round the units, those at the front first, until none of them can do better.
        queue = sorted(self._free, key=lambda piece: not self._front >> best[piece] & 1)
        unchanged = 0
        while unchanged < len(queue) and tried * len(best) < _EFFORT:
            queue.append(piece := queue.pop(0))
            unchanged += 1
            for other in self._changes(best, piece):
                tried += 1
                if (its_gain := self._gain(other)) <= max(net, gain - _MOST_GIVEN_UP):
                    continue
                if (its_net := its_gain - self._danger(other)) > net + _CLEARLY and self._can_form(other):
                    best, gain, net, unchanged = other, its_gain, its_net, 1
        return best

    def _changes(self, formation: Formation, piece: int) -> Iterator[Formation]:
        """The unit goes next to an enemy, back to its hex in the draft, or out of contact."""
        listed, reach = self._known.ground.listed, self._reach
        for hex_ in listed[reach[piece] & (self._front | 1 << self._draft[piece]) & ~(1 << formation[piece])]:
            there = [other for other, post in formation.items() if post == hex_]
            if len(there) < self._book.hex_room:
                yield formation | {piece: hex_}
            for other in there:
                if other > piece and reach[other] >> formation[piece] & 1:
                    yield formation | {piece: hex_, other: formation[piece]}
        if away := reach[piece] & ~self._front & ~bits(formation.values()):
            yield formation | {piece: min(listed[away], key=self._positions.orders[piece].field.__getitem__)}

    def _can_form(self, formation: Formation) -> bool:
        """Units move one at a time, so two cannot each take the other's place in a full hex."""
        hexes = self._state.hex
        crowds = Counter(hexes[piece] for piece in formation)
        movers = [piece for piece, post in formation.items() if post != hexes[piece]]
        while able := [piece for piece in movers if crowds[formation[piece]] < self._book.hex_room]:
            movers.remove(piece := able[0])
            crowds[hexes[piece]] -= 1
            crowds[formation[piece]] += 1
        return not movers

    def _danger(self, formation: Formation) -> float:
        return self._positions.worst_dangers({piece: formation[piece] for piece in self._free})

    def _gain(self, formation: Formation) -> float:
        friends = bits(formation.values())
        options = {piece: hexes for piece, post in formation.items() if (hexes := self._targets[piece, post])}
        standing = sum([self._worths[piece, formation[piece]] for piece in self._free])
        return _STANDING * standing + sum([self._gain_of(group, formation, friends) for group in groups_of(options)])

    def _gain_of(self, group: Options, formation: Formation, friends: int) -> float:
        near = 0
        for hexes in group.values():
            for hex_ in hexes:
                near |= self._known.ground.near[hex_]
        key = (friends & near, *[(piece, formation[piece]) for piece in group])
        if key not in self._gains:
            duties = {piece: self._book.zone[formation[piece]] & self._enemies for piece in group}
            contacts = {piece: hexes for piece, hexes in duties.items() if hexes}
            allotments = Allotments(self._known, self._style, self._judge, formation, friends & near, contacts)
            self._gains[key] = allotments.best(group)[0]
        return self._gains[key]

    def _targets_from(self, piece: int, post: int) -> tuple[int, ...]:
        hexes, now = self._book.touches[post], self._state.now[piece]
        if self._state.type[piece].bombards and not self._zones >> post & 1:
            hexes |= self._book.in_sight[post, now.printed.range]
        return self._known.ground.listed[hexes & self._enemies] if now.attack else ()
