"""A whole playtest: its figures, and its report in each format."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.pack.pack import Pack
from generator.workflows.playtest import formats
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.sections import Chapter, chapter

ABOUT_BOTS = (
    "These are bots, and people play differently. They play the pack's data, and read none of its booklet, rulings or "
    "cards. In the bundled scenarios, another seed has moved a verdict by 12 points, and better play by 23. "
    '"Likely" is a 95% interval, which allows for the dice and not for what the search missed.'
)


@dataclass(frozen=True, repr=False)
class Playtest:
    """`results` has one for each battle, or with `vary` for each battle and value. `notes` are about the whole run."""

    pack: Pack
    seed: int
    results: list[BattleResult]
    notes: list[str]

    def __repr__(self) -> str:
        return f"<Playtest of {self.pack.id}>"

    @cached_property
    def chapters(self) -> list[Chapter]:
        battles: dict[str, list[BattleResult]] = {}
        for result in self.results:
            battles.setdefault(result.battle.full_id, []).append(result)
        return [chapter(results) for results in battles.values()]

    def as_json(self) -> dict[str, Any]:
        answer: dict[str, Any] = {"seed": self.seed, "scenarios": [result.as_json() for result in self.results]}
        if varied := self.results[0].varied:
            best = {one.result.battle.full_id: one.result.varied.value for one in self.chapters if one.result.varied}
            answer["vary"] = {"path": varied.path, "nearest_even": best}
        return answer

    def as_text(self) -> str:
        return formats.as_text(self.chapters, self.notes, ABOUT_BOTS)

    def as_markdown(self) -> str:
        return formats.as_markdown(self.pack.title, self.chapters, self.notes, ABOUT_BOTS)
