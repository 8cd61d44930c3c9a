"""What the enemy could bring against each hex in its next turn."""

from generator.play.bots.classic.combat import Terrain
from generator.play.bots.classic.ground import Ground
from generator.play.classic.state import ClassicState

# The Attack that can bear on a hex, its terrain against that, and whether it could be surrounded.
Threat = tuple[int, Terrain, bool]


class Threats(dict[int, Threat | None]):
    """By hex. The side's own units stand in the way in the hexes that are `held`."""

    def __init__(self, state: ClassicState, ground: Ground, team: int, held: int) -> None:
        self._book = book = state.book
        self._ground = ground
        self._close: list[tuple[int, int]] = []
        self._afar: list[tuple[int, int]] = []
        self._anywhere = 0
        zones = book.zone_of[held] if book.rules.has_zones else 0
        for side, force in enumerate(state.forces):
            turn = state.turn + (side < state.mover or not state.turn)
            if book.teams[side] != team and force and turn <= book.last_turn:
                self._add(state, force, turn, held, zones)
        self._close.sort(reverse=True)

    def _add(self, state: ClassicState, force: tuple[int, ...], turn: int, blocked: int, zones: int) -> None:
        book, side = self._book, state.side[force[0]]
        weather = book.weather[turn] & book.open_to[side]
        for piece in force:
            type_, here, now = state.type[piece], state.hex[piece], state.now[piece]
            if weather != book.weather[state.turn] & book.open_to[side]:
                conditions = (now.conditions & ~book.weather[state.turn] | weather) & type_.can_have
                now = book.figures[type_, state.step[piece], conditions]
            paths = self._ground.approach[side, type_]
            if here >= 0:
                reach = paths.whole(here, now.ticks, now.most, blocked, zones).hexes if paths else 1 << here
            elif paths and not state.turn and state.start[piece]:
                reach = paths.part(state.start[piece] & type_.mobility.open, now.ticks, now.most, 0, 0).hexes
            elif paths and state.due[piece] <= turn and (starts := state.entry[piece] & type_.mobility.open):
                reach = paths.part(starts, now.ticks - book.board.point, now.most - 1, blocked, zones).hexes
            else:
                continue
            if type_.bombards and here >= 0 and not zones >> here & 1:
                march = min(now.ticks // book.board.point, now.most) * 3 // 4 if paths else 0
                self._afar.append((now.attack, book.board.within(here, now.printed.range + march)))
            elif now.attack:
                self._close.append((now.attack, reach))
                self._anywhere |= reach

    def __missing__(self, hex_: int) -> Threat | None:
        posts, threat = self._book.touches[hex_] & self._anywhere, None
        if posts:
            attacks = [attack for attack, reach in self._close if reach & posts]
            total = sum(attacks[: posts.bit_count() * self._book.hex_room])
            for attack, reach in self._afar:
                if reach >> hex_ & 1:
                    total += attack
            terrain, is_cornered = self._ground.siege[hex_, posts]
            threat = (total, terrain, is_cornered and len(attacks) > 1)
        self[hex_] = threat
        return threat
