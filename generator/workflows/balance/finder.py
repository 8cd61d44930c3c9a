"""A battle and its dials -> up to three edits that make it even.

Each dial is bisected with the plans held as they were, which is cheap. If none is enough, several are turned together.
The most promising steps are then playtested in full. One that misses narrows its dial, which is bisected again under
the plans of that playtest.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import log

from generator.base.findings import KeyPath
from generator.play.core.rulebook import Json
from generator.workflows.balance.dials import Dial, together
from generator.workflows.balance.edits import Edit, Editor
from generator.workflows.balance.readings import EVEN, ROUGH_GAMES, Bench, OutOfGamesError, Reading

# Gaps: 58% to 42% will do where no step is nearer, and a rough 65% to 35% is worth a playtest.
_WILL_DO, _PROMISING = 0.16, 0.3
# Where nothing else has worked, so is a rough 75% to 25%.
_LONG_SHOT = 0.5
# Past 90% to 10%, the plans of the battle as it stands say little about an even one.
_HOPELESS = 0.8
_MOST_OFFERS, _MOST_DIALS, _MOST_TRIES, _MOST_LONG_SHOTS = 3, 24, 4, 3
# A rule is alive if it comes up in this share of the games, and has faded if it keeps less than a quarter of that.
_ALIVE, _FADED = 0.1, 0.25


@dataclass
class _Lead:
    """What is known of one dial. Steps below `low` fall short, and from `high` go too far."""

    dial: Dial
    low: int
    high: int
    step: int = 0
    best: Reading | None = None
    short: Reading | None = None

    @property
    def name(self) -> str:
        return self.dial.steps[-1].text


def _within(gap: float, leads: list[_Lead]) -> list[tuple[Reading, _Lead]]:
    return [(lead.best, lead) for lead in leads if lead.best and lead.best.gap <= gap]


def faded_rules(start: Reading, reading: Reading) -> list[str]:
    alive = (path for path in sorted(start.tally.games_with) if start.share_with(path) >= _ALIVE)
    return [path for path in alive if reading.share_with(path) < start.share_with(path) * _FADED]


class Finder:
    """`dials` is given the favorite and the underdog. `tried` has the nearest reading of each dial that was turned."""

    def __init__(self, editor: Editor, bench: Bench, dials: Callable[[str, str], list[Dial]]) -> None:
        self._editor, self._bench = editor, bench
        compiled = editor.compiled(Edit())
        assert compiled is not None
        self.start = bench.sure(Edit(), compiled)
        self._dials = dials(self.start.favorite, self.start.underdog)[:_MOST_DIALS]
        self.offers: list[Reading] = []
        self.tried: dict[str, Reading] = {}
        self.ran_out = False

    def run(self) -> None:
        if self.start.is_decisive and not self.start.is_even:
            try:
                self._search()
            except OutOfGamesError:
                self.ran_out = True
        self.offers.sort(key=self._price)

    def _search(self) -> None:
        leads = self._leads(self.start.strategy)
        if self.start.gap > _HOPELESS and (readings := [lead.best for lead in leads if lead.best]):
            nearest = min(readings, key=lambda one: (max(one.gap, _PROMISING), self._price(one)))
            strategy = self._bench.quick_plans(nearest)
            self.tried.clear()
            leads = self._leads(strategy)
        self._pursue(leads)
        self._try_long_shots(leads)

    def _pursue(self, leads: list[_Lead]) -> None:
        for reading, lead in sorted(_within(_PROMISING, leads), key=lambda pair: self._price(pair[0])):
            is_new = not any(reading.edit.numbers.keys() & offer.edit.numbers.keys() for offer in self.offers)
            if is_new and len(self.offers) < _MOST_OFFERS:
                short = [one for one in self._confirm(lead) if self._lean(one) > 0 and one.gap <= _LONG_SHOT]
                if short and not self.offers:
                    self._top_up(short[-1])

    def _top_up(self, miss: Reading) -> None:
        """A playtest that fell a little short has the best plans yet, so the other dials are tried on top of it."""
        others = [dial for dial in self._dials if dial.keys not in miss.edit.numbers]
        on_top = [dial._replace(steps=[miss.edit + step for step in dial.steps]) for dial in others]
        self._pursue([self._lead(dial, miss.strategy) for dial in on_top])

    def _leads(self, strategy: Json) -> list[_Lead]:
        alone = [self._lead(dial, strategy) for dial in self._dials]
        if _within(_PROMISING, alone):
            return alone
        return alone + [self._lead(together(dials), strategy) for dials in self._weak_groups(alone)]

    def _lead(self, dial: Dial, strategy: Json) -> _Lead:
        lead = _Lead(dial, 0, len(dial.steps))
        self._bisect(lead, strategy, first=lead.high - 1)
        return lead

    def _weak_groups(self, leads: list[_Lead]) -> Iterator[list[Dial]]:
        """Of the dials that help but are not enough: those of one kind, such as a force's numbers, and then all."""
        weak: dict[KeyPath, Dial] = {}
        for lead in leads:
            dial, short = lead.dial, lead.short
            if short and (dial.sure or self._lean(self.start) - self._lean(short) > EVEN):
                weak[dial.keys] = dial._replace(steps=dial.steps[: dial.steps.index(short.edit) + 1])
        kinds: dict[KeyPath, list[Dial]] = {}
        for keys, dial in weak.items():
            kinds.setdefault(keys[:-1], []).append(dial)
        yield from (dials for dials in kinds.values() if len(dials) > 1)
        if len(kinds) > 1:
            yield list(weak.values())

    def _try_long_shots(self, leads: list[_Lead]) -> None:
        """Plans that were made for the unedited battle can hide that one small edit is enough."""
        untried = [(best, lead) for best, lead in _within(_LONG_SHOT, leads) if not self.tried[lead.name].is_sure]
        for _, lead in sorted(untried, key=lambda pair: pair[0].gap)[:_MOST_LONG_SHOTS]:
            if not self.offers:
                self._confirm(lead)

    def _lean(self, reading: Reading) -> float:
        """Above zero while the edit falls short."""
        return reading.lead(self.start.favorite, self.start.underdog)

    def _price(self, reading: Reading) -> float:
        """The less the better: a small edit, that keeps the game's length and its rules, and is near even."""
        stretch = abs(log(reading.length / self.start.length))
        return reading.edit.size + stretch / 2 + 0.15 * len(faded_rules(self.start, reading)) + reading.gap / 2

    def _bisect(self, lead: _Lead, strategy: Json, first: int) -> None:
        """Finds the step nearest even. Rough readings may mislead, so they leave the lead's own bounds alone."""
        low, high, step = lead.low, lead.high, first
        readings: dict[int, Reading] = {}
        while low < high:
            edit = lead.dial.steps[step]
            if compiled := self._editor.compiled(edit):
                readings[step] = self._bench.rough(edit, compiled, strategy, hasty=True)
            # A smaller step may do as well as one that is even.
            if compiled and self._lean(readings[step]) > EVEN / 2:
                low = step + 1
            else:
                high = step
            step = (low + high - 1) // 2
        # A few lucky games must not rule out the first step that is enough.
        if (enough := readings.get(high)) and enough.tally.games < ROUGH_GAMES:
            readings[high] = self._bench.rough(enough.edit, enough.compiled, strategy, hasty=False)
        for _, reading in sorted(readings.items()):
            self._note(lead, reading)
        lead.step = min(sorted(readings), key=lambda step: readings[step].gap, default=0)
        lead.best = readings.get(lead.step)

    def _confirm(self, lead: _Lead) -> list[Reading]:
        readings: list[Reading] = []
        try:
            while lead.best and len(readings) < _MOST_TRIES:
                reading = self._bench.confirm(lead.best)
                readings.append(reading)
                self._note(lead, reading)
                if reading.is_even:
                    break
                if self._lean(reading) > 0:
                    lead.low = lead.step + 1
                else:
                    lead.high = lead.step
                self._bisect(lead, reading.strategy, first=(lead.low + lead.high - 1) // 2)
                if lead.best and lead.best.gap > _PROMISING:
                    break
        finally:
            # What was confirmed before the games ran out still counts.
            if near_enough := [one for one in readings if one.gap <= _WILL_DO]:
                self.offers.append(min(near_enough, key=lambda one: one.gap))
        return readings

    def _note(self, lead: _Lead, reading: Reading) -> None:
        if self._lean(reading) > EVEN and reading.is_decisive:
            lead.short = reading
        # A sure reading outranks any rough one.
        known = self.tried.setdefault(lead.name, reading)
        self.tried[lead.name] = min(known, reading, key=lambda one: (not one.is_sure, one.gap, -one.edit.size))
