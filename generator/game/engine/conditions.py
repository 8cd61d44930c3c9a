"""An effect's `if`, and its rule's `who` and `target` -> one test of an event."""

from collections.abc import Iterable, Iterator, Mapping

from generator.game.amounts import Amounts
from generator.game.engine.board import OFF_MAP
from generator.game.engine.state import TRACK, Event, Piece, State, Test
from generator.game.ruleset import has_part
from generator.game.selectors import matches_any
from generator.pack.model import Fighter, Trigger
from generator.pack.model.effects import Conditions


def ids_of(units: Mapping[str, Fighter], selectors: Iterable[str]) -> frozenset[str]:
    """With no selectors, all."""
    return frozenset(id_ for id_, unit in units.items() if not selectors or matches_any(unit, selectors))


def all_of(tests: list[Test]) -> Test:
    def test(state: State, event: Event) -> bool:
        for one in tests:  # noqa: SIM110 (a generator would take twice as long, and this runs very often)
            if not one(state, event):
                return False
        return True

    return tests[0] if len(tests) == 1 else test


def rule_tests(rule: Trigger, units: Mapping[str, Fighter]) -> Iterator[Test]:
    """A moment that has no other unit, or no gun, is not held to the rule's target or systems."""
    if target := rule.target:
        ids = {id_ for id_ in ids_of(units, target.who) if has_part(units[id_], target.has)}
        sides = {"friend": (True,), "enemy": (False,), "any": (True, False)}[target.side]
        yield lambda _, e: e.target is None or (e.target.type.id in ids and (e.target.team == e.actor.team) in sides)
    if systems := {who for who in rule.who if "." in who}:
        whole = {id_ for id_, unit in units.items() if matches_any(unit, set(rule.who) - systems)}

        def is_its_gun(_: State, event: Event) -> bool:
            type_ = event.actor.type
            return event.line < 0 or type_.id in whole or f"{type_.id}.{type_.lines[event.line].id}" in systems

        yield is_its_gun


def condition_tests(given: Conditions | None, amounts: Amounts, units: Mapping[str, Fighter]) -> Iterator[Test]:
    if given:
        yield from _about_the_attack(given, amounts)
        yield from _about_the_target(given, amounts, units)
        yield from _about_itself(given, amounts, units)


def _about_the_attack(given: Conditions, amounts: Amounts) -> Iterator[Test]:
    if given.die:
        faces = amounts.faces(given.die)
        yield lambda _, e: faces.covers(e.die)
    if given.part:
        yield lambda _, e: (e.part == TRACK) == (given.part == "track")
    if given.harmed:
        yield lambda _, e: given.harmed in _harmed(e)
    if given.killed is not None:
        yield lambda _, e: e.killed == given.killed
    if given.in_range is not None:
        yield lambda state, e: _is_in_range(state, e) == given.in_range
    if given.last_gun is not None:
        yield lambda _, e: _is_last_gun(e) == given.last_gun
    if given.intact is not None:
        yield lambda state, e: (not state.guns_lost[e.actor, e.line]) == given.intact


def _about_the_target(given: Conditions, amounts: Amounts, units: Mapping[str, Fighter]) -> Iterator[Test]:
    if given.target_is:
        wanted = ids_of(units, given.target_is)
        yield lambda _, e: e.target is not None and e.target.type.id in wanted
    if given.target_is_not:
        unwanted = ids_of(units, given.target_is_not)
        yield lambda _, e: e.target is None or e.target.type.id not in unwanted
    if has := given.target_has:
        yield lambda _, e: e.target is not None and _has(e.target, has)
    if lacks := given.target_lacks:
        yield lambda _, e: e.target is not None and not _has(e.target, lacks)
    if given.target_move_at_least:
        least = amounts.number(given.target_move_at_least)
        yield lambda _, e: e.target_move >= least
    if given.target_move_at_most:
        most = amounts.number(given.target_move_at_most)
        yield lambda _, e: e.target_move <= most
    if given.target_aboard is not None:
        yield lambda _, e: (e.target is not None and e.target.carrier is not None) == given.target_aboard


def _about_itself(given: Conditions, amounts: Amounts, units: Mapping[str, Fighter]) -> Iterator[Test]:
    if given.is_:
        wanted = ids_of(units, given.is_)
        yield lambda _, e: e.actor.type.id in wanted
    if given.move_at_most:
        most = amounts.number(given.move_at_most)
        yield lambda state, e: state.move_of(e.actor) <= most
    if given.carrying is not None:
        yield lambda _, e: bool(e.actor.loot) == given.carrying
    if given.marked:
        yield lambda _, e: given.marked in e.actor.marks
    if fact := given.happened:
        yield lambda state, e: any(state.facts[team, fact] for team in state.book.teams)
    if wanted_fact := given.goal_is:
        yield lambda state, e: _is_a_goal(state, wanted_fact)
    if given.boxes_lost:
        boxes = amounts.number(given.boxes_lost)
        yield lambda state, e: e.actor.boxes_lost[0] == state.clock and e.actor.boxes_lost[1] >= boxes
    if given.enemy_within:
        distance = amounts.number(given.enemy_within)
        yield lambda state, e: _is_enemy_within(state, e.actor, distance)


def _harmed(event: Event) -> tuple[str, ...]:
    if event.harmed is None:
        return ("nobody",)
    return "anyone", "friend" if event.harmed.team == event.actor.team else "enemy"


def _is_in_range(state: State, event: Event) -> bool:
    actor, target = event.actor, event.target
    if target is None or not target.alive or OFF_MAP in (actor.hex, target.hex):
        return False
    distance = state.book.board.distances[actor.hex][target.hex]
    return any(way.line == event.line and way.range >= distance for way in actor.type.ways if not way.routine)


def _is_a_goal(state: State, fact: str) -> bool:
    return any(goal.achieve == fact for goal in state.book.battle.goals)


def _is_last_gun(event: Event) -> bool:
    """Of its name, whatever lines those stand in."""
    if event.line < 0:
        return False
    lines, left = event.actor.type.lines, event.actor.left
    return sum(n for line, n in zip(lines, left, strict=True) if line.name == lines[event.line].name) == 1


def _has(piece: Piece, part: str) -> bool:
    if part in ("card", "track"):
        return piece.type.is_big and (part == "card" or piece.boxes > 0)
    return any(line.id == part and left for line, left in zip(piece.type.lines, piece.left, strict=True))


def _is_enemy_within(state: State, piece: Piece, distance: int) -> bool:
    """Only one that still has an Attack counts."""
    if piece.hex == OFF_MAP:
        return False
    distances = state.book.board.distances[piece.hex]
    near = (enemy for enemy in state.enemies_of(piece.team) if distances[enemy.hex] <= distance)
    return any(enemy.left[way.line] for enemy in near for way in enemy.type.ways)
