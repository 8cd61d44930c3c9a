import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest

from generator import build, check
from generator.pack.load import read_pack
from tests.support import pdf_text, write

OWN = """
examples:
  mine:
    name: Ambush
    scenario: ere-we-go
    first: ogre
    pieces: {mark_iii: {at: 0807}, buggy: {at: 0805}}
    steps:
      - {attack: mark_iii.secondary, target: buggy, dice: 4, expect: {buggy: destroyed}, diagram: true}
"""


def house_rule(folder, text):
    (folder / "pack.yaml").write_text(f"id: mine\ntitle: Mine\nextends: orks-and-ogre\n{text}", encoding="utf-8")
    return folder


def booklet_words(folder):
    build(folder, folder / "out", only="booklet")
    return pdf_text(folder / "out/booklet.pdf")


def test_figures_are_printed_as_they_were_played(tmp_path):
    words = booklet_words(house_rule(tmp_path, OWN))
    assert "Attack 3 against Defense 1 was 3-1. Roll 4: X." in words
    assert "leaving 28" in words


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("0805", "0801", "6 hexes away"),
        ("dice: 4", "dice: [4, 4]", "unrolled"),
        ("dice: 4, ", "", "more dice"),
        ("buggy: destroyed", "buggy: 0805", "comes to destroyed"),
    ],
)
def test_a_spoiled_step_is_a_warning_at_its_line(tmp_path, old, new, said):
    (found,) = (one for one in check(house_rule(tmp_path, OWN.replace(old, new))) if one.severity != "note")
    assert (found.code, found.line) == ("spoiled-example", 12)
    assert said in found.message


def test_a_spoiled_inherited_example_is_left_out(tmp_path):
    folder = house_rule(tmp_path, "units: {trukk: {move: 1}}")
    assert [one.severity for one in check(folder) if one.code == "spoiled-example"] == ["note"]
    assert "This is a mistake" not in booklet_words(folder)


def test_a_pack_without_examples_imports_no_engine(tmp_path):
    folder = house_rule(tmp_path, "examples: {first_blood: null}")
    code = "import sys, generator; generator.check(sys.argv[1]); sys.exit('generator.play.ogre' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, folder], check=False).returncode == 0


def test_an_unrelated_file_called_examples_is_still_only_a_warning(tmp_path):
    write(tmp_path, {"pack.yaml": "id: old\ntitle: Old", "examples.yaml": "- my notes\n- {on: [art"})
    assert [(finding.code, finding.severity) for finding in read_pack(tmp_path).findings] == [("stray-file", "warning")]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_counters_that_share_a_hex_are_shown_side_by_side(tmp_path):
    build("orks-and-ogre", tmp_path, only="booklet")
    read = subprocess.run(["pdftotext", "-bbox", tmp_path / "booklet.pdf", "-"], capture_output=True, text=True)
    page = next(page for page in read.stdout.split("<page") if ">0704:<" in page)
    found = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)".*>(.+)</word>', page)
    caption = next(float(top) for _, top, _, word in found if word == "0704:")
    row = [(float(left), float(right), word) for left, top, right, word in found if -20 < float(top) - caption < 0]
    names = sorted(one for one in row if one[2] in ("Mark", "Nobz", "Looted"))
    assert [word for _, _, word in names] == ["Mark", "Nobz", "Looted"]
    assert all(one[1] < other[0] for one, other in pairwise(names))
