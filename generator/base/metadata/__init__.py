"""A picture's file -> the same picture, with no word about where or how it was made but its author's credit.

It is what a release publishes, and what a picture's hash is taken of, so a release's source is the same game.
"""

import hashlib
from functools import lru_cache


@lru_cache(maxsize=256)
def without_metadata(data: bytes) -> bytes:
    """A file that has none, or that is no picture, is left as it is."""
    from generator.base.metadata.bitmaps import bare_bitmap
    from generator.base.metadata.svg import bare_svg

    return bare_svg(data) if _is_markup(data) else bare_bitmap(data)


def picture_hash(data: bytes) -> str:
    bare = without_metadata(data)
    # Git on Windows changes the line ends of an SVG file, which is the same picture still.
    return hashlib.sha256(bare.replace(b"\r\n", b"\n") if _is_markup(bare) else bare).hexdigest()


def _is_markup(data: bytes) -> bool:
    """Past any white space and byte order mark, in UTF-8 or UTF-16."""
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
