"""Drawings -> PNG files, and lasting names for them."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.base.settings import SettingError
from generator.graphics.drawing import Box, Drawing, Path, moved, rectangle
from generator.graphics.writers.png import padded, pixel_size, png_files
from generator.workflows.export.table import GameTable

TABLE_COLOR = "#4a524b"


@dataclass(frozen=True, eq=False)
class Cloth(Drawing):
    """A piece of the table, with a `board` along its top edge."""

    board: Drawing
    left: float


class Renderer:
    """Makes each picture once, however many uses it has."""

    def __init__(self, title: str, notice: str) -> None:
        self._text = {"Title": title, "Disclaimer": notice, "Software": "bagkit"}
        self._made: dict[tuple[str, tuple[int, int], bool], bytes] = {}

    def render(self, drawings: Sequence[Drawing], pixels_per_mm: float, *, in_rgb: bool = False) -> list[bytes]:
        keys = [(drawing.digest, pixel_size(drawing, pixels_per_mm), in_rgb) for drawing in drawings]
        new = {key: drawing for key, drawing in zip(keys, drawings, strict=True) if key not in self._made}
        for key, cloth in list(new.items()):
            if isinstance(cloth, Cloth):
                # A map is slow to render, so one picture of it serves every cloth.
                (board,), left = self.render([cloth.board], pixels_per_mm), round(cloth.left * pixels_per_mm)
                self._made[key] = padded(board, pixel_size(cloth, pixels_per_mm), left, TABLE_COLOR, in_rgb=in_rgb)
                del new[key]
        files = png_files(list(new.values()), pixels_per_mm, self._text, in_rgb=in_rgb)
        self._made.update(zip(new, files, strict=True))
        return [self._made[key] for key in keys]


class Pictures:
    """`files` has each picture that has been added, named by what it shows, since a program caches it by its name.

    A `renderer` may have made some of them already.
    """

    def __init__(self, table: GameTable, renderer: Renderer | None = None, *, in_rgb: bool = False) -> None:
        self._renderer = renderer or Renderer(table.title, table.notice)
        self._in_rgb = in_rgb
        self._names: dict[str, str] = {}
        self.files: dict[str, bytes] = {}

    def add(self, drawings: Iterable[Drawing], pixels_per_mm: float) -> None:
        unique = {drawing.digest: drawing for drawing in drawings}
        rendered = self._renderer.render(list(unique.values()), pixels_per_mm, in_rgb=self._in_rgb)
        for digest, data in zip(unique, rendered, strict=True):
            self._names[digest] = name = named_by_content(data, "png")
            self.files[name] = data

    def name(self, drawing: Drawing) -> str:
        return self._names[drawing.digest]


def check_base_url(base_url: str | None) -> None:
    if base_url and not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", base_url):
        raise SettingError("--base-url is the address of a folder, such as https://example.org/my-game")


def named_by_content(data: bytes, suffix: str) -> str:
    return f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"


def on_a_cloth(board: Drawing, width: float, height: float, left: float = 0) -> Cloth:
    cloth = Path(rectangle(Box(0, 0, width, height)), TABLE_COLOR)
    return Cloth(width, height, (cloth, moved(board.shapes, left, 0)), board, left)


def lasting_numbers(ids: Iterable[str], limit: int) -> dict[str, int]:
    """A number from 1 to below `limit` for each id, which depends on that id alone unless two collide."""
    numbers: dict[int, str] = {}
    for id_ in sorted(set(ids)):
        number = int(hashlib.sha256(id_.encode()).hexdigest(), 16) % (limit - 1) + 1
        while number in numbers:
            number = number % (limit - 1) + 1
        numbers[number] = id_
    return {id_: number for number, id_ in numbers.items()}
