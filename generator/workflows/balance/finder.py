"""A battle and its dials -> up to three edits that make it even.

Each dial is bisected with the plans held as they were, which is cheap. The most promising steps are then playtested
in full. One that misses narrows its dial, which is bisected again under the plans of that playtest.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import log

from generator.workflows.balance.dials import Dial
from generator.workflows.balance.edits import Edit, Editor
from generator.workflows.balance.readings import EVEN, ROUGH_GAMES, Bench, OutOfGamesError, Reading

# Gaps: 58% to 42% will do where no step is nearer, and a rough 65% to 35% is worth a playtest.
_WILL_DO, _PROMISING = 0.16, 0.3
# Where nothing else has worked, so is a rough 75% to 25%.
_LONG_SHOT = 0.5
_MOST_OFFERS, _MOST_DIALS, _MOST_TRIES, _MOST_PARTS, _MOST_LONG_SHOTS = 3, 24, 3, 6, 3
# A rule is alive if it comes up in this share of the games, and has faded if it keeps less than a quarter of that.
_ALIVE, _FADED = 0.1, 0.25


@dataclass
class _Lead:
    """What is known of one dial, on top of the `base`. Steps below `low` fall short, and from `high` go too far."""

    dial: Dial
    base: Edit
    low: int
    high: int
    step: int = 0
    best: Reading | None = None
    short: Reading | None = None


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
        self._dials = dials(self.start.favorite, self.start.underdog)
        self.offers: list[Reading] = []
        self.tried: dict[int, Reading] = {}
        self.ran_out = False

    def run(self) -> None:
        if self.start.is_decisive and not self.start.is_even:
            self.ran_out = True
            with suppress(OutOfGamesError):
                self._search()
                self.ran_out = False
        self.offers.sort(key=self._price)

    def _search(self) -> None:
        """If no one dial is enough, the one that does most stays turned, and the others are tried on top of it."""
        base = self.start
        for _ in range(_MOST_PARTS):
            dials = [dial for dial in self._dials if dial.keys not in base.edit.numbers][:_MOST_DIALS]
            leads = [_Lead(dial, base.edit, 0, len(dial.steps)) for dial in dials]
            for lead in leads:
                self._bisect(lead, base, first=lead.high - 1)
            promising = [(lead.best, lead) for lead in leads if lead.best and lead.best.gap <= _PROMISING]
            for _, lead in sorted(promising, key=lambda pair: self._price(pair[0])):
                if not any(lead.dial.keys in offer.edit.numbers for offer in self.offers):
                    self._confirm(lead)
                if len(self.offers) == _MOST_OFFERS:
                    return
            if base is self.start:
                self._try_long_shots(leads)
            helps = [one.short for one in leads if one.short and (one.dial.sure or self._gain(base, one.short) > EVEN)]
            if self.offers or not helps:
                return
            base = min(helps, key=lambda one: (self._lean(one), -one.edit.size))

    def _try_long_shots(self, leads: list[_Lead]) -> None:
        """Plans that were made for the unedited battle can hide that one small edit is enough."""
        untried = [(lead.best, lead) for lead in leads if lead.best and not self.tried[id(lead.dial)].is_sure]
        for reading, lead in sorted(untried, key=lambda pair: pair[0].gap)[:_MOST_LONG_SHOTS]:
            if not self.offers and reading.gap <= _LONG_SHOT:
                self._confirm(lead)

    def _lean(self, reading: Reading) -> float:
        """Above zero while the edit falls short."""
        return reading.lead(self.start.favorite, self.start.underdog)

    def _gain(self, before: Reading, after: Reading) -> float:
        return self._lean(before) - self._lean(after)

    def _price(self, reading: Reading) -> float:
        """The less the better: a small edit, that keeps the game's length and its rules, and is near even."""
        stretch = abs(log(reading.length / self.start.length))
        return reading.edit.size + stretch / 2 + 0.15 * len(faded_rules(self.start, reading)) + reading.gap / 2

    def _bisect(self, lead: _Lead, plans: Reading, first: int) -> None:
        """Finds the step nearest even. Rough readings may mislead, so they leave the lead's own bounds alone."""
        low, high, step = lead.low, lead.high, first
        readings: dict[int, Reading] = {}
        while low < high:
            edit = lead.base + lead.dial.steps[step]
            if compiled := self._editor.compiled(edit):
                readings[step] = self._bench.rough(edit, compiled, plans.strategy, hasty=True)
            # A smaller step may do as well as one that is even.
            if compiled and self._lean(readings[step]) > EVEN / 2:
                low = step + 1
            else:
                high = step
            step = (low + high - 1) // 2
        # A few lucky games must not rule out the first step that is enough.
        if (enough := readings.get(high)) and enough.tally.games < ROUGH_GAMES:
            readings[high] = self._bench.rough(enough.edit, enough.compiled, plans.strategy, hasty=False)
        for _, reading in sorted(readings.items()):
            self._note(lead, reading)
        lead.step = min(sorted(readings), key=lambda step: readings[step].gap, default=0)
        lead.best = readings.get(lead.step)

    def _confirm(self, lead: _Lead) -> None:
        readings: list[Reading] = []
        try:
            while lead.best and len(readings) < _MOST_TRIES:
                reading = self._bench.sure(lead.best.edit, lead.best.compiled)
                readings.append(reading)
                self._note(lead, reading)
                if reading.is_even:
                    break
                if self._lean(reading) > 0:
                    lead.low = lead.step + 1
                else:
                    lead.high = lead.step
                self._bisect(lead, reading, first=(lead.low + lead.high - 1) // 2)
                if lead.best and lead.best.gap > _PROMISING:
                    break
        finally:
            self.offers += sorted((one for one in readings if one.gap <= _WILL_DO), key=lambda one: one.gap)[:1]

    def _note(self, lead: _Lead, reading: Reading) -> None:
        if self._lean(reading) > EVEN and reading.is_decisive:
            lead.short = reading
        # A sure reading outranks any rough one.
        known = self.tried.setdefault(id(lead.dial), reading)
        self.tried[id(lead.dial)] = min(known, reading, key=lambda one: (not one.is_sure, one.gap, -one.edit.size))
