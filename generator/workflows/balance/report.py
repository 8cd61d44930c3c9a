"""What was found for each battle, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from generator.base.phrases import harmless, listed, plural, terminal_width
from generator.game.battle import full_name
from generator.play.bots.search import LARGE_GAIN
from generator.workflows.balance.edits import Editor
from generator.workflows.balance.finder import Finder, faded_rules
from generator.workflows.balance.readings import Reading
from generator.workflows.columns import PROSE_WIDTH, wrapped
from generator.workflows.playtest import verdicts
from generator.workflows.playtest.matches import Played, Seating
from generator.workflows.playtest.naming import percent, rule_names, team
from generator.workflows.playtest.omissions import omissions
from generator.workflows.playtest.results import BattleResult

_MOST_TRIED = 8
ABOUT_BOTS = "Bots played these games, and people play differently. No file was changed."


class Outcome:
    """What was found for one battle."""

    def __init__(self, editor: Editor, finder: Finder, bots: dict[str, str], seed: int, played: int) -> None:
        self._editor, self._finder, self._played = editor, finder, played
        start = finder.start
        seating = Seating(start.compiled.book.data, bots, start.strategy)
        self._start = BattleResult(editor.pack, start.compiled, bots, seed, Played(start.tally), seating)
        self.title = full_name(editor.pack.game, editor.battle)
        self.omissions = omissions(self._start)

    @property
    def _tried(self) -> list[Reading]:
        return sorted(self._finder.tried.values(), key=lambda one: (one.gap, one.edit.size))

    @property
    def advice(self) -> str:
        start, offers = self._finder.start, self._finder.offers
        if not start.is_decisive:
            return verdicts.balance(self._start)
        now = f"As it stands: {self._shares(start)}."
        if start.is_even:
            return f"{now} That is even, so it needs no edit."
        if offers:
            return f"{now} {'Any one of these edits' if len(offers) > 1 else 'This edit'} makes it even."
        if not self._tried:
            why = "It has no number that can be changed"
        elif self._finder.ran_out:
            why = "No edit was confirmed before the games ran out"
        else:
            why = "No edit made it even"
        way = f"Strengthen {team(self._start, start.underdog)} or weaken {team(self._start, start.favorite)}"
        how = "change the map or the victory conditions, or name other figures with --change"
        return f"{now} {why}. {way}: {how}."

    def as_json(self) -> dict[str, Any]:
        battle = self._editor.battle
        return {
            "id": battle.scenario_id,
            "variant": battle.variant_id,
            "wins": _wins(self._finder.start),
            "turns": round(self._finder.start.length, 1),
            "advice": self.advice,
            "edits": [self._offer_as_json(offer) for offer in self._finder.offers],
            "tried": [{"text": one.edit.text, "wins": _wins(one), "games": one.tally.games} for one in self._tried],
            "games": self._played,
        }

    def _offer_as_json(self, offer: Reading) -> dict[str, Any]:
        return {
            "text": offer.edit.text,
            "variant": self._editor.variant(offer.edit),
            "pack": self._editor.elsewhere(offer.edit),
            "wins": _wins(offer),
            "turns": round(offer.length, 1),
            "faded": faded_rules(self._finder.start, offer),
        }

    def lines(self) -> Iterator[str]:
        yield from (harmless(self.title), "=" * min(PROSE_WIDTH, terminal_width(self.title)), *wrapped(self.advice))
        for sentence in self.omissions:
            yield from wrapped(sentence, "! ")
        for number, offer in enumerate(self._finder.offers, 1):
            yield from ("", *wrapped(f"{offer.edit.text}.", f"{number}. "), *wrapped(self._effects(offer), "   "))
            yield from self._to_paste(offer)
        if self._tried and not self._finder.offers:
            yield from ("", f"The nearest that it came, of {plural(len(self._tried), 'way')} to change it:")
            for one in self._tried[:_MOST_TRIED]:
                yield from wrapped(f"{one.edit.text}: {self._shares(one)}, in {one.tally.games:,} games.", "- ")
        yield from ("", f"It played {plural(self._played, 'game')} in all.", "")

    def _shares(self, reading: Reading) -> str:
        games = reading.tally.games
        shares = [f"{team(self._start, side)} {percent(wins / games)}" for side, wins in reading.wins.items()]
        undecided = games - sum(reading.wins.values())
        return ", ".join([*shares, f"no winner {percent(undecided / games)}"] if undecided else shares)

    def _effects(self, offer: Reading) -> str:
        start = self._finder.start
        words = f"{self._shares(offer)}, in {offer.tally.games:,} fresh games with every side planning anew."
        words += f" A game lasts {offer.length:.1f} turns on average, against {start.length:.1f} now."
        if faded := faded_rules(start, offer):
            words += f" These come up far less: {rule_names(self._start, faded)}."
        gains = zip(offer.compiled.book.sides, offer.strategy["gains"], strict=True)
        if unsettled := [side for side, gain in gains if gain >= LARGE_GAIN]:
            words += f" Doubt it: {listed(team(self._start, side) for side in unsettled)} kept finding better plans."
        return words

    def _to_paste(self, offer: Reading) -> Iterator[str]:
        editor = self._editor
        if variant := editor.variant(offer.edit):
            where = "In place of the variant" if editor.battle.variant_id else "In the scenario"
            yield from ("", f"   # {where}:", *_yaml({"variants": {editor.variant_id: variant}}))
        if elsewhere := editor.elsewhere(offer.edit):
            yield from ("", "   # In the pack, where other scenarios may use it too:", *_yaml(elsewhere))


@dataclass(frozen=True)
class Balancing:
    seed: int
    outcomes: list[Outcome]

    def as_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "scenarios": [outcome.as_json() for outcome in self.outcomes]}

    def as_text(self) -> str:
        return "\n".join([*(line for outcome in self.outcomes for line in outcome.lines()), ABOUT_BOTS])


def _wins(reading: Reading) -> dict[str, float]:
    tally = reading.tally
    return {side: round(tally.wins(side) / tally.games, 3) for side in sorted(reading.compiled.book.sides)}


def _yaml(value: dict[str, Any]) -> list[str]:
    text = yaml.safe_dump(value, sort_keys=False, allow_unicode=True, default_flow_style=None, width=PROSE_WIDTH)
    return [f"   {harmless(line)}" for line in text.splitlines()]
