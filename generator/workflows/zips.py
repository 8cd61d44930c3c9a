"""Files in memory -> a zip that is the same wherever and whenever it is made."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO

# The earliest that a zip can say.
_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX, _PLAIN_FILE = 3, 0o100644
_COMPRESSED = (".pdf", ".png", ".zip", ".vmod", ".vsav")


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    write_zip(files, buffer := io.BytesIO())
    return buffer.getvalue()


def write_zip(files: Mapping[str, bytes], target: Path | BinaryIO) -> None:
    """Nothing of the clock, the system or the order of `files` gets in."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, _DATE)
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE << 16
            archive.writestr(entry, data, zipfile.ZIP_STORED if name.endswith(_COMPRESSED) else zipfile.ZIP_DEFLATED)


def names_if_untouched(path: Path) -> list[str]:
    """The files in a zip that is as `write_zip` left it, and none for any other."""
    try:
        with zipfile.ZipFile(path) as archive:
            stamps = {(entry.date_time, entry.external_attr >> 16) for entry in archive.filelist}
            return archive.namelist() if stamps == {(_DATE, _PLAIN_FILE)} else []
    except Exception:  # zipfile fails in many ways on a file that is not what its name says.
        return []
