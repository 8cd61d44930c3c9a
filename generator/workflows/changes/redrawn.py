"""A kit from another release -> its manifest as this release would draw it, so that only the game differs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from generator.base.findings import BagkitError, PackError, Source
from generator.base.settings import Settings
from generator.compose.booklet.passages import Passage
from generator.kit import check_rules, derive, draw_and_place
from generator.pack.assets import Asset
from generator.pack.from_values import as_read, game_values, validated
from generator.pack.migrations.manifests import outline_of
from generator.pack.nodes import Node
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.manifest import PIECE_KINDS, Manifest, booklet_entries, piece_entries, read_passages
from generator.workflows.changes.differences import Values
from generator.workflows.changes.errata import in_step

T = TypeVar("T")
# Anyone may have edited a manifest, and drawing takes for granted whatever the checks test.
_UNSOUND = (BagkitError, LookupError, TypeError, ValueError, AttributeError, AssertionError)
_OTHER_ART = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'


def in_todays_look(manifest: Manifest, settings: Mapping[str, Settings], new: Pack) -> Manifest | None:
    """`settings` has the parts that were printed from the manifest's values. None if those cannot be drawn."""
    layouts = remade(manifest["values"], new, lambda pack: _laid_out(pack, settings.values()))
    if layouts is None:
        return None
    today = dict(manifest)
    for part, own in settings.items():
        layout = layouts[own]
        if kind := PIECE_KINDS.get(part):
            others = [entry for entry in today["pieces"] if entry["kind"] != kind]
            today["pieces"] = others + piece_entries(layout, [part])
        elif layout.artwork.booklet and manifest["booklet"]:
            printed = read_passages(outline_of(manifest))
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


def remade(old: Pack | Values, new: Pack, make: Callable[[Pack], T]) -> T | None:
    """What `make` gives for an old pack, or for the one that had these values. None if that cannot be had."""
    try:
        return make(old if isinstance(old, Pack) else _rebuilt(old, new))
    except _UNSOUND:
        return None


def require_within_limits(pack: Pack) -> None:
    if past := [finding for finding in check_rules(pack) if finding.code == "limit"]:
        raise PackError(*past)


def _laid_out(pack: Pack, settings: Iterable[Settings]) -> dict[Settings, Layout]:
    require_within_limits(pack)
    return {own: draw_and_place(pack, own, []) for own in set(settings)}


def _rebuilt(values: Values, new: Pack) -> Pack:
    """The new pack with its changes undone, which keeps what values leave out: whose each entry is, and its art.

    Art that has changed since has a stand-in.
    """
    tree = _reverted(new.tree, game_values(values), game_values(new.values), 0)
    game = validated(tree)
    booklet = {name: Source(name, new.root, new.root / name, text) for name, text in values["booklet"].items()}
    booklet |= {
        name: new.booklet[name] for name, text in new.values["booklet"].items() if values["booklet"].get(name) == text
    }
    stand_in = Asset(Source("art.svg", new.root, new.root / "art.svg"), _OTHER_ART)
    assets = {
        name: new.assets[name] if new.values["files"].get(name) == digest else stand_in
        for name, digest in values["files"].items()
    }
    return replace(derive(Pack(new.root, game, booklet, assets, new.files, new.libraries, tree)), findings=())


def _reverted(node: Node, old: Any, new: Any, depth: int) -> Node:
    if not (isinstance(old, dict) and isinstance(new, dict) and isinstance(node.value, dict)):
        return replace(as_read(old, node.place, depth), key_place=node.key_place)
    entries = dict(node.value)
    spellings = {key.lower(): key for key in entries}
    for key in old.keys() | new.keys():
        if old.get(key) == new.get(key):
            continue
        child = entries.pop(spellings.get(key) or key, Node(None, node.place))
        if old.get(key) is not None:
            entries[key] = _reverted(child, old[key], new.get(key), depth + 1)
    return node.with_value(entries)
