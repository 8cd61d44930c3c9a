"""Which attacks may be named: who can join one, and what compulsory attacks ask."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.play.classic.odds import odds_of
from generator.play.classic.state import ClassicState, Fight, Pieces
from generator.play.core.board import bits, members

# By unit, the hexes with which it has an open contact.
Contacts = dict[int, int]


def why_unarmed(state: ClassicState, piece: int) -> str | None:
    """Why it can join no attack now."""
    if reason := state.why_idle(piece):
        return reason
    if state.hex[piece] < 0:
        return "the unit is not on the map"
    if state.has_moved[piece]:
        return "the unit has been named in an attack already"
    return None if state.now[piece].printed.attack else "the unit has no Attack"


def armed(state: ClassicState) -> list[int]:
    return [piece for piece in state.forces[state.mover] if not why_unarmed(state, piece)]


def bombards(state: ClassicState, piece: int) -> int:
    """The hexes that it could bombard from where it is."""
    here = state.hex[piece]
    if not state.type[piece].bombards or state.zones_against(state.team[piece]) >> here & 1:
        return 0
    return state.book.in_sight[here, state.now[piece].printed.range] & ~state.book.touches[here]


def targets(state: ClassicState) -> int:
    """The hexes that have yet to be attacked, and that hold an enemy which has too."""
    hexes = state.blocked_for(state.book.teams[state.mover]) & ~state.named
    for piece in state.attacked:
        if (hex_ := state.hex[piece]) >= 0 and all(other in state.attacked for other in state.at[hex_]):
            hexes &= ~(1 << hex_)
    return hexes


def _why_no_target(state: ClassicState, hexes: Sequence[int]) -> str | None:
    if len(hexes) > 1 and not state.book.rules.many_hexes:
        return "an attack is on one hex only"
    if len(set(hexes)) < len(hexes):
        return "that hex is a target of this attack already"
    for hex_ in members(bits(hexes) & ~targets(state)):
        if not state.blocked_for(state.book.teams[state.mover]) >> hex_ & 1:
            return "no enemy is in that hex"
        return "that hex, or all in it, has been attacked in this phase"
    return None


def _why_cannot_join(state: ClassicState, piece: int, hexes: int) -> str | None:
    if reason := why_unarmed(state, piece):
        return reason
    touched = state.book.touches[state.hex[piece]] & hexes
    if touched:
        return None if touched == hexes else "the unit does not touch every hex of the target"
    if bombards(state, piece) & hexes:
        return None
    if not state.type[piece].bombards:
        return "the unit does not touch the target"
    if state.zones_against(state.team[piece]) >> state.hex[piece] & 1:
        return "a unit in an enemy zone of control may not bombard"
    if state.book.board.within(state.hex[piece], state.now[piece].printed.range) & hexes:
        return "terrain blocks its line to the target"
    return "the target is out of its range"


def fight_of(state: ClassicState, hexes: tuple[int, ...], by: Sequence[int]) -> Fight:
    touches, target = state.book.touches, bits(hexes)
    close = tuple([piece for piece in by if touches[state.hex[piece]] & target])
    is_compelled = any(unit in by or state.hex[enemy] in hexes for unit, enemy in state.contacts)
    return Fight(hexes, close, tuple([piece for piece in by if piece not in close]), is_compelled)


def why_no_attack(state: ClassicState, hexes: tuple[int, ...], by: Pieces) -> str | None:
    return _why_no_start(state, hexes, by) or _why_not_whole(state, hexes, by)


def _why_no_start(state: ClassicState, hexes: tuple[int, ...], by: Pieces) -> str | None:
    """Faults that no further hex or unit could mend."""
    if reason := _why_no_target(state, hexes):
        return reason
    if len(set(by)) < len(by):
        return "the unit is in this attack already"
    target = bits(hexes)
    return next(filter(None, (_why_cannot_join(state, piece, target) for piece in by)), None)


def _why_not_whole(state: ClassicState, hexes: tuple[int, ...], by: Pieces) -> str | None:
    if not by:
        return "no unit can attack that" if len(hexes) == 1 else "no unit touches all of those hexes"
    fight = fight_of(state, hexes, by)
    if not fight.close and (len(hexes) > 1 or not state.book.rules.bombards_alone):
        return "the attack needs a unit that touches the target"
    if state.contacts and (reason := _why_duty_forbids(state, bits(hexes), by)):
        return reason
    if state.book.table.below == "forbidden" and odds_of(state, fight).column is None:
        return "the attack would be under the first column"
    return None


def find_contacts(state: ClassicState) -> tuple[tuple[int, int], ...]:
    zone, enemies = state.book.zone, state.blocked_for(state.book.teams[state.mover])
    near = ((unit, hex_) for unit in armed(state) for hex_ in members(zone[state.hex[unit]] & enemies))
    return tuple((unit, enemy) for unit, hex_ in near for enemy in state.at[hex_] if state.type[enemy].has_zone)


def open_contacts(state: ClassicState) -> Contacts:
    contacts: Contacts = {}
    for unit, enemy in state.contacts:
        contacts[unit] = contacts.get(unit, 0) | 1 << state.hex[enemy]
    return contacts


def _why_duty_forbids(state: ClassicState, target: int, by: Pieces) -> str | None:
    before = open_contacts(state)
    after = {unit: hexes & ~target for unit, hexes in before.items() if unit not in by}
    for unit, hexes in after.items():
        if not hexes:
            return f"{state.name[unit]} must attack, and this would leave it nothing to attack"
    own = _in_contact(before) & target
    if _covered(state, after) + own.bit_count() < _covered(state, before):
        return "an enemy in contact would be left with no unit to attack it"
    return None


def _in_contact(contacts: Contacts) -> int:
    found = 0
    for hexes in contacts.values():
        found |= hexes
    return found


def _covered(state: ClassicState, contacts: Contacts) -> int:
    """How many of the hexes can be attacked. One to a unit, that is a largest matching."""
    if state.book.rules.many_hexes:
        return _in_contact(contacts).bit_count()
    taken_by: dict[int, int] = {}

    def match(unit: int, tried: set[int]) -> bool:
        for hex_ in members(contacts[unit]):
            if hex_ not in tried:
                tried.add(hex_)
                if hex_ not in taken_by or match(taken_by[hex_], tried):
                    taken_by[hex_] = unit
                    return True
        return False

    return sum(match(unit, set()) for unit in contacts)


def why_a_dead_end(state: ClassicState, hexes: tuple[int, ...], by: Pieces) -> str | None:
    """Why no legal attack begins like this. More hexes can follow only while it has no units."""
    if reason := _why_no_start(state, hexes, by):
        return reason
    reason = _why_never_whole(state, hexes, by)
    if reason and not by and any(not _why_never_whole(state, wider, ()) for wider in _wider(state, hexes)):
        return None
    return reason


def _wider(state: ClassicState, hexes: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    target, open_ = bits(hexes), targets(state)
    touched = {state.book.touches[state.hex[piece]] & open_ for piece in armed(state)}
    for around in touched if state.book.rules.many_hexes else ():
        others = list(members(around & ~target)) if around & target == target else []
        yield from (hexes + more for size in range(len(others)) for more in combinations(others, size + 1))


def _why_never_whole(state: ClassicState, hexes: tuple[int, ...], by: Pieces) -> str | None:
    """Duty is best met by the fewest units, and the first column by the most. So only those are tried."""
    target, contacts = bits(hexes), open_contacts(state)
    spare = [piece for piece in armed(state) if piece not in by and not _why_cannot_join(state, piece, target)]
    least = by + tuple(piece for piece in spare if piece in contacts and not contacts[piece] & ~target)
    spare = [piece for piece in spare if piece not in least]
    free = tuple(piece for piece in spare if piece not in contacts)
    unhindered = tuple(piece for piece in free if state.book.shift_for[state.now[piece].conditions] >= 0)
    afar = tuple(piece for piece in free if not state.book.touches[state.hex[piece]] & target)
    reason = None
    for more in ((), unhindered, afar, free, *((piece,) for piece in spare)):
        if not (found := _why_not_whole(state, hexes, least + more)):
            return None
        reason = found if more or reason is None else reason
    return reason
