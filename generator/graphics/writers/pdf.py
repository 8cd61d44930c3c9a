"""Drawings -> a PDF, a page for each, through ReportLab's canvas."""

import io
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from generator.graphics import colors, drawing
from generator.graphics.drawing import POINT, Anchor, Box, Drawing, Group, Image, Link, Matrix, Path, Shape, Text
from generator.graphics.writers.pdf_fonts import EmbeddedFont, initial_font

CREATOR = "bagkit"
# ASCII85 only makes a file larger and slower to write.
rl_config.useA85 = 0
_COMMAND = re.compile(r"([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# A form clips to its box, so the box is generous.
_FORM_FRAME = {"BBox": b"[-10000 -10000 10000 10000]", "Matrix": b"[1 0 0 1 0 0]"}


@dataclass(frozen=True)
class About:
    """`two_sided` is the edge to flip on, for a file that is printed on both sides."""

    title: str
    subject: str = ""
    language: str = "en"
    two_sided: str | None = None
    linked: bool = True


class _Deflate:
    """A stream filter. ReportLab's own takes over half as long again, to save a twenty-fifth of the size."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 4)


def pdf_bytes(pages: Sequence[Drawing], about: About, *, gray: bool = False) -> bytes:
    """The same drawings always give the same bytes."""
    buffer = io.BytesIO()
    first_font: Any = initial_font()
    canvas = Canvas(buffer, invariant=1, pageCompression=0, initialFontName=first_font, lang=about.language)
    document: Any = canvas._doc  # type: ignore[attr-defined]
    document.defaultStreamFilters = [_Deflate()]
    canvas.setTitle(about.title)
    canvas.setSubject(about.subject)
    canvas.setAuthor("")
    canvas.setCreator(CREATOR)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if about.two_sided:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{about.two_sided.title()}Edge")
    painter = _Painter(canvas, document, gray)
    drawn = [painter.prepare(page) for page in pages]
    targets = {mark.name for _, marks in drawn for mark, _ in marks if isinstance(mark, Anchor)}
    navigator = _Navigator(canvas, targets, about.linked)
    for page, (operations, marks) in zip(pages, drawn, strict=True):
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        painter.replay(operations)
        for mark, matrix in marks:
            navigator.add(mark, matrix)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


@lru_cache(maxsize=4096)
def _path_operators(data: str) -> str:
    return "".join([numbers + _OPERATORS[command] for command, numbers in _COMMAND.findall(data)])


@lru_cache(maxsize=256)
def _linear_part(*numbers: float) -> str:
    """Most groups are only moved. Adding 0.0 makes 0 and -0.0 alike, as they are to the cache."""
    return " ".join([f"{round(number, 6) + 0.0:f}".rstrip("0").rstrip(".") for number in numbers])


# A string of PDF operators, or a canvas method and its arguments.
_Operation = str | tuple[Any, ...]
_Mark = tuple[Anchor | Link, Matrix]


class _Painter:
    """Writes operators as text and hands them to the canvas: its own path and text calls are far slower."""

    def __init__(self, canvas: Canvas, document: Any, gray: bool) -> None:
        self._canvas = canvas
        self._document = document
        self._gray = gray
        self._forms: set[str] = set()
        self._colors: dict[str, str] = {}
        self._fonts: dict[str, EmbeddedFont] = {}
        self._drawn: dict[Text | Path, str] = {}
        self._strings: dict[tuple[str, str, float], str] = {}

    def prepare(self, page: Drawing) -> tuple[list[_Operation], list[_Mark]]:
        operations: list[_Operation] = []
        marks: list[_Mark] = []
        in_millimeters = Group(page.shapes, (1 / POINT, 0, 0, -1 / POINT, 0, page.height / POINT))
        self._draw([in_millimeters], drawing.IDENTITY, operations, marks)
        return operations, marks

    def replay(self, operations: list[Any]) -> None:
        for kind, run in groupby(operations, type):
            if kind is str:
                self._canvas.addLiteral("\n".join(run))
            else:
                for method, *arguments in run:
                    method(*arguments)

    def _draw(self, shapes: Iterable[Shape], matrix: Matrix, out: list[_Operation], marks: list[_Mark]) -> None:
        drawn = self._drawn
        for shape in shapes:
            if isinstance(shape, Text):
                out.append(drawn.get(shape) or drawn.setdefault(shape, self._text(shape)))
            elif isinstance(shape, Path) and shape.opacity == (1, 1):
                out.append(drawn.get(shape) or drawn.setdefault(shape, self._path(shape)))
            elif isinstance(shape, Path):
                out.append((self._translucent, shape))
            elif isinstance(shape, Group):
                a, b, c, d, x, y = shape.matrix
                out.append(f"q {_linear_part(a, b, c, d)} {x:.4f} {y:.4f} cm")
                if shape.clip:
                    out.append(_path_operators(drawing.rectangle(shape.clip)) + "W n")
                if shape.shared:
                    out.append((self._canvas.doForm, self._form(shape)))
                else:
                    self._draw(shape.children, drawing.times(shape.matrix, matrix), out, marks)
                out.append("Q")
            elif isinstance(shape, Image):
                out.append((self._image, shape))
            else:
                marks.append((shape, matrix))

    def _form(self, group: Group) -> str:
        name = f"art{group.digest}"
        if name not in self._forms:
            self._forms.add(name)
            operations: list[_Operation] = []
            self._draw(group.children, drawing.IDENTITY, operations, [])
            self._canvas.beginForm(name)
            self.replay(operations)
            # As bytes: ReportLab would encode the text a character at a time.
            code: list[str] = self._canvas._code  # type: ignore[attr-defined]
            stream = "\n".join(code).encode()
            code.clear()
            is_only_paths = all(isinstance(operation, str) and operation[:2] != "BT" for operation in operations)
            self._canvas.endForm(stream=stream or b" ", Resources=b"<<>>" if is_only_paths else None, **_FORM_FRAME)
        return name

    def _color(self, color: str) -> str:
        if color not in self._colors:
            printed = colors.gray(color) if self._gray else color
            self._colors[color] = "{:.4f} {:.4f} {:.4f}".format(*colors.channels(printed))
        return self._colors[color]

    def _path(self, path: Path) -> str:
        fill = f"{self._color(path.fill)} rg " if path.fill else ""
        rule = "*" if path.even_odd else ""
        if not path.stroke:
            return f"{fill}{_path_operators(path.data)}f{rule}" if fill else ""
        dash = " ".join([f"{length:.3f}" for length in path.dash])
        pen = f"{self._color(path.stroke)} RG {path.width:.3f} w "
        pen += f"{_CAPS[path.cap]} J {_JOINS[path.join]} j {path.miter:g} M [{dash}] 0 d "
        return f"{fill}{pen}{_path_operators(path.data)}{'B' + rule if fill else 'S'}"

    def _translucent(self, path: Path) -> None:
        self._canvas.saveState()
        self._canvas.setFillAlpha(path.opacity[0])
        self._canvas.setStrokeAlpha(path.opacity[1])
        self._canvas.addLiteral(self._path(path))
        self._canvas.restoreState()

    def _text(self, text: Text) -> str:
        key = (text.font.name, text.text, text.size)
        if key not in self._strings:
            if text.font.name not in self._fonts:
                self._fonts[text.font.name] = EmbeddedFont(text.font, self._document)
            self._strings[key] = self._fonts[text.font.name].operators(text.text, text.size)
        place = f"{text.left:.3f} {text.y:.3f}"
        return f"BT {self._color(text.fill)} rg .352778 0 0 -.352778 {place} Tm {self._strings[key]} ET"

    def _image(self, image: Image) -> None:
        from generator.graphics.art.raster import grayed

        bitmap, box = grayed(image.bitmap) if self._gray else image.bitmap, image.box
        self._canvas.saveState()
        self._canvas.transform(1, 0, 0, -1, box.x, box.bottom)
        self._canvas.drawImage(ImageReader(io.BytesIO(bitmap.data)), 0, 0, box.width, box.height, mask="auto")
        self._canvas.restoreState()


class _Navigator:
    """Bookmarks and links. A link whose target is not in this file is left out."""

    def __init__(self, canvas: Canvas, targets: set[str], linked: bool) -> None:
        self._canvas = canvas
        self._keys = {name: f"at{index}" for index, name in enumerate(sorted(targets))}
        self._linked = linked
        self._placed: set[str] = set()
        self._levels: list[int] = []

    def add(self, mark: Anchor | Link, matrix: Matrix) -> None:
        if isinstance(mark, Anchor):
            self._anchor(mark, top=drawing.apply(matrix, 0, mark.y)[1])
        elif self._linked:
            self._link(mark.box, mark.target, matrix)

    def _anchor(self, anchor: Anchor, top: float) -> None:
        # Without links the pages are out of reading order, and their headings make no outline.
        if anchor.name in self._placed or (anchor.level and not self._linked):
            return
        self._placed.add(anchor.name)
        key = self._keys[anchor.name]
        self._canvas.bookmarkPage(key, fit="XYZ", left=None, top=top + 6, zoom=None)
        if anchor.title:
            # An outline may not skip a level, though headings may.
            self._levels = [level for level in self._levels if level < anchor.level] + [anchor.level]
            self._canvas.addOutlineEntry(anchor.title, key, len(self._levels) - 1)

    def _link(self, box: Box, target: str, matrix: Matrix) -> None:
        area = (*drawing.apply(matrix, box.x, box.bottom), *drawing.apply(matrix, box.right, box.y))
        if not target.startswith("#"):
            self._canvas.linkURL(target, area, thickness=0)
        elif target[1:] in self._keys:
            self._canvas.linkRect("", self._keys[target[1:]], area, relative=0, thickness=0)
