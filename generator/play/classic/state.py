"""A classic game in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.play.classic.paths import Path
from generator.play.classic.rulebook import ClassicRulebook, ClassicType, Figures
from generator.play.core.board import OFF_MAP, bits
from generator.play.core.containers import Counts
from generator.play.core.rulebook import Json, Muster
from generator.play.core.state import ASIDE, Loss, State, by_piece, empty

START, CARDS, MOVE, FIGHT, REPLACE, RALLY = "start", "cards", "move", "fight", "replace", "rally"
Pieces = tuple[int, ...]


class Fight(NamedTuple):
    """One attack, from when it is named. It `is_compelled` if it has a unit or a hex with an open contact.

    `cards` are the conditions played for it. The rest is known once it is rolled: the strength that the attackers and
    the defenders have `lost`, and who has `moved` by a retreat, a displacement or an advance.
    """

    hexes: tuple[int, ...]
    close: Pieces
    bombarding: Pieces
    is_compelled: bool = False
    defenders: Pieces = ()
    cards: int = 0
    result: str | None = None
    lost: tuple[int, int] = (0, 0)
    moved: Pieces = ()

    @property
    def attackers(self) -> Pieces:
        return self.close + self.bombarding


NO_FIGHT = Fight((), (), ())


@dataclass(slots=True, eq=False, repr=False)
class ClassicState(State):
    """`has_moved` says that a piece has done its one thing in this phase, whether that is a move or not."""

    book: ClassicRulebook
    type: list[ClassicType] = by_piece(None)  # type: ignore[assignment]
    # Which of its steps it is on, from 0, and its figures there under its conditions.
    step: list[int] = by_piece(0)
    now: list[Figures] = by_piece(None)
    is_cut_off: list[bool] = by_piece(False)
    # It has moved, arrived or attacked in this turn of its side.
    is_tired: list[bool] = by_piece(False)

    # Pieces that are eliminated or in the pool.
    fallen: Pieces = ()
    # For each team, the hexes in which it has no room. For each side, the stakes that it controls.
    full: list[int] = empty(list)
    controls: list[int] = empty(list)
    # By side and stat. For each side, the conditions that its losses have caused.
    stats_lost: Counts[tuple[int, str]] = empty(Counts)
    suffers: list[int] = empty(list)
    # Cards by id, and the conditions that the turn and the cards in play cause.
    hand: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    prevailing: int = 0
    replacements: int = 0
    # The way that a unit has come, while its move is not finished. It still stands where it began.
    trail: Path = ()

    # In a fight phase: the hexes named, the pieces attacked and displaced, and each open contact's unit and enemy.
    named: int = 0
    attacked: Pieces = ()
    displaced: Pieces = ()
    contacts: tuple[tuple[int, int], ...] = ()
    declared: tuple[Fight, ...] = ()
    fight: Fight = NO_FIGHT

    def __post_init__(self) -> None:
        State.__post_init__(self)
        self.full = self.occupied.copy()
        self.controls = [one.controls & self.book.stakes for one in self.book.logistics]
        self.suffers = [0] * len(self.book.sides)
        self.hand = tuple(self.book.cards)

    def muster(self, of: str, side: int, squads: int) -> int:
        piece = self.add(of, side)
        self.set_step(piece, min(of in self.book.logistics[side].reduced, len(self.type[piece].steps) - 1))
        return piece

    def enlist(self, piece: int, muster: Muster) -> Json:
        if muster.is_in_pool:
            self._take_off(piece)
        return {"steps": 0 if muster.is_in_pool else self.steps_left(piece), "pool": muster.is_in_pool}

    def put(self, piece: int, hex_: int) -> None:
        """Enemies never share a hex and all units fill the same room, so this is simpler than the core's."""
        team, bit = self.team[piece], 1 << hex_
        self.hex[piece] = hex_
        stack = self.at[hex_] = (*self.at.get(hex_, ()), piece)
        self.occupied[team] |= bit
        if len(stack) >= self.book.hex_room:
            self.full[team] |= bit
        if bit & self.book.stakes:
            self.take_control(piece, bit)

    def lift(self, piece: int) -> None:
        hex_, team = self.hex[piece], self.team[piece]
        if hex_ < 0:
            return
        stack = self.at[hex_]
        if len(stack) <= self.book.hex_room:
            self.full[team] &= ~(1 << hex_)
        if len(stack) == 1:
            self.occupied[team] ^= 1 << hex_
            del self.at[hex_]
        else:
            self.at[hex_] = tuple([other for other in stack if other != piece])

    def follow(self, piece: int, path: Sequence[int], event: str = "move", **details: bool) -> None:
        State.follow(self, piece, path, event, **details)
        if self.book.stakes:
            self.take_control(piece, bits(path))

    def take_control(self, piece: int, hexes: int) -> None:
        self.controls = [held & ~hexes for held in self.controls]
        self.controls[self.side[piece]] |= hexes & self.book.stakes

    def controlled_by(self, team: int | None) -> int:
        """With no team, by anyone."""
        return sum(held for held, own in zip(self.controls, self.book.teams, strict=True) if team in (None, own))

    def full_for(self, piece: int) -> int:
        full, here = self.full[self.team[piece]], self.hex[piece]
        return full if here < 0 else full & ~(1 << here)

    def blocked_for(self, team: int) -> int:
        return sum(self.occupied) - self.occupied[team]

    def zones_against(self, team: int) -> int:
        """The hexes in its enemies' zones of control."""
        book = self.book
        if book.all_have_zones:
            return book.zone_of[sum(self.occupied) - self.occupied[team]]
        return book.zone_of[bits(self.hex[piece] for piece in self.enemies_of(team) if self.type[piece].has_zone)]

    def is_mobile(self, piece: int) -> bool:
        return self.now[piece].ticks > 0

    def ticks_left(self, piece: int) -> int:
        return 0 if self.why_stuck(piece) else self.now[piece].ticks

    def why_idle(self, piece: int) -> str | None:
        """Why it can take no part in this phase, whatever that is for."""
        if not self.alive[piece] or self.side[piece] != self.mover:
            return self.why_not_own(piece)
        rule = self.book.phases[self.pending[0][0].index]
        if rule.who is not None and self.type[piece].id not in rule.who:
            return f"the unit has no part in the {rule.name} phase"
        return None

    def why_stuck(self, piece: int) -> str | None:
        if reason := self.why_idle(piece) or State.why_stuck(self, piece):
            return reason
        now, here = self.now[piece], self.hex[piece]
        if not now.ticks or not now.most:
            return "a condition stops the unit from moving" if now.ticks else "the unit has no Move"
        if here == OFF_MAP:
            is_along = self.book.phases[self.pending[0][0].index].along
            return "no unit enters the map in a phase that keeps to a route" if is_along else None
        if self.book.rules.leave == "never" and self.zones_against(self.team[piece]) >> here & 1:
            return "the unit is in an enemy zone of control, which it may not leave"
        return None

    def conditions_of(self, side: int) -> int:
        """Those that its units have, but for supply and for whom each is."""
        return (self.prevailing | self.suffers[side]) & self.book.open_to[side]

    def set_step(self, piece: int, step: int) -> None:
        """Call it too when the piece's conditions change."""
        type_, side = self.type[piece], self.side[piece]
        conditions = self.conditions_of(side)
        if self.is_cut_off[piece]:
            conditions |= self.book.when_cut_off & self.book.open_to[side]
        self.step[piece] = step
        self.now[piece] = self.book.figures[type_, step, conditions & type_.can_have]

    def refigure(self) -> None:
        """After the turn, a card or losses may have changed the conditions."""
        self.prevailing = self.book.weather[self.turn]
        for card in self.in_play:
            self.prevailing |= self.book.cards[card].conditions
        for force in self.forces:
            for piece in force:
                self.set_step(piece, self.step[piece])

    def steps_left(self, piece: int) -> int:
        return len(self.type[piece].steps) - self.step[piece]

    def tell(self, event: str, piece: int, **details: object) -> None:
        if self.log is not None:
            self.record(event, piece=self.name[piece], of=self.type[piece].id, **details)

    def eliminate(self, piece: int, by: int) -> None:
        """`by` is the side that has the credit."""
        self.tell("destroy", piece, hex=self.book.board.names[self.hex[piece]])
        self.losses.append(Loss(self.type[piece].id, self.side[piece], 1, self.book.teams[by], by))
        self._take_off(piece)

    def _take_off(self, piece: int) -> None:
        self.remove(piece)
        self.hex[piece] = ASIDE
        self.fallen += (piece,)
