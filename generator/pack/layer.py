"""One pack's files -> one tree of nodes, before `extends` is followed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.findings import Finding, KeyPath, PackError, Place, Source, error, warning
from generator.pack.file_names import BOOKLET, FOLDERS, TOP_FILES, stray_at_top, stray_in_folder, unnamed_spreadsheets
from generator.pack.folder import YAML_SUFFIXES, Folder, readable
from generator.pack.markdown_source import without_comments, without_front_matter
from generator.pack.migrations.words import YIELDING_FILES
from generator.pack.model.game import SpreadsheetFiles
from generator.pack.nodes import Node
from generator.pack.scalars import parse_flag
from generator.pack.yaml_reader import YamlReader

if TYPE_CHECKING:
    from generator.pack.spreadsheets.table import EntryTable


@dataclass
class Layer:
    """`lost` names the sections and entries whose file could not be read."""

    folder: Folder
    tree: Node
    booklet: dict[str, Source] = field(default_factory=dict)
    lost: set[KeyPath] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)
    tables: "list[EntryTable]" = field(default_factory=list)

    @property
    def is_library(self) -> bool:
        return bool(parse_flag(self.tree.word("library")))


class LayerReader:
    """Raises PackError if pack.yaml itself is unreadable; any other file only adds findings."""

    def __init__(self, folder: Folder, pack_file: Path, yaml: YamlReader, findings: list[Finding]) -> None:
        self._folder = folder
        self._yaml = yaml
        self._findings = findings
        self._layer = Layer(folder, _without_blank_sections(yaml.read(folder.read_text(pack_file))), files=[pack_file])
        self._seen = {"pack": pack_file}

    def read(self) -> Layer:
        folder, layer = self._folder, self._layer
        paths = folder.listing(folder.root)
        present = {path.stem.lower().strip() for path in paths if path.suffix.lower() in YAML_SUFFIXES}
        for path in paths:
            name, stem = path.name.lower(), path.stem.lower().strip()
            if name in FOLDERS:
                with self._losing((name,)):
                    for file in folder.listing(path):
                        self._read_entry(name, file)
            elif stem not in TOP_FILES or path.suffix.lower() not in YAML_SUFFIXES:
                self._findings.extend(stray_at_top(folder, path, present, layer.lost))
            elif path != self._seen["pack"]:
                self._read_top_file(stem, path)
        named = self._read_spreadsheets()
        self._findings.extend(unnamed_spreadsheets(folder, paths, named))
        layer.files += named
        return layer

    @contextmanager
    def _losing(self, *holds: KeyPath) -> Iterator[None]:
        """Reports a file that cannot be read, and marks what it holds as lost."""
        try:
            yield
        except PackError as problem:
            self._findings.extend(problem.findings)
            self._layer.lost.update(holds)

    def _read_once(self, name: str, path: Path) -> Source:
        if (first := self._seen.setdefault(name, path)) != path:
            message = f"this file and {readable(first.name)} are two of a kind"
            raise PackError(error("duplicate-key", Place(self._folder.source(path)), message, "keep one of them"))
        self._layer.files.append(path)
        return self._folder.read_text(path)

    def _read_top_file(self, stem: str, path: Path) -> None:
        if stem in YIELDING_FILES and not _has_section(self._folder, path, stem):
            message, hint = f"this file is not read, since it has no line '{stem}:'", "add one, or rename the file"
            self._findings.append(warning("stray-file", Place(self._folder.source(path)), message, hint))
            return
        with self._losing(*((section,) for section in TOP_FILES[stem])):
            tree = _without_blank_sections(self._yaml.read(self._read_once(stem, path)))
            for section, node in tree.entries.items():
                self._add(section, node)

    def _read_entry(self, section: str, path: Path) -> None:
        entry = re.sub(r"\s+", "-", readable(path.stem).strip().lower())
        with self._losing((section, entry)):
            if path.suffix.lower() not in FOLDERS[section]:
                self._findings.extend(stray_in_folder(self._folder, section, path, self._layer.lost))
            elif section == BOOKLET:
                source = self._read_once(f"{section}/{entry}", path)
                self._layer.booklet[entry] = replace(source, text=without_comments(without_front_matter(source.text)))
            else:
                node = self._yaml.read(self._read_once(f"{section}/{entry}", path))
                self._add(section, node.with_value({entry: node}))

    def _read_spreadsheets(self) -> list[Path]:
        """Adds their entries to the tree, and gives their files. A key of the wrong shape is left for the model."""
        if (named := self._layer.tree.entries.get("spreadsheets")) is None:
            return []
        from generator.pack.spreadsheets.named import Spreadsheets

        spreadsheets = Spreadsheets(self._folder, self._findings, self._layer.lost)
        for section, names in named.entries.items():
            for item in names.items:
                name = item.entries.get("file", item)
                if section in SpreadsheetFiles.model_fields and name.value and isinstance(name.value, str):
                    with self._losing((section,)):
                        entries = spreadsheets.read(section, name.value, name.place, item.entries_of("columns"))
                        self._yaml.count(entries)
                        self._add(section, entries)
        self._layer.tables = spreadsheets.tables
        return spreadsheets.files

    def _add(self, section: str, node: Node) -> None:
        """Several files may give entries of one section, but no two the same entry."""
        tree = self._layer.tree
        earlier = tree.entries.get(section)
        if earlier is None:
            tree.entries[section] = node.with_value(dict(node.entries)) if node.entries else node
            return
        both_mappings = isinstance(earlier.value, dict) and isinstance(node.value, dict)
        into, entries = (earlier, node.entries) if both_mappings else (tree, {section: node})
        for key, entry in entries.items():
            if (first := into.entries.setdefault(key, entry)) is not entry:
                message = f"'{key}' is also given in {first.place.source.name}"
                self._findings.append(error("duplicate-key", entry.name_place, message, "keep one of them"))


def _has_section(folder: Folder, path: Path, section: str) -> bool:
    try:
        return bool(re.search(rf"(?im)^{section} *:", folder.read_text(path).text))
    except PackError:
        return False


def _without_blank_sections(tree: Node) -> Node:
    """A heading such as `units:` with everything under it commented out says nothing."""
    sections = {*FOLDERS, "sides", "waivers", "spreadsheets", *(name for names in TOP_FILES.values() for name in names)}
    return tree.with_value({k: node for k, node in tree.entries.items() if node.value != "" or k not in sections})
