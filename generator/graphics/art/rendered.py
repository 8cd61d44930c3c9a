"""An SVG file that cannot be kept as paths -> pixels, by resvg."""

import copy
import hashlib
import io
import json
import re
import subprocess
import sys
import tempfile
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import PIL.Image

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error
from generator.base.metadata import picture_hash
from generator.graphics.art import svg_geometry as geometry
from generator.graphics.art.raster import drawing_of
from generator.graphics.art.svg_elements import AS_PNG, SAVE_AGAIN
from generator.graphics.art.svg_sealed import markup, sealed
from generator.graphics.drawing import Drawing
from generator.graphics.fonts import STOCK_FONTS, Font, stock_font, symbol_font

_DOTS_PER_MM = 600 / 25.4
# A cover still gets 300 dpi or more.
_LONGEST_SIDE = 2400
# Sizes go up in steps, so that counters with a little more or less room share one picture.
_STEP = 100
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_SETS_COLOR = re.compile(r"(?<![\w-])color\s*[:=]")
_WHITE = r"(?:white|#fff|#ffffff|rgb\(255,255,255\))(?![\w-])"
_WHITE_PAINT = re.compile(rf"((?:fill|stroke|stop-color)\s*:\s*){_WHITE}", re.IGNORECASE)


class Rendered:
    """`is_silhouette` says that it uses `currentColor`, and leaves that color open."""

    def __init__(self, source: Source, data: bytes) -> None:
        self._place = Place(source)
        self._root = sealed(source, data)
        self._digest = picture_hash(data)
        self._check_letters()
        self.is_silhouette = self._takes_a_color()

    def drawing(self, room: geometry.Size, ink: str, ground: str) -> Drawing:
        """Sharp when it is fitted into `room`, in millimeters."""
        width, height = (min(_LONGEST_SIDE, _STEP * int(max(0, side) * _DOTS_PER_MM / _STEP + 1)) for side in room)
        return _drawing(self, width, height, (ink, ground) if self.is_silhouette else None)

    def render(self, width: int, height: int, colors: tuple[str, str] | None) -> Drawing:
        root = copy.deepcopy(self._root)
        if colors:
            root.attrib.setdefault("color", colors[0])
            _replace_white(root, colors[1])
        _enlarge(root)
        picture = PIL.Image.open(io.BytesIO(self._run(markup(root), width, height))).convert("RGBA")
        if not picture.getbbox():
            raise PackError(error("bad-art", self._place, "this SVG shows no shapes", SAVE_AGAIN))
        # Not of the pixels, so that a newer resvg reprints nothing.
        digest = hashlib.sha256(repr((self._digest, width, height, colors)).encode()).hexdigest()[:16]
        return drawing_of(picture, "PNG", digest)

    def _takes_a_color(self) -> bool:
        text = markup(self._root)
        if "currentColor" not in text:
            return False
        if not _SETS_COLOR.search(text):
            return True
        # Only resvg knows which shapes the file's own `color` reaches.
        root = copy.deepcopy(self._root)
        _enlarge(root)
        in_black = self._run(markup(root), _STEP, _STEP)
        root.attrib.setdefault("color", "red")
        return self._run(markup(root), _STEP, _STEP) != in_black

    def _check_letters(self) -> None:
        letters = {letter for node in self._root.iter("text") for letter in "".join("".join(node.itertext()).split())}
        for letter in sorted(letters):
            if not any(font.has(letter) for font in _fonts()):
                message = f"this SVG has the character '{letter}', which the stock fonts lack"
                raise PackError(error("unsupported-art", self._place, message, "convert its text to paths"))

    def _run(self, svg: str, width: int, height: int) -> bytes:
        program = [sys.executable, "-P", str(Path(__file__).with_name("resvg_process.py")), str(limits.RENDER_BYTES)]
        with tempfile.TemporaryDirectory() as folder:
            options = {"svg_string": svg, "width": width, "height": height, "dpi": 96, "resources_dir": folder}
            options |= _font_options(Path(folder)) if "<text" in svg or "svg+xml" in svg else {}
            job = json.dumps(options | {"skip_system_fonts": True}).encode()
            try:
                done = subprocess.run(program, input=job, capture_output=True, timeout=limits.RENDER_SECONDS)
            except subprocess.TimeoutExpired:
                message = f"this SVG takes too long to draw; the limit is {limits.RENDER_SECONDS} seconds"
                raise PackError(error("limit", self._place, message, AS_PNG)) from None
        if b"memory allocation" in done.stderr:
            message = f"this SVG takes too much memory to draw; the limit is {limits.RENDER_BYTES / 10**9:g} GB"
            raise PackError(error("limit", self._place, message, AS_PNG))
        if done.returncode:
            raise PackError(error("bad-art", self._place, "this SVG cannot be drawn", f"{SAVE_AGAIN}, or {AS_PNG}"))
        return done.stdout


# So that `watch` renders only the art that changed.
_drawing = lru_cache(maxsize=256)(Rendered.render)


def _fonts() -> list[Font]:
    return [*map(stock_font, STOCK_FONTS), symbol_font()]


def _font_options(folder: Path) -> dict[str, object]:
    """The stock text font stands in for every family."""
    files = {str(folder / f"{font.name}.ttf"): font.data for font in _fonts()}
    for name, data in files.items():
        Path(name).write_bytes(data)
    return {"font_files": list(files)} | {f"{family}_family": stock_font("text").family for family in _FAMILIES}


def _enlarge(root: ElementTree.Element) -> None:
    """resvg rounds a picture's own size to whole pixels, which would stretch a small one."""
    view = geometry.numbers(root.get("viewBox", ""))
    try:
        size = [geometry.length(root.get(side, "").strip(), 0) for side in ("width", "height")]
    except ValueError:
        size = [0, 0]
    if min(size) <= 0:
        size = view[2:]
    if len(size) == 2 and min(size) > 0:
        root.attrib.setdefault("viewBox", f"0 0 {size[0]} {size[1]}")
        root.attrib |= {"width": f"{size[0] / max(size) * 10_000:.0f}", "height": f"{size[1] / max(size) * 10_000:.0f}"}


def _replace_white(node: ElementTree.Element, ground: str) -> None:
    """In a mask, white is no color: it says what shows."""
    for name, value in node.items():
        if name in ("fill", "stroke", "stop-color") and re.fullmatch(_WHITE, value.strip(), re.IGNORECASE):
            node.set(name, ground)
        elif name == "style":
            node.set(name, _WHITE_PAINT.sub(rf"\g<1>{ground}", value))
    if node.tag == "style":
        node.text = _WHITE_PAINT.sub(rf"\g<1>{ground}", node.text or "")
    for child in node:
        if child.tag != "mask":
            _replace_white(child, ground)
