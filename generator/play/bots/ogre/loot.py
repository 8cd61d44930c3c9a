"""Where a unit has to be, to steal loot, fetch it or spend it."""

from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.scoring import beast_to_feed
from generator.play.bots.ogre.values import is_enough_loot, markers_spent_by
from generator.play.core.state import NOBODY
from generator.play.ogre.conditions import failed_test
from generator.play.ogre.effects import why_impossible
from generator.play.ogre.rulebook import TRACK, WHOLE, OgreType, Routine
from generator.play.ogre.state import OgreState


def place_of_work(state: OgreState, known: Knowledge, piece: int) -> int:
    """The hexes that loot calls it to, if any."""
    if state.hex[piece] < 0 or not known.values.weights.looks_ahead:
        return 0
    if state.loot and not (known.salvages and state.carried[piece]) and (pile := pile_for(state, known, piece)):
        return pile
    friend = (
        _wreck_for(state, known, piece) or _patient_for(state, piece) or beast_to_feed(state, known.appraiser, piece)
    )
    friend = friend or _thief_for(state, known, piece) or _fitter_for(state, known, piece)
    return state.book.board.within(state.hex[friend], 1) if friend else 0


def pile_for(state: OgreState, known: Knowledge, piece: int) -> int:
    """The hexes from which it could spend the nearest marker, or in which it could pick that up."""
    type_ = state.type[piece]
    spent, has_room = markers_spent_by(type_), len(state.carried[piece]) < type_.carry
    hauled = [id_ for id_ in known.values.collected if has_room and f"markers.{id_}" in type_.allowed]
    would_win = bool(hauled) and is_enough_loot(state, known.values.team)
    if not any(spent) and (not hauled or (type_.has_squads and not would_win)):
        return 0
    piles = [hex_ for hex_, pile in state.loot.items() if any(loot.id in (*spent, *hauled) for loot in pile)]
    if not piles:
        return 0
    nearest = min(piles, key=state.book.board.distances[state.hex[piece]].__getitem__)
    if any(spent) and not (would_win and has_room and hauled):
        # It leaves the hex itself free for whoever will carry the rest.
        beside = state.book.board.within(nearest, 1)
        return beside & ~(1 << nearest) if known.values.collected else beside
    return 1 << nearest


def has_loot_to_save(state: OgreState, known: Knowledge, piece: int) -> bool:
    """What it carries counts toward a goal, and it has no work left that is worth the risk."""
    if not any(loot.id in known.values.collected for loot in state.carried[piece]):
        return False
    is_free = not works_with_loot(known, state.type[piece]) or is_enough_loot(state, known.values.team)
    return known.values.weights.looks_ahead and is_free


def works_with_loot(known: Knowledge, type_: OgreType) -> bool:
    """It steals it or spends it."""
    return any(markers_spent_by(type_)) or known.appraiser.box_bonus[type_] > 0


def _wreck_for(state: OgreState, known: Knowledge, piece: int) -> int:
    """A big friend that it may now strip for a goal. If the plan is to strip one, the whole crew stays by it."""
    if not known.values.collected or not works_with_loot(known, state.type[piece]):
        return NOBODY
    routines = [way.routine for way in known.appraiser.salvaging[state.type[piece]] if way.routine]
    for one in state.forces[state.mover]:
        if state.type[one].is_big and state.hex[one] >= 0:
            aim = state.aiming(piece, one, TRACK)
            is_ripe = state.boxes[one] and any(not failed_test(state, aim, routine.only_if) for routine in routines)
            if known.salvages or is_ripe:
                return one
    return NOBODY


def _patient_for(state: OgreState, piece: int) -> int:
    """A unit that carries loot to spend goes to the nearest friend that it could spend that on."""
    actions = state.type[piece].routines.get("instead_of_firing", ()) if state.carried[piece] else ()
    if not actions or any(one.cost and not one.aims_at and _could_use(state, one, piece, NOBODY) for one in actions):
        return NOBODY
    friends = (one for one in state.forces[state.mover] if one != piece and state.hex[one] >= 0)
    patients = (one for one in friends if any(_could_use(state, action, piece, one) for action in actions))
    distances = state.book.board.distances[state.hex[piece]]
    return min(patients, key=lambda one: distances[state.hex[one]], default=NOBODY)


def _could_use(state: OgreState, action: Routine, piece: int, target: int) -> bool:
    """If it were near enough."""
    return not why_impossible(state, action, state.aiming(piece, target, WHOLE))


def _thief_for(state: OgreState, known: Knowledge, piece: int) -> int:
    """A unit that spends loot keeps beside the nearest friend that makes it."""
    if "instead_of_firing" not in state.type[piece].routines or not any(markers_spent_by(state.type[piece])):
        return NOBODY
    bonuses, distances = known.appraiser.box_bonus, state.book.board.distances[state.hex[piece]]
    makers = [state.carrier[one] or one for one in state.forces[state.mover] if bonuses[state.type[one]] > 0]
    on_map = (one for one in makers if one != piece and state.hex[one] >= 0)
    return min(on_map, key=lambda one: distances[state.hex[one]], default=NOBODY)


def _fitter_for(state: OgreState, known: Knowledge, piece: int) -> int:
    """If the plan is to bank loot, a friend who could spend some now on making this unit a better one."""
    for fitter in state.forces[state.mover] if known.salvages else ():
        for routine in state.type[fitter].routines.get("instead_of_firing", ()):
            is_a_refit = routine.cost and any(step.verb == "replace" for step in routine.do)
            if is_a_refit and _could_use(state, routine, fitter, piece):
                return fitter
    return NOBODY
