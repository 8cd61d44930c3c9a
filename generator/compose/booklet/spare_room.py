"""A scenario that takes two pages and leaves much of them empty gets a larger diagram."""

from collections.abc import Iterator

from generator.graphics.document import Beside, Block, Heading, Spread
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import height_of

# Page breaks waste some room, so two pages hold less than twice as much as one.
_TWO_PAGES_HOLD = 1.9


def using_spare_room(column: TextColumn, blocks: list[Block], height: float) -> list[Block]:
    def pages(section: list[Block]) -> float:
        with column.setter.faults.trial():
            return height_of(column.set(section)) / height

    used: list[Block] = []
    for section in _sections(blocks):
        roomier = list(_roomier(section))
        fitting = (one for one in roomier if pages(one) <= _TWO_PAGES_HOLD)
        used += next(fitting, section) if roomier and pages(section) > 1 else section
    return used


def _roomier(section: list[Block]) -> Iterator[list[Block]]:
    for index, block in enumerate(section):
        if isinstance(block, Beside):
            yield from ([*section[:index], *blocks, *section[index + 1 :]] for blocks in block.roomier)


def _sections(blocks: list[Block]) -> Iterator[list[Block]]:
    """Each starts with a heading that the contents list, or with the spread that holds one."""
    section: list[Block] = []
    for block in blocks:
        opens = block == Spread(opens=True) or (isinstance(block, Heading) and block.level < 3)
        if opens and section and section[-1] != Spread(opens=True):
            yield section
            section = []
        section.append(block)
    yield section
