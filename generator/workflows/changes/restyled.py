"""A kit from an earlier release -> its manifest as this release would write it, so that only the game differs."""

from collections.abc import Iterator, Mapping, Sequence

from generator.base.settings import Settings
from generator.compose.booklet.passages import Passage
from generator.pack.pack import Pack
from generator.press.output.manifest import MAKER, PIECE_KINDS, Manifest, booklet_entries, piece_entries, read_passages
from generator.workflows.changes.differences import Entry
from generator.workflows.changes.errata import in_step
from generator.workflows.changes.rebuilt import redrawn


def is_from_another_release(manifest: Manifest) -> bool:
    return manifest.get("generator", MAKER) != MAKER or "outline" not in manifest


def in_todays_look(manifest: Manifest, settings: Mapping[str, Settings], new: Pack) -> Manifest | None:
    """`settings` has the parts that were printed from the manifest's values. None if those cannot be drawn."""
    layouts = {own: redrawn(manifest["values"], new, own) for own in set(settings.values())}
    today = dict(manifest)
    for part, own in settings.items():
        if (layout := layouts[own]) is None:
            return None
        if kind := PIECE_KINDS.get(part):
            others = [entry for entry in today["pieces"] if entry["kind"] != kind]
            today["pieces"] = others + [entry for entry in piece_entries(layout) if entry["kind"] == kind]
        elif layout.artwork.booklet and manifest["booklet"]:
            printed = read_passages(manifest.get("outline") or manifest["booklet"])
            today |= booklet_entries(list(_on_printed_pages(layout.artwork.booklet.passages, printed)), [])
    return today


def _on_printed_pages(passages: Sequence[Passage], printed: Sequence[Passage]) -> Iterator[Passage]:
    """A heading with no counterpart goes with what follows it, and anything else with what is before it."""
    twins = {index: printed[old] for old, index in in_step(printed, passages) if old is not None and index is not None}
    page = 1
    for index, passage in enumerate(passages):
        twin = twins.get(index)
        words = twin.as_read if twin and not passage.text.endswith(twin.as_read) else ""
        if twin or passage.level:
            page = next((twins[ahead].page for ahead in range(index, len(passages)) if ahead in twins), page)
        yield passage._replace(page=page, printed=words)


def family(entry: Entry) -> tuple[str, str]:
    """Releases part a long card or a map in different places, so all of its parts go together."""
    return entry["kind"], entry["of"] if entry["kind"] == "map" else entry["id"].partition(".")[0]
