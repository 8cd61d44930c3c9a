"""One pack's files -> one tree of nodes, before `extends` is followed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from generator.findings import Finding, KeyPath, PackError, Place, Source, error, nearest, warning
from generator.pack.folder import YAML_SUFFIXES, Folder, readable
from generator.pack.nodes import Node
from generator.pack.yaml_reader import YamlReader

# Any section may stand in any of these files. The sections named are the ones it usually holds,
# which are not reported as missing when the file cannot be read.
TOP_FILES = {
    "pack": (),
    "roster": ("units", "markers"),
    "records": ("records",),
    "rules": ("rules", "glossary", "rulings", "combat", "terrain", "figures"),
    "score": ("score",),
    "cards": ("cards",),
    "ratings": ("ratings",),
    "campaign": ("campaign",),
}
ENTRY_FOLDERS = ("scenarios", "maps")
BOOKLET_FOLDER = "booklet"


@dataclass
class Layer:
    """`lost` names the sections and entries whose file could not be read."""

    folder: Folder
    tree: Node
    booklet: dict[str, Source] = field(default_factory=dict)
    lost: set[KeyPath] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)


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

    def claim(name: str, path: Path) -> Source:
        if seen.setdefault(name, path) != path:
            message = f"this file and {readable(seen[name].name)} are two of a kind"
            raise PackError(error("duplicate-key", Place(folder.source(path)), message, "keep one of them"))
        layer.files.append(path)
        return folder.read_text(path)

    for path in folder.listing(folder.root):
        name, stem = path.name.lower(), path.stem.lower().strip()
        if name in ENTRY_FOLDERS or name == BOOKLET_FOLDER:
            suffixes = YAML_SUFFIXES if name in ENTRY_FOLDERS else (".md", ".markdown")
            with reading((name,)):
                for file in folder.listing(path):
                    entry = re.sub(r"\s+", "-", readable(file.stem).strip().lower())
                    with reading((name, entry)):
                        if file.suffix.lower() not in suffixes:
                            _refuse_stray(folder, file, f"only {suffixes[0]} files here are read", findings)
                        elif name == BOOKLET_FOLDER:
                            layer.booklet[entry] = claim(f"{name}/{entry}", file)
                        else:
                            node = reader.read(claim(f"{name}/{entry}", file))
                            _add(layer.tree, name, node.holding({entry: node}), findings)
        elif stem in TOP_FILES and path.suffix.lower() in YAML_SUFFIXES:
            with reading(*((section,) for section in TOP_FILES[stem])):
                if path != pack_file:
                    tree = _without_blank_sections(reader.read(claim(stem, path)))
                    for section, node in tree.entries.items():
                        _add(layer.tree, section, node, findings)
        else:
            layer.lost.update(_check_stray(folder, path, findings))
    return layer


def _without_blank_sections(tree: Node) -> Node:
    """A heading such as `units:` with everything under it commented out says nothing."""
    sections = {*ENTRY_FOLDERS, "sides", "waivers", *(name for names in TOP_FILES.values() for name in names)}
    return tree.holding({k: node for k, node in tree.entries.items() if node.value != "" or k not in sections})


def _add(tree: Node, section: str, node: Node, findings: list[Finding]) -> None:
    earlier = tree.entries.get(section)
    if earlier is None:
        tree.entries[section] = node.holding(dict(node.entries)) if node.entries else node
        return
    both_mappings = isinstance(earlier.value, dict) and isinstance(node.value, dict)
    into, entries = (earlier, node.entries) if both_mappings else (tree, {section: node})
    for key, entry in entries.items():
        if (first := into.entries.setdefault(key, entry)) is not entry:
            message = f"'{key}' is also given in {first.place.source.name}"
            findings.append(error("duplicate-key", entry.name_place, message, "keep one of them"))


def _refuse_stray(folder: Folder, path: Path, why: str, findings: list[Finding]) -> None:
    """A file that looks like pack data is an error; a sketch or a note is only a warning."""
    report = error if re.search(r"\.(y\w?m\w?l|y\w\w\w?|md)\b", path.name.lower()) else warning
    finding = report("stray-file", Place(folder.source(path)), f"this is not read: {why}", "rename or move it")
    if path.name.lower() in ("thumbs.db", "desktop.ini") or path.suffix in (".bak", ".tmp", ".orig", ".swp"):
        return
    if finding.severity == "error":
        raise PackError(finding)
    findings.append(finding)


def _check_stray(folder: Folder, path: Path, findings: list[Finding]) -> list[KeyPath]:
    """Reports a file or folder that was probably meant to be read, and says what it may hold."""
    name = path.name.lower()
    stem = name.split(".")[0].strip()
    place = Place(folder.source(path))
    if path.is_dir():
        meant = nearest(stem, (*ENTRY_FOLDERS, BOOKLET_FOLDER))
        if not meant or abs(len(meant) - len(stem)) > 1 or meant[:2] != stem[:2]:
            return []
        findings.append(error("stray-file", place, "this folder is not read", f"did you mean '{meant}'?"))
        return [(meant,)]
    is_yaml = re.search(r"\.(y\w{2,3}|y\w{2,3}\.txt)$", name)
    if not is_yaml and name not in TOP_FILES:
        return []
    meant = nearest(stem, TOP_FILES)
    if meant and not any((folder.root / f"{meant}{suffix}").exists() for suffix in YAML_SUFFIXES):
        findings.append(error("stray-file", place, "this file is not read", f"did you mean '{meant}.yaml'?"))
        return [(section,) for section in TOP_FILES[meant]]
    hint = "a pack's files are " + ", ".join(f"{known}.yaml" for known in TOP_FILES)
    findings.append(warning("stray-file", place, "this file is not read", hint))
    return []
