"""The steps of a release, top to bottom."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from generator.base.findings import BagkitError, Finding, by_place
from generator.base.settings import PARTS
from generator.kit import Progress, lay_out, open_pack, settings_for
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.files import pdf_files
from generator.workflows.changes.compare import diff
from generator.workflows.share.archive import INVENTORY, install, inventory, zip_bytes
from generator.workflows.share.page import CHANGES, Contents, Printing, page_files, readme
from generator.workflows.share.pictures import preview_pictures, tabletop_pictures
from generator.workflows.share.source import NoSource, source_files

_PAPERS = {"a4": "A4", "letter": "Letter"}
_INKS = {"color": "color", "saver": "ink-saver"}


@dataclass(frozen=True)
class Release:
    """`size` is that of the zip. `remarks` tell what was left out."""

    folder: Path
    archive: Path
    files: int
    size: int
    findings: list[Finding]
    remarks: list[str]


def share(
    pack: Pack | PackName, out: Path, *, since: str | None, base_game: bool, progress: Progress = lambda _: None
) -> Release:
    progress("Reading the pack")
    loaded = open_pack(pack)
    files: dict[str, bytes] = {}
    findings: list[Finding] = []
    layouts: list[Layout] = []
    printings, changes = [], None
    for paper, ink in product(_PAPERS, _INKS):
        progress(f"Making the {_PAPERS[paper]} kit in {_INKS[ink]}")
        # An offset corrects one printer, and a release is for everyone's.
        options = {"paper": paper, "ink": ink, "base_game": base_game, "back_offset": (0, 0)}
        layout, found = lay_out(loaded, settings_for(loaded, options))
        pdfs = {file.name: (file.data, file.pages or 0) for file in pdf_files(layout, ("guide", *PARTS))}
        if since is not None:
            changes, patch = _changes_since(since, loaded, options)
            pdfs |= patch
        folder = f"print/{paper}-{_INKS[ink]}"
        files |= {f"{folder}/{name}": data for name, (data, _) in pdfs.items()}
        printings.append(Printing(_PAPERS[paper], _INKS[ink], folder, {name: pdf[1] for name, pdf in pdfs.items()}))
        layouts.append(layout)
        findings += found
    if changes is not None:
        files[CHANGES] = f"{changes.rstrip()}\n\n{loaded.notice}".rstrip().encode() + b"\n"

    progress("Making pictures")
    layout = layouts[0]
    tabletop, previews = tabletop_pictures(layout), preview_pictures(layout)
    for pictures in (*tabletop.values(), previews.values()):
        files |= {picture.path: picture.data for picture in pictures}

    progress("Gathering the source")
    left_out = any(keys != ("combat",) for keys in layout.artwork.scope.withheld)
    remarks = ["Base-game aids were left out; --base-game includes them."] if left_out else []
    try:
        files |= {f"source/{name}": data for name, data in source_files(loaded, base_game).items()}
    except NoSource as problem:
        remarks.append(f"The source was left out: {problem}.")
    except OSError as problem:
        raise BagkitError(f"cannot copy {problem.filename}: {problem.strerror}") from None

    progress("Writing the release")
    contents = Contents(layout, printings, tabletop, previews, changes, left_out)
    files |= _bundles(files, readme(contents, files))
    files |= page_files(contents, files)
    files[INVENTORY] = inventory(loaded, files)
    version = re.sub(r"[^\w.]+", "-", loaded.version)[:40].strip("-.")
    name = f"{loaded.id}-{version}" if version else loaded.id
    size = install(out, name, files)
    return Release(out / name, out / f"{name}.zip", len(files), size, by_place(findings), remarks)


def _changes_since(old: str, pack: Pack, options: dict[str, Any]) -> tuple[str, dict[str, tuple[bytes, int]]]:
    """The change list, and the patch with its number of sheets if there is anything to print."""
    change = diff(old, pack, **options)
    patch = change.patch()
    return change.as_markdown(), {"patch.pdf": (patch.data, patch.sheets)} if patch else {}


def _bundles(files: dict[str, bytes], readme: bytes) -> dict[str, bytes]:
    """A web page cannot offer a folder for download, so these two come as zips as well."""
    return {
        f"{folder}.zip": zip_bytes(inside | {f"{folder}/README.txt": readme})
        for folder in ("tabletop", "source")
        if (inside := {name: data for name, data in files.items() if name.startswith(f"{folder}/")})
    }
