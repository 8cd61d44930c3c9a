"""Arithmetic on #rrggbb colors."""

from functools import lru_cache

WHITE = "#ffffff"


@lru_cache(maxsize=1024)
def channels(color: str) -> tuple[float, float, float]:
    return int(color[1:3], 16) / 255, int(color[3:5], 16) / 255, int(color[5:7], 16) / 255


@lru_cache(maxsize=1024)
def blend(color: str, other: str, share: float) -> str:
    """`color` with `share` of `other` stirred in."""
    mixed = (a + (b - a) * share for a, b in zip(channels(color), channels(other), strict=True))
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in mixed)


@lru_cache(maxsize=1024)
def luminance(color: str) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1024)
def readable_on(ground: str, *inks: str) -> str:
    return max(inks, key=lambda ink: contrast(ground, ink))


@lru_cache(maxsize=1024)
def gray(color: str) -> str:
    """The gray of the same luminance, so that contrast survives."""
    light = luminance(color)
    level = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return "#" + f"{round(level * 255):02x}" * 3
