from pathlib import Path as FilePath

from generator.base.findings import Source
from generator.graphics.art.library import ArtLibrary
from generator.graphics.drawing import Path, walk

SILHOUETTE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<rect width="9" height="9" fill="currentColor"/><circle cx="4" cy="4" r="2" fill="white"/></svg>"""


def library(data, findings):
    return ArtLibrary({"a.svg": (Source("a.svg", FilePath(), FilePath("a.svg")), data)}, findings)


def test_a_silhouette_takes_the_ink_and_ground_asked_for():
    art = library(SILHOUETTE, []).get("a.svg", "#112233", "#eeddcc")
    assert [shape.fill for shape in walk(art.shapes) if isinstance(shape, Path)] == ["#112233", "#eeddcc"]


def test_art_that_cannot_be_read_is_reported_once():
    findings = []
    broken = library(b"<svg", findings)
    broken.get("a.svg", "#000000")
    broken.get("a.svg", "#ff0000")
    assert [finding.code for finding in findings] == ["bad-art"]
