"""The size of the bag or box that a kit has to fit."""

from typing import Annotated, NamedTuple

from generator.base.settings import SettingError, parse_size
from generator.pack.parsed import Parsed


class Size(NamedTuple):
    """In millimeters."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:.0f} x {self.height:.0f} mm"

    def holds(self, other: "Size") -> bool:
        """Either way round."""
        return min(other) <= min(self) and max(other) <= max(self)


SANDWICH_BAG = Size(155, 138)


def _size(text: str) -> Size | None:
    try:
        size = Size(*parse_size(text))
    except SettingError:
        return None
    return size if min(size) > 0 else None


BagSize = Annotated[Size, Parsed("a size", "155x138 in millimeters, or 4x6in", _size)]
