"""Who may fire at what, and an attack from its declaration to its aftermath."""

from collections.abc import Sequence

from generator.game.engine.actions import Attack, Shot, require
from generator.game.engine.board import OFF_MAP
from generator.game.engine.events import happen, is_possible, perform
from generator.game.engine.harm import destroy_if_stripped, part_name, strike
from generator.game.engine.state import FIRE, TRACK, WHOLE, Dice, Event, Piece, State, Way


def can_fire(state: State, piece: Piece) -> bool:
    if piece.side != state.side or piece.hex == OFF_MAP or piece.disabled or not piece.alive:
        return False
    return not piece.changes or state.may(piece, "firing")


def can_be_attacked(state: State, target: Piece, part: int) -> bool:
    if not target.alive or target.hex == OFF_MAP or (target.changes and not state.may(target, "being_attacked")):
        return False
    if not target.type.is_big:
        return part == WHOLE
    if part < 0:
        return part == TRACK and target.boxes > 0
    return part < len(target.left) and target.left[part] > 0 and target.type.lines[part].defense is not None


def shots_left(piece: Piece, way: Way) -> int:
    store = piece.type.lines[way.line].store
    guns = piece.ready[way.line]
    return (min(guns, piece.stock[store]) if store else guns) // way.guns


def can_aim(state: State, piece: Piece, way: Way, target: Piece, part: int) -> bool:
    if target.type.id not in way.targets or state.book.board.distances[target.hex][piece.hex] > way.range:
        return False
    # A big unit makes one attack a turn on a group with the guns that are meant for it.
    is_sweep = target.type.has_squads and piece.type.lines[way.line].is_restricted
    if is_sweep and (piece, state.clock, target.hex) in state.swept:
        return False
    if way.routine is None or (way.routine.rule.target is None and target.team == piece.team):
        return target.team != piece.team
    event = Event(piece, target, part, state.move_of(target), line=way.line)
    return target is not piece and is_possible(state, way.routine, event)


def total_attack(shots: tuple[Shot, ...], target: Piece) -> int:
    """A gun that is rated Attack 0 adds a fraction to a pool, and alone harms only infantry."""
    total, fractions = 0, []
    for _, way, count in shots:
        if way.pooled_worth is None:
            total += way.attack * count
        else:
            fractions += [way.pooled_worth] * count
    if len(fractions) == len(shots) == 1:
        return shots[0][1].attack if target.type.has_squads else 0
    return total + int(sum(fractions))


def is_legal(state: State, attack: Attack) -> bool:
    target, part, shots = attack.target, attack.part, attack.shots
    if state.phase != FIRE or not shots or not can_be_attacked(state, target, part):
        return False
    # Attacks on a track do not pool, but a counter of infantry is one attacker.
    if part == TRACK and (len(shots) > 1 or (shots[0][2] > 1 and not shots[0][0].type.has_squads)):
        return False
    for piece, way, count in shots:
        if not (way in piece.type.ways and 0 < count <= shots_left(piece, way) and can_fire(state, piece)):
            return False
        if not can_aim(state, piece, way, target, part):
            return False
    return (len(shots) == 1 and shots[0][1].routine is None) or _has_enough_for(state, shots)


def _has_enough_for(state: State, shots: tuple[Shot, ...]) -> bool:
    """Shots that are each legal may still want the same gun, ammunition or use of a rule."""
    wanted: dict[object, int] = {}
    for piece, way, count in shots:
        supplies: list[tuple[object, int, int]] = [((piece, way.line), way.guns, piece.ready[way.line])]
        if store := piece.type.lines[way.line].store:
            supplies.append(((piece, store), way.guns, piece.stock[store]))
        if (routine := way.routine) and routine.uses is not None:
            supplies.append((routine, 1, routine.uses - state.uses[routine, piece.side]))
        if routine and (routine.effect.once or routine.cost):
            supplies.append(((routine, None if routine.cost else piece), 1, 1))
        for key, each, supply in supplies:
            wanted[key] = wanted.get(key, 0) + each * count
            if wanted[key] > supply:
                return False
    return True


def attack(state: State, action: Attack, dice: Dice) -> None:
    require(is_legal(state, action), action)
    target, part, shots = action.target, action.part, action.shots
    for piece, way, count in shots:
        _use_up(state, piece, way, count, target)
    state.last_shot = state.turn
    die, target_move = dice.roll(state.book.combat.die), state.move_of(target)
    kept = shots
    for shot in shots:
        piece, way, count = shot
        if "rolls" in piece.type.routines:
            event = Event(piece, target, part, target_move, die, way.line, way.attack * count)
            state.record("fire", by=_names([shot]), target=part_name(target, part), roll=die)
            happen(state, dice, "rolls", event)
            if event.is_withdrawn:
                kept = tuple(other for other in kept if other is not shot)
    outcome = Event(shots[0][0], target, part, target_move, die)
    if kept and can_be_attacked(state, target, part):
        outcome.actor = kept[0][0]
        strike(state, dice, outcome, total_attack(kept, target), die, () if state.log is None else _names(kept))
        if "is_attacked" in target.type.routines:
            happen(state, dice, "is_attacked", Event(target, outcome.actor, WHOLE, 0, die, killed=outcome.killed))
    for shot in shots:
        _follow_up(state, dice, shot, outcome, shot in kept)


def _use_up(state: State, piece: Piece, way: Way, count: int, target: Piece) -> None:
    guns, line = way.guns * count, piece.type.lines[way.line]
    piece.fired = True
    piece.ready[way.line] -= guns
    if line.one_shot and (endless := piece.type.allowed.get("endless_missiles")):
        state.happened[endless.path] += 1
    elif line.one_shot:
        piece.left[way.line] -= guns
    if line.store:
        piece.stock[line.store] -= guns
    if line.is_restricted and target.type.has_squads:
        state.swept.add((piece, state.clock, target.hex))


def _follow_up(state: State, dice: Dice, shot: Shot, outcome: Event, was_kept: bool) -> None:
    piece, way, count = shot
    if way.routine or (was_kept and "attacks" in piece.type.routines):
        event = outcome.copy()
        event.actor, event.line, event.attack = piece, way.line, way.attack * count
        if way.routine:
            # Each gun has its own aftermath, but a counter of infantry is one attacker.
            for _ in range(1 if piece.type.has_squads else count):
                perform(state, dice, way.routine, event.copy())
        if was_kept:
            happen(state, dice, "attacks", event)
    if piece.type.is_big and not piece.boxes:
        destroy_if_stripped(state, dice, piece, outcome.target)


def _names(shots: Sequence[Shot]) -> list[str]:
    """One for each gun or squad: the piece, its weapon if it has several or a card, and any rule that it fires by."""
    names = []
    for piece, way, count in shots:
        name = part_name(piece, way.line if piece.type.lines[way.line].id else WHOLE)
        names += [f"{name}:{way.routine.rule.id}" if way.routine else name] * count
    return names
