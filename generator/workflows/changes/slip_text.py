"""Corrections -> the words of an errata slip. Each instruction fits one passage of the old booklet, and no other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.compose.booklet.passages import A_PICTURE, Passage
from generator.graphics.document import Block, Paragraph, Picture, Rich, Run, rich, run
from generator.workflows.changes.errata import Erratum
from generator.workflows.changes.text_edits import edits, likeness

_LONG_PASSAGE = 160
_OPENING_WORDS, _MOST_EDITS_IN_PROSE, _LONGEST_CUT = 5, 4, 14
_LEAST_LIKENESS = 0.5
_CELL_END = re.compile(r"^\|$")
_SENTENCE_END = re.compile(r"[.!?][”’)]?$")
_STOP = re.compile(r"\S[.,;:]$")
_LEVELS = {1: "the chapter title ", 2: "the heading ", 3: "the subheading "}
_GAP = run("… ", "italic", "muted")

# Words as they were and as they are, which may be the same.
_Stretch = list[tuple[list[str], list[str]]]


def slip_blocks(errata: Sequence[Erratum], booklet: Sequence[Passage]) -> list[Block]:
    places: dict[tuple[int, str], dict[int, str]] = defaultdict(dict)
    for index, passage in enumerate(booklet):
        places[passage.page, passage.heading][index] = passage.as_read
    blocks: list[Block] = []
    for (page, heading), group in groupby(errata, lambda erratum: (erratum.page, erratum.heading)):
        title = rich(f"Page {page}", f" · {heading}" if heading else "", font="bold", tone="accent")
        blocks.append(Paragraph(title, keep_with_next=True))
        last = None
        for erratum in group:
            follows = erratum.at == last
            blocks.append(Paragraph(_instruction(erratum, places[page, heading], follows=follows), tight=True))
            if erratum.new and erratum.new.picture:
                kind, _, rest = erratum.new.picture.partition(" ")
                blocks.append(Picture(kind, rest.rpartition(" ")[0]))
            last = erratum.at
    return blocks


def _say(words: str) -> Run:
    return run(words, "italic", "muted")


def _instruction(erratum: Erratum, place: dict[int, str], *, follows: bool) -> Rich:
    """`place` has the old passages under this heading on this page, by index."""
    old, new, quote = erratum.old, erratum.new, _quote(erratum.at, place)
    if new is None:
        return rich(_say("Strike out "), quote)
    words = rich(_say(_LEVELS.get(new.level, "")), run("this picture:" if new.picture else new.text, "bold"))
    if old is None:
        return rich(_say("Then add "), words) if follows else rich(_say("After "), quote, _say(" add "), words)
    marked = () if new.picture else _marked_up(old.as_read, new.text, list(place.values()))
    return marked or rich(_say("Replace "), quote, _say(" with "), words)


def _quote(at: int, place: dict[int, str]) -> Rich:
    """As much of a passage's opening as tells it from its neighbors, or else all of it and its number."""
    words = place[at].split()
    for count in range(_OPENING_WORDS, len(words) - 1):
        opening = " ".join(words[:count]) + " "
        if sum(text.startswith(opening) for text in place.values()) == 1:
            return rich(_say("“"), opening, _say("…”"))
    twins = [index for index, text in place.items() if text == place[at]]
    number = f" (no. {twins.index(at) + 1} of {len(twins)})" if len(twins) > 1 else ""
    if place[at] == A_PICTURE:
        return rich(_say(f"the picture{number}"))
    return rich(_say("“"), place[at], _say(f"”{number}"))


def _marked_up(old: str, new: str, neighbors: list[str]) -> Rich:
    """The new words in bold, each with what it replaces. Nothing, if that would be a thicket or fit two passages."""
    is_row = " | " in new
    stretches = _stretches(old, new, _CELL_END if is_row else _SENTENCE_END)
    cuts = [was for stretch in stretches for was, now in stretch if was != now]
    is_rewritten = len(cuts) > 1 and likeness(old, new) < _LEAST_LIKENESS
    is_thicket = not is_row and (is_rewritten or len(cuts) > _MOST_EDITS_IN_PROSE)
    if not cuts or is_thicket or max(map(len, cuts)) > _LONGEST_CUT or neighbors.count(old) > 1:
        return ()
    parts = _shown_and_skipped(stretches, is_row=is_row)
    clues = [" ".join(word for was, _ in stretch for word in was) for is_shown, stretch in parts if is_shown]
    may_skip = (is_row or len(new) > _LONG_PASSAGE) and _point_only_to(old, clues, neighbors)
    runs: list[Run] = []
    for is_shown, stretch in parts:
        runs += _runs(stretch) if is_shown or not may_skip else [_GAP]
    return tuple(runs)


def _shown_and_skipped(stretches: list[_Stretch], *, is_row: bool) -> list[tuple[bool, _Stretch]]:
    """Each says whether it must be shown. Neighbors that agree are joined."""
    shown = [any(was != now for was, now in stretch) for stretch in stretches]
    if is_row and not all(shown):
        # The first cell that is as it was says what row this is.
        shown[shown.index(False)] = True
    return [
        (is_shown, [pair for _, stretch in group for pair in stretch])
        for is_shown, group in groupby(zip(shown, stretches, strict=True), lambda pair: pair[0])
    ]


def _point_only_to(passage: str, clues: list[str], neighbors: list[str]) -> bool:
    """Whether no other passage has all the clues, and this one has each just once."""
    fitting = [text for text in neighbors if all(f" {clue} " in f" {text} " for clue in clues)]
    counts = [len(re.findall(f"(?= {re.escape(clue)} )", f" {passage} ")) for clue in clues]
    return fitting == [passage] and all(count == 1 for count in counts)


def _stretches(old: str, new: str, ending: re.Pattern[str]) -> list[_Stretch]:
    """Both texts in step, in sentences or cells."""
    stretches: list[_Stretch] = [[]]
    for was, now in edits(old, new):
        if was != now:
            stretches[-1].append((was, now))
            continue
        for word in now:
            stretches[-1].append(([word], [word]))
            if ending.search(word):
                stretches.append([])
    return [stretch for stretch in stretches if stretch]


def _runs(stretch: _Stretch) -> Iterator[Run]:
    for was, now in stretch:
        old, new = " ".join(was), " ".join(now)
        if old != new and _STOP.search(old) and _STOP.search(new) and old[-1] == new[-1]:
            yield from (run(f"{new[:-1]} ", "bold"), _say(f"(was {old[:-1]})"), run(f"{new[-1]} "))
            continue
        if now:
            yield run(f"{new} ", "text" if was == now else "bold")
        if was and was != now:
            yield _say(f"({'was' if now else 'cut:'} {old}) ")
