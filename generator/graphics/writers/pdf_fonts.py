"""Shaped text -> PDF operators, and the fonts that they need.

Each cluster is one character of an embedded font, which says what text it stands for. So ligatures and reordered
syllables copy out as they were typed, in any reader.
"""

import io
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import SUBSETN, TTFont, TTFontFace

from generator.graphics.fonts import Font, stock_font, words_and_spaces
from generator.graphics.shaping import Cluster

# A subset has one-byte codes, and the first is kept for the missing glyph.
_SUBSET_SIZE = 255
# In thousandths of an em. pypdf reads a longer step, either way, as a space.
_LONGEST_STEP = 50
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<00> <FF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""
_CMAP_SECTION = 100


@cache
def initial_font() -> str:
    """Left alone, a canvas would start in Helvetica, which it does not embed."""
    pdfmetrics.registerFont(_truetype(stock_font("text")))
    return stock_font("text").name


@lru_cache(maxsize=16)
def _truetype(font: Font) -> Any:
    loaded: Any = TTFont(font.name, io.BytesIO(font.data))
    # ReportLab's registry is global and keeps the first face of each name, so the name must be ours.
    loaded.face.name = font.name.encode()
    _number_by_glyph(loaded.face)
    return loaded


def _number_by_glyph(face: Any) -> None:
    """ReportLab picks glyphs by character, and a ligature has none."""
    face.charToGlyph = {glyph: glyph for glyph in range(face.numGlyphs)}


class EmbeddedFont:
    """What one document uses of one font."""

    def __init__(self, font: Font, document: Any) -> None:
        self._font = font
        self._name = f"T{len(document.delayedFonts) + 1}"
        self._numbers: dict[Cluster, int] = {}
        self._word = cache(self._encode_word)
        self._code = cache(self._encode_cluster)
        document.delayedFonts.append(self)

    def operators(self, text: str, size: float) -> str:
        runs = [(0, "".join(map(self._word, words_and_spaces(text))))]
        if len(self._numbers) > _SUBSET_SIZE:
            in_subsets = groupby(map(self._code, self._font.clusters(text)), itemgetter(0))
            runs = [(subset, "".join([code for _, code in run])) for subset, run in in_subsets]
        shown = [f"/{self._name}+{subset} {size:.3f} Tf [{codes}] TJ" for subset, codes in runs]
        return " ".join(shown).replace("><", "")

    def _encode_word(self, word: str) -> str:
        """Right only while the font has one subset, as most do."""
        return "".join([self._code(cluster)[1] for cluster in self._font.shaped(word)])

    def _encode_cluster(self, cluster: Cluster) -> tuple[int, str]:
        """The subset that has the cluster, and its code there with the kerning that follows."""
        stored = cluster
        if _is_one_glyph(cluster):
            stored = Cluster(cluster.text, cluster.glyphs, self._font.shaper.get_glyph_h_advance(cluster.glyphs[0][0]))
        subset, index = divmod(self._numbers.setdefault(stored, len(self._numbers)), _SUBSET_SIZE)
        code = f"<{index + 1:02x}>"
        if back := (stored.advance - cluster.advance) * 1000 / self._font.units:
            steps = min(int(abs(back) // _LONGEST_STEP) + 1, 20)
            code += f"{round(back / steps, 2):g} " * steps
        return subset, code

    def addObjects(self, document: Any) -> None:
        """ReportLab calls this as it saves the document."""
        clusters = list(self._numbers)
        for subset, start in enumerate(range(0, len(clusters), _SUBSET_SIZE)):
            self._add_subset(document, subset, clusters[start : start + _SUBSET_SIZE])

    def _add_subset(self, document: Any, subset: int, clusters: list[Cluster]) -> None:
        name, base_name = f"{self._name}+{subset}", f"{SUBSETN(subset).decode()}+{self._font.name}"
        entry: Any = pdfdoc.PDFTrueTypeFont()
        entry.Name, entry.BaseFont = name, base_name
        entry.FirstChar, entry.LastChar = 0, len(clusters)
        widths = [f"{cluster.advance * 1000 / self._font.units:.6g}" for cluster in clusters]
        entry.Widths = f"[0 {' '.join(widths)}]".encode()
        meanings: Any = pdfdoc.PDFStream(content=_to_unicode(clusters))
        entry.ToUnicode = document.Reference(meanings, f"toUnicodeCMap:{base_name}")
        entry.FontDescriptor = self._copied(document, base_name, clusters) or self._redrawn(
            document, base_name, clusters
        )
        document.Reference(entry, name)
        document.idToObject["BasicFonts"].dict[name] = entry

    def _copied(self, document: Any, name: str, clusters: list[Cluster]) -> Any:
        if not all(map(_is_one_glyph, clusters)):
            return None
        try:
            glyphs = [0, *(cluster.glyphs[0][0] for cluster in clusters)]
            return _truetype(self._font).face.addSubsetObjects(document, name, glyphs)
        except Exception:  # ReportLab reads only TrueType outlines, and fails in many ways on an unusual file.
            return None

    def _redrawn(self, document: Any, name: str, clusters: list[Cluster]) -> Any:
        from generator.graphics.writers.redrawn_font import redrawn

        face: Any = TTFontFace(io.BytesIO(redrawn(self._font, clusters)))
        _number_by_glyph(face)
        return face.addSubsetObjects(document, name, list(range(len(clusters) + 1)))


def _is_one_glyph(cluster: Cluster) -> bool:
    return len(cluster.glyphs) == 1 and cluster.glyphs[0][1:] == (0, 0)


def _to_unicode(clusters: list[Cluster]) -> str:
    rows = [f"<{code:02X}> <{cluster.text.encode('utf-16-be').hex()}>" for code, cluster in enumerate(clusters, 1)]
    lines = []
    for start in range(0, len(rows), _CMAP_SECTION):
        section = rows[start : start + _CMAP_SECTION]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    return _CMAP.format("\n".join(lines))
