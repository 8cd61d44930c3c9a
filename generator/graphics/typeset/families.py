"""The font files that a pack names -> the font for each role."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from generator.base.findings import Finding, Located, error, warning
from generator.base.phrases import listed
from generator.graphics.font_file import UnusableFontError
from generator.graphics.fonts import Font, stock_font
from generator.graphics.pack_fonts import has_style, pack_font

HEAVY = ("bold", "bold_italic", "label", "title")
_LEANING = ("italic", "bold_italic")
# The roles whose files may supply a role that has none of its own, the likeliest first.
_RELATIVES = {"bold": ("text",), "italic": ("text",), "bold_italic": ("italic", "bold", "text")}
_SLANT = 0.2

FontFiles = Mapping[str, tuple[Located, bytes]]


def font_for(role: str, files: FontFiles, findings: list[Finding]) -> Font:
    if role in files:
        name, data = files[role]
        try:
            return _in_role(data, role)
        except UnusableFontError as problem:
            reason, remedy = problem.args
            findings.append(error("bad-font", name.place, f"'{name}' cannot be used as a font: {reason}", remedy))
            return stock_font(role)
    for relative in _RELATIVES.get(role, ()):
        # A file's fault is reported under its own role.
        with suppress(UnusableFontError):
            if relative in files and _supplies(files[relative][1], relative, role):
                return _in_role(files[relative][1], role)
    if role == "bold_italic" and (bold := font_for("bold", files, [])) is not stock_font("bold"):
        return replace(bold, slant=_SLANT)
    return stock_font(role)


def _in_role(data: bytes, role: str) -> Font:
    return pack_font(data, 700 if role in HEAVY else 400, role in _LEANING)


def _supplies(data: bytes, named_for: str, role: str) -> bool:
    lacks_weight = role in HEAVY and named_for not in HEAVY
    lacks_slope = role in _LEANING and named_for not in _LEANING
    return has_style(data, bold=lacks_weight, italic=lacks_slope)


def lost_bold(files: FontFiles, letters: Iterable[str]) -> list[Finding]:
    """Bold words look like the rest if their file is the plain one, or if only the plain one has their letters."""
    plain, bold = font_for("text", files, []), font_for("bold", files, [])
    if plain is stock_font("text"):
        return []
    hint = "name the family's bold file as 'bold' in theme.fonts"
    if bold is plain:
        message = f"this file of {plain.family} has no bold, so bold words print as plain ones"
        return [warning("no-bold", files.get("bold", files["text"])[0].place, message, hint)]
    for letter in sorted(letters):
        if letter.isalpha() and plain.has(letter) and not bold.has(letter) and not stock_font("bold").has(letter):
            message = f"no bold font has '{letter}', so bold words in its script print as plain ones"
            return [warning("no-bold", files["text"][0].place, message, hint)]
    return []


def mixed_families(files: FontFiles) -> list[Finding]:
    """Plain, bold and italic meet in one sentence, where a change of family looks like a mistake."""
    roles = ("text", "bold", "italic")
    faults: list[Finding] = []
    named = [files[role][0] for role in roles if role in files]
    families = {role: font_for(role, files, faults).family for role in roles}
    others = [role for role in roles if families[role] != families["text"]]
    if faults or not others:
        return []
    message = "typefaces are mixed: " + listed([f"{families[role]} for {role}" for role in ("text", *others)])
    hint = "they meet in one sentence; to match them, name a file for each in theme.fonts ('bold: x-Bold.ttf')"
    return [Finding("mixed-fonts", "note", named[0].place, message, hint)]
