import pytest

from generator import build, check
from tests.support import pdf_text, write

HOUSE = "id: mine\ntitle: Mine\nextends: orks-and-ogre\n"


def words(pdf):
    return " ".join(pdf_text(pdf).split())


def test_passages_that_quote_what_was_removed_drop_out(tmp_path):
    write(tmp_path, {"pack.yaml": HOUSE + "combat: null\ncards: {combat: null}\n"})
    kit = build(tmp_path, tmp_path / "out", only="booklet")
    assert {finding.severity for finding in kit.findings if finding.code == "text-left-out"} == {"note"}
    booklet = words(tmp_path / "out/booklet.pdf")
    assert "A big unit rams a vehicle" not in booklet
    assert "neither ram nor are rammed" in booklet
    # A marked sentence goes without its paragraph.
    assert "Any ram between it" not in booklet
    assert "a large gun on a large shed" in booklet


def test_a_block_still_prints_the_ids_that_are_left(tmp_path):
    write(tmp_path, {"pack.yaml": HOUSE + "markers: {theft_pointer: null}\n"})
    build(tmp_path, tmp_path / "out", only="booklet")
    booklet = words(tmp_path / "out/booklet.pdf")
    assert "smelling delicious" in booklet
    assert "pale markers" not in booklet


@pytest.mark.parametrize(
    "files",
    [
        {"pack.yaml": HOUSE + "units: {boyz: {text: 'Move {{ combat.nothing }}.'}}\n"},
        {"pack.yaml": HOUSE + "rules: {build: {figures: null}}\n"},
        {
            "pack.yaml": "id: mine\ntitle: Mine\nextends: parent\n",
            "parent/pack.yaml": "id: parent\ntitle: Parent\nextends: orks-and-ogre\n",
            "parent/booklet/80-more.md": "# More\n\n{{ combat.nothing }}\n",
        },
    ],
    ids=["own text", "an entry's own figure", "a parent that is not bundled"],
)
def test_other_bad_look_ups_are_errors(tmp_path, files):
    write(tmp_path, files)
    assert "unknown-id" in {finding.code for finding in check(tmp_path) if finding.severity == "error"}
