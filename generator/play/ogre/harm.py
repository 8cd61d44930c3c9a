"""An Attack and a die -> what the target loses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.play.core.decisions import Action, Decision, ask
from generator.play.core.dice import Dice
from generator.play.core.state import NOBODY
from generator.play.core.table import TableColumn
from generator.play.ogre.conditions import Event
from generator.play.ogre.effects import happen
from generator.play.ogre.rulebook import TRACK, WHOLE
from generator.play.ogre.state import OgreState, adding

# A disabled unit sees one of its side's turns begin and does nothing. It recovers as the second begins.
_TURNS_DISABLED = 2


def group_of(state: OgreState, piece: int) -> Sequence[int]:
    """All of a team's infantry in a hex defends as one."""
    stack = state.at[state.hex[piece]]
    if not state.type[piece].has_squads or len(stack) == 1:
        return (piece,)
    return [other for other in stack if state.type[other].has_squads and state.team[other] == state.team[piece]]


def defense_of(state: OgreState, piece: int, part: int) -> int:
    ground = state.book.ground[state.hex[piece]]
    if part >= 0:
        return state.type[piece].lines[part].defenses[ground]
    total = 0
    for member in group_of(state, piece):
        total += state.squads[member] * state.figure(member, "defense", state.type[member].defenses[ground])
    return total


def parts_of(state: OgreState, piece: int) -> list[int]:
    """What an attack on it can be aimed at."""
    type_, left = state.type[piece], state.left[piece]
    if not type_.is_big:
        return [WHOLE]
    lines = [index for index, line in enumerate(type_.lines) if line.defense is not None and left[index]]
    return [*lines, TRACK] if state.boxes[piece] else lines


def why_safe(state: OgreState, target: int, part: int | None) -> str | None:
    """Why nothing can attack it in that part, or in any, or None if something could."""
    if not state.alive[target] or state.hex[target] < 0:
        return "the target is not on the map"
    if not state.may(target, "being_attacked"):
        return "a special rule keeps the target from being attacked"
    if part is None or part in parts_of(state, target):
        return None
    return "an attack on a big unit names one gun or the track" if part == WHOLE else "it has no such part left to hit"


def part_name(state: OgreState, piece: int, part: int) -> str:
    if part == WHOLE:
        return state.name[piece]
    return f"{state.name[piece]}.{'track' if part == TRACK else state.type[piece].lines[part].id}"


def column_for(state: OgreState, attack: int, target: int, part: int) -> TableColumn:
    if part == TRACK and attack:
        return state.book.track_column
    return state.book.columns[attack, 0 if part == TRACK else defense_of(state, target, part)]


def strike(state: OgreState, dice: Dice, event: Event, attack: int, die: int, by: Sequence[str]) -> None:
    """Resolves an attack on the event's target, and notes in the event what came of it."""
    target, part = event.target, event.part
    column = column_for(state, attack, target, part)
    result = state.book.table.result(column, die + state.type[target].die_modifier)
    if state.log is not None:
        defense = None if part == TRACK else defense_of(state, target, part)
        figures = {"attack": attack, "defense": defense, "column": column.name, "roll": die, "result": result}
        state.record("attack", by=list(by), target=part_name(state, target, part), **figures)
    event.harmed, event.killed, event.boxes = NOBODY, False, 0
    if result == "-":
        return
    if part == TRACK:
        event.boxes = lose_boxes(state, dice, target, attack if result == "X" else 0, event.actor)
        is_harmed = event.boxes > 0
    else:
        is_harmed = suffer(state, dice, target, part, result, event.actor)
    event.harmed, event.killed = target if is_harmed else NOBODY, not state.alive[target]


def suffer(state: OgreState, dice: Dice, target: int, part: int, result: str, by: int) -> bool:
    """Applies a D or an X to anything but a track, and says whether that did any harm."""
    effect = "destroyed" if result == "X" else state.type[target].on_d
    if effect == "nothing":
        return False
    if part >= 0:
        lose_gun(state, dice, target, part, by)
    elif effect == "loses a squad":
        lose_squad(state, dice, target, by)
    elif effect == "disabled" and not state.disabled[target]:
        state.disabled[target] = _TURNS_DISABLED
        state.record("disable", piece=state.name[target])
    else:
        for member in group_of(state, target):
            destroy(state, dice, member, by)
    return True


def lose_squad(state: OgreState, dice: Dice, target: int, by: int) -> None:
    ask(state, dice, SquadLoss(state.side[target], tuple(group_of(state, target)), by))


@dataclass(slots=True)
class Lose(Action):
    do = "lose"
    piece: int


@dataclass(frozen=True)
class SquadLoss(Decision):
    """Which counter of a group of infantry gives up a squad."""

    group: tuple[int, ...]
    by: int

    def prompt(self, state: OgreState) -> str:
        return f"{state.book.side_names[self.side]}: choose the counter that loses a squad."

    def offers(self, state: OgreState) -> Iterator[Lose]:
        return (Lose(piece) for piece in self.group if state.alive[piece])

    def take(self, state: OgreState, action: Lose, dice: Dice) -> None:
        piece = action.piece
        if state.squads[piece] == 1:
            destroy(state, dice, piece, self.by)
            return
        state.set_squads(piece, state.squads[piece] - 1)
        state.note_loss(piece, 1, self.by)
        state.record("lose_squad", piece=state.name[piece], squads=state.squads[piece])


def destroy(state: OgreState, dice: Dice, piece: int, by: int) -> None:
    if not state.alive[piece]:
        return
    state.remove(piece)
    if carrier := state.carrier[piece]:
        state.hex[piece] = state.hex[carrier]
        state.carrier[piece] = state.rider[carrier] = NOBODY
    state.note_loss(piece, state.squads[piece], by)
    where = state.book.board.names[state.hex[piece]]
    state.record("destroy", piece=state.name[piece], of=state.type[piece].id, hex=where)
    if state.rider[piece]:
        happen(state, dice, "is_wrecked", Event(piece, state.rider[piece]))
    if state.rider[piece]:
        destroy(state, dice, state.rider[piece], by)
    happen(state, dice, "is_destroyed", Event(piece, by))
    if by and by != piece:
        happen(state, dice, "destroys", Event(by, piece, harmed=piece, killed=True))


def lose_boxes(state: OgreState, dice: Dice, piece: int, boxes: int, by: int) -> int:
    """Gives how many it really lost."""
    boxes = min(boxes, state.boxes[piece])
    if not boxes or not state.alive[piece]:
        return 0
    state.boxes[piece] -= boxes
    clock, earlier = state.boxes_lost[piece]
    state.boxes_lost[piece] = state.clock, boxes + (earlier if clock == state.clock else 0)
    state.record("cross_off", piece=state.name[piece], part="track", boxes=boxes, left=state.boxes[piece])
    if "loses_boxes" in state.type[piece].routines:
        happen(state, dice, "loses_boxes", Event(piece, by, boxes=boxes))
    if not state.is_mobile(piece):
        state.may_be_decided = True
    destroy_if_stripped(state, dice, piece, by)
    return boxes


def lose_gun(state: OgreState, dice: Dice, piece: int, line: int, by: int) -> None:
    """Only another unit's doing sets off `loses_gun`."""
    type_ = state.type[piece]
    if by != piece and "loses_gun" in type_.routines:
        happen(state, dice, "loses_gun", Event(piece, by, TRACK if state.type[by].is_big else WHOLE, line=line))
    if not state.left[piece][line] or not state.alive[piece]:
        return
    state.left[piece] = adding(state.left[piece], line, -1)
    if state.ready[piece][line] > state.left[piece][line]:
        state.ready[piece] = adding(state.ready[piece], line, -1)
    state.guns_lost[piece, line] += 1
    state.record("cross_off", piece=state.name[piece], part=type_.lines[line].id, boxes=1, left=state.left[piece][line])
    if (store := type_.lines[line].store) is not None:
        with_it = min(state.stock[piece][store], type_.stores[store].lost_with_rack)
        state.stock[piece] = adding(state.stock[piece], store, -with_it)
    destroy_if_stripped(state, dice, piece, by)


def is_loaded(state: OgreState, piece: int, line: int) -> bool:
    """Whether it still has such a gun, and something to fire from it."""
    store = state.type[piece].lines[line].store
    return state.left[piece][line] > 0 and (store is None or state.stock[piece][store] > 0)


def destroy_if_stripped(state: OgreState, dice: Dice, piece: int, by: int) -> None:
    """A big unit is destroyed when its track is gone, and every gun that can both fire and be hit."""
    type_ = state.type[piece]
    if state.boxes[piece] or not type_.is_big or state.hex[piece] < 0:
        return
    if not any(type_.lines[way.line].defense is not None and is_loaded(state, piece, way.line) for way in type_.ways):
        destroy(state, dice, piece, by)


def broken_parts(state: OgreState, piece: int) -> list[int]:
    """What could be restored. A one-shot that was fired is not broken."""
    type_, lost, mended = state.type[piece], state.guns_lost, state.guns_mended
    if not type_.is_big:
        return []
    lines = [line for line in range(len(type_.lines)) if lost[piece, line] > mended[piece, line]]
    return [*lines, TRACK] if state.boxes[piece] < len(type_.moves) - 1 else lines
