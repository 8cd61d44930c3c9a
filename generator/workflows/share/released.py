"""A release's folder or zip, which anyone may have made -> its pack, and the pages of its booklets."""

import os
import re
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import pypdfium2

from generator.base import limits
from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError
from generator.kit import open_pack
from generator.pack.folder import pack_file
from generator.pack.pack import Pack
from generator.press.output.disk import replace_files
from generator.press.output.guard import INVENTORY
from generator.workflows.share.archive import ReleasedPack, released_pack

# A release's zip has a folder at its top, and its source.zip has none.
_WANTED = re.compile(r"(?:(?!source/|__MACOSX/)[^/]+/)?(release\.json|source/.*[^/]|print/[^/]+/booklet\.pdf)")


@dataclass(frozen=True)
class Released:
    """`about` is None for a source.zip, and `pack` for a release with no source. `booklets` are by kit folder."""

    about: ReleasedPack | None
    pack: Pack | None
    booklets: dict[str, bytes]

    def page_texts(self, kit: str) -> list[str]:
        try:
            with pypdfium2.PdfDocument(self.booklets.get(kit, b"")) as booklet:
                return [page.get_textpage().get_text_range() for page in booklet]
        except pypdfium2.PdfiumError:
            return []


def is_zip(path: Path) -> bool:
    return os.path.isfile(path) and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path))  # noqa: PTH113


def release_around(path: Path) -> Path | None:
    """The release's folder that this is or is in, or else this if it is a zip."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return None
    path = path.resolve()
    folder = next((folder for folder in (path, *path.parents) if _about(folder)), None)
    return folder or (path if is_zip(path) else None)


def release_of(fingerprint: str, out: Path) -> Path | None:
    """The folder in `out`, or else the zip, that was released with this fingerprint."""
    for path in (*sorted(out.glob("*/")), *sorted(out.glob("*.zip"))):
        if (about := _about(path)) and about.fingerprint == fingerprint:
            return path
    return None


def holds_another_game(release: Path, pack: Pack) -> bool:
    about = _about(release)
    return about is not None and (about.id, about.fingerprint) != (pack.id, pack.fingerprint)


def read_release(path: Path) -> Released:
    if path.is_dir():
        return _read_folder(path, path)
    with tempfile.TemporaryDirectory() as scratch:
        replace_files(Path(scratch), _unpacked(path, _WANTED))
        return _read_folder(Path(scratch), path)


def _about(release: Path) -> ReleasedPack | None:
    if not is_zip(release):
        return released_pack(_read(release / INVENTORY))
    try:
        return released_pack(_unpacked(release, re.compile(r"[^/]+/(release\.json)")).get(INVENTORY, b""))
    except BagkitError:
        return None


def _read(file: Path) -> bytes:
    """Nothing, for one that is missing or too large."""
    try:
        return file.read_bytes() if file.is_file() and file.stat().st_size <= limits.UNPACKED_BYTES else b""
    except OSError:
        return b""


def _read_folder(folder: Path, shown: Path) -> Released:
    about, source = _about(folder), (folder / "source").resolve()
    roots = [root for root in source.glob("*/") if pack_file(root) and (about is None or root.name == about.id)]
    if about is None and len(roots) != 1:
        raise BagkitError(f"{shown} is not a release, since it has no {INVENTORY}; name the zip that share wrote")
    pack = open_pack(roots[0]) if roots else None
    if pack and any(not root.is_relative_to(source) and root not in bundled_packs().values() for root in pack.files):
        raise BagkitError(f"the source in {shown} extends a folder outside it; name the old pack's own folder")
    booklets = {f"print/{file.parent.name}": _read(file) for file in folder.glob("print/*/booklet.pdf")}
    return Released(about, pack, booklets)


def _unpacked(path: Path, wanted: re.Pattern[str]) -> dict[str, bytes]:
    """The files that match, each named by the pattern's group."""
    try:
        _within_limit(path, "bytes", path.stat().st_size, limits.ZIP_BYTES)
        with zipfile.ZipFile(path) as archive:
            _within_limit(path, "files", len(archive.filelist), limits.ZIP_FILES)
            entries = {match[1]: entry for entry in archive.filelist if (match := wanted.fullmatch(entry.filename))}
            size = sum(entry.file_size for entry in entries.values())
            _within_limit(path, "bytes to unpack", size, limits.UNPACKED_BYTES)
            return {name: _member(archive, entry) for name, entry in entries.items()}
    except BagkitError:
        raise
    except Exception as problem:  # zipfile fails in many ways on a damaged file.
        raise BagkitError(f"{path} cannot be read as a zip ({problem}); get it again, or name its folder") from None


def _within_limit(path: Path, what: str, number: int, limit: int) -> None:
    if number > limit:
        raise BagkitError(f"{path} has {number:,} {what}, and the limit is {limit:,}; name the old pack's folder")


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if ".." in PureWindowsPath(entry.filename).parts:
        raise ValueError(f"{entry.filename} leads outside it")
    # Only these two methods stop at the size that is asked for, should the entry lie about its own.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(f"{entry.filename} is compressed in an unusual way")
    with archive.open(entry) as file:
        return file.read(entry.file_size)
