"""One event of a log -> words that can be checked against the booklet.

They are in the past tense, which reads the same whether a name is singular or plural.
"""

from collections import Counter

from generator.base.phrases import plural
from generator.compose.text.blocks.naming import all_of, name_of, zone_label
from generator.graphics.document import plain
from generator.pack.model import Battle, Rule
from generator.workflows.playtest.page.box import GameBox
from generator.workflows.playtest.page.cast import Cast, Event

PHASES = {"setup": "setup", "move": "movement", "fire": "fire", "second_move": "second move"}


class EventWords:
    """Each kind of event has a method of its name. `ending` words how the game was decided."""

    def __init__(self, box: GameBox, battle: Battle, cast: Cast, ending: str) -> None:
        self._game = box.game
        self._prose = box.prose
        self._battle = battle
        self._cast = cast
        self._ending = ending

    def place(self, event: Event) -> str:
        return f"{self._name(event)} came into play in {event['hex']}"

    def choose_entry(self, event: Event) -> str:
        zone = zone_label(self._game.maps[self._battle.map], event["zone"])
        return f"{self._side(event['side'])} chose {zone} as the way in for {self._side(event['of'])}"

    def leave_out(self, event: Event) -> str:
        return f"{self._name(event)} had no room to set up, and stayed out of the game"

    def phase(self, event: Event) -> str:
        return f"{self._side(event['side'])} began the {PHASES[event['phase']]} phase of turn {event['turn']}"

    def move(self, event: Event) -> str:
        path = event["path"]
        way = f" by way of {all_of(path[1:-1])}" if path[1:-1] else ""
        if event["piece"] not in self._cast.hexes:
            onward = f" and moved to {path[-1]}{way}" if path[1:] else ""
            return f"{self._name(event)} entered the map at {path[0]}{onward}"
        return f"{self._name(event)} moved from {path[0]} to {path[-1]}{way}"

    def exit(self, event: Event) -> str:
        return f"{self._name(event)} left the map from {event['hex']}"

    def ram(self, event: Event) -> str:
        rolls = event["rolls"]
        total = f", {sum(rolls)} in all" if len(rolls) > 1 else ""
        rolled = f" and rolled {all_of(rolls)}{total}" if rolls else ""
        return f"{self._who(event)} rammed {self._who(event, 'target')}{rolled}"

    def trample(self, event: Event) -> str:
        return f"{self._who(event)} drove onto {self._who(event, 'target')}"

    def charge(self, event: Event) -> str:
        return f"{self._who(event)} charged at {self._who(event, 'target')}"

    def fire(self, event: Event) -> str:
        return f"{self._attackers(event)} fired at {self._who(event, 'target')} and rolled {event['roll']}"

    def attack(self, event: Event) -> str:
        target = self._cast.type_of(event["target"])
        against = "on a track" if event["defense"] is None else f"against Defense {event['defense']}"
        modifier = f" ({target.die_modifier:+} for the target)" if target.die_modifier else ""
        odds = "too weak for any column" if event["column"] == "none" else event["column"]
        result = "no effect" if event["result"] == "-" else event["result"]
        if result == "D" and target.is_big:
            result = "D, which does it no harm"
        if event["by"] == [event["target"]]:
            opening = f"{self._who(event, 'target')} took an attack"
        else:
            opening = f"{self._attackers(event)} attacked {self._who(event, 'target')}"
        roll = f"a roll of {event['roll']}{modifier}"
        return f"{opening}. Attack {event['attack']} {against} is {odds}, and {roll} is {result}"

    def withdraw(self, event: Event) -> str:
        return f"the shot from {self._who(event)} did not count in the attack"

    def scatter(self, event: Event) -> str:
        where = f"at {event['hex']}" if event["hex"] else "off the map"
        return f"a roll of {event['roll']} for direction pointed {where}"

    def roll(self, event: Event) -> str:
        rolled = f"{self._who(event)} rolled {event['roll']}"
        if event["again"]:
            return f"{rolled}, which could not apply, and so rolled again"
        row = next(row for row in self._rule(event).roll if row.die.covers(event["roll"]))
        return f"{rolled}: {plain(self._prose.inline(row.text))}"

    def stay(self, event: Event) -> str:
        return f"{self._who(event)} stayed put"

    def disable(self, event: Event) -> str:
        return f"that disabled {self._who(event)}"

    def recover(self, event: Event) -> str:
        return f"{self._who(event)} recovered"

    def lose_squad(self, event: Event) -> str:
        return f"{self._who(event)} lost a squad, leaving {event['squads']}"

    def destroy(self, event: Event) -> str:
        owner = self._cast.owner(event["piece"])
        return f"{self._side(owner)} lost {self._name(event)} in {event['hex']}"

    def cross_off(self, event: Event) -> str:
        return f"{self._who(event)} crossed off {self._boxes(event)}, leaving {event['left'] or 'none'}"

    def restore(self, event: Event) -> str:
        return f"{self._who(event)} got back {self._boxes(event)}, making {event['left']}"

    def split(self, event: Event) -> str:
        return f"{self._who(event)} split off {plural(event['squads'], 'squad')}"

    def merge(self, event: Event) -> str:
        return f"{self._who(event)} joined up, making {plural(event['squads'], 'squad')}"

    def load(self, event: Event) -> str:
        return f"{self._who(event)} boarded {self._who(event, 'carrier')}"

    def unload(self, event: Event) -> str:
        return f"{self._name(event)} got off in {event['hex']}"

    def pick_up(self, event: Event) -> str:
        return f"{self._who(event)} picked up {self._loot(event)}"

    def drop(self, event: Event) -> str:
        return f"{self._who(event)} dropped {self._loot(event)}"

    def marker(self, event: Event) -> str:
        return f"that left {self._loot(event)} in {event['hex']}"

    def spend(self, event: Event) -> str:
        return f"{self._who(event)} spent {event['paid']} from {self._loot(event)} in {event['hex']}"

    def mark(self, event: Event) -> str:
        return f"{self._who(event)} got the mark “{name_of(self._game, event['mark'])}”"

    def use(self, event: Event) -> str:
        on = f" on {self._who(event, 'target')}" if event["target"] else ""
        brief = plain(self._prose.inline(self._rule(event).brief))
        return f"{self._who(event)} used this rule{on}. {brief}".strip()

    def replace(self, event: Event) -> str:
        return f"{self._who(event)} became {self._name(event, 'into')}"

    def fact(self, event: Event) -> str:
        return f"that counted as “{name_of(self._game, event['fact'])}” for {self._who(event)}"

    def score(self, event: Event) -> str:
        assert self._game.score is not None
        reason = plain(self._prose.inline(self._game.score.events[event["rule"].rpartition(".")[2]].text)).rstrip(".")
        return f"{event['points']:+} {self._game.score.name}, making {event['total']}: {reason}"

    def points(self, event: Event) -> str:
        totals = (f"{points} for {self._side(side)}" for side, points in event["points"].items())
        return f"victory points came to {all_of(totals)}"

    def end(self, event: Event) -> str:
        ended = f"the game ended. {self._ending.rstrip('.')}"
        if self._game.score and event["result"]:
            score = self._game.score
            return f"{ended}. With {event['score']} {score.name}, the result was {score.results[event['result']].name}"
        return ended

    def _side(self, id_: str) -> str:
        return self._game.sides[id_].name

    def _who(self, event: Event, key: str = "piece") -> str:
        return self._cast.with_part(event[key])

    def _name(self, event: Event, key: str = "piece") -> str:
        return self._cast.name(event[key])

    def _rule(self, event: Event) -> Rule:
        return self._game.rules[event["rule"].removeprefix("rules.")]

    def _loot(self, event: Event) -> str:
        worth = f" (worth {event['worth']})" if self._game.markers[event["of"]].worth else ""
        return f"{name_of(self._game, event['of'])}{worth}"

    def _attackers(self, event: Event) -> str:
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

    def _boxes(self, event: Event) -> str:
        return f"{event['boxes']} × {self._cast.part(event['piece'], event['part'])}"
