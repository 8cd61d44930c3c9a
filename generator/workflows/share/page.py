"""What a release holds -> its index.html and README.txt."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt

from generator.compose.text.prose import Prose
from generator.graphics.document import plain
from generator.graphics.fonts import stock_font
from generator.graphics.writers.svg import font_files
from generator.press.layout import Layout
from generator.workflows.share.licenses import Licenses, own_fonts
from generator.workflows.share.pictures import MOST_SHOWN, PageImage
from generator.workflows.share.play import PLAY_PAGE
from generator.workflows.share.service_cards import ServiceCards
from generator.workflows.web import render, stylesheet

CHANGES_FILE = "changes.md"
PATCH_FILE = "patch.pdf"
_ROLES = ("title", "text", "bold", "italic")


class Printing(NamedTuple):
    """One of the four kits. `pages` has the length of each PDF in its `folder`, and `download` is its zip.

    `flip` is the edge that its patch is flipped on, if that is printed on both sides.
    """

    paper: str
    ink: str
    folder: str
    download: str
    pages: dict[str, int]
    flip: str | None


@dataclass(frozen=True)
class Contents:
    """`gallery` has a counter of each kind. `changes` is Markdown."""

    layout: Layout
    printings: list[Printing]
    tabletop: dict[str, list[PageImage]]
    gallery: list[PageImage]
    previews: dict[str, PageImage]
    cards: ServiceCards
    changes: str | None
    lacks_aids: bool
    licenses: Licenses
    base_url: str | None


def readme(contents: Contents, files: Mapping[str, bytes], part: str | None = None) -> bytes:
    """For the zip of one folder, or else for the whole release."""
    kit = next((kit for kit in contents.printings if kit.folder == part), None)
    return render("README.txt.j2", part=part, kit=kit, **_facts(contents, files))


def page_files(contents: Contents, files: Mapping[str, bytes]) -> dict[str, bytes]:
    layout = contents.layout
    private = contents.licenses.private_roles
    roles = {role: stock_font(role) if role in private else layout.job.setter.fonts.font(role) for role in _ROLES}
    fonts = font_files(roles.values())
    for role, asset in own_fonts(layout.pack).items():
        if role in roles.keys() - private:
            for path, data in contents.licenses.of(asset).items():
                fonts[f"{roles[role].name}-{'-'.join(path.relative_to(asset.source.root).parts)}"] = data
    fronts = {picture.of: picture for picture in contents.gallery}
    numbers = Counter(piece.of for piece in layout.artwork.counters)
    page = render(
        "index.html.j2",
        **_facts(contents, files),
        counters=[(fronts[c.id], c.name, numbers[c.id]) for c in layout.artwork.scope.mix.components if c.id in fronts],
        cards=list({(card.of, card.name): card for card in contents.tabletop["cards"]}.values())[:MOST_SHOWN],
        changes=contents.changes and _as_html(contents.changes),
    )
    styled = ["index", "play"] if PLAY_PAGE in files else ["index"]
    return {
        "index.html": page,
        "README.txt": readme(contents, files),
        **{f"style/{name}.css": stylesheet(name, layout.pack.game.theme, roles, []) for name in styled},
        **{f"style/fonts/{name}": data for name, data in fonts.items()},
    }


def _facts(contents: Contents, files: Mapping[str, bytes]) -> dict[str, object]:
    pack = contents.layout.pack
    mix = contents.layout.artwork.scope.mix
    prose = Prose(pack, [])
    return {
        "pack": pack,
        "contents": contents,
        "plain": plain,
        "purposes": {"booklet.pdf": "to read", "booklet-print.pdf": "to fold"},
        "patched": [kit for kit in contents.printings if PATCH_FILE in kit.pages],
        "sizes": {name: len(data) for name, data in files.items()},
        "folders": {name.partition("/")[0] for name in files},
        "description": prose.inline(pack.game.description),
        "scenarios": [(scenario, prose.paragraphs(scenario.text)) for scenario in mix.scenarios],
        "variants": {
            scenario.id: [(variant, prose.paragraphs(variant.text)) for variant in scenario.variants.values()]
            for scenario in mix.scenarios
        },
        "credits": [paragraph for text in pack.credits for paragraph in prose.paragraphs(text)],
    }


def _as_html(markdown: str) -> str:
    """With raw HTML, links and pictures all off, a pack's words in the list can only be text."""
    reader = MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])
    tokens = reader.parse(markdown.replace(" -> ", "\xa0→\xa0"))
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h3" if token.tag in ("h1", "h2") else "h4"
    return str(reader.renderer.render(tokens, reader.options, {}))
