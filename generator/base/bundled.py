"""Where the content and templates that come with bagkit are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONTENT = _DATA / "content"
TEMPLATES = _DATA / "templates"
DEFAULT_PACK = "orks-and-ogre"


def bundled_packs() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(CONTENT.glob("*/pack.yaml"))}


@cache
def stock_art() -> dict[str, Path]:
    """All the art that comes with bagkit. A name is looked up here, and never made into a path."""
    folder = TEMPLATES / "art"
    return {file.relative_to(folder).with_suffix("").as_posix(): file for file in sorted(folder.rglob("*.svg"))}
