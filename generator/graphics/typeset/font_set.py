"""A role such as title or bold -> its font, and the next one for a character that it lacks."""

import unicodedata
from collections.abc import Mapping
from itertools import groupby

from generator.base.findings import Located, Place, error
from generator.graphics.fonts import Font, pack_font, stock_font
from generator.graphics.typeset.faults import Faults

_STAND_IN = "?"


class FontSet:
    """`files` has the name and bytes of the font for each role that does not use the stock one."""

    def __init__(self, files: Mapping[str, tuple[Located, bytes]], faults: Faults) -> None:
        self._files = files
        self._faults = faults
        self._fonts: dict[str, Font] = {}

    def font(self, role: str) -> Font:
        if role not in self._fonts:
            own = self._own_font(*self._files[role]) if role in self._files else None
            self._fonts[role] = own or stock_font(role)
        return self._fonts[role]

    def _own_font(self, name: Located, data: bytes) -> Font | None:
        try:
            return pack_font(data)
        except Exception as problem:  # ReportLab's parser fails in many ways on a damaged file.
            message = f"'{name}' cannot be used as a font: {str(problem)[:120]}"
            hint = "use a .ttf file with TrueType outlines that allows embedding"
            self._faults.findings.append(error("bad-font", name.place, message, hint))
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
            return " " if kind == "Zs" else "", stock_font("text")
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        cause = "right-to-left text cannot be set" if font else "no font has it"
        message = f"'{letter}' ({name}) prints as '{_STAND_IN}': {cause}"
        hint = "use another character" if font else "use another character, or bring a font that has it in theme.fonts"
        self._faults.missing_character(letter, place, message, hint)
        return _STAND_IN, stock_font("text")


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")
