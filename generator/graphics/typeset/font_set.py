"""A role such as title or bold -> its font, and the next one for a character that it lacks."""

import unicodedata
from itertools import groupby

from generator.base.findings import Place
from generator.graphics.fonts import STEERING, Font, stock_font, symbol_font
from generator.graphics.typeset.families import HEAVY, FontFiles, font_for, lost_bold, mixed_families
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.scripts import is_right_to_left, script_fault

_STAND_IN = "?"


class FontSet:
    """`files` has the name and bytes of the font for each role that does not use the stock one."""

    def __init__(self, files: FontFiles, faults: Faults) -> None:
        self._files = files
        self._faults = faults
        self._fonts: dict[str, Font] = {}
        if files:
            faults.findings += mixed_families(files) + lost_bold(files, faults.uses)

    def font(self, role: str) -> Font:
        if role not in self._fonts:
            self._fonts[role] = font_for(role, self._files, self._faults.findings)
        return self._fonts[role]

    def spell(self, text: str, role: str, place: Place | None) -> list[tuple[str, Font]]:
        """The text in the role's font or, where that lacks a character, in the next that has it."""
        font = self.font(role)
        if text.isascii() and font.has(text):
            return [(text, font)]
        if font.has(text) and not any(map(is_right_to_left, text)):
            spelled = [(text, font)]
        else:
            spare = "bold" if role == "title" else role
            same_weight = "bold" if role in HEAVY else "text"
            chain = [font, self.font(spare), stock_font(spare), self.font(same_weight), self.font("text")]
            whole = [candidate for candidate in chain if candidate.has(text)][:1]
            chain = whole or [*chain, symbol_font(), self.font("label")]
            letters: list[tuple[str, Font]] = []
            for letter in text:
                steers = letters and letter in STEERING
                letters.append((letter, letters[-1][1]) if steers else self._letter(letter, chain, place))
            spelled = [("".join(c for c, _ in run), face) for face, run in groupby(letters, key=lambda pair: pair[1])]
        for part, face in spelled:
            if fault := script_fault(part, face):
                letter, problem, hint = fault
                script = unicodedata.name(letter, "this").split()[0].title()
                self._faults.at_letter("script", letter, place, f"{script} text {problem}", hint)
        return spelled

    def _letter(self, letter: str, chain: list[Font], place: Place | None) -> tuple[str, Font]:
        font = next((candidate for candidate in chain if candidate.has(letter)), None)
        if font and not is_right_to_left(letter):
            return letter, font
        if not font and (kind := unicodedata.category(letter)) in ("Zs", "Cf"):
            # A thin or wide space is still a space, and a mark that only guides typesetting has no shape.
            return " " if kind == "Zs" else "", stock_font("text")
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        cause = "right-to-left text cannot be set" if font else "no font has it"
        message = f"'{letter}' ({name}) prints as '{_STAND_IN}': {cause}"
        hint = "use another character" if font else "use another character, or bring a font that has it in theme.fonts"
        self._faults.at_letter("missing-character", letter, place, message, hint)
        return _STAND_IN, stock_font("text")
