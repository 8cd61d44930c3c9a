"""The start of a game: the forces as written, what they buy, and where they stand."""

from collections import Counter
from fractions import Fraction

from generator.game.battle import weight_of
from generator.game.engine.actions import Buy, ChooseEntry, Place, require
from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import SETUP, Dice, Piece, Rulebook, State
from generator.game.ruleset import strength_of
from generator.game.selectors import matches_any
from generator.pack.model import Force


def new_game(book: Rulebook, *, logged: bool = False) -> State:
    """Sides set up in the reverse of the order in which they move."""
    state = State(book, logged=logged)
    for side in reversed(range(len(book.sides))):
        state.side = side
        _field_force(state, force_of(state, side))
    state.side = len(book.sides) - 1
    return state


def force_of(state: State, side: int) -> Force:
    return state.book.battle.forces[state.book.sides[side]]


def _field_force(state: State, force: Force) -> None:
    book, loose = state.book, Counter(force.units)
    for id_, spots in force.at.items():
        for spot in sorted(spots, key=lambda spot: spot.hex):
            number = min(spot.number, loose[id_])
            loose[id_] -= number
            for piece in _field(state, id_, number):
                _set_up(state, piece, book.board.index[spot.hex])
    for id_, zone in force.within.items():
        for piece in _field(state, id_, min(1, loose[id_])):
            loose[id_] -= 1
            piece.start = book.zones[zone]
            state.set_up_first.append(piece)
    for id_, number in loose.items():
        _field_loose(state, force, id_, number)
    for arrival in sorted(force.arrives, key=lambda one: (one.turn, sorted(one.enters), str(one.units))):
        for id_, number in arrival.units.items():
            for piece in _field(state, id_, number, arrival.turn):
                piece.entry = _zones(book, arrival.enters)
    if force.entry_chosen_by and len(force.enters) > 1:
        state.unchosen_entries.append(state.side)


def _zones(book: Rulebook, ids: tuple[str, ...]) -> int:
    hexes = 0
    for id_ in ids:
        hexes |= book.zones[id_]
    return hexes


def _field_loose(state: State, force: Force, id_: str, number: int) -> None:
    """A force that names no zone at all may start anywhere."""
    for piece in _field(state, id_, number):
        piece.entry = _zones(state.book, force.enters)
        piece.start = _zones(state.book, force.setup) if force.setup or force.enters else state.book.board.everywhere


def _field(state: State, id_: str, number: int, due: int = 0) -> list[Piece]:
    """Single squads come in counters as large as a hex holds."""
    if not number:
        return []
    type_, most = state.book.types[id_], state.book.combat.squads_per_hex
    sizes = [strength_of(type_.unit)] * number
    if type_.has_squads and sizes[0] == 1:
        sizes = [min(most, number - done) for done in range(0, number, most)]
    pieces = [state.add(type_, state.side, squads) for squads in sizes]
    for piece in pieces:
        piece.due = due
        state.record("field", piece=piece.name, of=id_, squads=piece.squads, due=due)
        if type_.is_big:
            _start_damaged(state, piece)
    return pieces


def _start_damaged(state: State, piece: Piece) -> None:
    lost = force_of(state, piece.side).lost
    piece.boxes = max(0, piece.boxes - lost.get(f"{piece.type.id}.track", 0))
    for index, line in enumerate(piece.type.lines):
        if gone := min(line.count, lost.get(f"{piece.type.id}.{line.id}", 0)):
            piece.left[index] -= gone
            state.guns_lost[piece, index] = gone
    for store in piece.stock:
        piece.stock[store] = max(0, piece.stock[store] - lost.get(f"{piece.type.id}.{store}", 0))


def affordable(state: State) -> list[Buy]:
    if state.phase != SETUP:
        return []
    buys, types = [], state.book.types
    for index, purchase in enumerate(force_of(state, state.side).buy):
        prices = {id_: types[id_].unit.points or 0 for id_ in sorted(purchase.from_) if id_ in types}
        have = {id_: state.bought[state.side, index, id_] for id_ in prices}
        left = purchase.points - sum(prices[id_] * number for id_, number in have.items())
        for id_, price in prices.items():
            if 0 < price <= left and have[id_] != purchase.most.get(id_):
                buys.append(Buy(index, id_))
    return buys


def buy(state: State, action: Buy, dice: Dice) -> None:
    require(action in affordable(state), action)
    state.bought[state.side, action.purchase, action.unit] += 1
    state.record("buy", of=action.unit, purchase=action.purchase)
    _field_loose(state, force_of(state, state.side), action.unit, 1)


def placements(state: State, piece: Piece) -> int:
    """Where it may set up now. A unit that has a zone of its own goes first."""
    if state.phase != SETUP or piece.side != state.side or piece.hex != OFF_MAP or piece.carrier or not piece.alive:
        return 0
    if piece not in state.set_up_first and any(placements(state, first) for first in state.set_up_first):
        return 0
    hexes = piece.start & piece.type.mobility.open & ~state.full_for(piece)
    for team, occupied in enumerate(state.occupied):
        if team != piece.team:
            hexes &= ~occupied
    return hexes & ~_over_a_limit(state, piece) if hexes else 0


def _over_a_limit(state: State, piece: Piece) -> int:
    """The hexes of the zones that have no allowance left for it."""
    closed = 0
    for limit in force_of(state, piece.side).limits:
        zone = state.book.zones[limit.zone]
        there = [other for other in state.forces[piece.side] if other.hex != OFF_MAP and zone >> other.hex & 1]
        for measure in ("attack", "units", "points"):
            if (most := getattr(limit, measure)) is not None:
                own = _weight(piece, measure, limit.who)
                if own and own + sum(_weight(other, measure, limit.who) for other in there) > most:
                    closed |= zone
    return closed


def _weight(piece: Piece, measure: str, who: tuple[str, ...]) -> Fraction | int:
    unit, rider = piece.type.unit, _weight(piece.rider, measure, who) if piece.rider else 0
    if who and not matches_any(unit, who):
        return rider
    weight, strength = weight_of(unit, measure) * piece.squads, strength_of(unit)
    return rider + (weight if strength == 1 else Fraction(weight, strength))


def place(state: State, action: Place, dice: Dice) -> None:
    require(action.hex >= 0 and placements(state, action.piece) >> action.hex & 1, action)
    if action.piece in state.set_up_first:
        state.set_up_first.remove(action.piece)
    _set_up(state, action.piece, action.hex)


def _set_up(state: State, piece: Piece, hex_: int) -> None:
    state.put(piece, hex_)
    state.record("place", piece=piece.name, of=piece.type.id, hex=state.book.board.names[hex_], squads=piece.squads)


def entry_choices(state: State) -> list[ChooseEntry]:
    choices = []
    for side in state.unchosen_entries if state.phase == SETUP else ():
        force = force_of(state, side)
        if force.entry_chosen_by == state.book.sides[state.side]:
            choices += [ChooseEntry(side, zone) for zone in sorted(force.enters)]
    return choices


def choose_entry(state: State, action: ChooseEntry, dice: Dice) -> None:
    require(action in entry_choices(state), action)
    state.unchosen_entries.remove(action.side)
    state.entries[action.side] = state.book.zones[action.zone]
    state.record("choose_entry", of=state.book.sides[action.side], zone=action.zone)
    narrow_entries(state)


def narrow_entries(state: State) -> None:
    """To the one zone that was chosen, for all but reinforcements."""
    for side, hexes in state.entries.items():
        for piece in state.forces[side]:
            if piece.entry and not piece.due:
                piece.entry = hexes


def is_set_up(state: State) -> bool:
    """A unit that can enter need not set up, and one that has no room left stays out of the game."""
    waiting = (piece for piece in state.forces[state.side] if piece.hex == OFF_MAP and not piece.entry)
    return not entry_choices(state) and not any(placements(state, piece) for piece in waiting)


def leave_out_the_rest(state: State) -> None:
    narrow_entries(state)
    unplaced = [p for p in state.forces[state.side] if p.hex == OFF_MAP and not (p.entry or p.carrier)]
    for piece in unplaced:
        for left_out in filter(None, (piece, piece.rider)):
            state.remove(left_out)
            state.record("leave_out", piece=left_out.name)
