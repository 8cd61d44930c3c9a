"""Which files a patch may take the place of."""

from pathlib import Path

import pypdfium2

from generator.graphics.writers.pdf import CREATOR
from generator.press.output.guard import Replaceable

# In every release, a patch's title ends in this.
PATCH = "patch"


def _is_patch(file: Path) -> bool:
    try:
        with pypdfium2.PdfDocument(file.read_bytes()) as document:
            about = document.get_metadata_dict()
    except pypdfium2.PdfiumError:
        return False
    return bool(about["Creator"] == CREATOR and about["Title"].endswith(f": {PATCH}"))


EARLIER_PATCH = Replaceable(_is_patch, "is not a patch that bagkit made")
