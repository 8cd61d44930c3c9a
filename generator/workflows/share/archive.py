"""A release's files -> a folder and a zip, in place of an earlier release and of nothing else."""

import hashlib
import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from generator.base.findings import BagkitError
from generator.base.version import VERSION
from generator.pack.pack import Pack
from generator.press.output.disk import read_if_there, replace_files
from generator.press.output.guard import INVENTORY, NOT_AS_MADE, Replaceable, marked, require_replaceable
from generator.workflows.zips import write_zip

_GENERATOR = "bagkit"
_AN_INVENTORY = marked("an inventory", f'"generator": "{_GENERATOR}"')


class ReleasedPack(NamedTuple):
    """`bagkit` is the release that made the fingerprint, which another may work out differently."""

    id: str
    version: str
    fingerprint: str
    bagkit: str


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def inventory(pack: Pack, files: Mapping[str, bytes]) -> bytes:
    """How the next release knows which files are its own to replace."""
    about = ReleasedPack(pack.id, pack.version, pack.fingerprint, VERSION)._asdict()
    hashes = {name: _hash(data) for name, data in sorted(files.items())}
    return json.dumps({"generator": _GENERATOR, "pack": about, "sha256": hashes}, indent=1).encode() + b"\n"


def install(out: Path, name: str, files: Mapping[str, bytes]) -> int:
    """Writes out/name/ and out/name.zip, and returns the size of the zip."""
    contents = {f"{name}/{path}": data for path, data in files.items()}
    archive = f"{name}.zip"
    try:
        current = read_if_there(out / name / INVENTORY) or b""
        notes = {path.name: path.read_bytes() for path in out.glob(f".{name}.unfinished-*")}
        ours = {f"{name}/{path}" for path in _unedited(out / name, [current, *notes.values()])}
        if _listed(current):
            ours.add(f"{name}/{INVENTORY}")
        if _is_our_zip(out / archive, name):
            ours.add(archive)
    except OSError as problem:
        raise BagkitError(f"cannot write {problem.filename or out}: {problem.strerror}") from None
    # A killed run leaves files of two releases. Copies of both inventories tell the next run that they are ours.
    copies = {f".{name}.unfinished-{_hash(data)[:16]}": data for data in (current, files[INVENTORY]) if _listed(data)}
    earlier = Replaceable({out / path for path in ours}.__contains__, NOT_AS_MADE, is_a_release=True)
    for path, data in (*contents.items(), (archive, None)):
        require_replaceable(out / path, earlier, data)
    try:
        replace_files(out, copies, over=_AN_INVENTORY)
        stale = sorted(ours - {*contents, archive})
        replace_files(out, {**contents, archive: partial(write_zip, contents)}, stale, over=earlier)
    except BaseException:
        with suppress(OSError, BagkitError):
            if not (out / name).exists():
                replace_files(out, {}, copies, over=_AN_INVENTORY)
        raise
    replace_files(out, {}, notes | copies, over=_AN_INVENTORY)
    return (out / archive).stat().st_size


def released_pack(data: bytes) -> ReleasedPack | None:
    """What an inventory says that it is of, or None if it is no inventory."""
    about = json.loads(data).get("pack") if _listed(data) else None
    if not isinstance(about, dict):
        return None
    fields = [({"bagkit": ""} | about).get(key) for key in ReleasedPack._fields]
    return ReleasedPack._make(fields) if all(isinstance(field, str) for field in fields) else None


def _listed(data: bytes) -> dict[str, str]:
    try:
        listing = json.loads(data)
        return dict(listing["sha256"].items()) if listing["generator"] == _GENERATOR else {}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def _unedited(folder: Path, inventories: list[bytes]) -> Iterator[str]:
    """The files of earlier releases that are still as they were written."""
    for name, hash_ in (entry for data in inventories for entry in _listed(data).items()):
        written, file = PureWindowsPath(name), folder / name
        if written.anchor or ".." in written.parts or not file.is_file():
            continue
        if file.resolve().is_relative_to(folder.resolve()) and _hash(file.read_bytes()) == hash_:
            yield name


def _is_our_zip(path: Path, name: str) -> bool:
    """Whether it holds just what its own inventory lists."""
    if not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            listed = {f"{name}/{file}": hash_ for file, hash_ in _listed(archive.read(f"{name}/{INVENTORY}")).items()}
            names = set(archive.namelist()) - {f"{name}/{INVENTORY}"}
            return names == listed.keys() and all(_hash(archive.read(file)) == listed[file] for file in names)
    except Exception:  # zipfile fails in many ways on a file that is not what its name says.
        return False
