"""The size of the bag or box that a kit has to fit."""

from typing import Annotated, NamedTuple

from generator.pack.scalars import Parsed
from generator.settings import SettingError, parse_length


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
    across, _, down = (side.strip() for side in text.lower().replace("×", "x").partition("x"))
    # In 4x6in the unit belongs to both sides.
    unit = down.lstrip("0123456789./ ") if across[-1:].isdigit() else ""
    try:
        size = Size(parse_length(across + unit), parse_length(down))
    except SettingError:
        return None
    return size if min(size) > 0 else None


BagSize = Annotated[Size, Parsed("a size", "155x138 in millimeters, or 4x6in", _size)]
