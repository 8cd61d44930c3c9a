"""A scan to trace, and where it lies. It is kept in a hidden folder, which no kit, release or commit takes."""

import hashlib
import io
import json
from pathlib import Path

import PIL.Image
from pydantic import BaseModel, FiniteFloat, ValidationError

from generator.base.findings import BagkitError, PackError, Place, Source
from generator.graphics.art.raster import decoded
from generator.press.output.disk import read_if_there
from generator.workflows.edit.history import FileChange, Step

FOLDER = ".scans"
_LONGEST_SIDE = 4000


class Alignment(BaseModel):
    """An SVG matrix, from the scan's pixels to hexes from the board's corner. None until it has been lined up."""

    size: tuple[int, int]
    digest: str
    matrix: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] | None = None


class Scan:
    def __init__(self, root: Path, map_id: str) -> None:
        self._folder = root / FOLDER
        self._picture, self._notes = (self._folder / f"{map_id}{ending}" for ending in (".jpg", ".json"))

    @property
    def picture(self) -> bytes | None:
        return None if self._is_a_link else read_if_there(self._picture)

    @property
    def alignment(self) -> Alignment | None:
        try:
            return None if self._is_a_link else Alignment.model_validate_json(read_if_there(self._notes) or "")
        except ValidationError:
            return None

    @property
    def _is_a_link(self) -> bool:
        """A stranger's pack must not show a file from elsewhere."""
        return any(path.is_symlink() for path in (self._folder, self._picture, self._notes))

    def laid(self, data: bytes) -> Step:
        try:
            image, _ = decoded(Place(Source("scan", self._folder, self._picture)), data, ("PNG", "JPEG", "WEBP"))
        except PackError as problem:
            finding = problem.findings[0]
            raise BagkitError(
                finding.message if finding.code == "limit" else "a scan is a PNG, JPEG or WebP file"
            ) from None
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        on_white, file = PIL.Image.new("RGB", image.size, "white"), io.BytesIO()
        on_white.paste(image, mask=image if image.mode == "RGBA" else None)
        on_white.save(file, "JPEG", quality=88)
        notes = Alignment(size=image.size, digest=hashlib.sha256(data).hexdigest()[:16])
        files = {self._picture: file.getvalue(), self._notes: notes.model_dump_json().encode()}
        return _step("laying a scan", {**files, self._folder / ".gitignore": b"*\n"})

    def lined_up(self, body: bytes) -> Step:
        if not (alignment := self.alignment):
            raise BagkitError("this map has no scan")
        notes = Alignment(size=alignment.size, digest=alignment.digest, matrix=json.loads(body))
        return _step("lining up the scan", {self._notes: notes.model_dump_json().encode()})

    def removed(self) -> Step:
        return _step("removing the scan", {self._picture: None, self._notes: None})


def _step(name: str, files: dict[Path, bytes | None]) -> Step:
    changes = (FileChange(path, read_if_there(path), data) for path, data in files.items())
    return Step(name, [change for change in changes if change.before != change.after])
