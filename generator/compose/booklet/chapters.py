"""The booklet's files -> one run of blocks."""

from generator.base.findings import warning
from generator.compose.booklet.links import linked
from generator.compose.text.blocks.combat import combat_table
from generator.compose.text.blocks.how_to_play import sequence_of_play
from generator.compose.text.blocks.roster import roster_table
from generator.compose.text.scope import Scope, anchor_of
from generator.graphics.document import Block, Break, Heading, Spread, rich
from generator.pack.fill import chapters
from generator.pack.model.base import Entry
from generator.pack.pack import Pack

_MOST_ON_THE_BACK = 16


def read_chapters(pack: Pack, scope: Scope) -> tuple[list[Block], list[Block]]:
    """The body, and what goes on the back cover: by default, the units and the combat table."""
    blocks = linked({str(text.place.keys[1]): scope.page(text) for text in chapters(pack)}, scope.prose.findings)
    blocks = _without_spare_headings(blocks)
    if scope.mix.is_partial:
        blocks = _without_empty_sections(blocks)
    else:
        _report_unprinted(pack, scope)
    if Break("back_cover") in blocks:
        index = blocks.index(Break("back_cover"))
        return blocks[:index], blocks[index + 1 :]
    table = roster_table(scope) if len(scope.mix.components) <= _MOST_ON_THE_BACK else []
    if scope.game.combat and scope.game.combat.has_own_results:
        # With its key, such a table leaves no room on the page for the units.
        table = (sequence_of_play(scope) if scope.game.play else []) + combat_table(scope)
    elif table and scope.game.combat:
        table += combat_table(scope)
    return blocks, _without_spare_headings([Heading(rich("Quick reference"), 1, "back.cover"), *table]) if table else []


def _without_spare_headings(blocks: list[Block]) -> list[Block]:
    """A chart keeps the heading that it brings only where the one before is from how_to_play() too."""
    kept: list[Block] = []
    latest = ""
    for block in blocks:
        if isinstance(block, Heading):
            anchor = block.anchor or ""
            if anchor.startswith("play.chart.") and not latest.startswith("play."):
                continue
            latest = anchor
        kept.append(block)
    return kept


def _without_empty_sections(blocks: list[Block]) -> list[Block]:
    """One scenario's kit may have nothing to put under a heading."""
    kept: list[Block] = []
    for block in reversed(blocks):
        following = next((other for other in reversed(kept) if not isinstance(other, Spread)), Break("page"))
        if not (isinstance(block, Heading) and _ends_section(following, block.level)):
            kept.append(block)
    return kept[::-1]


def _ends_section(block: Block, level: int) -> bool:
    return isinstance(block, Break) or (isinstance(block, Heading) and block.level <= level)


def _report_unprinted(pack: Pack, scope: Scope) -> None:
    """A rule that the booklet never prints is a rule that the players never see."""
    game = scope.game
    calls: list[tuple[Entry, str]] = [(rule, f"rules('{rule.id}')") for rule in game.rules.values()]
    for ruling in game.rulings.values():
        calls.append((ruling, "ruling_list()" if ruling.id in scope.prose.marked else f"rulings('{ruling.id}')"))
    calls += [(term, "glossary()") for term in game.glossary.values()]
    for entry, call in calls:
        if entry.id.place.keys not in scope.shown and pack.is_own(entry):
            message = f"the booklet never prints {anchor_of(entry)}"
            scope.prose.findings.append(warning("not-printed", entry.id.place, message, f"add {{{{ {call} }}}} to it"))
