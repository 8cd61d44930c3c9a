"""What everything is drawn with: the pack's fonts, colors and art, in the chosen ink mode."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from generator.base.findings import Finding, Place, error, warning
from generator.base.settings import Settings
from generator.graphics.art.gallery import Gallery
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import Run
from generator.graphics.fonts import Font, pack_font, stock_font
from generator.pack.pack import Pack

_NO_SIDE = "#8d8a84"
_STAND_IN = "?"
# Text is most of the ink that is left in saver, and a dark gray reads as well as black.
_SAVER_FADE = 0.2


class Livery(NamedTuple):
    """A side's or marker's `color`, the `ink` that reads on it, and a `deep` tone that reads on white."""

    color: str
    ink: str
    deep: str


class Studio:
    def __init__(self, pack: Pack, settings: Settings, findings: list[Finding]) -> None:
        theme = pack.game.theme
        self.pack = pack
        self.settings = settings
        self.findings = findings
        self.gallery = Gallery(pack, findings)
        self.saver = settings.ink == "saver"
        self.ink = blend(theme.ink, WHITE, _SAVER_FADE * self.saver)
        self.accent = theme.accent
        self.muted = blend(theme.ink, WHITE, 0.32)
        self.hairline = blend(theme.ink, WHITE, 0.72)
        self.ground = WHITE if self.saver else theme.ground
        self.tones = {"ink": self.ink, "muted": self.muted, "accent": self.accent}
        self._fonts: dict[str, Font] = {}

    def livery(self, side: str | None = None, color: str | None = None) -> Livery:
        found = None if color else self.pack.game.sides.get(side or "")
        color = color or (found.color if found else _NO_SIDE)
        ink = (found and found.ink) or readable_on(color, WHITE, self.pack.game.theme.ink)
        return Livery(color, ink, color if contrast(color, WHITE) >= 3.5 else blend(color, self.ink, 0.8))

    def font(self, role: str) -> Font:
        if role not in self._fonts:
            self._fonts[role] = self._own_font(role) or stock_font(role)
        return self._fonts[role]

    def _own_font(self, role: str) -> Font | None:
        name = getattr(self.pack.game.theme.fonts, role)
        if name is None:
            return None
        try:
            return pack_font(self.pack.assets[name].data)
        except Exception as problem:  # ReportLab's parser fails in many ways on a damaged file.
            message = f"'{name}' cannot be used as a font: {str(problem)[:120]}"
            hint = "use a .ttf file with TrueType outlines that allows embedding"
            self.findings.append(error("bad-font", name.place, message, hint))
            return None

    def spell(self, text: str, role: str, place: Place | None) -> list[tuple[str, Font]]:
        """The text in the role's font or, where that lacks a character, in the next that has it."""
        font = self.font(role)
        if font.has(text) and (text.isascii() or not any(map(_is_right_to_left, text))):
            return [(text, font)]
        spare = "bold" if role == "title" else role
        chain = [font, self.font(spare), stock_font(spare), self.font("text")]
        whole = [candidate for candidate in chain if candidate.has(text)][:1]
        letters = [self._letter(letter, whole or chain, place) for letter in text]
        return [("".join(c for c, _ in run), font) for font, run in groupby(letters, key=lambda pair: pair[1])]

    def _letter(self, letter: str, chain: list[Font], place: Place | None) -> tuple[str, Font]:
        font = next((candidate for candidate in chain if candidate.has(letter)), None)
        if font and not _is_right_to_left(letter):
            return letter, font
        if not font and (kind := unicodedata.category(letter)) in ("Zs", "Cf"):
            # A thin or wide space is still a space, and a mark that only guides typesetting has no shape.
            return " " * (kind == "Zs"), stock_font("text")
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        cause = "right-to-left text cannot be set" if font else "no font has it"
        message = f"'{letter}' ({name}) prints as '{_STAND_IN}': {cause}"
        hint = "use another character" + ("" if font else ", or bring a font that has it in theme.fonts")
        where = place and place.find(letter)
        if not (where and where.source.text.startswith(letter, where.offset)):
            # It came by a look-up, or in a sentence that bagkit wrote.
            where = self._first_uses.get(letter, place or self.pack.where("title")).find(letter)
        self.findings.append(warning("missing-character", where, message, hint))
        return _STAND_IN, stock_font("text")

    @cached_property
    def _first_uses(self) -> dict[str, Place]:
        """For each character in the pack's YAML, a value that has it."""
        uses: dict[str, Place] = {}
        nodes = [self.pack.tree]
        while nodes:
            node = nodes.pop()
            if isinstance(node.value, str):
                uses |= dict.fromkeys(node.value, node.place)
            else:
                nodes += node.value if isinstance(node.value, list) else node.entries.values()
        return uses

    @contextmanager
    def aside(self) -> Iterator[list[Finding]]:
        """Keeps what is found in a trial layout out of the report, and hands it over afterward."""
        reported = len(self.findings)
        found: list[Finding] = []
        yield found
        found += self.findings[reported:]
        self.findings[reported:] = [finding for finding in found if finding.severity == "error"]

    def blame(self, runs: Iterable[Run]) -> Place | None:
        """Where to shorten text that is too long: its longest part, and one that this pack wrote if there is any."""
        parts = [(run.place.source.root == self.pack.root, len(run.text), run.place) for run in runs if run.place]
        return max(parts, key=lambda part: part[:2])[2] if parts else None

    def overflow(self, place: Place | None, message: str, hint: str = "shorten it") -> None:
        """bagkit's own words, and inherited ones, fit until a pack brings a wider font."""
        if any(vars(self.pack.game.theme.fonts).values()) and not (place and place.source.root == self.pack.root):
            fonts = self.pack.where("theme", "fonts")
            if place is None or fonts.source.root == self.pack.root:
                place, hint = fonts, "use a narrower font"
        self.findings.append(warning("overflow", place or self.pack.where("title"), message, hint))


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")
