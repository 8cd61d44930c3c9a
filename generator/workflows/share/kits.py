"""A pack -> the PDFs of its four kits, in two lots that can be made side by side."""

from dataclasses import replace
from typing import NamedTuple

from generator.base.findings import Finding
from generator.base.settings import PARTS, CardSize
from generator.compose.artwork import Artwork
from generator.kit import lay_out, settings_for
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.files import BOOKLET, KitFile, pdf_files
from generator.workflows.share.pictures import PageImage, preview_pictures
from generator.workflows.share.service_cards import ServiceCards, service_cards

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
INK_NAMES = {"color": "color", "saver": "ink-saver"}


class ReleaseKit(NamedTuple):
    pdfs: list[KitFile]
    findings: list[Finding]

    @property
    def booklet(self) -> bytes | None:
        return next((file.data for file in self.pdfs if file.name == BOOKLET), None)


def kit_options(paper: str, ink: str, base_game: bool) -> dict[str, object]:
    """An offset corrects one printer, and a release is for everyone's."""
    return {"paper": paper, "ink": ink, "base_game": base_game, "back_offset": (0, 0)}


def make_kit(
    pack: Pack, paper: str, ink: str, base_game: bool, like: Artwork | None = None
) -> tuple[ReleaseKit, Layout]:
    layout, findings = lay_out(pack, settings_for(pack, kit_options(paper, ink, base_game)), like)
    kit = ReleaseKit(list(pdf_files(layout, ("guide", *PARTS))), findings)
    # A large map's tiles and their PDF take much memory, and nothing else in a release needs them.
    return kit, replace(layout, sheets={}, pieces=[])


def other_kits(
    pack: Pack, base_game: bool, card_size: CardSize | None
) -> tuple[dict[tuple[str, str], ReleaseKit], dict[str, PageImage], ServiceCards]:
    """All but A4 in color, by paper and ink; the previews; and the cards for a print service: about half the work."""
    kits = {}
    kits["a4", "saver"], layout = make_kit(pack, "a4", "saver", base_game)
    artwork = layout.artwork
    # A large map is never held twice over.
    del layout
    kits["letter", "saver"] = make_kit(pack, "letter", "saver", base_game, like=artwork)[0]
    del artwork
    kits["letter", "color"], layout = make_kit(pack, "letter", "color", base_game)
    previews = preview_pictures(layout)
    if card_size:
        # Any card that can be set in that size is, so that its words need not shrink.
        del layout
        options = kit_options("a3", "color", base_game) | {"card_size": card_size.name}
        layout, _ = lay_out(pack, settings_for(pack, options))
    return kits, previews, service_cards(layout, card_size)
