"""The pipeline as a whole, and the public API."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

import generator
from generator.kit import lay_out, settings_for
from generator.press.output.manifest import piece_entries
from tests.measure import page_sizes, picture, pieces
from tests.support import FORD, edit, manifest, write


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_scenery_moves_no_piece_so_a_check_may_leave_it_out():
    pack = generator.load(FORD)
    settings = settings_for(pack, {})
    whole, bare = (piece_entries(lay_out(pack, replace(settings, scenery=has))[0]) for has in (True, False))
    assert {one["kind"] for one in whole if one not in bare} == {"map"}
    assert [one | {"hash": ""} for one in whole] == [one | {"hash": ""} for one in bare]


def test_two_builds_give_identical_bytes_even_in_another_process(orks_kit, tmp_path):
    command = [sys.executable, "-m", "generator", "build", "orks-and-ogre", "--out", tmp_path]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    )
    assert contents(tmp_path) == contents(orks_kit)


def test_the_public_api_is_small_and_whole():
    assert set(generator.__all__) >= {"load", "check", "build", "diff", "Pack", "Kit", "Finding", "PackError"}
    assert all(getattr(generator, name) for name in generator.__all__)


def test_load_check_and_build_from_python(outpost, tmp_path):
    pack = generator.load(outpost)
    assert (pack.id, pack.version, pack.values["units"]["tank"]["attack"]) == ("outpost", "1.10", 5)
    assert generator.check(pack) == []
    kit = generator.build(pack, tmp_path / "kit", paper="letter", counter_size=19)
    assert set(kit.files) == set(contents(kit.folder))
    assert kit.files["counters.pdf"] == len(page_sizes(kit.folder / "counters.pdf"))
    assert manifest(kit.folder)["pack"]["fingerprint"] == kit.fingerprint == pack.fingerprint


def test_a_misspelled_option_is_refused_by_name(outpost, tmp_path):
    with pytest.raises(generator.BagkitError, match="did you mean 'paper'"):
        generator.build(outpost, tmp_path, papr="a4")


def test_a_pack_with_an_error_raises_and_writes_nothing(outpost, tmp_path):
    line = edit(outpost / "roster.yaml", "attack: 5", "attack: lots")
    with pytest.raises(generator.PackError) as raised:
        generator.build(outpost, tmp_path / "kit")
    assert [(f.file, f.line, f.column) for f in raised.value.findings] == [("roster.yaml", line, 13)]
    assert not (tmp_path / "kit").exists()


def test_a_pack_with_nothing_of_a_kind_gets_no_file_of_that_kind(tmp_path):
    pack = write(tmp_path / "bare", {"pack.yaml": "id: bare\ntitle: Bare\nextends: ogre-base"})
    assert set(generator.build(pack, tmp_path / "kit").files) == {"start-here.pdf", "manifest.json"}


def test_a_library_prints_only_what_is_fielded_in_the_color_of_who_fields_it(outpost, tmp_path):
    kit = generator.build(outpost, tmp_path / "kit").folder
    fielded = {"skimmer", "tank", "militia", "colossus", "command_post", "mark_iii"}
    assert {piece["of"] for piece in pieces(manifest(kit), kind="counter")} == fielded
    assert {piece["of"] for piece in pieces(manifest(kit), kind="card")} == {
        "colossus",
        "mark_iii",
        "hold-the-pass",
        "combat",
    }
    (post,) = pieces(manifest(kit), of="command_post", face="front")
    x, y, *_ = post["box_mm"]
    assert picture(kit / "counters.pdf", 1, box=(x + 0.4, y + 6, 0.5, 0.5)).getpixel((1, 1)) == (0x27, 0x4F, 0x73)


def test_the_packs_print_section_gives_defaults_that_options_override(outpost, tmp_path):
    edit(outpost / "pack.yaml", "sides:", "print: {paper: Letter, counter_size: 3/4in}\nsides:")
    settings = manifest(generator.build(outpost, tmp_path / "kit", counter_size="20").folder)["settings"]
    assert (settings["paper"], settings["counter_size"]) == ("letter", 20)


def test_copies_multiplies_record_cards_alone(outpost, tmp_path):
    cards = pieces(manifest(generator.build(outpost, tmp_path / "kit", copies=3).folder), kind="card")
    assert [card["of"] for card in cards] == 3 * ["colossus"] + 3 * ["mark_iii"] + ["hold-the-pass", "combat"]
    assert len({card["id"] for card in cards}) == len(cards)
