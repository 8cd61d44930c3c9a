"""A state -> how one side sees the enemy this turn: where each is going, how soon, and what its parts are worth."""

from generator.game.bots.errands import BY_FIRE, Errand, Errands, cost_to, start_toward
from generator.game.bots.ranges import FoeKey
from generator.game.bots.values import Values
from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import Piece, State

# As the turns that an enemy needs to meet its goal: time is no concern.
FAR_OFF = 12.0


class Foe:
    """`course` is where it is expected after each of its next moves. `box` is the worth of a box of its track.

    Foes with the same `key` are the same to shoot at, and as dangerous.
    """

    __slots__ = (
        "box", "course", "distances", "key", "means_to_fire", "move", "next_distances", "piece", "reach", "turns",
    )  # fmt: skip

    def __init__(self, state: State, piece: Piece, values: Values, errands: Errands, errand: Errand | None) -> None:
        board, type_, left = state.book.board, piece.type, tuple(piece.left)
        self.piece = piece
        self.move = move = 0 if piece.disabled > 1 else type_.moves[piece.boxes]
        longest = values.longest[type_, left]
        self.reach = move + longest
        self.course: tuple[int, ...] = (piece.hex,)
        self.turns = FAR_OFF
        self.means_to_fire = errand is not None and errand.kind in BY_FIRE
        if errand and move:
            self.course = errands.course(piece, errand.hexes, move * board.point)
            to_go = cost_to(piece, errand.hexes) / board.point - (longest if self.means_to_fire else 0)
            self.turns = min(FAR_OFF, max(1.0, to_go / move))
        elif piece.hex == OFF_MAP:
            self.course = (start_toward(piece, board.everywhere),)
        self.next_distances = board.distances[self.course[0]]
        self.distances = self.next_distances if piece.hex == OFF_MAP else board.distances[piece.hex]
        self.box = self._box(state, values) if type_.is_big else 0.0
        worth = 0.0 if type_.is_big else values.of(piece)
        self.key = FoeKey(type_, left, move, piece.squads, piece.disabled, self.box, worth, piece.boxes > 0)

    def _box(self, state: State, values: Values) -> float:
        """It is rounded, so that few tables are needed."""
        weights, piece = values.weights, self.piece
        if piece.type.id not in values.hunted:
            return 0.6 * weights.box
        firepower = _firepower(state, values)
        if values.is_a_duel:
            return weights.duel_box * (2 if piece.boxes < firepower / 2 else 1)
        haste = weights.box_when_close / self.turns + weights.box_when_few * min(4, firepower / 3 / (piece.boxes or 1))
        return round(4 * weights.box * (0.7 + haste)) / 4


def worth_of_delay(state: State, values: Values, foe: Foe, line: int) -> float:
    """Without its longest guns a foe must come closer to its goal, and be fired on meanwhile. This is for one gun."""
    piece = foe.piece
    if foe.turns >= FAR_OFF or not foe.means_to_fire:
        return 0
    without = tuple(0 if index == line else left for index, left in enumerate(piece.left))
    turns = (foe.reach - foe.move - values.longest[piece.type, without]) / foe.move
    if not turns:
        return 0
    boxes = _firepower(state, values) * values.track_hits[piece.type]
    return values.weights.delay * turns * boxes * foe.box / piece.left[line] / foe.turns


def _firepower(state: State, values: Values) -> int:
    return sum([values.attacks[own.type] * own.squads for own in state.forces[state.side]])


class Outlook:
    """`foes` are on the map, and `coming` have yet to enter. `errands` are the places that its own pieces must go."""

    def __init__(self, state: State, values: Values, errands: Errands, *, within: int | None = None) -> None:
        """To fire, it need see only the foes `within` some hexes, and has no use for errands."""
        team = values.team
        self.errands = errands.assign(state, team) if within is None else {}
        self.foes: list[Foe] = []
        self.coming: list[Foe] = []
        self.turns = FAR_OFF
        for force in state.forces:
            if not force or force[0].team == team:
                continue
            theirs: dict[Piece, Errand] = {}
            # Only an enemy that threatens something of this team's is worth heading off.
            if values.weights.looks_ahead and (values.warded or not self.errands):
                theirs = errands.assign(state, force[0].team)
            for piece in force:
                if piece.carrier or (within is not None and (piece.hex == OFF_MAP or not within >> piece.hex & 1)):
                    continue
                if not piece.type.is_armed and not state.may(piece, "being_attacked"):
                    continue
                foe = Foe(state, piece, values, errands, theirs.get(piece))
                if piece.hex == OFF_MAP:
                    self.coming.append(foe)
                else:
                    self.foes.append(foe)
                    self.turns = min(self.turns, foe.turns)
        if last := state.book.battle.turns:
            self.turns = min(self.turns, last - state.turn + 1)

    def threat_to(self, piece: Piece) -> int:
        """The Attack that could be brought to bear on it next turn."""
        return sum(attack_of(foe.piece) for foe in self.foes if foe.distances[piece.hex] <= foe.reach)


def attack_of(piece: Piece) -> int:
    """All that it could fire in a turn."""
    total = 0
    for way in piece.type.ways:
        if way.routine is None:
            total += way.attack * piece.left[way.line]
    return total
