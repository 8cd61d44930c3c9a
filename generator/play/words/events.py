"""One event of a log -> words that can be checked against the booklet.

They are in the past tense, which reads the same whether a name is singular or plural.
"""

from collections import Counter

from generator.play.core.rulebook import Json
from generator.play.words.cast import Cast, all_of, counted

# Why a row of a rule's table came to nothing, by the test that it failed.
_UNMET = {
    "in_range": "{target} was out of range, so nothing came of that",
    "target_is": "that was of no use to {target}",
    "target_is_not": "that was of no use to {target}",
}


class EventWords:
    """Each kind of event has a method of its name, which gives nothing if a player would not notice the event."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._lexicon = cast.lexicon
        self._facts: Counter[str] = Counter()

    def _who(self, event: Json, key: str = "piece") -> str:
        return self._cast.found(event[key])

    def _name(self, event: Json, key: str = "piece") -> str:
        return self._cast.name(event[key])

    def _all(self, pieces: list[str]) -> str:
        return all_of(map(self._cast.name, pieces))

    # In every family.

    def place(self, event: Json) -> str:
        return f"{self._name(event)} came into play in {event['hex']}"

    def choose_entry(self, event: Json) -> str:
        chooser, zone = self._cast.side(event["side"]), self._lexicon["zones"][event["zone"]]
        return f"{chooser} chose {zone} as the way in for {self._cast.side(event['of'])}"

    def leave_out(self, event: Json) -> str:
        return f"{self._name(event)} had no room to set up, and stayed out of the game"

    def move(self, event: Json) -> str:
        path = event["path"]
        if event["piece"] not in self._cast.hexes:
            onward = f" and moved to {path[-1]}" if path[1:] else ""
            return f"{self._name(event)} entered the map at {path[0]}{onward}"
        return f"{self._name(event)} moved from {path[0]} to {path[-1]}"

    def exit(self, event: Json) -> str:
        return f"{self._name(event)} left the map from {event['hex']}"

    def fire(self, event: Json) -> str:
        """Who attacked whom. `attack` has the figures."""
        if "targets" in event:
            far, whom = event["bombarding"], f"{self._all(event['targets'])} in {all_of(event['hexes'])}"
            if close := [piece for piece in event["by"] if piece not in far]:
                return f"{self._all(close)} attacked {whom}" + (f", with {self._all(far)} bombarding" if far else "")
            return f"{self._all(far)} bombarded {whom}"
        if event["by"] == [event["target"]]:
            return f"{self._who(event, 'target')} took an attack"
        return f"{self._shooters(event['by'])} attacked {self._who(event, 'target')}"

    def attack(self, event: Json) -> str:
        against = "on a track" if event["defense"] is None else f"against Defense {event['defense']}"
        figures = f"Attack {event['attack']} {against}"
        if shift := event.get("shift"):
            figures += f", shifted {counted(abs(shift), 'column')} {'left' if shift < 0 else 'right'},"
        if event["column"] in (None, "none"):
            return f"{figures} was too weak for any column, and had no effect"
        found, result = event.get("found", event["column"]), self._cast.result(event["result"])
        lowered = "" if found == event["column"] else f", lowered to {event['column']}"
        modifier = event.get("modifier", 0)
        if "target" in event:
            target = self._cast.type_of(event["target"])
            modifier = target.die_modifier
            result += ", which did no harm" if result == "D" and (target.is_big or target.on_d == "nothing") else ""
        roll = f"{event['roll']} ({modifier:+} for the target)" if modifier else event["roll"]
        return f"{figures} was {found}{lowered}. Roll {roll}: {result}"

    def destroy(self, event: Json) -> str:
        return f"{self._cast.side(self._cast.owner(event['piece']))} lost {self._name(event)} in {event['hex']}"

    def points(self, event: Json) -> str:
        totals = (f"{points} for {self._cast.side(side)}" for side, points in event["points"].items())
        return f"victory points came to {all_of(totals)}"

    def end(self, event: Json) -> str:
        state = self._cast.state
        if event["how"] == "unfinished":
            return f"the game was stopped, unfinished, in turn {state.turn}"
        winner = f"{self._lexicon['teams'][event['winner']]} won" if event["winner"] else "it was a draw"
        how = " on points" if event["how"] == "victory_points" else f": {self._lexicon['endings'][event['how']]}"
        words = f"{self._why_it_ended(event['how'])}, and {winner}{how}"
        if event["result"]:
            score = f"{event['score']} {state.book.data['score']['name']}"
            words += f". With {score}, the result was {self._lexicon['grades'][event['result']]}"
        return words

    def _why_it_ended(self, how: str) -> str:
        state, (kind, _, index) = self._cast.state, how.partition(".")
        book = state.book
        if kind == "victory" and not book.victories[int(index)].is_read_at_end:
            return "the game ended"
        if state.turn == book.turns:
            return "the game ended in its last turn"
        if emptied := [name for name, force in zip(book.side_names, state.forces, strict=True) if not force]:
            return f"the game ended with nothing of {all_of(emptied)} left on the map"
        if any(map(state.is_mobile, state.of_team(None))):
            return "the game ended as a victory was met"
        return "the game ended since nothing could move, and nobody was firing"

    # In a game of Ogre's kind.

    def _shooters(self, guns: list[str]) -> str:
        named = []
        for name, number in Counter(guns).items():
            gun, _, rule = name.partition(":")
            notes = [f"×{number}"] if number > 1 else []
            if "." not in gun and self._cast.unit(gun)["has_squads"]:
                notes = [counted(number, "squad")]
            notes += [self._cast.rule(rule)] if rule else []
            named.append(f"{self._cast.found(gun)} ({', '.join(notes)})" if notes else self._cast.found(gun))
        return all_of(named)

    def ram(self, event: Json) -> str:
        rolls = event["rolls"]
        total = f", {sum(rolls)} in all" if len(rolls) > 1 else ""
        rolled = f" and rolled {all_of(rolls)}{total}" if rolls else ""
        return f"{self._who(event)} rammed {self._who(event, 'target')}{rolled}"

    def trample(self, event: Json) -> str:
        harmless = "" if event["crushes"] else ", but had no gun left that could harm them"
        return f"{self._who(event)} drove onto {self._who(event, 'target')}{harmless}"

    def charge(self, event: Json) -> str:
        return f"{self._who(event)} charged at {self._who(event, 'target')}"

    def withdraw(self, event: Json) -> str:
        return f"the shot from {self._who(event)} went astray, and did not count in the attack"

    def scatter(self, event: Json) -> str:
        where = f"at {event['hex']}" if event["hex"] else "off the map"
        empty = "" if event["target"] else ", where there was nothing to hit"
        return f"a roll of {event['roll']} for direction pointed {where}{empty}"

    def roll(self, event: Json) -> str:
        rolled = f"{self._name(event)} rolled {event['roll']}"
        if event["again"]:
            return f"{rolled}, which could not apply, and so rolled again"
        words = f"{rolled}, which reads “{self._lexicon['rules'][event['rule']]['rows'][str(event['roll'])]}”"
        if "unmet" not in event:
            return words
        target = self._name(event, "target") if event["target"] else "the target"
        return f"{words} But {_UNMET.get(event['unmet'], 'that did not apply here').format(target=target)}"

    def stay(self, event: Json) -> str:
        return f"but {self._who(event)} stayed put, since {event['why']}"

    def disable(self, event: Json) -> str:
        return f"that disabled {self._who(event)}"

    def recover(self, event: Json) -> str:
        return f"{self._who(event)} recovered"

    def lose_squad(self, event: Json) -> str:
        return f"{self._who(event)} lost a squad, leaving {event['squads']}"

    def _boxes(self, event: Json) -> str:
        return f"{event['boxes']}\xa0×\xa0{self._cast.part(event['piece'], event['part'])}"

    def cross_off(self, event: Json) -> str:
        return f"{self._who(event)} lost {self._boxes(event)}, leaving {event['left'] or 'none'}"

    def restore(self, event: Json) -> str:
        return f"{self._who(event)} got back {self._boxes(event)}, making {event['left']}"

    def split(self, event: Json) -> str:
        return f"{self._who(event)} split off {counted(event['squads'], 'squad')}"

    def merge(self, event: Json) -> str:
        return f"{self._who(event)} joined up, making {counted(event['squads'], 'squad')}"

    def load(self, event: Json) -> str:
        return f"{self._who(event)} boarded {self._who(event, 'carrier')}"

    def unload(self, event: Json) -> str:
        return f"{self._name(event)} got off in {event['hex']}"

    def _loot(self, event: Json) -> str:
        return self._cast.marker(event["of"], event["worth"])

    def pick_up(self, event: Json) -> str:
        return f"{self._who(event)} picked up {self._loot(event)}"

    def drop(self, event: Json) -> str:
        return f"{self._who(event)} dropped {self._loot(event)}"

    def marker(self, event: Json) -> str:
        return f"that left {self._loot(event)} in {event['hex']}"

    def spend(self, event: Json) -> str:
        share = "" if event["paid"] == event["worth"] else f"{event['paid']} from "
        return f"{self._who(event)} spent {share}{self._loot(event)}"

    def mark(self, event: Json) -> str:
        """A mark that has no marker is only the engine's way to remember."""
        marker = self._lexicon["markers"].get(event["mark"])
        return f"{self._who(event)} took the {marker['name']} marker. {marker['text']}".strip() if marker else ""

    def use(self, event: Json) -> str:
        on = f" on {self._who(event, 'target')}" if event["target"] else ""
        return f"{self._who(event)} used {self._cast.rule(event['rule'])}{on}"

    def replace(self, event: Json) -> str:
        return f"{self._who(event)} became {self._name(event, 'into')}"

    def fact(self, event: Json) -> str:
        """Only one that a victory counts, or that the glossary explains."""
        fact = event["fact"]
        self._facts[fact] += 1
        for index, victory in enumerate(self._cast.state.book.victories):
            for goal in victory.parts:
                if goal[:2] == ("achieve", fact) and self._facts[fact] <= goal.number:
                    share = f"made {self._facts[fact]} of {goal.number}" if goal.number > 1 else "counted"
                    return f"that {share} toward “{self._lexicon['endings'][f'victory.{index}']}”"
        term = self._lexicon["terms"].get(fact)
        return f"that counted as “{term}”" if term else ""

    def score(self, event: Json) -> str:
        name, reason = self._cast.state.book.data["score"]["name"], self._lexicon["deeds"].get(event["rule"])
        return f"{name} {event['points']:+}, making {event['total']}{f': {reason}' if reason else ''}"

    # In a classic game.

    def play_card(self, event: Json) -> str:
        return f"{self._cast.side(event['holder'])} played {self._lexicon['cards'][event['card']]}"

    def declare(self, event: Json) -> str:
        return f"{self._all(event['by'])} named an attack on {self._all(event['targets'])} in {all_of(event['hexes'])}"

    def skip(self, event: Json) -> str:
        return f"the attack on {all_of(event['hexes'])} was skipped, since its attackers or its targets had gone"

    def lose_step(self, event: Json) -> str:
        return f"{self._name(event)} lost a step, leaving {event['steps']}"

    def retreat(self, event: Json) -> str:
        verb = "gave way" if event.get("displaced") else "retreated"
        return f"{self._name(event)} {verb} from {event['path'][0]} to {event['path'][-1]}"

    def blocked(self, event: Json) -> str:
        return f"{self._name(event)} had no path of retreat"

    def advance(self, event: Json) -> str:
        return f"{self._name(event)} advanced into {event['path'][-1]}"

    def condition(self, event: Json) -> str:
        condition = self._lexicon["conditions"][event["condition"]]
        return f"with these losses, {self._cast.side(event['of'])} became {condition}"

    def rally(self, event: Json) -> str:
        rolled = "" if event["roll"] is None else f"rolled {event['roll']} and "
        return f"{self._name(event)} {rolled}{'rallied' if event['rallied'] else 'failed to rally'}"

    def regain_step(self, event: Json) -> str:
        return f"{self._name(event)} regained a step, making {event['steps']}"

    def bring_back(self, event: Json) -> str:
        return f"{self._name(event)} came back into play in {event['hex']}"
