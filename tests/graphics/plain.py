"""The graphics layer's tools, made with no pack."""

from pathlib import Path

from generator.base.findings import Place, Source
from generator.graphics.art.library import ArtLibrary
from generator.graphics.palette import Palette
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.font_set import FontSet
from generator.graphics.typeset.typesetter import Typesetter

HOME = Place(Source("notes.txt", Path(), Path("notes.txt")))


def palette(saver=False):
    sides = {"dark": ("#102040", None), "pale": ("#f0f0c0", None), "gilt": ("#102040", "#ffd700")}
    return Palette("#202020", "#f0e8d8", "#a04020", "#f0c050", sides, saver)


def typesetter(findings):
    faults = Faults(findings, HOME)
    return Typesetter(FontSet({}, faults), palette(), faults, ArtLibrary({}, []))
