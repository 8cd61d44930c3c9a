"""Which files a patch may take the place of."""

from pathlib import Path

import pypdfium2

from generator.base.findings import BagkitError
from generator.graphics.writers.pdf import CREATOR
from generator.press.output.disk import read_if_there

# In every release, a patch's title ends in this.
PATCH = "patch"


def require_replaceable(file: Path) -> None:
    if (data := read_if_there(file)) and not _is_patch(data):
        raise BagkitError(f"{file} is there already, and is not a patch; move it, or give --patch another name")


def _is_patch(data: bytes) -> bool:
    try:
        with pypdfium2.PdfDocument(data) as document:
            about = document.get_metadata_dict()
    except pypdfium2.PdfiumError:
        return False
    return bool(about["Creator"] == CREATOR and about["Title"].endswith(f": {PATCH}"))
