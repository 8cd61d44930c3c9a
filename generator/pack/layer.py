"""One pack's files -> one tree of nodes, before `extends` is followed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from generator.base.findings import Finding, KeyPath, PackError, Place, Source, error, warning
from generator.pack.file_names import BOOKLET, FOLDERS, TOP_FILES, stray_at_top, stray_in_folder, unnamed_spreadsheets
from generator.pack.folder import YAML_SUFFIXES, Folder, readable
from generator.pack.model.game import SpreadsheetFiles
from generator.pack.nodes import Node
from generator.pack.scalars import parse_flag
from generator.pack.yaml_reader import YamlReader


@dataclass
class Layer:
    """`lost` names the sections and entries whose file could not be read."""

    folder: Folder
    tree: Node
    booklet: dict[str, Source] = field(default_factory=dict)
    lost: set[KeyPath] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)

    @property
    def is_library(self) -> bool:
        return "library" in self.tree.entries and bool(parse_flag(self.tree.entries["library"].value))


def read_layer(folder: Folder, pack_file: Path, reader: YamlReader, findings: list[Finding]) -> Layer:
    """Raises PackError if pack.yaml itself is unreadable; any other file only adds findings."""
    layer = Layer(folder, _without_blank_sections(reader.read(folder.read_text(pack_file))), files=[pack_file])
    seen = {"pack": pack_file}

    @contextmanager
    def reading(*holds: KeyPath) -> Iterator[None]:
        try:
            yield
        except PackError as problem:
            findings.extend(problem.findings)
            layer.lost.update(holds)

    def read_once(name: str, path: Path) -> Source:
        if seen.setdefault(name, path) != path:
            message = f"this file and {readable(seen[name].name)} are two of a kind"
            raise PackError(error("duplicate-key", Place(folder.source(path)), message, "keep one of them"))
        layer.files.append(path)
        return folder.read_text(path)

    def read_entry(section: str, path: Path) -> None:
        entry = re.sub(r"\s+", "-", readable(path.stem).strip().lower())
        with reading((section, entry)):
            if path.suffix.lower() not in FOLDERS[section]:
                findings.extend(stray_in_folder(folder, section, path, layer.lost))
            elif section == BOOKLET:
                layer.booklet[entry] = read_once(f"{section}/{entry}", path)
            else:
                node = reader.read(read_once(f"{section}/{entry}", path))
                _add(layer.tree, section, node.with_value({entry: node}), findings)

    paths = folder.listing(folder.root)
    present = {path.stem.lower().strip() for path in paths if path.suffix.lower() in YAML_SUFFIXES}
    for path in paths:
        name, stem = path.name.lower(), path.stem.lower().strip()
        if name in FOLDERS:
            with reading((name,)):
                for file in folder.listing(path):
                    read_entry(name, file)
        elif stem not in TOP_FILES or path.suffix.lower() not in YAML_SUFFIXES:
            findings.extend(stray_at_top(folder, path, present, layer.lost))
        elif stem == "examples" and not _has_section(folder, path, stem):
            message = "this file is not read, since it has no line 'examples:'"
            findings.append(warning("stray-file", Place(folder.source(path)), message, "add one, or rename the file"))
        elif path != pack_file:
            with reading(*((section,) for section in TOP_FILES[stem])):
                for section, node in _without_blank_sections(reader.read(read_once(stem, path))).entries.items():
                    _add(layer.tree, section, node, findings)
    named = _read_spreadsheets(layer, reader, findings)
    findings.extend(unnamed_spreadsheets(folder, paths, named))
    layer.files += named
    return layer


def _has_section(folder: Folder, path: Path, section: str) -> bool:
    """A pack in format 1 may have a file of this name that is none of bagkit's business."""
    try:
        return bool(re.search(rf"(?im)^{section} *:", folder.read_text(path).text))
    except PackError:
        return False


def _read_spreadsheets(layer: Layer, reader: YamlReader, findings: list[Finding]) -> list[Path]:
    """Adds their entries to the tree, and gives their files. A key of the wrong shape is left for the model."""
    if "spreadsheets" not in layer.tree.entries:
        return []
    from generator.pack.spreadsheets.named import Spreadsheets

    spreadsheets = Spreadsheets(layer.folder, findings, layer.lost)
    for section, names in layer.tree.entries["spreadsheets"].entries.items():
        for name in names.items:
            if not (name.value and isinstance(name.value, str)):
                continue
            try:
                if section in SpreadsheetFiles.model_fields:
                    entries = spreadsheets.read(section, name.value, name.place)
                    reader.count(entries)
                    _add(layer.tree, section, entries, findings)
            except PackError as problem:
                findings.extend(problem.findings)
                layer.lost.add((section,))
    return spreadsheets.files


def _without_blank_sections(tree: Node) -> Node:
    """A heading such as `units:` with everything under it commented out says nothing."""
    sections = {*FOLDERS, "sides", "waivers", "spreadsheets", *(name for names in TOP_FILES.values() for name in names)}
    return tree.with_value({k: node for k, node in tree.entries.items() if node.value != "" or k not in sections})


def _add(tree: Node, section: str, node: Node, findings: list[Finding]) -> None:
    earlier = tree.entries.get(section)
    if earlier is None:
        tree.entries[section] = node.with_value(dict(node.entries)) if node.entries else node
        return
    both_mappings = isinstance(earlier.value, dict) and isinstance(node.value, dict)
    into, entries = (earlier, node.entries) if both_mappings else (tree, {section: node})
    for key, entry in entries.items():
        if (first := into.entries.setdefault(key, entry)) is not entry:
            message = f"'{key}' is also given in {first.place.source.name}"
            findings.append(error("duplicate-key", entry.name_place, message, "keep one of them"))
