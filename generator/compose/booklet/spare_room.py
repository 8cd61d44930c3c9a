"""A scenario that takes two pages and leaves much of them empty gets a larger diagram."""

from collections.abc import Iterator

from generator.graphics.document import Beside, Block, Heading, Spread
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import height_of

# Page breaks waste some room, so two pages hold less than twice as much as one.
_TWO_PAGES_HOLD = 1.9
# With its larger diagram, a scenario of so many pages is too long for one even with the smaller.
_NEVER_ON_ONE = 1.17


def using_spare_room(column: TextColumn, blocks: list[Block], height: float) -> list[Block]:
    used: list[Block] = []
    for section in _sections(blocks):
        roomy = [block.roomier if isinstance(block, Beside) and block.roomier else block for block in section]
        with column.setter.faults.measuring():
            pages = height_of(column.set(roomy)) / height if roomy != section else 0
        used += roomy if _NEVER_ON_ONE < pages <= _TWO_PAGES_HOLD else section
    return used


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
