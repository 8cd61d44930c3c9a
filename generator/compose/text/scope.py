"""What a named block is given to print from, and how text calls one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from generator.base.findings import KeyPath, Place, error, suggest
from generator.compose.text.prose import Prose
from generator.game.mix import Mix
from generator.graphics.document import Block, Heading, flatten, rich, texts
from generator.pack.expressions import BadLookup
from generator.pack.lookups import Call, find_block
from generator.pack.model import Game
from generator.pack.model.base import Entry
from generator.pack.nodes import Wording

# Takes the Scope and any ids that the pack passed. Raises BadLookup for one that it does not know.
NamedBlock = Callable[..., list[Block]]
T = TypeVar("T")
AnEntry = TypeVar("AnEntry", bound=Entry)
# In `shown` once how_to_play() has been printed.
RULES_OF_PLAY = ("play",)
# What a block counts for against the limit on text, however few words it has.
_LEAST_BLOCK_LENGTH = 100


@dataclass(frozen=True, eq=False)
class Scope:
    """The booklet, or the cards. It has `shown` some entries so far, so that a bare rules() prints the rest.

    The entries that are `withheld` belong to the base game, and this kit is to be shared without them.
    """

    game: Game
    mix: Mix
    prose: Prose
    named: Mapping[str, NamedBlock]
    withheld: frozenset[KeyPath]
    shown: set[KeyPath] = field(default_factory=set)

    def page(self, text: Wording, each: Any = None) -> list[Block]:
        return self.prose.page(text, each, self._expand)

    def not_yet_shown(self, entries: Iterable[AnEntry]) -> list[AnEntry]:
        return [entry for entry in entries if entry.id.place.keys not in self.shown]

    def show(self, entry: Entry) -> str:
        """Notes that an entry is being printed, and gives the name that links to it."""
        self.shown.add(entry.id.place.keys)
        return anchor_of(entry)

    def chart_heading(self, title: str, id_: str) -> list[Block]:
        """For a chart that would otherwise stand under the last heading of how_to_play(). See `chapters.py`."""
        return [Heading(rich(title), 2, f"play.chart.{id_}")] if RULES_OF_PLAY in self.shown else []

    def _expand(self, call: Call, place: Place) -> list[Block]:
        try:
            blocks = find_block(self.named, call)(self, *call.arguments)
        except BadLookup as problem:
            if self.prose.is_borrowed(place):
                # The checks have noted the id that is gone. The others are still printed.
                singly = [Call(call.name, (id_,)) for id_ in call.arguments if len(call.arguments) > 1]
                return [block for one in singly for block in self._expand(one, place)]
            self.prose.findings.append(error(problem.code, place, problem.message, problem.hint))
            return []
        length = sum(len(run.text) + 1 for block in flatten(blocks) for text in texts(block) for run in text)
        self.prose.spend(length + _LEAST_BLOCK_LENGTH * (len(blocks) + 1), place)
        return blocks


def by_name(*blocks: NamedBlock) -> dict[str, NamedBlock]:
    """Pack text calls a block by the name of its function."""
    return {block.__name__: block for block in blocks}


def choose(entries: Mapping[str, T], ids: Iterable[str], what: str) -> list[T]:
    """The entries that a block was asked for, in that order."""
    for id_ in ids:
        if id_ not in entries:
            raise BadLookup(f"no {what} is called '{id_}'", suggest(id_, entries), "unknown-id")
    return [entries[id_] for id_ in ids]


def anchor_of(entry: Entry) -> str:
    return ".".join(map(str, entry.id.place.keys))
