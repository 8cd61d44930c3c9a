"""A kit's pieces and sheets -> the words of start-here.pdf. `sides` is the number of pages for each part."""

from collections import Counter
from collections.abc import Mapping, Sequence

import jinja2

from generator.base.bundled import TEMPLATES
from generator.base.findings import Place, Source
from generator.base.phrases import listed, plural
from generator.base.settings import Settings
from generator.compose.pieces.piece import Piece
from generator.compose.text.prose import Prose
from generator.game.mix import Mix
from generator.graphics.document import Block, Callout, Heading, Paragraph, joined, rich, run, table
from generator.pack.model import Game
from generator.pack.nodes import Wording
from generator.pack.pack import Pack

_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES), trim_blocks=True, undefined=jinja2.StrictUndefined
)
# Past this, a packing list of every name would be longer than it is useful.
_MOST_NAMES = 60
_FILES = {
    "booklet": ("booklet-print.pdf", "Plain paper"),
    "counters": ("counters.pdf", "Thin card"),
    "cards": ("cards.pdf", "Card"),
    "maps": ("maps.pdf", "Plain paper"),
}


def introduction(pack: Pack, prose: Prose) -> list[Block]:
    """What this is and what else it takes, before anyone spends paper on it."""
    game = pack.game
    name = rich(run(game.title, "bold"), rich(" (", game.subtitle, ")") if game.subtitle else ())
    about = joined(" ", filter(None, [rich(name, " is a print-and-play game."), prose.inline(game.description)]))
    blocks: list[Block] = [Heading(rich("Start here"), 1, "guide.start"), Paragraph(about)]
    if pack.needs:
        needs = rich(run("You also need ", "bold"), pack.needs, ".")
        blocks.append(Callout([Paragraph(needs)]))
    return blocks


def _cards_have_backs(pieces: Sequence[Piece]) -> bool:
    return any(piece.back for piece in pieces if piece.kind == "card")


def what_to_print(settings: Settings, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Block]:
    rows = []
    for part, pages in sides.items():
        has_backs = part == "counters" or (part == "cards" and _cards_have_backs(pieces))
        both = part == "booklet" or (has_backs and settings.backs == "duplex")
        file, stock = _FILES[part]
        sheets, printed_on = (pages // 2, f"Both, {settings.flip} edge") if both else (pages, "One")
        rows.append([run(file, "bold"), sheets, stock, printed_on])
    advice = rich(
        f"Print on {settings.paper.label} paper at ",
        run("actual size (100%)", "bold"),
        ", never “fit to page”. The bars at the foot of this sheet are 50 mm long if you got it right.",
        " To read the rules on a screen, open booklet.pdf." if "booklet" in sides else "",
    )
    files = [table(["File", "Sheets", "Stock", "Sides"], rows, "lcll")] if rows else []
    return [Paragraph(advice), *files]


def packing_list(game: Game, mix: Mix, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Block]:
    names = {str(component.id): component.short_name for component in mix.components}
    counters = Counter(piece.of for piece in pieces if piece.kind == "counter")
    cards = Counter(piece.name for piece in pieces if piece.kind == "card")
    maps = dict.fromkeys(piece.of for piece in pieces if piece.kind == "map")
    lists: dict[str, Sequence[tuple[str, int]]] = {
        "counter": [(names[id_], number) for id_, number in counters.items()],
        "card": list(cards.items()),
        "map": [(game.maps[id_].name, 1) for id_ in maps],
        "booklet": [("", 1)] if "booklet" in sides else [],
    }
    blocks: list[Block] = [Heading(rich("Packing list"), 2, "guide.packing")]
    for what, things in lists.items():
        if total := sum(number for _, number in things):
            shown = [(name, number) for name, number in things if name] if len(things) <= _MOST_NAMES else []
            items = joined("\xa0· ", (rich(name, f"\xa0×{number}" if number > 1 else "") for name, number in shown))
            blocks.append(Paragraph(rich(run(plural(total, what), "bold"), rich(": ", items) if items else ())))
    return blocks + _making_change(mix, pieces) if len(blocks) > 1 else []


def _making_change(mix: Mix, pieces: Sequence[Piece]) -> list[Block]:
    """Loose squads have more on their counters than any force fields, which would puzzle whoever sets up."""
    two_sided = {piece.of for piece in pieces if piece.kind == "counter" and piece.back}
    stacked = (batch.component for batch in mix.batches if min(batch.largest_stack, batch.number) > 1)
    names = dict.fromkeys(unit.short_name for unit in stacked if unit.id in two_sided)
    advice = (
        ": the ringed number is squads. Take only as many as the scenario gives; flip or swap counters to make change."
    )
    return [Paragraph(rich(listed(names), advice))] if names else []


def assembly(settings: Settings, prose: Prose, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Block]:
    tiles = [piece.of for piece in pieces if piece.kind == "map"]
    # A map on one sheet has nothing to join.
    parts = [part for part in sides if part != "maps" or len(tiles) > len(set(tiles))]
    template = _JINJA.get_template("start-here.md.j2")
    text = template.render(settings=settings, parts=parts, card_backs=_cards_have_backs(pieces))
    return prose.page(Wording(text, Place(Source("start-here.md.j2", TEMPLATES, TEMPLATES, text))))
