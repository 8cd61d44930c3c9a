"""A state -> how one side sees the enemy this turn: where each is going, how soon, and what its parts are worth."""

from generator.play.bots.ogre.errands import BY_FIRE, Errand, Errands, start_toward
from generator.play.bots.ogre.interception import Onset
from generator.play.bots.ogre.ranges import FoeKey
from generator.play.bots.ogre.values import Values, is_enough_loot
from generator.play.core.board import OFF_MAP, bits, members
from generator.play.ogre.state import OgreState

# As the turns that an enemy needs to meet its goal: time is no concern.
FAR_OFF = 12.0
_FEW = 8


class Foe:
    """`course` is where it is expected after each of its next moves. `box` is the worth of a box of its track.

    Foes with the same `key` are the same to shoot at, and as dangerous.
    """

    __slots__ = (
        "advance", "attack", "box", "course", "distances", "hex", "key", "means_to_fire", "move",
        "next_distances", "piece", "reach", "turns",
    )  # fmt: skip

    def __init__(self, state: OgreState, piece: int, values: Values, errands: Errands, errand: Errand | None) -> None:
        board, type_, left = state.book.board, state.type[piece], state.left[piece]
        self.piece = piece
        self.hex = state.hex[piece]
        self.move = move = 0 if state.disabled[piece] > 1 else type_.moves[state.boxes[piece]]
        longest = values.longest[type_, left]
        self.reach = move + longest
        self.attack = values.firepower[type_, left]
        self.course: tuple[int, ...] = (state.hex[piece],)
        self.turns = FAR_OFF
        self.advance: Onset | None = None
        self.means_to_fire = errand is not None and errand.kind in BY_FIRE
        if errand and move:
            self.course = errands.course(state, piece, errand.hexes, move * board.point)
            start, range_ = start_toward(state, piece, errand.hexes), longest if self.means_to_fire else 0
            self.advance = Onset(type_.mobility, start, move * board.point, errand.hexes, range_)
            to_go = type_.mobility.costs_to[errand.hexes][start] / board.point - range_
            self.turns = min(FAR_OFF, max(1.0, to_go / move))
        elif state.hex[piece] == OFF_MAP:
            self.course = (start_toward(state, piece, board.everywhere),)
        self.next_distances = board.distances[self.course[0]]
        self.distances = self.next_distances if state.hex[piece] == OFF_MAP else board.distances[state.hex[piece]]
        self.box = self._box(state, values) if type_.is_big else 0.0
        worth = 0.0 if type_.is_big else values.of(state, piece)
        squads, has_track = state.squads[piece], state.boxes[piece] > 0
        self.key = FoeKey(type_, left, move, squads, state.disabled[piece], self.box, worth, has_track)

    def _box(self, state: OgreState, values: Values) -> float:
        """It is rounded, so that few tables are needed."""
        weights, piece = values.weights, self.piece
        if state.type[piece].id not in values.hunted:
            return 0.6 * weights.box
        firepower = _firepower(state, values)
        if values.is_a_duel:
            if weights.looks_ahead and is_enough_loot(state, state.team[piece], once_fetched=False):
                # To stop it now would only hand it the victory that its loot waits for.
                return 0
            if state.turn == state.book.turns and values.lasting - {values.team}:
                # Nothing else that it could shoot at matters now.
                return weights.goal
            if state.boxes[piece] < firepower / 2 or values.lasting - {values.team}:
                return weights.duel_box_in_haste
            # A side that need only last does better to shoot off the guns.
            return weights.duel_box_at_leisure if values.lasting else weights.duel_box
        share_in_a_turn = firepower / 3 / (state.boxes[piece] or 1)
        haste = weights.box_when_close / self.turns + weights.box_when_few * min(4, share_in_a_turn)
        return round(4 * weights.box * (0.7 + haste)) / 4


def worth_of_delay(state: OgreState, values: Values, foe: Foe, line: int) -> float:
    """Without its longest guns a foe must come closer to its goal, and be fired on meanwhile. This is for one gun."""
    piece = foe.piece
    if foe.turns >= FAR_OFF or not foe.means_to_fire:
        return 0
    without = tuple(0 if index == line else left for index, left in enumerate(state.left[piece]))
    turns = (foe.reach - foe.move - values.longest[state.type[piece], without]) / foe.move
    if not turns:
        return 0
    boxes = _firepower(state, values) * values.track_hits[state.type[piece]]
    return values.weights.delay * turns * boxes * foe.box / state.left[piece][line] / foe.turns


def _firepower(state: OgreState, values: Values) -> int:
    return sum([values.attacks[state.type[own]] * state.squads[own] for own in state.forces[state.mover]])


class Outlook:
    """`foes` are on the map, in these `hexes`, and `coming` have yet to enter. `errands` are its own pieces'."""

    def __init__(self, state: OgreState, values: Values, errands: Errands, *, within: int | None = None) -> None:
        """To fire, it need see only the foes `within` some hexes, and has no use for errands."""
        team = values.team
        self.errands = errands.assign(state, team) if within is None else {}
        self.foes: list[Foe] = []
        self.coming: list[Foe] = []
        self.turns = FAR_OFF
        self.hexes = self._longest_reach = 0
        self._at: dict[int, list[Foe]] = {}
        self._board = state.book.board
        for force in state.forces:
            if not force or state.team[force[0]] == team:
                continue
            theirs: dict[int, Errand] = {}
            # Only an enemy that threatens something of this team's is worth heading off.
            if values.weights.looks_ahead and (values.warded or not self.errands):
                theirs = errands.assign(state, state.team[force[0]])
            for piece in force:
                if state.carrier[piece] or (
                    within is not None and (state.hex[piece] == OFF_MAP or not within >> state.hex[piece] & 1)
                ):
                    continue
                if not state.type[piece].blocks and not state.may(piece, "being_attacked"):
                    continue
                foe = Foe(state, piece, values, errands, theirs.get(piece))
                if state.hex[piece] == OFF_MAP:
                    self.coming.append(foe)
                else:
                    self.foes.append(foe)
                    self._at.setdefault(state.hex[piece], []).append(foe)
                    self.hexes |= 1 << state.hex[piece]
        self.big_hexes = bits([foe.hex for foe in self.foes if foe.key.type.is_big])
        if self.foes:
            self.turns = min([foe.turns for foe in self.foes])
            self._longest_reach = max([foe.reach for foe in self.foes])
        if last := state.book.turns:
            self.turns = min(self.turns, last - state.turn + 1)

    def forget(self, piece: int, hex_: int) -> None:
        self.foes = [foe for foe in self.foes if foe.piece != piece]
        self._at[hex_] = [foe for foe in self._at.get(hex_, ()) if foe.piece != piece]

    def foes_within(self, here: int, distance: int) -> list[Foe]:
        """From off the map, all."""
        if here < 0:
            return self.foes
        if len(self.foes) <= _FEW:
            return [foe for foe in self.foes if foe.distances[here] <= distance]
        return [foe for hex_ in members(self._board.within(here, distance) & self.hexes) for foe in self._at[hex_]]

    def foes_near(self, here: int, move: int, range_: int, most: int) -> list[Foe]:
        """Those that a unit could fire on, or be fired on by, after its move; in a crowd, only the nearest."""
        if here < 0:
            return self.foes[:most]
        foes = self.foes_within(here, move + max(self._longest_reach, range_))
        foes = [foe for foe in foes if foe.distances[here] <= move + max(foe.reach, range_)]
        return foes if len(foes) <= most else sorted(foes, key=lambda foe: foe.distances[here] - foe.reach)[:most]

    def threat_to(self, state: OgreState, piece: int) -> int:
        """The Attack that could be brought to bear on it next turn."""
        return sum(attack_of(state, foe.piece) for foe in self.foes if foe.distances[state.hex[piece]] <= foe.reach)


def attack_of(state: OgreState, piece: int) -> int:
    """All that it could fire in a turn."""
    total = 0
    for way in state.type[piece].ways:
        if way.routine is None:
            total += way.attack * state.left[piece][way.line]
    return total
