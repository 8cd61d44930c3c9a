"""What each verb of an effect does to the game. docs/reference/effects.md has them all."""

from collections.abc import Callable, Sequence

from generator.play.core.board import OFF_MAP
from generator.play.core.decisions import ask
from generator.play.core.dice import Dice
from generator.play.core.state import NOBODY
from generator.play.ogre import harm
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.effects import VERBS, Verb, count_steps, give
from generator.play.ogre.infantry import set_down
from generator.play.ogre.loot import Held, Payment, lay_down
from generator.play.ogre.rule_moves import ExtraMove, NewUnit, Stampede, first_in, last_part
from generator.play.ogre.rulebook import TRACK, WHOLE, RuleStep
from generator.play.ogre.state import MOVE, Loot, OgreState, adding

_DIRECTIONS = 6
OnPiece = Callable[[OgreState, Dice, Event, RuleStep, int], None]


def _verb(run: Verb) -> Verb:
    VERBS[run.__name__.removeprefix("_")] = run
    return run


def _verb_on_pieces(on_piece: OnPiece) -> OnPiece:
    """It is done to each piece that the step's `whom` means."""

    def run(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
        for piece in _pieces_meant(state, dice, event, step.whom):
            if state.alive[piece]:
                on_piece(state, dice, event, step, piece)

    VERBS[on_piece.__name__.removeprefix("_")] = run
    return on_piece


def _pieces_meant(state: OgreState, dice: Dice, event: Event, whom: str) -> list[int]:
    actor, target, board = event.actor, event.target, state.book.board
    if whom == "beside_target" and state.hex[target] >= 0:
        direction = dice.roll(_DIRECTIONS)
        hex_ = board.around[state.hex[target]][direction - 1]
        hit, where = first_in(state, hex_), None if hex_ == OFF_MAP else board.names[hex_]
        state.record("scatter", roll=direction, hex=where, target=state.name[hit] or None)
        return [hit]
    if whom == "all_in_range" and state.hex[actor] >= 0:
        routine, distances = state.book.routines[state.running[-1]], board.distances[state.hex[actor]]
        near = [piece for piece in state.on_map() if routine.reaches(distances[state.hex[piece]])]
        return [piece for piece in near if not failed_test(state, state.aiming(actor, piece, WHOLE), routine.only_if)]
    return [{"self": actor, "target": target, "passengers": state.rider[actor]}.get(whom, NOBODY)]


def _part_meant(state: OgreState, event: Event, piece: int, name: str | None) -> int:
    """The one named, or else the one that was aimed at, or else the track while there is any."""
    if not state.type[piece].is_big:
        return WHOLE
    if name is not None:
        lines = (index for index, line in enumerate(state.type[piece].lines) if line.id == name)
        return TRACK if name == "track" else next(lines, WHOLE)
    was_aimed = piece == event.target and event.part in harm.parts_of(state, piece)
    return event.part if was_aimed else last_part(state, piece)


@_verb_on_pieces
def _attack(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    plain = (way.attack for way in state.type[event.actor].ways if way.line == event.line and not way.routine)
    strength = (event.attack or next(plain, 0)) if step.amount is None else step.amount
    blow = Event(event.actor, piece, _part_meant(state, event, piece, step.part))
    if not harm.why_safe(state, piece, blow.part):
        die = dice.roll(state.book.table.die)
        harm.strike(state, dice, blow, max(strength - step.less, step.at_least), die, [state.name[event.actor]])
        event.harmed, event.boxes = blow.harmed or event.harmed, blow.boxes
        event.killed |= blow.killed


@_verb_on_pieces
def _cross_off(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    if step.amount is None:
        piece, part, boxes = event.actor, event.line, 1
    else:
        part, boxes = _part_meant(state, event, piece, step.part or "track"), step.amount
    if part == WHOLE or not (state.boxes[piece] if part == TRACK else state.left[piece][part]):
        return
    if part == TRACK:
        event.boxes = harm.lose_boxes(state, dice, piece, boxes, event.actor)
    else:
        for _ in range(min(boxes, state.left[piece][part])):
            harm.lose_gun(state, dice, piece, part, event.actor)
    event.harmed, event.killed = piece, not state.alive[piece]


@_verb_on_pieces
def _restore(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    was_chosen = piece == event.target and event.part != WHOLE and not step.part
    part = event.part if was_chosen else _part_meant(state, event, piece, step.part or "track")
    if part not in harm.broken_parts(state, piece):
        return
    if part == TRACK:
        boxes = min(step.amount or 0, len(state.type[piece].moves) - 1 - state.boxes[piece])
        state.boxes[piece] += boxes
        name, left = "track", state.boxes[piece]
    else:
        boxes = min(step.amount or 0, state.guns_lost[piece, part] - state.guns_mended[piece, part])
        state.guns_mended[piece, part] += boxes
        state.left[piece] = adding(state.left[piece], part, boxes)
        state.ready[piece] = adding(state.ready[piece], part, boxes)
        name, left = state.type[piece].lines[part].id, state.left[piece][part]
    state.record("restore", piece=state.name[piece], part=name, boxes=boxes, left=left)


@_verb_on_pieces
def _destroy(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    harm.destroy(state, dice, piece, event.actor)


@_verb_on_pieces
def _disable(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    if state.hex[piece] >= 0 and harm.suffer(state, dice, piece, WHOLE, "D", event.actor):
        event.harmed, event.killed = piece, not state.alive[piece]


@_verb_on_pieces
def _recover(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    if state.disabled[piece]:
        state.disabled[piece] = 0
        state.record("recover", piece=state.name[piece])


@_verb_on_pieces
def _unload(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    if (hex_ := state.hex[state.carrier[piece]]) >= 0:
        set_down(state, piece, hex_)


@_verb_on_pieces
def _drag(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    """One hex in the target's direction of travel, if it has one and the piece could stop there."""
    heading, here = state.heading[event.target], state.hex[piece]
    end = OFF_MAP if heading is None or here < 0 else state.book.board.around[here][heading]
    if heading is None:
        state.record("stay", piece=state.name[piece], why="the target had no direction of travel")
    elif end == OFF_MAP or here not in state.type[piece].mobility.steps_into[end]:
        state.record("stay", piece=state.name[piece], why="the way was closed by terrain or the edge of the map")
    elif (state.blocked_for(state.team[piece]) | state.full_for(piece)) >> end & 1:
        state.record("stay", piece=state.name[piece], why="another unit was in the way")
    else:
        state.follow(piece, [here, end])
        state.may_be_decided = True


@_verb_on_pieces
def _replace(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    """The new counter has done whatever the old one had this turn."""
    if state.hex[piece] < 0:
        return
    state.remove(piece)
    new = state.add(step.name, state.side[piece], state.squads[piece] if state.book.types[step.name].has_squads else 1)
    state.pass_on(piece, new, state.has_moved, state.disabled, state.fired, state.marks, state.carried, state.rider)
    if state.rider[new]:
        state.carrier[state.rider[new]] = new
    if state.fired[new]:
        state.ready[new] = (0,) * len(state.ready[new])
    state.put(new, state.hex[piece])
    state.record("replace", piece=state.name[piece], into=state.name[new], of=step.name)


@_verb_on_pieces
def _mark(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    if step.name not in state.marks[piece]:
        state.record("mark", piece=state.name[piece], mark=step.name)
    state.marks[piece] = {**state.marks[piece], step.name: step.until}


@_verb_on_pieces
def _unmark(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    state.marks[piece] = {mark: until for mark, until in state.marks[piece].items() if mark != step.name}


@_verb_on_pieces
def _alter(state: OgreState, dice: Dice, event: Event, step: RuleStep, piece: int) -> None:
    """It stands for `set`, `change` and `forbid`."""
    state.changes[piece] += step.changes


@_verb
def _make_marker(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    if (hex_ := state.hex[event.actor]) >= 0:
        loot = Loot(step.name, step.amount or 1)
        lay_down(state, Held(loot, hex_, NOBODY))
        state.made[state.team[event.actor], loot.id] += loot.worth
        state.record("marker", of=loot.id, worth=loot.worth, hex=state.book.board.names[hex_])
        give(state, dice, loot.id, event)


@_verb
def _make_unit(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    """It acts from its next turn."""
    if state.hex[event.actor] >= 0:
        piece = state.add(step.name, state.side[event.actor], state.book.types[step.name].strength)
        state.has_moved[piece], state.ready[piece] = True, (0,) * len(state.ready[piece])
        ask(state, dice, NewUnit(state.side[piece], piece, event.copy()))


@_verb
def _pay(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    """The first step of an effect that has a cost."""
    ask(state, dice, Payment(state.side[event.actor], event.actor, step.name, step.amount or 0))


@_verb
def _give(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    for fact in step.facts:
        state.record("fact", piece=state.name[event.actor], fact=fact)
        give(state, dice, fact, event)


@_verb
def _done(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    """The last step of a rule's effect. Using a rule is a fact too, though the log does not tell it."""
    give(state, dice, step.name, event)


@_verb
def _score(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    state.score += step.amount or 0
    state.record("score", piece=state.name[event.actor], points=step.amount, total=state.score)


@_verb
def _withdraw(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    event.is_withdrawn = True
    state.record("withdraw", piece=state.name[event.actor])


@_verb
def _extra_move(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    if state.side[event.actor] == state.mover:
        ask(state, dice, ExtraMove(state.mover, event.actor, step.amount or 0, step.name == "beside_enemy"))


@_verb
def _charge(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> None:
    if state.phase == MOVE and state.side[event.actor] == state.mover:
        ask(state, dice, Stampede(state.mover, event.actor, step.do))


@_verb
def _repeat(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> Sequence[RuleStep]:
    count_steps(state, step.amount or 0)
    return step.do * (step.amount or 0)


@_verb
def _every(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> Sequence[RuleStep]:
    """One running total of boxes for each victim, whoever took them."""
    total = step.name, event.target
    times, state.odd_boxes[total] = divmod(state.odd_boxes[total] + event.boxes, step.amount or 1)
    count_steps(state, times)
    return step.do * times


@_verb
def _roll(state: OgreState, dice: Dice, event: Event, step: RuleStep) -> Sequence[RuleStep]:
    """A row whose `if` does not hold is rolled again."""
    possible = [row for row in step.do if not failed_test(state, event, row.only_if)]
    while possible:
        count_steps(state, 1)
        die = dice.roll(step.amount or 1)
        found = [row for row in possible if die in row.faces]
        unmet = _unmet(state, event, found[0]) if found and state.log is not None else {}
        state.record("roll", piece=state.name[event.actor], roll=die, again=not found, **unmet)
        if found:
            return found[0].do
    return ()


def _unmet(state: OgreState, event: Event, row: RuleStep) -> dict[str, str | None]:
    """For the log: the test that keeps a row from taking any of its steps, if one does."""
    failed = [failed_test(state, event, step.only_if) for step in row.do]
    return {"unmet": failed[0], "target": state.name[event.target] or None} if failed and all(failed) else {}
