"""Which of a pack's files are read, and what to say of one that only looks as if it would be."""

import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from generator.base.findings import Finding, KeyPath, Place, Severity, error, warning
from generator.pack.folder import MARKDOWN_SUFFIXES, YAML_SUFFIXES, Folder, readable
from generator.pack.migrations.words import UNCLAIMED_FILES, YIELDING_FILES

# Any section may stand in any of these files. The sections named are the ones it usually holds,
# which are not reported as missing when the file cannot be read.
TOP_FILES = {
    "pack": (),
    "roster": ("units", "markers"),
    "records": ("records",),
    "rules": ("rules", "glossary", "rulings", "play", "combat", "conditions", "terrain", "figures"),
    "score": ("score",),
    "cards": ("cards",),
    "examples": ("examples",),
    "ratings": ("ratings",),
    "campaign": ("campaign",),
}
BOOKLET = "booklet"
FOLDERS = {"scenarios": YAML_SUFFIXES, "maps": YAML_SUFFIXES, BOOKLET: MARKDOWN_SUFFIXES}
DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")

_HOMES = {section: f"{file}.yaml" for file, sections in TOP_FILES.items() for section in sections} | {
    "sides": "pack.yaml",
    "scenarios": "scenarios/, a file for each",
    "maps": "maps/, a file for each",
}
# Such as .ymal, or the .yaml.txt that Notepad saves.
_LIKE_YAML = re.compile(r"\.y\w{2,3}(\.txt)?$")
_LIKE_MARKDOWN = re.compile(r"\.md(\.txt)?$")
_SPREADSHEETS = (".csv", ".tsv", ".xls", ".numbers", *WORKBOOKS)
_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def stray_in_folder(folder: Folder, section: str, path: Path, lost: set[KeyPath]) -> Iterator[Finding]:
    """A file that looks like pack data is an error; a note is only a warning, and a picture may be art."""
    name = readable(path.name).lower()
    if name.endswith(_PICTURES) or name.startswith("readme"):
        return
    if section == BOOKLET and os.path.isdir(path) and not _holds(path, FOLDERS[BOOKLET]):  # noqa: PTH112
        return
    is_data = _LIKE_YAML.search(name) or (section == BOOKLET and _LIKE_MARKDOWN.search(name))
    if is_data:
        lost.add((section, name.split(".")[0]))
    message = f"this is not read: only {FOLDERS[section][0]} files in {section}/ are"
    severity: Severity = "error" if is_data else "warning"
    yield Finding("stray-file", severity, Place(folder.source(path)), message, "rename or move it")


def stray_at_top(folder: Folder, path: Path, present: Collection[str], lost: set[KeyPath]) -> Iterator[Finding]:
    """`present` has the stems of the pack's YAML files: a look-alike of one of those is only a spare copy."""
    name = readable(path.name).lower()
    stem = name.split(".")[0].strip()
    place, unread = Place(folder.source(path)), "this file is not read"
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        meant = _look_alike(stem, FOLDERS)
        if meant and abs(len(meant) - len(stem)) < 2 and _holds(path, FOLDERS[meant]):
            lost.add((meant,))
            yield error("stray-file", place, "this folder is not read", f"did you mean '{meant}'?")
    elif name == f"{BOOKLET}.md":
        yield warning("stray-file", place, unread, f"put it in a folder called '{BOOKLET}'")
    elif _LIKE_YAML.search(name) or (stem in TOP_FILES and name in (stem, f"{stem}.json", f"{stem}.txt")):
        meant = None if name in UNCLAIMED_FILES else _look_alike(stem, TOP_FILES.keys() - YIELDING_FILES)
        if stem in _HOMES and stem not in TOP_FILES:
            lost.add((stem,))
            yield error("stray-file", place, unread, f"{stem} go in {_HOMES[stem]}")
        elif meant and meant not in present:
            lost.update((section,) for section in TOP_FILES[meant])
            yield error("stray-file", place, unread, f"did you mean '{meant}.yaml'?")
        elif _LIKE_YAML.search(name):
            yield warning("stray-file", place, unread, "a pack's files are " + ".yaml, ".join(TOP_FILES) + ".yaml")


def unnamed_spreadsheets(folder: Folder, paths: list[Path], named: Collection[Path]) -> Iterator[Finding]:
    """One that bagkit could not read anyway may lie beside the file that was exported from it."""
    stems = {path.stem.lower() for path in named}
    for path in paths:
        is_a_master = path.stem.lower() in stems and path.suffix.lower() in (".xls", ".numbers")
        if path.suffix.lower() in _SPREADSHEETS and path not in named and not is_a_master:
            name, section = readable(path.name), _look_alike(path.stem.lower(), ("markers", "cards")) or "units"
            if path.suffix.lower() in (*DELIMITED, *WORKBOOKS):
                hint = f"to use it, add 'spreadsheets: {{{section}: {name}}}' to pack.yaml"
            else:
                hint = "to use it, export it as xlsx or CSV, and name that under 'spreadsheets:' in pack.yaml"
            yield warning("stray-file", Place(folder.source(path)), "this spreadsheet is not read", hint)


def _look_alike(stem: str, names: Collection[str]) -> str | None:
    """Stricter than a hint's search, since a match here makes an error of a file that was passed over."""
    return next(iter(get_close_matches(stem, names, n=1, cutoff=0.7)), None)


def _holds(folder: Path, suffixes: tuple[str, ...]) -> bool:
    return not folder.is_symlink() and any(file.suffix.lower() in suffixes for file in folder.glob("*"))
