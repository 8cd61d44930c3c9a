"""A scenario's purchases, limits, arrivals, awards, results and victories -> words for what changed in them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.pack.model.victory import GOALS
from generator.workflows.changes.differences import Values
from generator.workflows.changes.text_edits import quoted

# Gives the name in the game for an id.
Namer = Callable[[object], str]
_DEEDS = {"destroy": "destroying", "hold": "holding", "exit": "leaving by"}
_GRADING = ("all", "at_end", "attack_left", "hold", "exit", "eliminate", "enemy_is", "control", "otherwise")


class ListItem(NamedTuple):
    """What an item of a list is called, and its figures by their labels."""

    title: str
    figures: Mapping[str, object]

    @property
    def details(self) -> str:
        return ", ".join(f"{label} {figure}" for label, figure in self.figures.items() if figure is not None)


def are_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def joined(ids: Any, named: Namer, joint: str = ", ") -> str:
    """The names for one id, a list of them, or none."""
    return joint.join(map(named, ids if isinstance(ids, list) else [ids])) if ids else ""


def _numbers(numbers: Any, named: Namer, lead: str = "") -> dict[str, object]:
    return {lead + named(id_): number for id_, number in numbers.items()} if isinstance(numbers, dict) else {}


def _purchase(row: Values, named: Namer) -> ListItem:
    figures = {"points": row.get("points"), "from": joined(row.get("from"), named, " or ")}
    numbers = _numbers(row.get("most"), named, "most ") | _numbers(row.get("suggested"), named, "suggested ")
    return ListItem(f"purchase {quoted(str(row['name']))}" if row.get("name") else "purchase", figures | numbers)


def _limit(row: Values, named: Namer) -> ListItem:
    who = f" on {joined(row['who'], named)}" if row.get("who") else ""
    figures = {"most Attack": row.get("attack"), "most units": row.get("units"), "most points": row.get("points")}
    return ListItem(f"setup limit{who} in {row.get('zone')}", figures)


def _arrival(row: Values, named: Namer) -> ListItem:
    figures = _numbers(row.get("units"), named) | {"entering by": joined(row.get("enters"), str, " or ")}
    return ListItem(f"reinforcements on turn {row.get('turn')}", figures)


def _award(row: Values, named: Namer) -> ListItem:
    deeds = [f"{words} {joined(row[deed], named, ' or ')}" for deed, words in _DEEDS.items() if row.get(deed)]
    side = f" to {named(row['side'])}" if row.get("side") else ""
    who = f" with {joined(row['who'], named, ' or ')}" if row.get("who") else ""
    return ListItem(f"award{side} for {', '.join(deeds)}{who}", {"points": row.get("points", "the unit's own")})


def _result(row: Values, named: Namer) -> ListItem:
    winner = "nobody" if row.get("draw") else named(row.get("side", "the leader"))
    return ListItem(f"result {quoted(str(row.get('name')))}", {"margin": row.get("margin"), "won by": winner})


ROWS = {"buy": _purchase, "limits": _limit, "arrives": _arrival, "awards": _award, "results": _result}


def row_changes(old: list[ListItem], new: list[ListItem]) -> Iterator[str]:
    """A row is still the same row if it keeps its title, or else all of its figures."""
    gone, come = list(old), []
    for row in new:
        if row in gone:
            gone.remove(row)
        else:
            come.append(row)
    for now in come:
        alike = [row for row in gone if row.title == now.title] or [row for row in gone if row.figures == now.figures]
        if not alike:
            yield f"{now.title} added ({now.details})"
            continue
        gone.remove(was := alike[0])
        if was.title != now.title:
            yield f"{was.title} -> {now.title}"
            continue
        pairs = {label: (was.figures.get(label), now.figures.get(label)) for label in {**was.figures, **now.figures}}
        shifts = (f"{label} {_or_none(a)} -> {_or_none(b)}" for label, (a, b) in pairs.items() if a != b)
        yield f"{now.title}: {', '.join(shifts)}"
    yield from (f"{row.title} removed ({row.details})" for row in gone)


def _or_none(figure: object) -> object:
    return "none" if figure is None else figure


def is_graded(victories: Iterable[Values]) -> bool:
    return any(victory.get(key) for victory in victories for key in _GRADING)


def victory_title(victory: Values, named: Namer, *, in_full: bool = False) -> str:
    """`in_full` tells apart victories with the same winner and goal."""
    parts = victory.get("all")
    if isinstance(parts, list) and parts:
        goals = [" and ".join(_goal(part, named, in_full=True) for part in parts if isinstance(part, dict))]
    else:
        goals = [_goal(victory, named, in_full=in_full)]
    if in_full and victory.get("attack_left"):
        goals.append(f"with Attack {victory['attack_left']} left")
    if in_full and victory.get("at_end"):
        goals.append("when play ends")
    return f"{'draw' if victory.get('draw') else 'win for ' + named(victory.get('side'))} ({', '.join(goals)})"


def _goal(goal: Values, named: Namer, *, in_full: bool) -> str:
    words = ", ".join(f"{key.replace('_', ' ')} {named(goal[key])}" for key in GOALS if goal.get(key)) or "otherwise"
    if in_full and goal.get("hexes"):
        words += f" x{goal['hexes']}"
    if in_full and goal.get("count", 1) != 1:
        words += f" x{goal['count']}"
    if in_full and goal.get("who"):
        words += f" with {joined(goal['who'], named, ' or ')}"
    return words


def placement_change(old: Any, new: Any) -> str:
    """Each is a hex, or a number for each hex. Only the hexes that differ are told."""
    was, now = (_spots(spots) for spots in (old, new))
    left, taken = (", ".join(spot for spot in a if spot not in b) for a, b in ((was, now), (now, was)))
    if left and taken:
        return f"starts in {left} -> {taken}"
    return f"now starts in {taken}" if taken else f"no longer has to start in {left}"


def _spots(spots: Any) -> dict[str, None]:
    if not isinstance(spots, dict):
        return {str(spots): None} if spots else {}
    return {hex_ if number == 1 else f"{hex_} (x{number})": None for hex_, number in spots.items()}
