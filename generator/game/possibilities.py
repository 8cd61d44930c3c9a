"""What can come about in a scenario: the fixed point of the facts that its rules need and give.

A fact is a word that some rule gives, a mark that one leaves, the id of a rule that can fire, or the id of a unit or
marker that can be on the map. Nothing here says how likely anything is.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.game.battle import most_fielded, team_of
from generator.game.readings import Making, RuleReading, made_by_rules, needs_of, readings
from generator.game.remembering import once_for_a_game
from generator.game.ruleset import has_part
from generator.game.selectors import fielded, fighter, selectors_of
from generator.pack.model import Battle, Fighter, Game, Record, Rule, ScoreEvent, Trigger

# Far past any limit. Rules that each double the last one's pieces would otherwise make huge numbers.
_COUNTLESS = 10**9
# The selector that every unit matches. No id can be spelled like it.
ANYONE = "*"


class Fielded(NamedTuple):
    side: str
    unit: Fighter
    number: int


@dataclass
class Possibilities:
    """`units` includes all that can be bought, arrive or be made. `markers` counts the pieces that rules make.

    `worth` is the value of all the markers that there can be, whether made or simply in the bag.
    `teams` has, for each side, itself and its allies.
    """

    teams: dict[str, frozenset[str]] = field(default_factory=dict)
    units: list[Fielded] = field(default_factory=list)
    facts: set[str] = field(default_factory=set)
    rules: dict[str, Rule] = field(default_factory=dict)
    events: list[ScoreEvent] = field(default_factory=list)
    markers: Counter[str] = field(default_factory=Counter)
    worth: Counter[str] = field(default_factory=Counter)
    _selected: dict[str, list[int]] = field(default_factory=dict)
    _sides: dict[tuple[str, str | None], set[str]] = field(default_factory=dict)

    def add(self, side: str, unit: Fighter, number: int) -> None:
        for selector in (ANYONE, *selectors_of(unit)):
            self._selected.setdefault(selector, []).append(len(self.units))
        self.units.append(Fielded(side, unit, number))
        self.facts.add(unit.id)
        self._sides.clear()

    def counters(self) -> Counter[tuple[str, str | None]]:
        """How many there can be of each unit and marker, by id and side. A marker has no side."""
        used: Counter[tuple[str, str | None]] = Counter({(id_, None): n for id_, n in self.markers.items()})
        for side, unit, number in self.units:
            used[unit.id, side] += number
        return used

    def matching(self, selectors: Iterable[str]) -> list[Fielded]:
        """The units that any of these words stands for; with no words, all."""
        indexes = {index for selector in selectors or [ANYONE] for index in self._selected.get(selector, ())}
        return [self.units[index] for index in sorted(indexes)]

    def _sides_with(self, selectors: Iterable[str], part: str | None = None) -> set[str]:
        sides = set()
        for selector in selectors or [ANYONE]:
            if (selector, part) not in self._sides:
                self._sides[selector, part] = {f.side for f in self.matching([selector]) if has_part(f.unit, part)}
            sides |= self._sides[selector, part]
        return sides

    def acting_sides(self, trigger: Trigger, side: str | None = None) -> set[str]:
        return {acting for acting in self._sides_with(trigger.who) if side in (None, acting)}

    def target_sides(self, trigger: Trigger, side: str | None = None) -> set[str]:
        if (target := trigger.target) is None or not (acting := self.acting_sides(trigger, side)):
            return set()
        sides = self._sides_with(target.who, target.has)
        teams = [self.teams[one] for one in acting]
        if target.side == "friend":
            return sides & frozenset().union(*teams)
        if target.side == "enemy":
            return sides - frozenset.intersection(*teams)
        return sides

    def has_units_for(self, trigger: Trigger, side: str | None = None) -> bool:
        return bool(self.target_sides(trigger, side) if trigger.target else self.acting_sides(trigger, side))


def applies_in(rule: Rule, battle: Battle) -> bool:
    return not rule.only_in or battle.scenario_id in rule.only_in or battle.full_id in rule.only_in


@once_for_a_game
def possibilities_in(game: Game, full_id: str) -> Possibilities:
    battle = game.battle(full_id)
    possible = Possibilities({str(side): team_of(battle, side) for side in battle.forces})
    for side, force in battle.forces.items():
        for unit, number in fielded(game, most_fielded(game, force)):
            possible.add(side, unit, number)
    made = made_by_rules(game)
    for marker in game.markers.values():
        # A marker that no rule makes is at hand in every scenario.
        if marker.id not in made and marker.counters != 0:
            possible.facts.add(marker.id)
            faces = (marker.worth or 1, (marker.back and marker.back.worth) or 1)
            possible.worth[marker.id] = (marker.counters or 1) * max(faces)
    _fire_rules(game, possible, [rule for rule in game.rules.values() if applies_in(rule, battle)])
    if score := game.score:
        ready = (event for event in score.events.values() if possible.facts.issuperset(needs_of(game, event)))
        possible.events = [event for event in ready if possible.has_units_for(event, score.side)]
    return possible


def _fire_rules(game: Game, possible: Possibilities, rules: list[Rule]) -> None:
    """In rounds. A rule that cannot fire sleeps until there is news of something that it lacks."""
    asleep: dict[str, list[Rule]] = defaultdict(list)
    read = readings(game)
    while rules:
        ready = []
        for rule in rules:
            if lacking := _lacking(possible, rule, read[rule.id]):
                for word in lacking:
                    asleep[word].append(rule)
            else:
                ready.append(rule)
        news: set[str] = set()
        for rule in ready:
            possible.rules[rule.id] = rule
            reading = read[rule.id]
            possible.facts |= reading.gives
            news |= reading.gives
            for making in reading.makes:
                news |= _make(game, possible, rule, making)
        woken = {rule.id: rule for word in news for rule in asleep.pop(word, ()) if rule.id not in possible.rules}
        rules = [woken[id_] for id_ in sorted(woken)]


def _lacking(possible: Possibilities, rule: Rule, reading: RuleReading) -> list[str]:
    if missing := [fact for fact in reading.needs if fact not in possible.facts]:
        return [missing[0]]
    if not possible.has_units_for(rule):
        targets = (rule.target.who or [ANYONE]) if rule.target else ()
        return [*(rule.who or [ANYONE]), *targets]
    return [reading.spends] if reading.spends and possible.worth[reading.spends] < reading.cost else []


def _make(game: Game, possible: Possibilities, rule: Rule, making: Making) -> set[str]:
    """Adds what the rule makes, and gives the words that stand for it. `uses` is a limit for each side."""
    most = _COUNTLESS if making.uses is None else making.uses
    numbers = {side: min(_supply(possible, rule, making, side), most) for side in sorted(possible.acting_sides(rule))}
    made = {side: number for side, number in numbers.items() if number > 0}
    if not made:
        return set()
    possible.facts.add(making.id)
    if unit := fighter(game, making.id):
        for side, number in made.items():
            possible.add(side, unit, number)
        return {ANYONE, *selectors_of(unit)}
    if marker := game.markers.get(making.id):
        # The sides share the markers, so a target that several could use counts once.
        number = min(sum(made.values()), _supply(possible, rule, making))
        possible.markers[marker.id] += number
        possible.worth[marker.id] += number * (making.worth or marker.worth or 1)
    return {making.id}


def _supply(possible: Possibilities, rule: Rule, making: Making, side: str | None = None) -> int:
    if making.by_target and (target := rule.target):
        sides = possible.target_sides(rule, side)
        sources = [f for f in possible.matching(target.who) if f.side in sides and has_part(f.unit, target.has)]
    else:
        sources = [f for f in possible.matching(rule.who) if side in (None, f.side)]
    if (per := making.per) is None or per <= 0:
        return sum(number for _, _, number in sources)
    return sum(number * (unit.track.total // per) for _, unit, number in sources if isinstance(unit, Record))
