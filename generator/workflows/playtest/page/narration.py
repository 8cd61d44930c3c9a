"""The events of a log -> sentences that can be checked against the booklet.

They are in the past tense, which reads the same whether a name is singular or plural.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.base.phrases import plural
from generator.compose.text.blocks.naming import all_of, name_of, sentence, zone_label
from generator.game.engine.state import Rulebook
from generator.graphics.document import plain
from generator.pack.model import Rule
from generator.workflows.playtest.page.box import GameBox
from generator.workflows.playtest.page.cast import Cast

Entry = dict[str, Any]
PHASES = {"setup": "setup", "move": "movement", "fire": "fire", "second_move": "second move"}


class Line(NamedTuple):
    """`rule` is the name of the special rule that caused it, if one did."""

    text: str
    dice: list[int]
    rule: str


class Narrator:
    """Each kind of event has a method of its name. `ending` words how the game was decided."""

    def __init__(self, box: GameBox, book: Rulebook, cast: Cast, ending: str) -> None:
        self._game = box.game
        self._prose = box.prose
        self._book = book
        self._cast = cast
        self._ending = ending

    def lines(self, events: list[Entry]) -> Iterator[Line]:
        listed = list(filter(_is_listed, events))
        yield from self._lists(listed, "buy", "bought")
        yield from self._lists(listed, "field", "had")
        for index, event in enumerate(events):
            if not (_is_listed(event) or _is_plain_fire(events, index)):
                yield self.line(event)
        yield from self._lists(listed, "place", "set up")

    def _lists(self, events: list[Entry], kind: str, verb: str) -> Iterator[Line]:
        """In the setup, each side's events of one kind make one sentence."""
        by_side: dict[str, Counter[str]] = {}
        for event in events:
            if event["event"] == kind:
                by_side.setdefault(event["side"], Counter())[getattr(self, f"_{kind}_item")(event)] += 1
        for side, items in by_side.items():
            named = (f"{number}\xa0×\xa0{item}" if number > 1 else item for item, number in items.items())
            yield Line(f"{self._side(side)} {verb} {all_of(named)}.", [], "")

    def line(self, event: Entry) -> Line:
        words = getattr(self, f"_{event['event']}")(event)
        rule = self._rule(event).name if event.get("rule", "").startswith("rules.") else ""
        dice = [event["roll"]] if "roll" in event else event.get("rolls", [])
        return Line(sentence(words.rstrip(".")), dice, rule)

    def _side(self, id_: str) -> str:
        return self._game.sides[id_].name

    def _who(self, event: Entry, key: str = "piece") -> str:
        return self._cast.with_part(event[key])

    def _name(self, event: Entry, key: str = "piece") -> str:
        return self._cast.name(event[key])

    def _rule(self, event: Entry) -> Rule:
        return self._game.rules[event["rule"].removeprefix("rules.")]

    def _loot(self, event: Entry) -> str:
        worth = f" (worth {event['worth']})" if self._game.markers[event["of"]].worth else ""
        return f"{name_of(self._game, event['of'])}{worth}"

    def _field_item(self, event: Entry) -> str:
        notes = [plural(event["squads"], "squad")] if self._book.types[event["of"]].has_squads else []
        if event["due"]:
            notes.append(f"from turn {event['due']}")
        name = self._buy_item(event)
        return f"{name} ({', '.join(notes)})" if notes else name

    def _buy_item(self, event: Entry) -> str:
        return self._book.types[event["of"]].unit.short_name

    def _place_item(self, event: Entry) -> str:
        return f"{self._name(event)} in {event['hex']}"

    def _field(self, event: Entry) -> str:
        return f"{self._side(event['side'])} had {self._field_item(event)}"

    def _buy(self, event: Entry) -> str:
        return f"{self._side(event['side'])} bought {self._buy_item(event)}"

    def _place(self, event: Entry) -> str:
        return f"{self._name(event)} came into play in {event['hex']}"

    def _choose_entry(self, event: Entry) -> str:
        zone = zone_label(self._game.maps[self._book.battle.map], event["zone"])
        return f"{self._side(event['side'])} chose {zone} as the way in for {self._side(event['of'])}"

    def _leave_out(self, event: Entry) -> str:
        return f"{self._name(event)} had no room to set up, and stayed out of the game"

    def _phase(self, event: Entry) -> str:
        return f"{self._side(event['side'])} began the {PHASES[event['phase']]} phase of turn {event['turn']}"

    def _move(self, event: Entry) -> str:
        path, is_entering = event["path"], event["piece"] not in self._cast.hexes
        self._cast.hexes[event["piece"]] = path[-1]
        way = f" by way of {all_of(path[1:-1])}" if path[1:-1] else ""
        if is_entering:
            onward = f" and moved to {path[-1]}{way}" if path[1:] else ""
            return f"{self._name(event)} entered the map at {path[0]}{onward}"
        return f"{self._name(event)} moved from {path[0]} to {path[-1]}{way}"

    def _exit(self, event: Entry) -> str:
        return f"{self._name(event)} left the map from {event['hex']}"

    def _ram(self, event: Entry) -> str:
        rolls = event["rolls"]
        total = f", {sum(rolls)} in all" if len(rolls) > 1 else ""
        rolled = f" and rolled {all_of(rolls)}{total}" if rolls else ""
        return f"{self._who(event)} rammed {self._who(event, 'target')}{rolled}"

    def _trample(self, event: Entry) -> str:
        return f"{self._who(event)} drove onto {self._who(event, 'target')}"

    def _charge(self, event: Entry) -> str:
        return f"{self._who(event)} charged at {self._who(event, 'target')}"

    def _attackers(self, event: Entry) -> str:
        named = []
        guns: list[str] = event["by"]
        for name, number in Counter(guns).items():
            gun, _, rule = name.partition(":")
            are_squads = "." not in gun and self._cast.type_of(gun).has_squads
            notes = [plural(number, "squad")] if are_squads else []
            if number > 1 and not are_squads:
                notes.append(f"×{number}")
            if rule:
                notes.append(self._game.rules[rule].name)
            named.append(f"{self._cast.with_part(gun)} ({', '.join(notes)})" if notes else self._cast.with_part(gun))
        return all_of(named)

    def _fire(self, event: Entry) -> str:
        return f"{self._attackers(event)} fired at {self._who(event, 'target')} and rolled {event['roll']}"

    def _attack(self, event: Entry) -> str:
        target = self._cast.type_of(event["target"])
        against = "on a track" if event["defense"] is None else f"against Defense {event['defense']}"
        modifier = f" ({target.unit.die_modifier:+} for the target)" if target.unit.die_modifier else ""
        result = {"-": "no effect", "D": "D, which does it no harm" if target.is_big else "D"}.get(event["result"])
        attackers, victim = self._attackers(event), self._who(event, "target")
        opening = f"{victim} took an attack" if event["by"] == [event["target"]] else f"{attackers} attacked {victim}"
        odds = {"none": "is too weak for any column"}.get(event["column"], f"is {event['column']}")
        return (
            f"{opening}. Attack {event['attack']} {against} {odds}, "
            f"and a roll of {event['roll']}{modifier} is {result or event['result']}"
        )

    def _withdraw(self, event: Entry) -> str:
        return f"the shot from {self._who(event)} did not count in the attack"

    def _scatter(self, event: Entry) -> str:
        return (
            f"a roll of {event['roll']} for direction pointed {'at ' + event['hex'] if event['hex'] else 'off the map'}"
        )

    def _roll(self, event: Entry) -> str:
        rolled = f"{self._who(event)} rolled {event['roll']}"
        if event["again"]:
            return f"{rolled}, which could not apply, and so rolled again"
        row = next(row for row in self._rule(event).roll if row.die.covers(event["roll"]))
        return f"{rolled}: {plain(self._prose.inline(row.text))}"

    def _disable(self, event: Entry) -> str:
        return f"that disabled {self._who(event)}"

    def _recover(self, event: Entry) -> str:
        return f"{self._who(event)} recovered"

    def _lose_squad(self, event: Entry) -> str:
        return f"{self._who(event)} lost a squad, leaving {event['squads']}"

    def _destroy(self, event: Entry) -> str:
        piece = self._cast.pieces.get(event["piece"])
        owner = self._book.sides[piece.side] if piece else event["side"]
        return f"{self._side(owner)} lost {self._name(event)} in {event['hex']}"

    def _boxes(self, event: Entry) -> str:
        return f"{event['boxes']} × {self._cast.part(event['piece'], event['part'])}"

    def _cross_off(self, event: Entry) -> str:
        return f"{self._who(event)} crossed off {self._boxes(event)}, leaving {event['left'] or 'none'}"

    def _restore(self, event: Entry) -> str:
        return f"{self._who(event)} got back {self._boxes(event)}, making {event['left']}"

    def _split(self, event: Entry) -> str:
        return f"{self._who(event)} split off {plural(event['squads'], 'squad')}"

    def _merge(self, event: Entry) -> str:
        return f"{self._who(event)} joined up, making {plural(event['squads'], 'squad')}"

    def _load(self, event: Entry) -> str:
        return f"{self._who(event)} boarded {self._who(event, 'carrier')}"

    def _unload(self, event: Entry) -> str:
        self._cast.hexes[event["piece"]] = event["hex"]
        return f"{self._name(event)} got off in {event['hex']}"

    def _pick_up(self, event: Entry) -> str:
        return f"{self._who(event)} picked up {self._loot(event)}"

    def _drop(self, event: Entry) -> str:
        return f"{self._who(event)} dropped {self._loot(event)}"

    def _marker(self, event: Entry) -> str:
        return f"that left {self._loot(event)} in {event['hex']}"

    def _spend(self, event: Entry) -> str:
        return f"{self._who(event)} spent {event['paid']} from {self._loot(event)} in {event['hex']}"

    def _mark(self, event: Entry) -> str:
        return f"{self._who(event)} got the mark “{name_of(self._game, event['mark'])}”"

    def _use(self, event: Entry) -> str:
        on = f" on {self._who(event, 'target')}" if event["target"] else ""
        brief = plain(self._prose.inline(self._rule(event).brief))
        return f"{self._who(event)} used this rule{on}. {brief}".strip()

    def _replace(self, event: Entry) -> str:
        return f"{self._who(event)} became {self._name(event, 'into')}"

    def _fact(self, event: Entry) -> str:
        return f"that counted as “{name_of(self._game, event['fact'])}” for {self._who(event)}"

    def _score(self, event: Entry) -> str:
        assert self._game.score is not None
        reason = plain(self._prose.inline(self._game.score.events[event["rule"].rpartition(".")[2]].text)).rstrip(".")
        return f"{event['points']:+} {self._game.score.name}, making {event['total']}: {reason}"

    def _points(self, event: Entry) -> str:
        totals = (f"{points} for {self._side(side)}" for side, points in event["points"].items())
        return f"victory points came to {all_of(totals)}"

    def _end(self, event: Entry) -> str:
        ended = f"the game ended. {self._ending.rstrip('.')}"
        if self._game.score and event["result"]:
            score = self._game.score
            return f"{ended}. With {event['score']} {score.name}, the result was {score.results[event['result']].name}"
        return ended


def _is_listed(event: Entry) -> bool:
    return not event["turn"] and event["event"] in ("buy", "field", "place")


def _is_plain_fire(events: list[Entry], index: int) -> bool:
    """A die that set off no rule is told with its attack."""
    if events[index]["event"] != "fire":
        return False
    following = next((event for event in events[index:] if event["event"] != "fire"), None)
    return following is not None and following["event"] == "attack" and "rule" not in following
