"""What was printed, from which values and settings: manifest.json."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any

from generator.base.json_text import json_text
from generator.base.version import VERSION
from generator.compose.booklet.passages import Passage
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.files import KitFile

FORMAT = 1
MANIFEST = "manifest.json"
MAKER = f"bagkit {VERSION}"
MANIFEST_MARK = '"generator": "bagkit '
# The kind of piece that each part holds, in the order of the manifest.
PIECE_KINDS = {"counters": "counter", "cards": "card", "maps": "map"}
BOOKLET_KEYS = ("booklet", "outline", "page_hashes")
# What each entry of these sections must have.
_SHAPE: dict[str, dict[str, type]] = {
    "pack": {"id": str, "version": str, "fingerprint": str},
    "files": {"name": str, "part": str, "hash": str},
    "pieces": {"id": str, "kind": str, "of": str, "name": str, "face": str, "file": str, "hash": str},
    "booklet": {"page": int, "heading": str, "text": str},
}

Manifest = dict[str, Any]


def file_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def pack_entry(pack: Pack) -> dict[str, str]:
    return {"id": pack.id, "title": pack.title, "version": pack.version, "fingerprint": pack.fingerprint}


def piece_entries(layout: Layout, parts: Iterable[str] = PIECE_KINDS) -> list[dict[str, Any]]:
    entries = []
    for part in parts:
        for page, sheet in enumerate(layout.sheets.get(part, ()), 1):
            for placed in sheet.placements:
                piece, face, box = placed
                entry = {
                    "id": piece.id,
                    "kind": piece.kind,
                    "of": piece.of,
                    "name": piece.name,
                    "face": face,
                    "file": f"{part}.pdf",
                    "page": page,
                    "box_mm": [round(float(length), 3) for length in box],
                    "hash": placed.printed.drawing.digest,
                }
                if piece.region:
                    entry["region_mm"] = [round(float(length), 3) for length in piece.region]
                entries.append(entry)
    return entries


def describe(layout: Layout, files: Iterable[KitFile] = ()) -> Manifest:
    """Each file notes its own fingerprint and settings, since --only can leave them differing."""
    pack, settings, booklet = layout.pack, layout.settings.as_json(), layout.artwork.booklet
    printing = {"fingerprint": pack.fingerprint, "settings": settings}
    return {
        "format": FORMAT,
        "generator": MAKER,
        "pack": pack_entry(pack),
        "settings": settings,
        "values": pack.values,
        "files": [
            {"name": file.name, "part": file.part, "hash": file_hash(file.data)}
            | ({"pages": file.pages} | printing if file.pages else {})
            for file in files
        ],
        "pieces": piece_entries(layout),
        **(booklet_entries(booklet.passages, booklet.page_hashes) if booklet else booklet_entries([], [])),
    }


def booklet_entries(passages: Sequence[Passage], page_hashes: Sequence[str]) -> dict[str, Any]:
    plain = (passage for passage in passages if passage.page > 1 and not passage.level and not passage.picture)
    return {
        "booklet": [{"page": passage.page, "heading": passage.heading, "text": passage.text} for passage in plain],
        "outline": [
            {key: value for key, value in passage._asdict().items() if value or key in _SHAPE["booklet"]}
            for passage in passages
        ],
        "page_hashes": list(page_hashes),
    }


def read_passages(entries: Iterable[dict[str, Any]]) -> list[Passage]:
    return [Passage(**{key: entry[key] for key in Passage._fields if key in entry}) for entry in entries]


def manifest_bytes(manifest: Manifest) -> bytes:
    return "".join(json_text(manifest)).encode()


def parse_manifest(data: bytes) -> Manifest | None:
    """None for anything but a whole manifest in a format that this release reads."""
    try:
        manifest: Manifest = json.loads(data)
        return manifest if _is_sound(manifest) else None
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _is_sound(manifest: Manifest) -> bool:
    """A key that is missing raises LookupError, and a section of the wrong kind may raise TypeError."""
    for name, kinds in _SHAPE.items():
        entries = [manifest[name]] if name == "pack" else manifest[name]
        if not all(isinstance(entry[key], kind) for entry in entries for key, kind in kinds.items()):
            return False
    blank = Passage(0, "", "")
    for passage in read_passages([*manifest["booklet"], *manifest.get("outline", [])]):
        if not all(isinstance(value, type(usual)) for value, usual in zip(passage, blank, strict=True)):
            return False
    return (
        manifest["format"] == FORMAT
        and isinstance(manifest["settings"], dict)
        and isinstance(manifest["values"], dict)
        and isinstance(manifest.get("page_hashes", []), list)
        and manifest["pack"]["fingerprint"].isalnum()
        and all(piece["kind"] in PIECE_KINDS.values() for piece in manifest["pieces"])
    )
