"""Some events of a game -> the lines that tell them."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.play.core.rulebook import Json
from generator.play.words.cast import Cast, all_of, counted, follow, sentence
from generator.play.words.events import EventWords


class Told(NamedTuple):
    """`event` is the kind that it tells, and `rule` the path of the special rule that caused that, if one did."""

    event: str
    text: str
    dice: list[int]
    rule: str = ""


class Narrator:
    """It must be given a game's events in order, since it follows each move as it tells it."""

    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._words = EventWords(cast)

    def tell(self, events: list[Json]) -> Iterator[Told]:
        """Phases are for a heading to tell."""
        listed = list(filter(_is_listed, events))
        yield from self._lists(listed, "buy", "bought", lambda one: self.cast.lexicon["units"][one["of"]]["name"])
        yield from self._lists(listed, "field", "had", self._fielded)
        for event in listed:
            if event["event"] == "field" and (lost := self.cast.unit(event["piece"])["lost"].get(event["side"])):
                yield Told("field", f"{self.cast.name(event['piece'])} started without {lost}.", [])
        for index, event in enumerate(events):
            if event["event"] == "attack":
                yield from self._told(event, "fire", [])
            if not (_is_listed(event) or event["event"] == "phase" or _is_plain_fire(events, index)):
                dice = [event["roll"]] if event.get("roll") else event.get("rolls", [])
                yield from self._told(event, event["event"], dice)
            follow(self.cast.hexes, event)
        yield from self._lists(listed, "place", "set up", lambda one: f"{self.cast.name(one['piece'])} in {one['hex']}")

    def _told(self, event: Json, kind: str, dice: list[int]) -> Iterator[Told]:
        rule = event.get("rule", "")
        if words := getattr(self._words, kind)(event):
            yield Told(kind, sentence(words), dice, rule if rule in self.cast.lexicon["rules"] else "")

    def _lists(self, events: list[Json], kind: str, verb: str, as_item: Callable[[Json], str]) -> Iterator[Told]:
        by_side: dict[str, Counter[str]] = {}
        for event in events:
            if event["event"] == kind:
                by_side.setdefault(event["side"], Counter())[as_item(event)] += 1
        for side, items in by_side.items():
            named = (f"{number}\xa0×\xa0{item}" if number > 1 else item for item, number in items.items())
            yield Told(kind, f"{self.cast.side(side)} {verb} {all_of(named)}.", [])

    def _fielded(self, event: Json) -> str:
        unit = self.cast.unit(event["piece"])
        notes = [counted(event["squads"], "squad")] if unit["has_squads"] else []
        notes += [f"from turn {event['due']}"] if event["due"] else []
        notes += ["in the pool"] if event.get("pool") else []
        return f"{unit['name']} ({', '.join(notes)})" if notes else str(unit["name"])


def _is_listed(event: Json) -> bool:
    """In the setup, each side's events of one kind make one sentence. Only placing also happens later."""
    return event["event"] in ("buy", "field") or (event["event"] == "place" and not event["turn"])


def _is_plain_fire(events: list[Json], index: int) -> bool:
    """A die that set off no rule is told with its attack."""
    if events[index]["event"] != "fire":
        return False
    following = next((event for event in events[index:] if event["event"] != "fire"), None)
    return following is not None and following["event"] == "attack" and "rule" not in following
