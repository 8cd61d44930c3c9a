"""A pack -> the files that others need to build it: a folder for it, and for each ancestor that is not bundled."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError, PackError
from generator.base.metadata import without_metadata
from generator.kit import lay_out, open_pack, settings_for
from generator.pack.file_names import DELIMITED, WORKBOOKS
from generator.pack.folder import YAML_SUFFIXES, Folder, pack_file, readable
from generator.pack.inherit import read_layers
from generator.pack.layer import Layer
from generator.pack.pack import Pack
from generator.pack.scalars import parse_flag
from generator.press.output.disk import replace_files
from generator.workflows.changes.differences import Keys, value_at
from generator.workflows.share.licenses import Licenses, own_fonts
from generator.workflows.share.tables import Tables, tables_as_read
from generator.workflows.starter.schema import SCHEMA_FOLDER, schema_files

_ASK = "--base-game includes them"
_Edit = tuple[yaml.Node, object]


class NoSource(BagkitError):
    """The source cannot go into the release, though the rest can."""


def source_files(pack: Pack, licenses: Licenses, base_game: bool) -> dict[str, bytes]:
    """Only what the loader reads and its licenses, so notes and drafts in the folder stay private. Raises NoSource."""
    names = _folder_names(pack)
    layers = [layer for layer in read_layers(pack.root, []) if layer.folder.root in names]
    aids = set() if base_game else _aid_cards(pack, layers)
    cuts: set[Keys] = {("cards", id_) for id_ in aids} | {("theme", "fonts", role) for role in licenses.private_roles}
    private = {font.source.path for role, font in own_fonts(pack).items() if role in licenses.private_roles}
    files = {name: data for layer in layers for name, data in _texts(layer, names, cuts)}
    for asset in pack.assets.values():
        if asset.source.root in names and asset.source.path not in private:
            files[_name(asset.source.root, asset.source.path, names)] = without_metadata(asset.data)
    files = _what_a_copy_reads(files, pack, cuts) | license_files(pack, licenses)
    pointing = {name.partition("/")[0] for name, data in files.items() if f"={SCHEMA_FOLDER}/".encode() in data[:200]}
    schemas = schema_files() if pointing else {}
    return files | {f"{name}/{SCHEMA_FOLDER}/{file}": data for name in pointing for file, data in schemas.items()}


def _texts(layer: Layer, names: dict[Path, str], cuts: set[Keys]) -> Iterator[tuple[str, bytes]]:
    """One pack's YAML, Markdown and spreadsheets."""
    root, tables = layer.folder.root, tables_as_read(layer, cuts)
    yield from ((f"{names[root]}/{name}", data) for name, data in tables.files.items())
    for path in layer.files:
        if _is_top_file(root, path):
            yield _name(root, path, names), _shareable(root, path, names, cuts, tables)
        elif path.suffix.lower() not in (*DELIMITED, *WORKBOOKS):
            yield _name(root, path, names), path.read_bytes()


def license_files(pack: Pack, licenses: Licenses) -> dict[str, bytes]:
    """Each under the name that it has in the source."""
    names = _folder_names(pack)
    return {_name(root, path, names): data for root, files in licenses.files.items() for path, data in files.items()}


def _name(root: Path, path: Path, names: dict[Path, str]) -> str:
    return f"{names[root]}/{readable(path.relative_to(root).as_posix())}"


def _folder_names(pack: Pack) -> dict[Path, str]:
    """Named by id, since what a folder is called on this computer is no part of the pack."""
    names = {pack.root: pack.id}
    for root in pack.files:
        if root not in names and root not in bundled_packs().values():
            written = _child(_document(root, pack_file(root) or root)[1], "id")
            stem = re.sub(r"[^\w-]", "", str(written.value if written else "").lower())[:60] or "parent"
            names[root] = stem if stem not in names.values() else f"{stem}.{len(names)}"
    return names


def _is_top_file(root: Path, path: Path) -> bool:
    return path.parent == root and path.suffix.lower() in YAML_SUFFIXES


def _document(root: Path, path: Path) -> tuple[str, yaml.Node | None]:
    text = Folder(root).read_text(path).text
    return text, next((node for node in yaml.compose_all(text, yaml.CBaseLoader) if node.value), None)


def _entries(node: yaml.Node | None) -> Iterator[tuple[str, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield str(key.value).strip().lower(), value


def _child(node: yaml.Node | None, name: str) -> yaml.Node | None:
    return dict(_entries(node)).get(name)


def _at(node: yaml.Node | None, keys: Iterable[str]) -> yaml.Node | None:
    for key in keys:
        node = _child(node, key)
    return node


def _aid_cards(pack: Pack, layers: list[Layer]) -> set[str]:
    """The base-game cards that the shared files define. A record cannot be cut out, since scenarios field it."""
    roots = {layer.folder.root for layer in layers}
    found = {
        section: {str(id_) for id_, entry in entries.items() if entry.base_game and entry.id.place.source.root in roots}
        for section, entries in (("cards", pack.game.cards), ("records", pack.game.records))
    }
    # An ancestor's file still holds an aid that a later pack has removed.
    for layer, (section, ids) in product(layers, found.items()):
        for id_, entry in layer.tree.entries_of(section).items():
            flag = entry.entries.get("base_game")
            if flag and parse_flag(flag.value) and id_ not in getattr(pack.game, section):
                ids.add(id_)
    if found["records"]:
        raise NoSource(f"it holds base-game records ({', '.join(sorted(found['records']))}); {_ASK}")
    return found["cards"]


def _shareable(root: Path, path: Path, names: dict[Path, str], cuts: set[Keys], tables: Tables) -> bytes:
    """The file as it is, unless it names a folder on this computer or a spreadsheet, or holds something to be cut."""
    original, document = _document(root, path)
    edits = list(_new_addresses(_child(document, "extends"), root, names))
    if spreadsheets := _child(document, "spreadsheets"):
        edits.append((spreadsheets, tables.named))
    text = _with_values(original, edits)
    if any(_at(document, keys) for keys in cuts):
        return _without(text, cuts).encode()
    return path.read_bytes() if text == original else text.encode()


def _new_addresses(extends: yaml.Node | None, root: Path, names: dict[Path, str]) -> Iterator[_Edit]:
    addresses = {folder: id_ for id_, folder in bundled_packs().items()}
    addresses |= {folder: f"../{name}" for folder, name in names.items()}
    for parent in extends.value if isinstance(extends, yaml.SequenceNode) else filter(None, [extends]):
        name = str(parent.value).strip()
        address = addresses.get((root / name.replace("\\", "/")).resolve())
        if address and name.lower() not in bundled_packs():
            yield parent, address


def _with_values(text: str, edits: list[_Edit]) -> str:
    """Each node gives way to its new value, and every comment around it stays."""
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    for node, value in sorted(edits, key=lambda edit: -edit[0].start_mark.index):
        start, end = (starts[mark.line] + mark.column for mark in (node.start_mark, _last(node).end_mark))
        line_end = "\n" if text[start:end].endswith("\n") else ""
        # Nothing at all, after a key, ends at its colon.
        written = json.dumps(value, ensure_ascii=False) + line_end if start < end else ""
        text = text[:start] + written + text[end:]
    return text


def _last(node: yaml.Node) -> yaml.Node:
    """A block's own end is past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node


def _without(text: str, cuts: set[Keys]) -> str:
    """Written out afresh, which keeps aliases sound but loses this file's comments."""
    document = next(node for node in yaml.compose_all(text, yaml.CBaseLoader) if node.value)
    for *keys, cut in cuts:
        if isinstance(holder := _at(document, keys), yaml.MappingNode):
            pairs = zip(holder.value, _entries(holder), strict=True)
            holder.value = [pair for pair, (key, _) in pairs if key != cut]
    return yaml.serialize(document, Dumper=yaml.BaseDumper, allow_unicode=True, width=120)


def _what_a_copy_reads(files: dict[str, bytes], pack: Pack, cuts: set[Keys]) -> dict[str, bytes]:
    """Proves that the files make the same game somewhere else, and drops the art that only an aid used."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        replace_files(folder, files)
        try:
            copy = open_pack(folder / pack.id)
            if cuts:
                lay_out(copy, settings_for(copy, {}))
        except PackError as problem:
            lacks_aids = any(keys[0] == "cards" for keys in cuts)
            cause = f"without its base-game aids; {_ASK}" if lacks_aids else "in another folder"
            raise NoSource(f"it does not build ({problem.findings[0].message}) {cause}") from None
        outside = {root for root in copy.files if not root.is_relative_to(folder)} - set(bundled_packs().values())
        if outside or _values_but(copy, cuts) != _values_but(pack, cuts):
            hint = "write 'extends' and 'spreadsheets' with no alias or '<<'"
            raise NoSource(f"it does not build the same in another folder; {hint}")
        paths = (path for paths in copy.files.values() for path in paths if path.is_relative_to(folder))
        read = {readable(path.relative_to(folder).as_posix()) for path in paths}
    return {name: data for name, data in files.items() if name in read}


def _values_but(pack: Pack, cuts: set[Keys]) -> dict[str, Any]:
    """What is cut takes its art or its font with it."""
    values = deepcopy(pack.values)
    for *keys, cut in cuts:
        (value_at(values, tuple(keys)) or {}).pop(cut, None)
    return values | {"files": {}} if cuts else values
