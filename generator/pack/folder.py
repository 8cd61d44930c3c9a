"""One pack's folder -> its files, read without ever leaving it."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error

YAML_SUFFIXES = (".yaml", ".yml")
MARKDOWN_SUFFIXES = (".md", ".markdown")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CLUTTER = re.compile(r"^[.#~]|(~|\.(bak|tmp|orig|swp))$|^(thumbs\.db|desktop\.ini|__macosx)$")
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")


@dataclass(frozen=True)
class Folder:
    """`label` goes before file names in findings: empty for the pack being built."""

    root: Path
    label: str = ""

    def source(self, path: Path, text: str = "") -> Source:
        return Source(self.label + readable(path.relative_to(self.root).as_posix()), self.root, path, text)

    def listing(self, folder: Path) -> list[Path]:
        """What a folder holds, less the hidden and backup files that editors and systems leave."""
        self._require_inside(folder)
        try:
            paths = sorted(folder.iterdir(), key=lambda path: readable(path.name).lower())
        except OSError as problem:
            raise self._unreadable(folder, problem.strerror) from None
        return [path for path in paths if not _CLUTTER.search(path.name.lower())]

    def by_name(self, folder: Path) -> dict[str, Path]:
        """The listing by lower-case name, so that a pack from Windows or macOS works everywhere."""
        return {readable(path.name).lower(): path for path in self.listing(folder)} if folder.is_dir() else {}

    def read_bytes(self, path: Path, limit: int) -> bytes:
        self._require_inside(path)
        try:
            if not path.is_file():
                raise self._unreadable(path, "it is not a file")
            if (size := path.stat().st_size) > limit:
                what = f"this file is {size / 1e6:.1f} MB"
                raise PackError(limits.over_limit(Place(self.source(path)), what, f"{limit / 1e6:g} MB"))
            return path.read_bytes()
        except OSError as problem:
            raise self._unreadable(path, problem.strerror) from None

    def read_text(self, path: Path) -> Source:
        data = self.read_bytes(path, limits.TEXT_BYTES)
        try:
            # JSON and YAML have the same rule for telling UTF-8 from UTF-16, with or without a BOM.
            text = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as problem:
            before = problem.object[: problem.start].decode(problem.encoding)
            place = Place(self.source(path, before + "\ufffd")).moved_to(len(before))
            message = "this file is not UTF-8; it may have been saved as Windows-1252 (ANSI)"
            kind = "'CSV UTF-8'" if path.suffix.lower() == ".csv" else "UTF-8"
            raise PackError(error("encoding", place, message, f"save it again as {kind}")) from None
        lines = _trimmed(_LINE_END.sub("\n", text).split("\n"), path.suffix.lower() in MARKDOWN_SUFFIXES)
        source = self.source(path, unicodedata.normalize("NFC", "\n".join(lines)))
        if control := CONTROL.search(source.text):
            message = f"this file holds the control character U+{ord(control[0]):04X}"
            raise PackError(error("encoding", Place(source).moved_to(control.start()), message, "delete it"))
        return source

    def _require_inside(self, path: Path) -> None:
        if not Path(os.path.realpath(path)).is_relative_to(self.root):
            message, hint = "this is a link to somewhere outside the pack", "copy the file into the pack"
            raise PackError(error("outside-pack", Place(self.source(path)), message, hint))

    def _unreadable(self, path: Path, reason: str | None) -> PackError:
        message, hint = f"this cannot be read: {reason}", "check the file and its permissions"
        return PackError(error("unreadable", Place(self.source(path)), message, hint))


def _trimmed(lines: list[str], is_markdown: bool) -> Iterator[str]:
    """Nobody can see the spaces at the end of a line, so they mean nothing, except as Markdown's line break."""
    for line, following in pairwise([*lines, ""]):
        is_a_break = is_markdown and line.endswith("  ") and line.strip() and following.strip()
        yield line.rstrip() + ("  " if is_a_break else "")


def readable(name: str) -> str:
    """A file name as text, the same whatever the locale and however the system stores accents."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def pack_file(folder: Path) -> Path | None:
    names = {f"pack{suffix}" for suffix in YAML_SUFFIXES}
    try:
        return next((path for path in sorted(folder.iterdir()) if path.name.lower() in names), None)
    except (OSError, ValueError):
        return None
