"""Prose: a figure typed into a sentence, where a look-up would keep it true."""

import re
from collections.abc import Iterator
from functools import cached_property

from generator.base.findings import Finding, KeyPath, Place, warning
from generator.checks.context import Context
from generator.checks.names.in_text import all_text
from generator.game.selectors import fighter
from generator.pack.model import Game, Record, Rule, System, Unit
from generator.pack.nodes import Wording

Subject = Unit | Record | System | Rule

# Not the verb in "Move 2 hexes", nor "Move 1 or more", which like "Move 0" says only whether a unit can move.
_STAT = (
    r"\b(?P<stat>Attack|Defense|Range|Move|Strength|Carry)[*_]{0,3}(?::|\s+of)?[*_]{0,3}\s[\s*_]{0,12}(?!1\s+or\s+more)"
    r"(?P<figure>[0-9]{1,9}(?:/[0-9]{1,9})?)(?![\w/]|[.,][0-9]|\s+(?:hex|unit|squad|space|step|marker|counter|box))"
)
_TRACK = r"(?<![\w/.–-])(?P<boxes>[0-9]{1,9})\s+(?=(?P<track>[A-Z]\w*))"
_FIGURE = re.compile(f"{_STAT}|{_TRACK}")
_NOT_PROSE = re.compile(r"\{\{[^{}]*\}\}|`[^`\n]*`")
_SENTENCE_END = re.compile(r"[.!?]\s|\n\s*[\n|#*-]")
_LONGEST_NAME = 4
_LOOK_BACK = 200
# How many times longer than itself a text can be in its file.
_MOST_INDENT = 20


def check_prose(context: Context) -> Iterator[Finding]:
    subjects = _Subjects(context.game)
    for text in all_text(context.pack):
        if not _FIGURE.search(text):
            continue
        prose = _NOT_PROSE.sub(lambda match: re.sub(".", "~", match[0]), text)
        source, cursor = text.place.source, text.place.offset
        for match in _FIGURE.finditer(prose):
            # A chapter's text is its file. YAML folds and indents its text, so there the words are sought again.
            words = re.compile(r"\s+".join(map(re.escape, match[0].split())))
            start = match.start() if len(text) == len(source.text) else cursor
            written = words.search(source.text, start, start + _MOST_INDENT * len(text))
            found = text.place.moved_to(written.start()) if written else text.place
            cursor = written.end() if written else cursor
            sentence = _SENTENCE_END.split(prose[max(0, match.start() - _LOOK_BACK) : match.start()])[-1]
            yield from _judge(match, found, [*subjects.named_in(sentence), *subjects.owners(text)])


def _judge(match: re.Match[str], place: Place, subjects: list[Subject]) -> Iterator[Finding]:
    """`subjects` are what the sentence may be about, likeliest first."""
    if match["track"]:
        typed, said = match["boxes"], f"{match['boxes']} {match['track']}"
        records = [s for s in subjects if isinstance(s, Record) and s.track.name.split()[:1] == [match["track"]]]
        homes = [((*record.id.place.keys, "track", "total"), str(record.track.total)) for record in records]
        if not homes or typed == "1":
            return
    else:
        typed, said = match["figure"], f"{match['stat']} {match['figure']}"
        homes = [home for subject in subjects for home in _homes(subject, match["stat"].lower(), typed)]
    if typed == "0":
        return
    hint = "give the figure a home in the YAML, and quote it with a {{ look-up }}"
    if homes:
        keys, value = next((home for home in homes if home[1] == typed), homes[0])
        path = ".".join(map(str, keys))
        hint = f"write {{{{ {path} }}}}"
        if value != typed:
            yield warning("wrong-figure", place, f"this says '{said}', but {path} is {value}", hint)
            return
    yield warning("typed-figure", place, f"'{said}' is typed, so it will not follow a change", hint)


def _homes(subject: Subject, stat: str, typed: str) -> Iterator[tuple[KeyPath, str]]:
    """Where the data has this figure of the subject's, and what it is there."""
    keys = subject.id.place.keys
    if isinstance(subject, Record):
        return
    value = subject.figures.get(stat) if isinstance(subject, Rule) else getattr(subject, stat, None)
    # Players write a weapon as Attack/Range.
    if stat == "attack" and not isinstance(subject, Rule) and typed == f"{value}/{subject.range}":
        value = typed
    if value is not None:
        yield (*keys, stat), str(value)


def _words(text: str) -> tuple[str, ...]:
    """Without case or a final s, so that "Assault Guns" finds the Assault Gun."""
    return tuple(word.removesuffix("s") for word in re.findall(r"\w{2,}|[0-9A-Z]", text.title().replace("'S", "")))


class _Subjects:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _by_name(self) -> dict[tuple[str, ...], list[Subject]]:
        game = self._game
        systems = [system for record in game.records.values() for system in record.systems.values()]
        entries: list[Subject] = [*game.units.values(), *game.records.values(), *game.rules.values(), *systems]
        index: dict[tuple[str, ...], list[Subject]] = {}
        for entry in entries:
            for words in {_words(name) for name in (entry.name, getattr(entry, "short", None)) if name}:
                index.setdefault(words[-_LONGEST_NAME:], []).append(entry)
        return index

    def named_in(self, sentence: str) -> Iterator[Subject]:
        """What the last name in the sentence may stand for, and then the records that it names before that."""
        words, is_last = _words(sentence), True
        for end in range(len(words), 0, -1):
            names = (words[start:end] for start in range(max(0, end - _LONGEST_NAME), end))
            if named := next((self._by_name[name] for name in names if name in self._by_name), None):
                yield from (entry for entry in named[:20] if is_last or isinstance(entry, Record))
                is_last = False

    def owners(self, text: Wording) -> Iterator[Subject]:
        """The entry in which the text stands and, for a rule, the units that have it."""
        section, id_ = (*map(str, text.place.keys), "", "")[:2]
        game = self._game
        if section == "rules" and (rule := game.rules.get(id_)):
            yield rule
            yield from (game.units[who] for who in rule.who[:20] if who in game.units)
        elif section in ("units", "records") and (unit := fighter(game, id_)):
            yield unit
