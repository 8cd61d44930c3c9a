import pytest

from generator import check, load
from generator.base.bundled import CONTENT
from generator.base.findings import has_errors
from generator.workflows.share.licenses import find_licenses
from generator.workflows.share.source import NoSource, source_files
from tests.support import edit, run, write

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 0L9 9Z"/></svg>'
CARDS = """
    cards:
      chart:
        title: &name Chart
        base_game: true
        art: chart.svg
        blocks: [{text: The publisher's own table}]
      hints: {title: *name, subtitle: "null", blocks: [{text: "Hex 0110: hold it"}]}
"""


def source_of(pack, base_game):
    return source_files(pack, find_licenses(pack), base_game)


def test_ancestors_come_along_with_no_trace_of_where_they_were(outpost, tmp_path):
    edit(outpost / "pack.yaml", "extends: ogre-base", f"extends: {(CONTENT / 'ogre-base').as_posix()}")
    write(outpost, {"secret plans.txt": "private", ".git/config": "private"})
    write(tmp_path / "private" / "é", {"pack.yaml": "id: outpost\ntitle: Twin\nextends: ../../outpost\n"})
    text = f"\ufeff# Été\r\nid: night\r\ntitle: Nuit\r\nextends: ['../private/é', {outpost.as_posix()}] # both\r\n"
    pack = load(write(tmp_path / "variant", {"pack.yaml": text.encode()}))
    files = source_of(pack, base_game=False)
    assert {name.split("/")[0] for name in files} == {"night", "outpost", "outpost.2"}
    assert files["night/pack.yaml"].decode().endswith('extends: ["../outpost.2", "../outpost"] # both\n')
    assert files["outpost/roster.yaml"] == (outpost / "roster.yaml").read_bytes()
    for secret in ("private", tmp_path.as_posix(), CONTENT.as_posix()):
        assert not any(secret.encode() in data for data in files.values())
    outpost.rename(tmp_path / "gone")
    assert load(write(tmp_path / "elsewhere", files) / "night").fingerprint == pack.fingerprint


def test_a_packs_own_base_game_card_is_cut_out_with_its_art(outpost, tmp_path):
    pack = load(write(outpost, {"cards.yaml": CARDS, "chart.svg": ART}))
    assert b"publisher" in source_of(pack, base_game=True)["outpost/cards.yaml"]
    files = source_of(pack, base_game=False)
    assert "outpost/chart.svg" not in files
    assert not any(b"publisher" in data for data in files.values())
    copy = load(write(tmp_path / "copy", files) / "outpost")
    assert copy.values["cards"] == {id_: card for id_, card in pack.values["cards"].items() if id_ != "chart"}
    assert not has_errors(check(copy))


def test_an_aid_that_a_variant_removed_is_cut_from_its_parent_too(outpost, tmp_path):
    write(outpost, {"cards.yaml": CARDS, "chart.svg": ART})
    variant = write(tmp_path / "v", {"pack.yaml": "id: v\ntitle: V\nextends: ../outpost\ncards: {chart: null}\n"})
    assert not any(b"publisher" in data for data in source_of(load(variant), base_game=False).values())


def test_a_source_that_needs_its_aids_is_left_out_and_says_why(outpost, tmp_path):
    write(outpost, {"cards.yaml": CARDS, "chart.svg": ART, "booklet/20-more.md": "See {{ cards.chart.title }}."})
    with pytest.raises(NoSource, match="without its base-game aids"):
        source_of(load(outpost), base_game=False)
    edit(outpost / "records.yaml", "    side: guard", "    side: guard\n    base_game: true")
    result = run("share", outpost, "--out", tmp_path / "out")
    assert "The source was left out: it holds base-game records (colossus)" in result.stdout
    assert not list((tmp_path / "out").rglob("source*"))
    assert b"source.zip" not in (tmp_path / "out" / "outpost-1.10" / "index.html").read_bytes()


def test_a_new_pack_keeps_its_schemas(tmp_path):
    run("new", tmp_path / "game")
    files = source_of(load(tmp_path / "game"), base_game=False)
    assert files == {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*") if p.is_file()}
