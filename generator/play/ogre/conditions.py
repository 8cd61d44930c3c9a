"""The tests that an effect's `if` can make of the moment that set it off. See docs/reference/effects.md."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from generator.play.core.state import NOBODY
from generator.play.ogre.rulebook import TRACK, WHOLE, Conditions


@dataclass(slots=True)
class Event:
    """What a rule is told of the moment that set it off. `target_move` is the target's Move before it."""

    actor: int
    target: int = NOBODY
    part: int = WHOLE
    target_move: int = 0
    die: int = 0
    line: int = WHOLE
    attack: int = 0
    boxes: int = 0
    harmed: int = NOBODY
    killed: bool = False
    is_withdrawn: bool = False

    def copy(self) -> "Event":
        """Not withdrawn. It is spelled out because `dataclasses.replace` is slow."""
        e = self
        return Event(e.actor, e.target, e.part, e.target_move, e.die, e.line, e.attack, e.boxes, e.harmed, e.killed)


def failed_test(state: Any, event: Event, conditions: Conditions) -> str | None:
    """The name of the first condition that does not hold. The state is an OgreState, whose figures ask here in turn."""
    for name, wanted in conditions.items():
        if not _TESTS[name](state, event, wanted):
            return name
    return None


def _was_harmed(state: Any, event: Event, whom: str) -> bool:
    if not event.harmed:
        return whom == "nobody"
    return whom in ("anyone", "friend" if state.team[event.harmed] == state.team[event.actor] else "enemy")


def _is_in_range(state: Any, event: Event) -> bool:
    here, there = state.hex[event.actor], state.hex[event.target]
    if not state.alive[event.target] or min(here, there) < 0:
        return False
    distance, ways = state.book.board.distances[here][there], state.type[event.actor].ways
    return any(way.line == event.line and way.range >= distance for way in ways if not way.routine)


def _is_last_gun(state: Any, event: Event) -> bool:
    """Of its name, whatever lines those stand in."""
    if event.line < 0:
        return False
    lines, left = state.type[event.actor].lines, state.left[event.actor]
    return bool(sum(n for line, n in zip(lines, left, strict=True) if line.name == lines[event.line].name) == 1)


def _has(state: Any, piece: int, part: str) -> bool:
    type_ = state.type[piece]
    if part in ("card", "track"):
        return bool(type_.is_big and (part == "card" or state.boxes[piece]))
    return any(line.id == part and left for line, left in zip(type_.lines, state.left[piece], strict=True))


def _is_enemy_within(state: Any, event: Event, distance: int) -> bool:
    """Only one that still has an Attack counts."""
    if state.hex[event.actor] < 0:
        return False
    distances = state.book.board.distances[state.hex[event.actor]]
    near = (enemy for enemy in state.enemies_of(state.team[event.actor]) if distances[state.hex[enemy]] <= distance)
    return any(state.left[enemy][way.line] for enemy in near for way in state.type[enemy].ways)


def _has_lost_boxes(state: Any, event: Event, least: int) -> bool:
    clock, boxes = state.boxes_lost[event.actor]
    return bool(clock == state.clock and boxes >= least)


def _is_its_gun(state: Any, event: Event, guns: frozenset[str]) -> bool:
    """`guns` has units, and `unit.system` for those of which only that counts."""
    type_ = state.type[event.actor]
    return event.line < 0 or type_.id in guns or f"{type_.id}.{type_.lines[event.line].id}" in guns


_TESTS: dict[str, Callable[[Any, Event, Any], object]] = {
    "die": lambda state, e, faces: e.die in faces,
    "part": lambda state, e, part: (e.part == TRACK) == (part == "track"),
    "harmed": _was_harmed,
    "killed": lambda state, e, wanted: e.killed == wanted,
    "in_range": lambda state, e, wanted: _is_in_range(state, e) == wanted,
    "last_gun": lambda state, e, wanted: _is_last_gun(state, e) == wanted,
    "intact": lambda state, e, wanted: (not state.guns_lost[e.actor, e.line]) == wanted,
    "target_is": lambda state, e, ids: e.target and state.type[e.target].id in ids,
    "target_is_not": lambda state, e, ids: not e.target or state.type[e.target].id not in ids,
    "target_has": lambda state, e, part: e.target and _has(state, e.target, part),
    "target_lacks": lambda state, e, part: e.target and not _has(state, e.target, part),
    "target_move_at_least": lambda state, e, least: e.target_move >= least,
    "target_move_at_most": lambda state, e, most: e.target_move <= most,
    "target_aboard": lambda state, e, wanted: bool(state.carrier[e.target]) == wanted,
    "is": lambda state, e, ids: state.type[e.actor].id in ids,
    "move_at_most": lambda state, e, most: state.move_of(e.actor) <= most,
    "carrying": lambda state, e, wanted: bool(state.carried[e.actor]) == wanted,
    "marked": lambda state, e, mark: mark in state.marks[e.actor],
    "happened": lambda state, e, fact: any(state.facts[team, fact] for team in state.book.teams),
    "goal_is": lambda state, e, fact: any(goal[:2] == ("achieve", fact) for goal in state.book.goals),
    "boxes_lost": _has_lost_boxes,
    "enemy_within": _is_enemy_within,
    # These come from the rule's `who` and `target`. A moment that has no other unit, or no gun, is not held to them.
    "rule_target": lambda state, e, ids: not e.target or state.type[e.target].id in ids,
    "rule_friend": lambda state, e, wanted: not e.target or (state.team[e.target] == state.team[e.actor]) == wanted,
    "rule_gun": _is_its_gun,
    "rule_side": lambda state, e, side: state.side[e.actor] == side,
}
