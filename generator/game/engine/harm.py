"""An Attack and a die -> what the target loses."""

from collections.abc import Sequence

from generator.game.engine.board import OFF_MAP
from generator.game.engine.events import happen
from generator.game.engine.state import TRACK, WHOLE, Column, Dice, Event, Loss, Piece, State
from generator.game.ruleset import Health, after_result, boxes_lost

# A disabled unit sees one of its side's turns begin and does nothing. It recovers as the second begins.
_TURNS_DISABLED = 2


def group_of(state: State, piece: Piece) -> list[Piece]:
    """All of a team's infantry in a hex defends as one."""
    if not piece.type.has_squads or len(state.at[piece.hex]) == 1:
        return [piece]
    return [other for other in state.at[piece.hex] if other.type.has_squads and other.team == piece.team]


def defense_of(state: State, piece: Piece, part: int) -> int:
    if part >= 0:
        return piece.type.defenses[piece.hex, part]
    total = 0
    for member in group_of(state, piece):
        defense = member.type.defenses[member.hex, WHOLE]
        total += member.squads * (state.figure(member, "defense", defense) if member.changes else defense)
    return total


def parts_of(piece: Piece) -> list[int]:
    """What an attack on it can be aimed at."""
    if not piece.type.is_big:
        return [WHOLE]
    lines = [index for index, line in enumerate(piece.type.lines) if line.defense is not None and piece.left[index]]
    return [*lines, TRACK] if piece.boxes else lines


def part_name(piece: Piece, part: int) -> str:
    if part == WHOLE:
        return piece.name
    return f"{piece.name}.{'track' if part == TRACK else piece.type.lines[part].id}"


def column_for(state: State, attack: int, target: Piece, part: int) -> Column:
    if part == TRACK and attack:
        return state.book.track_column
    return state.book.columns[attack, 0 if part == TRACK else defense_of(state, target, part)]


def strike(state: State, dice: Dice, event: Event, attack: int, die: int, by: Sequence[str]) -> None:
    """Resolves an attack on the event's target, and notes in the event what came of it."""
    target, part = event.target, event.part
    assert target is not None
    column = column_for(state, attack, target, part)
    face = min(max(die + target.type.unit.die_modifier, 1), len(column.results))
    result = column.results[face - 1]
    if state.log is not None:
        defense = None if part == TRACK else defense_of(state, target, part)
        figures = {"attack": attack, "defense": defense, "column": column.name, "roll": die, "result": result}
        state.record("attack", by=list(by), target=part_name(target, part), **figures)
    event.harmed, event.killed, event.boxes = None, False, 0
    if result == "-":
        return
    if part == TRACK:
        event.boxes = lose_boxes(state, dice, target, boxes_lost(result, attack), event.actor)
        is_harmed = event.boxes > 0
    else:
        is_harmed = suffer(state, dice, target, part, result, event.actor)
    event.harmed, event.killed = target if is_harmed else None, not target.alive


def suffer(state: State, dice: Dice, target: Piece, part: int, result: str, by: Piece) -> bool:
    """Applies a D or an X to anything but a track, and says whether that did any harm."""
    group = group_of(state, target)
    before = Health(sum(member.squads for member in group), target.disabled > 0)
    after = after_result(target.type.unit, before, result)
    if after is None and part >= 0:
        lose_gun(state, dice, target, part, by)
    elif after is None:
        for member in group:
            destroy(state, dice, member, by)
    elif after.squads < before.squads:
        lose_squad(state, dice, target, by)
    elif after.is_disabled != before.is_disabled:
        target.disabled = _TURNS_DISABLED
        state.record("disable", piece=target.name)
    return after != before


def lose_squad(state: State, dice: Dice, target: Piece, by: Piece) -> None:
    """A mixed group gives up the squad that its owner would miss least."""
    piece = min(group_of(state, target), key=_worth_of_a_squad)
    if piece.squads == 1:
        destroy(state, dice, piece, by)
        return
    state.set_squads(piece, piece.squads - 1)
    _note_loss(state, piece, 1, by)
    state.record("lose_squad", piece=piece.name, squads=piece.squads)


def _worth_of_a_squad(piece: Piece) -> tuple[int, ...]:
    type_ = piece.type
    return "instead_of_firing" in type_.routines, sum(way.attack for way in type_.ways), len(piece.loot)


def _note_loss(state: State, piece: Piece, squads: int, by: Piece | None) -> None:
    """With two teams, every loss is the other's gain."""
    credit = by.team if by and by.team != piece.team else None
    if len(state.occupied) == 2:
        credit = 1 - piece.team
    state.losses.append(Loss(piece.type, piece.side, squads, credit))
    state.may_be_decided = True


def destroy(state: State, dice: Dice, piece: Piece, by: Piece | None) -> None:
    if not piece.alive:
        return
    state.remove(piece)
    if carrier := piece.carrier:
        piece.hex, piece.carrier, carrier.rider = carrier.hex, None, None
    _note_loss(state, piece, piece.squads, by)
    state.record("destroy", piece=piece.name, of=piece.type.id, hex=state.book.board.names[piece.hex])
    if piece.rider:
        happen(state, dice, "is_wrecked", Event(piece, piece.rider))
    if piece.rider:
        destroy(state, dice, piece.rider, by)
    happen(state, dice, "is_destroyed", Event(piece, by))
    if by and by is not piece:
        happen(state, dice, "destroys", Event(by, piece, harmed=piece, killed=True))


def lose_boxes(state: State, dice: Dice, piece: Piece, boxes: int, by: Piece) -> int:
    """Gives how many it really lost."""
    boxes = min(boxes, piece.boxes)
    if not boxes or not piece.alive:
        return 0
    piece.boxes -= boxes
    clock, earlier = piece.boxes_lost
    piece.boxes_lost = state.clock, boxes + (earlier if clock == state.clock else 0)
    state.record("cross_off", piece=piece.name, part="track", boxes=boxes, left=piece.boxes)
    if "loses_boxes" in piece.type.routines:
        happen(state, dice, "loses_boxes", Event(piece, by, boxes=boxes))
    if not piece.type.moves[piece.boxes]:
        state.may_be_decided = True
    destroy_if_stripped(state, dice, piece, by)
    return boxes


def lose_gun(state: State, dice: Dice, piece: Piece, line: int, by: Piece) -> None:
    """Only another unit's doing sets off `loses_gun`."""
    if by is not piece and "loses_gun" in piece.type.routines:
        happen(state, dice, "loses_gun", Event(piece, by, TRACK if by.type.is_big else WHOLE, line=line))
    if not piece.left[line] or not piece.alive:
        return
    piece.left[line] -= 1
    piece.ready[line] = min(piece.ready[line], piece.left[line])
    state.guns_lost[piece, line] += 1
    lost = piece.type.lines[line]
    state.record("cross_off", piece=piece.name, part=lost.id, boxes=1, left=piece.left[line])
    if lost.store:
        with_it = piece.type.stores[lost.store].lost_with_rack
        piece.stock[lost.store] = max(0, piece.stock[lost.store] - with_it)
    destroy_if_stripped(state, dice, piece, by)


def destroy_if_stripped(state: State, dice: Dice, piece: Piece, by: Piece | None) -> None:
    """A big unit is destroyed when its track is gone, and every gun that can both fire and be hit."""
    if piece.boxes or not piece.type.is_big or piece.hex == OFF_MAP:
        return
    for way in piece.type.ways:
        line = piece.type.lines[way.line]
        if line.defense is not None and piece.left[way.line] and (not line.store or piece.stock[line.store]):
            return
    destroy(state, dice, piece, by)
