"""The events of one step of a game -> the lines that tell it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.base.phrases import plural
from generator.compose.text.blocks.naming import all_of, sentence
from generator.game.rulebook.compiler import CompiledBattle
from generator.workflows.playtest.page.box import GameBox
from generator.workflows.playtest.page.cast import Cast, Event
from generator.workflows.playtest.page.event_words import EventWords


class Line(NamedTuple):
    """`rule` is the name of the special rule that caused it, if one did."""

    text: str
    dice: list[int]
    rule: str


class Narrator:
    """`ending` words how the game was decided."""

    def __init__(self, box: GameBox, compiled: CompiledBattle, cast: Cast, ending: str) -> None:
        self._game = box.game
        self._book = compiled.book
        self._cast = cast
        self._words = EventWords(box, compiled.battle, cast, ending)

    def lines(self, events: list[Event]) -> Iterator[Line]:
        """The cast follows each move as it is told, so that a later line finds the piece in its new hex."""
        listed = list(filter(_is_listed, events))
        yield from self._lists(listed, "buy", "bought", self._unit)
        yield from self._lists(listed, "field", "had", self._fielded)
        for index, event in enumerate(events):
            if not (_is_listed(event) or _is_plain_fire(events, index)):
                yield self._line(event)
                self._cast.follow(event)
        yield from self._lists(listed, "place", "set up", self._placed)

    def _line(self, event: Event) -> Line:
        words = getattr(self._words, event["event"])(event)
        section, _, id_ = event.get("rule", "").partition(".")
        rule = self._game.rules[id_].name if section == "rules" else ""
        dice = [event["roll"]] if "roll" in event else event.get("rolls", [])
        return Line(sentence(words.rstrip(".")), dice, rule)

    def _lists(self, events: list[Event], kind: str, verb: str, as_item: Callable[[Event], str]) -> Iterator[Line]:
        by_side: dict[str, Counter[str]] = {}
        for event in events:
            if event["event"] == kind:
                by_side.setdefault(event["side"], Counter())[as_item(event)] += 1
        for side, items in by_side.items():
            named = (f"{number}\xa0×\xa0{item}" if number > 1 else item for item, number in items.items())
            yield Line(f"{self._game.sides[side].name} {verb} {all_of(named)}.", [], "")

    def _unit(self, event: Event) -> str:
        return self._book.types[event["of"]].name

    def _fielded(self, event: Event) -> str:
        notes = [plural(event["squads"], "squad")] if self._cast.type_of(event["piece"]).has_squads else []
        if event["due"]:
            notes.append(f"from turn {event['due']}")
        return f"{self._unit(event)} ({', '.join(notes)})" if notes else self._unit(event)

    def _placed(self, event: Event) -> str:
        return f"{self._cast.name(event['piece'])} in {event['hex']}"


def _is_listed(event: Event) -> bool:
    """In the setup, each side's events of one kind make one sentence. Only placing also happens later."""
    return event["event"] in ("buy", "field") or (event["event"] == "place" and not event["turn"])


def _is_plain_fire(events: list[Event], index: int) -> bool:
    """A die that set off no rule is told with its attack."""
    if events[index]["event"] != "fire":
        return False
    following = next((event for event in events[index:] if event["event"] != "fire"), None)
    return following is not None and following["event"] == "attack" and "rule" not in following
