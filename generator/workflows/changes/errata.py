"""The passages of two booklets -> corrections to the old one, by its own page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.compose.booklet.pages import Passage
from generator.graphics.document import Block, Paragraph, Rich, Run, rich, run
from generator.workflows.changes.text_edits import edits, likeness

_LONG_PASSAGE = 160
_CELL_END = re.compile(r"^\|$")
_SENTENCE_END = re.compile(r"[.!?][”’)]?$")
# How far ahead to look for the passage that a new one rewords.
_NEARBY = 12
_ALIKE = 0.6


class Erratum(NamedTuple):
    """`old` is empty for a passage to add, and `new` for one to strike out."""

    page: int
    heading: str
    old: str
    new: str


def compare_booklets(old: Sequence[Passage], new: Sequence[Passage]) -> list[Erratum]:
    """A passage that only moved needs no correction, and nor does a booklet that was never printed."""
    if not old:
        return []
    before, after = (Counter(passage[1:] for passage in booklet) for booklet in (old, new))
    gone, fresh = before - after, after - before
    headings = {passage.heading for passage in new}
    errata: list[Erratum] = []
    renamed = set()
    matcher = SequenceMatcher(None, [p.text for p in old], [p.text for p in new], autojunk=len(new) > 2000)
    for action, start, end, new_start, new_end in matcher.get_opcodes():
        if action != "equal":
            struck = [passage for passage in old[start:end] if _take_one(gone, passage)]
            added = [passage for passage in new[new_start:new_end] if _take_one(fresh, passage)]
            errata += _paired(struck, added, old[max(0, start - 1)].page)
            continue
        for was, now in zip(old[start:end], new[new_start:new_end], strict=True):
            if was.heading not in headings and was.heading not in renamed:
                renamed.add(was.heading)
                errata.append(Erratum(was.page, was.heading, was.heading, now.heading))
    return _joining_moves(errata)


def _joining_moves(errata: list[Erratum]) -> list[Erratum]:
    """A passage that was both moved and reworded is one correction, where it used to stand."""
    struck: dict[str, list[int]] = {}
    for index, erratum in enumerate(errata):
        if not erratum.new:
            struck.setdefault(erratum.heading, []).append(index)
    kept = dict(enumerate(errata))
    for index, added in enumerate(errata):
        others = [] if added.old else struck.get(added.heading, [])
        twin = next((other for other in others[:_NEARBY] if likeness(errata[other].old, added.new) >= _ALIKE), None)
        if twin is not None:
            others.remove(twin)
            kept[twin] = errata[twin]._replace(new=kept.pop(index).new)
    return sorted(kept.values(), key=lambda erratum: erratum.page)


def _take_one(tally: Counter[tuple[str, str]], passage: Passage) -> bool:
    tally[passage[1:]] -= 1
    return tally[passage[1:]] >= 0


def _paired(struck: list[Passage], added: list[Passage], page: int) -> Iterator[Erratum]:
    done = 0
    for now in added:
        nearby = struck[done : done + _NEARBY]
        scores = [likeness(was.text, now.text) + (0.2 if was.heading == now.heading else 0) for was in nearby]
        if max(scores, default=0) < _ALIKE:
            yield Erratum(page, now.heading, "", now.text)
            continue
        *skipped, was = nearby[: scores.index(max(scores)) + 1]
        yield from (Erratum(*passage, "") for passage in skipped)
        yield Erratum(*was, now.text)
        page = was.page
        done += len(skipped) + 1
    yield from (Erratum(*passage, "") for passage in struck[done:])


def slip_blocks(errata: Sequence[Erratum]) -> list[Block]:
    """The text of the errata slip."""
    blocks: list[Block] = []
    for before, erratum in zip([None, *errata], errata, strict=False):
        if before is None or before[:2] != erratum[:2]:
            words = rich(f"Page {erratum.page}", f" · {erratum.heading}" if erratum.heading else "")
            blocks.append(Paragraph(tuple(r._replace(font="bold", tone="accent") for r in words), keep_with_next=True))
        adds_more = before is not None and before[:3] == erratum[:3] and not erratum.old
        blocks.append(Paragraph(rich(erratum.new) if adds_more else _correction(erratum), tight=True))
    return blocks


def _correction(erratum: Erratum) -> Rich:
    if not erratum.old:
        return rich(run("Add: ", "italic", "muted"), erratum.new)
    if not erratum.new:
        words = erratum.old.split()
        return rich(run("Strike out: ", "italic", "muted"), " ".join(words[:12]), " …" if len(words) > 12 else "")
    if " | " in erratum.new:
        return _changed_cells(_marked_up(erratum, _CELL_END))
    runs: list[Run] = []
    for sentence in _marked_up(erratum, _SENTENCE_END):
        if _is_changed(sentence) or len(erratum.new) <= _LONG_PASSAGE:
            runs += sentence
        elif runs[-1:] != [run("… ")]:
            runs.append(run("… "))
    return tuple(runs)


def _marked_up(erratum: Erratum, ending: re.Pattern[str]) -> list[list[Run]]:
    """The new text in sentences or cells, with each new word in bold and a note of what it replaces."""
    stretches: list[list[Run]] = [[]]
    for was, now in edits(erratum.old, erratum.new):
        for word in now:
            stretches[-1].append(run(f"{word} ", "text" if was == now else "bold"))
            if was == now and ending.search(word):
                stretches.append([])
        if was and was != now:
            cut = " ".join(was[:4]).rstrip(".,;:") + (" …" if len(was) > 4 else "")
            stretches[-1].append(run(f"(was {cut}) " if now else f"(cut: {cut}) ", "italic", "muted"))
    return [stretch for stretch in stretches if stretch]


def _is_changed(stretch: list[Run]) -> bool:
    return any(part.font != "text" for part in stretch)


def _changed_cells(cells: list[list[Run]]) -> Rich:
    """With them goes the first cell that is as it was, which says what row this is."""
    name = next((cell for cell in cells if not _is_changed(cell)), None)
    runs: list[Run] = []
    for cell in cells:
        if _is_changed(cell) or cell is name:
            if runs:
                runs.append(run("· ", tone="muted"))
            runs += [part for part in cell if part.text != "| "]
    return tuple(runs)
