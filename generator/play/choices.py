"""An action, which holds numbers <-> the choice that a caller sees, which is a plain dictionary of names.

A field is translated by what it is called, and is left out where it has its default.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any

from generator.play.core.containers import Memo
from generator.play.core.decisions import Action, Refused, awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import State
from generator.play.core.turns import is_between_actions
from generator.play.ogre.rulebook import TRACK

_PIECES = ("piece", "target", "carrier", "into")
# For each kind of action, its fields' defaults.
_DEFAULTS = Memo[Any, dict[str, Any]](lambda kind: {field.name: field.default for field in fields(kind)})
_NUMBERS = Memo[Any, set[str]](lambda kind: {field.name for field in fields(kind) if field.type in (int, int | None)})


def _names(state: State) -> dict[str, Sequence[str]]:
    """For each field that holds an index, the names in that order."""
    return dict.fromkeys(_PIECES, state.name) | {"hex": state.book.board.names, "side": state.book.sides}


def _parts(state: Any, target: int) -> dict[int, str]:
    return {TRACK: "track"} | {index: line.id for index, line in enumerate(state.type[target].lines)}


def as_choices(state: State, actions: Iterable[Any]) -> list[Json]:
    names, choices = _names(state), []
    for action in actions:
        choice = {"do": action.do}
        for key, default in _DEFAULTS[action.__class__].items():
            if (value := getattr(action, key)) != default:
                choice[key] = names[key][value] if key in names else value
        if "part" in choice:
            choice["part"] = _parts(state, action.target)[action.part]
        choices.append(choice)
    return choices


def as_action(state: State, choice: object) -> Action:
    """Raises Refused if it names nothing in this game. Whether the rules allow it is for `apply` to say."""
    if not isinstance(choice, Mapping) or not isinstance(choice.get("do"), str):
        raise Refused('a choice is a dictionary such as {"do": "end"}')
    kind = _kinds(state).get(choice["do"])
    if kind is None:
        raise Refused(f"'{choice['do']}' is not a choice now. {awaited(state).prompt(state)}")
    defaults, values = _DEFAULTS[kind], dict[str, Any]()
    if unknown := [key for key in choice if key != "do" and key not in defaults]:
        raise Refused(f"'{kind.do}' takes no '{unknown[0]}'")
    for key, default in defaults.items():
        if key not in choice and default is MISSING:
            raise Refused(f"'{kind.do}' needs a '{key}'")
        values[key] = _value(state, kind, key, choice[key], values.get("target", 0)) if key in choice else default
    return kind(**values)


def _kinds(state: State) -> dict[str, type[Action]]:
    """Those of other phases are known too, so that they can be refused with a reason."""
    kinds = [kind for phase in state.book.family.phases.values() for kind in phase.actions if not kind.is_a_shortcut]
    if not is_between_actions(state):
        kinds += [*awaited(state).answers, *(action.__class__ for action in awaited(state).offers(state))]
    return {kind.do: kind for kind in kinds}


def _value(state: State, kind: type[Action], key: str, written: object, target: int) -> object:
    names = _names(state)
    is_a_number = key in _NUMBERS[kind] and key not in (*names, "part")
    if written.__class__ is not (int if is_a_number else str) or written == "":
        raise Refused(f"'{key}' cannot be {written!r}")
    if key == "part":
        known = {id_: part for part, id_ in _parts(state, target).items()} if target else {}
    elif key in names:
        known = {name: index for index, name in enumerate(names[key]) if name == written}
    else:
        return written
    if written not in known:
        raise Refused(f"this game has no {'piece' if key in _PIECES else key} called '{written}'")
    return known[str(written)]
