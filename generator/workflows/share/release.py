"""The steps of a release, top to bottom."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from generator.base.findings import BagkitError, Finding, by_place
from generator.base.settings import PARTS
from generator.kit import Progress, lay_out, open_pack, settings_for
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.output.files import pdf_files
from generator.workflows.share.archive import INVENTORY, install, inventory
from generator.workflows.share.licenses import find_licenses, with_embeddable_fonts
from generator.workflows.share.page import CHANGES, PATCH, Contents, Printing, page_files, readme
from generator.workflows.share.pictures import preview_pictures, tabletop_pictures
from generator.workflows.share.since import Earlier, find_earlier
from generator.workflows.share.source import NoSource, license_files, source_files
from generator.workflows.zips import zip_bytes

_PAPERS = {"a4": "A4", "letter": "Letter"}
_INKS = {"color": "color", "saver": "ink-saver"}


@dataclass(frozen=True)
class Release:
    """`size` is that of the zip. `remarks` tell what was left out, and `warnings` are about OLD."""

    folder: Path
    archive: Path
    files: int
    size: int
    findings: list[Finding]
    remarks: list[str]
    warnings: list[str]


def share(
    pack: Pack | PackName, out: Path, *, since: str | None, base_game: bool, progress: Progress = lambda _: None
) -> Release:
    progress("Reading the pack")
    loaded = with_embeddable_fonts(open_pack(pack))
    licenses = find_licenses(loaded)
    earlier = None if since is None else find_earlier(since, loaded, out, licenses.private_roles)
    name, warnings = _name(loaded, out, earlier)
    files: dict[str, bytes] = {}
    findings: list[Finding] = []
    printings: list[Printing] = []
    changes = None
    # The pictures are of the first kit. It is made last, so that a large map is never held four times over.
    for paper, ink in reversed(list(product(_PAPERS, _INKS))):
        progress(f"Making the {_PAPERS[paper]} kit in {_INKS[ink]}")
        folder = f"print/{paper}-{_INKS[ink]}"
        # An offset corrects one printer, and a release is for everyone's.
        options = {"paper": paper, "ink": ink, "base_game": base_game, "back_offset": (0, 0)}
        layout = None
        changes, patch = earlier.update(loaded, folder, options) if earlier else (None, None)
        layout, found = lay_out(loaded, settings_for(loaded, options))
        pdfs = {file.name: (file.data, file.pages or 0) for file in pdf_files(layout, ("guide", *PARTS))}
        if patch:
            pdfs[PATCH] = patch.data, patch.sheets
        files |= {f"{folder}/{file}": data for file, (data, _) in pdfs.items()}
        pages = {file: count for file, (_, count) in pdfs.items()}
        download = f"downloads/{name}-{paper}-{_INKS[ink]}.zip"
        printings.insert(0, Printing(_PAPERS[paper], _INKS[ink], folder, download, pages))
        findings += found
    if changes is not None:
        files[CHANGES] = f"{changes.rstrip()}\n\n{loaded.notice}".rstrip().encode() + b"\n"

    progress("Making pictures")
    assert layout is not None
    tabletop, previews = tabletop_pictures(layout), preview_pictures(layout)
    for pictures in (*tabletop.values(), previews.values()):
        files |= {picture.path: picture.data for picture in pictures}

    progress("Gathering the source")
    left_out = any(keys != ("combat",) for keys in layout.artwork.scope.withheld)
    remarks = ["Base-game aids were left out; --base-game includes them."] if left_out else []
    remarks += licenses.remarks
    files |= {f"licenses/{file}": data for file, data in license_files(loaded, licenses).items()}
    try:
        files |= {f"source/{file}": data for file, data in source_files(loaded, licenses, base_game).items()}
    except NoSource as problem:
        remarks.append(f"The source was left out: {problem}.")
    except OSError as problem:
        raise BagkitError(f"cannot copy {problem.filename}: {problem.strerror}") from None

    progress("Writing the release")
    contents = Contents(layout, printings, tabletop, previews, changes, left_out, licenses)
    files |= _downloads(files, printings, readme(contents, files))
    files |= page_files(contents, files)
    files[INVENTORY] = inventory(loaded, files)
    size = install(out, name, files)
    return Release(out / name, out / f"{name}.zip", len(files), size, by_place(findings), remarks, warnings)


def _name(pack: Pack, out: Path, earlier: Earlier | None) -> tuple[str, list[str]]:
    """What the folder and the zip are called, which is never what the release of OLD is. With any warnings."""
    version = re.sub(r"[^\w.]+", "-", pack.version)[:40].strip("-.")
    name = usual = f"{pack.id}-{version}" if version else pack.id
    if earlier is None:
        return name, []
    while earlier.is_in(out / name) or earlier.is_in(out / f"{name}.zip"):
        name += f"-{pack.fingerprint}"
    kept = [] if name == usual else [f"{out / usual} is the old release and was kept; the new one is {name}"]
    return name, earlier.warnings + kept


def _downloads(files: dict[str, bytes], printings: list[Printing], readme: bytes) -> dict[str, bytes]:
    """A web page cannot offer a folder for download, so these come as zips as well."""

    def inside(folder: str) -> dict[str, bytes]:
        return {name.removeprefix(f"{folder}/"): data for name, data in files.items() if name.startswith(f"{folder}/")}

    licensed = {f"licenses/{name}": data for name, data in inside("licenses").items()}
    zips = {kit.download: inside(kit.folder) | licensed for kit in printings}
    for held in zips.values():
        # Whoever takes a whole kit has nothing to patch.
        held.pop(PATCH, None)
    if pictures := inside("tabletop"):
        zips["tabletop.zip"] = pictures | licensed
    if source := inside("source"):
        zips["source.zip"] = source
    return {
        path: zip_bytes({f"{Path(path).stem}/{name}": data for name, data in (held | {"README.txt": readme}).items()})
        for path, held in zips.items()
    }
