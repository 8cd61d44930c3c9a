"""A manifest's values -> the pack that they came from, so that this release can draw it."""

from dataclasses import replace
from typing import Any

from generator.base.findings import BagkitError, Source
from generator.base.settings import Settings
from generator.kit import check_rules, derive, draw_and_place
from generator.pack.assets import Asset
from generator.pack.from_values import as_read, game_values, validated
from generator.pack.nodes import Node
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.workflows.changes.differences import Keys, Values

# A map from before these keys lacks only looks.
_MAP_DRESSING = ("scenery", "landmarks", "blocks")
_OTHER_ART = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'


def redrawn(values: Values, new: Pack, settings: Settings) -> Layout | None:
    """None if it cannot be drawn. Art that has changed since is drawn as a stand-in."""
    try:
        pack = _rebuilt(values, new)
        if any(finding.code == "limit" for finding in check_rules(pack)):
            return None
        return draw_and_place(pack, settings, [])
    except (BagkitError, LookupError, TypeError, ValueError, AttributeError, AssertionError):
        # Anyone may have edited a manifest, and drawing takes for granted whatever the checks test.
        return None


def _rebuilt(values: Values, new: Pack) -> Pack:
    """The new pack with its changes undone, which keeps what values leave out: whose each entry is, and its art."""
    tree = _reverted(new.tree, game_values(values), game_values(new.values), ())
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


def _reverted(node: Node, old: Any, new: Any, keys: Keys) -> Node:
    if not (isinstance(old, dict) and isinstance(new, dict) and isinstance(node.value, dict)):
        return replace(as_read(old, node.place, len(keys)), key_place=node.key_place)
    entries = dict(node.value)
    spellings = {key.lower(): key for key in entries}
    for key in old.keys() | new.keys():
        is_dressing = keys[:1] == ("maps",) and len(keys) == 2 and key in _MAP_DRESSING and key not in old
        if old.get(key) == new.get(key) or is_dressing:
            continue
        child = entries.pop(spellings.get(key) or key, Node(None, node.place))
        if old.get(key) is not None:
            entries[key] = _reverted(child, old[key], new.get(key), (*keys, key))
    return node.with_value(entries)
