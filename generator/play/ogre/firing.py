"""Who may fire at what, and an attack from its declaration to its aftermath."""

from collections.abc import Sequence

from generator.play.core.dice import Dice
from generator.play.ogre.conditions import Event
from generator.play.ogre.effects import happen, perform, why_impossible
from generator.play.ogre.harm import destroy_if_stripped, part_name, strike, why_safe
from generator.play.ogre.rulebook import TRACK, WHOLE, Way
from generator.play.ogre.state import OgreState, adding

# A piece, the id of the way that it fires, and how many times.
Salvo = tuple[int, str, int]


def why_silent(state: OgreState, piece: int) -> str | None:
    """Why it cannot fire at all now, or None if it can."""
    if reason := state.why_not_own(piece):
        return reason
    if state.hex[piece] < 0:
        return "the unit is not on the map"
    if state.disabled[piece]:
        return "the unit is disabled"
    return None if state.may(piece, "firing") else "a special rule stops the unit from firing"


def shots_left(state: OgreState, piece: int, way: Way) -> int:
    store, guns = state.type[piece].lines[way.line].store, state.ready[piece][way.line]
    return (guns if store is None else min(guns, state.stock[piece][store])) // way.guns


def why_no_aim(state: OgreState, piece: int, way: Way, target: int, part: int) -> str | None:
    if state.type[target].id not in way.targets:
        return "that weapon cannot fire on such a target"
    if (distance := state.book.board.distances[state.hex[target]][state.hex[piece]]) > way.range:
        return f"the target is {distance} hexes away, and the Range is {way.range}"
    is_sweep = state.type[target].has_squads and state.type[piece].lines[way.line].is_restricted
    if is_sweep and (piece, state.hex[target]) in state.swept:
        return "a big unit makes only one attack a turn on a group with the guns that are meant for it"
    if state.team[target] == state.team[piece] and (target == piece or not (way.routine and way.routine.aims_at)):
        return "the target is a friend"
    if way.routine is None:
        return None
    return why_impossible(state, way.routine, Event(piece, target, part, state.move_of(target), line=way.line))


def total_attack(state: OgreState, salvos: Sequence[Salvo], target: int) -> int:
    """A gun that is rated Attack 0 adds a fraction to a pool, and alone harms only infantry."""
    total, fractions = 0, []
    for piece, weapon, count in salvos:
        way = state.type[piece].way_named[weapon]
        if way.pooled_worth is None:
            total += way.attack * count
        else:
            fractions += [way.pooled_worth] * count
    if len(fractions) == len(salvos) == 1:
        return way.attack if state.type[target].has_squads else 0
    return total + int(sum(fractions))


def why_no_attack(state: OgreState, target: int, part: int, salvos: Sequence[Salvo]) -> str | None:
    if reason := why_safe(state, target, part):
        return reason
    if not salvos:
        return "nobody has joined the attack"
    is_plain = len(salvos) == 1
    for piece, weapon, count in salvos:
        if (way := state.type[piece].way_named.get(weapon)) is None:
            return "the unit has no such weapon"
        if reason := why_silent(state, piece) or why_no_aim(state, piece, way, target, part):
            return reason
        if count < 1:
            return "at least one gun or squad must fire"
        if count > (left := shots_left(state, piece, way)):
            return f"that weapon has {left or 'no'} {'shot' if left == 1 else 'shots'} left in this turn"
        if part == TRACK and (len(salvos) > 1 or (count > 1 and not state.type[piece].has_squads)):
            return "attacks on a track do not pool, though a counter of infantry is one attacker"
        is_plain &= way.routine is None
    return None if is_plain else _why_too_many(state, salvos)


def _why_too_many(state: OgreState, salvos: Sequence[Salvo]) -> str | None:
    """Salvos that are each legal may still want the same gun, ammunition or use of a rule."""
    wanted: dict[object, int] = {}
    for piece, weapon, count in salvos:
        way = state.type[piece].way_named[weapon]
        supplies: list[tuple[str, object, int, int]] = [
            ("guns", (piece, way.line), way.guns, state.ready[piece][way.line])
        ]
        if (store := state.type[piece].lines[way.line].store) is not None:
            supplies.append(("ammunition", (piece, store), way.guns, state.stock[piece][store]))
        if (routine := way.routine) and routine.uses is not None:
            supplies.append(("uses of the rule", routine, 1, routine.uses - state.uses[routine.id, state.side[piece]]))
        if routine and (routine.once or routine.cost):
            supplies.append(("uses of the rule", (routine, None if routine.cost else piece), 1, 1))
        for what, key, each, supply in supplies:
            wanted[what, key] = wanted.get((what, key), 0) + each * count
            if wanted[what, key] > supply:
                return f"that takes more {what} than it has for one attack"
    return None


def resolve_attack(state: OgreState, dice: Dice, target: int, part: int, salvos: Sequence[Salvo]) -> None:
    for salvo in salvos:
        _use_up(state, salvo, target)
    state.last_shot = state.turn
    outcome = Event(salvos[0][0], target, part, state.move_of(target), dice.roll(state.book.table.die))
    kept = [salvo for salvo in salvos if _stays_in(state, dice, salvo, outcome)]
    if kept and not why_safe(state, target, part):
        outcome.actor = kept[0][0]
        by = () if state.log is None else _names(state, kept)
        strike(state, dice, outcome, total_attack(state, kept, target), outcome.die, by)
        if "is_attacked" in state.type[target].routines:
            happen(state, dice, "is_attacked", Event(target, outcome.actor, die=outcome.die, killed=outcome.killed))
    for salvo in salvos:
        _follow_up(state, dice, salvo, outcome, salvo in kept)


def _use_up(state: OgreState, salvo: Salvo, target: int) -> None:
    piece, weapon, count = salvo
    type_ = state.type[piece]
    way = type_.way_named[weapon]
    guns, line = way.guns * count, type_.lines[way.line]
    state.fired[piece] = True
    state.ready[piece] = adding(state.ready[piece], way.line, -guns)
    if line.one_shot and (endless := type_.allowed.get("endless_missiles")):
        state.happened[endless.path] += 1
    elif line.one_shot:
        state.left[piece] = adding(state.left[piece], way.line, -guns)
    if line.store is not None:
        state.stock[piece] = adding(state.stock[piece], line.store, -guns)
    if line.is_restricted and state.type[target].has_squads:
        state.swept.add((piece, state.hex[target]))


def _own_event(state: OgreState, salvo: Salvo, attack: Event) -> Event:
    piece, weapon, count = salvo
    event, way = attack.copy(), state.type[piece].way_named[weapon]
    event.actor, event.line, event.attack = piece, way.line, way.attack * count
    return event


def _stays_in(state: OgreState, dice: Dice, salvo: Salvo, attack: Event) -> bool:
    """A rule may read the die first, and take this salvo out of the attack."""
    if "rolls" not in state.type[salvo[0]].routines:
        return True
    event = _own_event(state, salvo, attack)
    state.record(
        "fire", by=_names(state, [salvo]), target=part_name(state, attack.target, attack.part), roll=attack.die
    )
    happen(state, dice, "rolls", event)
    return not event.is_withdrawn


def _follow_up(state: OgreState, dice: Dice, salvo: Salvo, outcome: Event, was_kept: bool) -> None:
    piece, weapon, count = salvo
    type_ = state.type[piece]
    if routine := type_.way_named[weapon].routine:
        # Each gun has its own aftermath, but a counter of infantry is one attacker.
        for _ in range(1 if type_.has_squads else count):
            perform(state, dice, routine, _own_event(state, salvo, outcome))
    if was_kept and "attacks" in type_.routines:
        happen(state, dice, "attacks", _own_event(state, salvo, outcome))
    if type_.is_big:
        destroy_if_stripped(state, dice, piece, outcome.target)


def _names(state: OgreState, salvos: Sequence[Salvo]) -> list[str]:
    """One for each gun or squad: the piece, its weapon if it has several or a card, and any rule that it fires by."""
    names = []
    for piece, weapon, count in salvos:
        way = state.type[piece].way_named[weapon]
        name = part_name(state, piece, way.line if state.type[piece].lines[way.line].id else WHOLE)
        names += [f"{name}:{way.routine.rule}" if way.routine else name] * count
    return names
