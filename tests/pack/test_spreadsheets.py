"""However a spreadsheet is saved, it gives the game that its YAML would, or names the cell that is at fault."""

import csv
from datetime import date, time

import pytest

from generator.base.findings import suggest
from generator.pack.load import read_pack
from generator.workflows.share.licenses import find_licenses
from generator.workflows.share.source import source_files
from tests.pack.sheets import as_csv, as_ods, as_xlsx, formatted, repacked, said
from tests.support import run, write

PACK = """
id: sheets
title: Sheets
sides: {red: {name: Red, color: "#aa3333"}}
"""
AS_YAML = """
units:
  scout: {name: "Scout; Élan, Mk 2", side: red, kind: hover, move: 4/2, attack: 1, range: 2, defense: 1, tags: [fast, light]}
  gun: {name: "2.0", side: red, kind: artillery, move: 0, attack: 6, range: 6, defense: 1, numbered: true}
"""  # noqa: E501
HEAD = ["id", "name", "side", "kind", "move", "attack", "range", "defense", "tags", "numbered"]
SCOUT = ["scout", "Scout; Élan, Mk 2", "red", "hover", "4/2", 1, 2, 1, "fast, light", None]
GUN = ["gun", "2.0", "red", "artillery", 0, 6, 6, 1, None, True]
ROWS = [HEAD, SCOUT, GUN]


def changed(row, **cells):
    return [cells.get(key, value) for key, value in zip(HEAD, row, strict=True)]


def pack_with(folder, name, data, key="units", named=None):
    write(folder, {"pack.yaml": f"{PACK}spreadsheets: {{{key}: '{named or name}'}}\n"})
    (folder / name).write_bytes(data)
    return read_pack(folder)


def merge_the_side(book):
    book.active.merge_cells("C2:C3")


SAVED = {
    "plain.csv": as_csv(ROWS),
    "semicolons.csv": b"sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "bom.csv": as_csv(ROWS, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "unicode.txt": as_csv(ROWS, "utf-16", delimiter="\t"),
    "tabs.tsv": as_csv(ROWS, delimiter="\t", lineterminator="\r"),
    "titled.csv": as_csv(
        [["Our roster; draft, 3"], [], [None] * 10, HEAD, [], SCOUT, HEAD, ["# Guns"], GUN, [None] * 9]
    ),
    "shouting.CSV": as_csv([[f" {key.upper()} " for key in HEAD], changed(SCOUT, id="Scout", side="RED"), GUN]),
    "decimals.csv": as_csv(
        [HEAD, changed(SCOUT, attack="1.0"), changed(GUN, attack="6,00", move="0.0")], delimiter=";"
    ),
    "scientific.csv": as_csv(
        [HEAD, changed(SCOUT, attack="1E+00", range="2.00e+00"), changed(GUN, attack="6,00E+00", move="0.00E+00")]
    ),
    "margin.csv": as_csv([[None, *row] for row in ROWS]),
    "notes.csv": as_csv([["# why", *HEAD], ["Too good?", *SCOUT], [None, *GUN], ["Add more"]]),
    "remarks.csv": as_csv([[*HEAD, "Remarks"], [*SCOUT, "Too good?"], GUN]),
    "plain.xlsx": as_xlsx(ROWS),
    "titled.xlsx": as_xlsx([[], [None, "Roster"], *([None, *row] for row in ROWS)], Notes=[["Buy glue"]]),
    "sums.xlsx": as_xlsx([HEAD, SCOUT, changed(GUN, attack=6.000000000000001)]),
    "formula.xlsx": repacked(as_xlsx([HEAD, SCOUT, changed(GUN, attack="=2*3")]), b"<v />", b"<v>6</v>"),
    "merged.xlsx": as_xlsx([HEAD, SCOUT, changed(GUN, side=None)], merge_the_side),
    "by-section.xlsx": as_xlsx([HEAD, SCOUT], Units=ROWS),
    "totals.csv": as_csv([*ROWS, ["", "Total", "", "", "", 7, 8, 2]]),
    "unticked.csv": as_csv([*ROWS, changed([None] * 10, attack=0, numbered="FALSE")]),
    "formats.xlsx": as_xlsx(ROWS, formatted(E3='0;-0;"-"', F3='0" dice"', G3="0.00", H3=";;;", F2="$0")),
    "unused-time.xlsx": as_xlsx(ROWS, lambda book: setattr(book["Log"]["A1"], "number_format", "[h]:mm"), Log=[[1e20]]),
    "old-copy.xlsx": as_xlsx(ROWS, lambda book: setattr(book["Units"], "sheet_state", "hidden"), Units=[HEAD, SCOUT]),
    "plain.ods": as_ods([["Roster"], *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_gives_the_same_game(tmp_path, name):
    typed = read_pack(write(tmp_path / "typed", {"pack.yaml": PACK + AS_YAML}))
    pack = pack_with(tmp_path / "saved", name, SAVED[name])
    assert pack.findings == ()
    assert pack.values == typed.values
    assert pack.fingerprint == typed.fingerprint


SPOILED = {
    "date.xlsx": (as_xlsx([HEAD, changed(SCOUT, move=date(2026, 4, 2)), GUN]), "spoiled-cell", "E2"),
    "time.xlsx": (as_xlsx([HEAD, changed(SCOUT, name=time(1, 2)), GUN]), "spoiled-cell", "B2"),
    "date.ods": (as_ods([HEAD, changed(SCOUT, move=date(2026, 4, 2)), GUN]), "spoiled-cell", "E2"),
    "date.csv": (as_csv([HEAD, changed(SCOUT, move="2-Apr"), GUN]), "spoiled-cell", "E2"),
    "year.csv": (as_csv([HEAD, changed(SCOUT, move="04.02.2026"), GUN]), "spoiled-cell", "E2"),
    "failed.xlsx": (as_xlsx([HEAD, changed(SCOUT, attack="#REF!"), GUN]), "spoiled-cell", "F2"),
    "failed.csv": (as_csv([HEAD, changed(SCOUT, name="#N/A"), GUN]), "spoiled-cell", "B2"),
    "uncomputed.xlsx": (as_xlsx([HEAD, changed(SCOUT, attack="=1+1"), GUN]), "spoiled-cell", "F2"),
    "thousands.csv": (as_csv([HEAD, changed(SCOUT, attack="1,000"), GUN]), "bad-value", "F2"),
    "rounded.csv": (as_csv([HEAD, changed(SCOUT, attack="1E+01"), GUN]), "bad-value", "F2"),
    "fraction.csv": (as_csv([HEAD, changed(SCOUT, attack="1.50E+00"), GUN]), "bad-value", "F2"),
    "word.xlsx": (as_xlsx([["Title"], HEAD, changed(SCOUT, range="far"), GUN]), "bad-value", "G3"),
    "long-ago.xlsx": (as_xlsx([HEAD, changed(SCOUT, move=1e20), GUN], formatted(E2="[h]:mm")), "spoiled-cell", "E2"),
    "huge.xlsx": (as_xlsx([HEAD, changed(SCOUT, move=1e300), GUN], formatted(E2="0.00")), "spoiled-cell", "E2"),
    "twice.csv": (as_csv([HEAD, GUN, GUN]), "duplicate-key", "A3"),
    "comma.csv": (as_csv([HEAD, [*SCOUT, "over"], GUN]), "bad-row", "K2"),
    "heading.csv": (as_csv([changed(HEAD, tags="tgas"), SCOUT, GUN]), "unknown-key", "I1"),
}


@pytest.mark.parametrize("name", SPOILED)
def test_a_bad_cell_is_named_and_the_other_rows_are_read(tmp_path, name):
    data, code, cell = SPOILED[name]
    pack = pack_with(tmp_path, name, data)
    assert said(pack) == [(code, "error", cell)]
    assert list(pack.game.units) == ["gun"]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("no-headings.csv", as_csv([SCOUT, GUN]), "missing-key"),
        ("same-heading.csv", as_csv([[*HEAD, "Move"]]), "duplicate-key"),
        ("part-and-whole.csv", as_csv([[*HEAD, "name.short"]]), "duplicate-key"),
        ("open-quote.csv", b'id,name\na,"One\nb,Two\n', "bad-row"),
        ("ansi.csv", as_csv(ROWS, "cp1252"), "encoding"),
        ("two-tables.xlsx", as_xlsx(ROWS, Navy=ROWS), "bad-value"),
        ("really-csv.xlsx", as_csv(ROWS), "unreadable"),
        ("cut-short.ods", as_ods(ROWS)[:900], "unreadable"),
        ("old.xls", b"", "bad-value"),
        ("empty.csv", b"", "missing-key"),
        ("repeated.ods", repacked(as_ods(ROWS), b'repeated="16384"/', b'repeated="9" office:value="1"/'), "limit"),
        ("padded.xlsx", repacked(as_xlsx(ROWS), b"<sheetData>", b"<sheetData>" + b" " * 31_000_000), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_file_that_cannot_be_read_gets_one_error(tmp_path, name, data, code):
    assert [(finding.code, finding.severity) for finding in pack_with(tmp_path, name, data).findings] == [
        (code, "error")
    ]


@pytest.mark.parametrize(("named", "code"), [("rooster.csv", "missing-file"), ("../roster.csv", "outside-pack")])
def test_a_name_must_be_a_file_in_the_pack(tmp_path, named, code):
    (tmp_path / "roster.csv").write_bytes(as_csv(ROWS))
    assert pack_with(tmp_path / "pack", "roster.csv", as_csv(ROWS), named=named).findings[0].code == code


def test_scientific_notation_is_a_number_only_where_text_will_not_do(tmp_path):
    rows = [["id", "name", "points", "like"], ["4e00", "4E+00", "1.20E+01"], ["1e10", "Other", "1.005E+03", "4E00"]]
    pack = pack_with(tmp_path, "units.csv", as_csv(rows))
    assert pack.findings == ()
    units = {id_: (unit.name, unit.points, unit.like) for id_, unit in pack.game.units.items()}
    assert units == {"4e00": ("4E+00", 12, None), "1e10": ("Other", 1005, "4e00")}


def test_one_sheet_of_several_can_be_named(tmp_path):
    pack = pack_with(tmp_path, "all.xlsx", as_xlsx(ROWS, Navy=[HEAD, GUN]), named="All.xlsx#navy")
    assert list(pack.game.units) == ["gun"]


def test_the_command_gives_the_sheet_and_the_cell(tmp_path):
    pack_with(tmp_path, "roster.xlsx", as_xlsx([HEAD, SCOUT, changed(GUN, side="rde")]))
    for style in ("text", "json", "github"):
        assert "sheet 'Army', cell C3: " in run("check", tmp_path, "--format", style).output


def test_dotted_headings_nest_and_a_cards_text_is_its_first_block(tmp_path):
    markers = [["id", "name", "back.name", "back.worth"], ["smoke", "Smoke", "Thin\nsmoke", 2], ["fire", "Fire"]]
    game = pack_with(tmp_path / "a", "m.csv", as_csv(markers), "markers").game
    assert (game.markers["smoke"].back.name, game.markers["smoke"].back.worth) == ("Thin smoke", 2)
    assert game.markers["fire"].back is None
    cards = [["id", "title", "blocks.10.text", "blocks.2.heading", "text"], ["rain", "Rain", "Mud.", "Then", "Wet."]]
    blocks = pack_with(tmp_path / "b", "c.csv", as_csv(cards), "cards").game.cards["rain"].blocks
    assert [block.text or block.heading for block in blocks] == ["Wet.", "Then", "Mud."]


def test_a_spreadsheet_that_no_key_names_is_told_how_to_be_used(tmp_path):
    write(tmp_path, {"pack.yaml": PACK, "roster.csv": "id,name", "~$roster.xlsx": "", ".~lock.roster.csv#": ""})
    (finding,) = read_pack(tmp_path).findings
    assert (finding.severity, finding.file) == ("warning", "roster.csv")
    assert "spreadsheets: {units: roster.csv}" in finding.hint


def test_a_pack_that_extends_it_has_its_rows_and_so_has_the_source(tmp_path):
    pack_with(tmp_path / "base", "roster.xlsx", as_xlsx(ROWS))
    house = "id: house\ntitle: House\nextends: ../base\nunits: {gun: {attack: 7}}"
    pack = read_pack(write(tmp_path / "house", {"pack.yaml": house}))
    assert (pack.game.units["gun"].attack, pack.game.units["gun"].range) == (7, 6)
    source = source_files(pack, find_licenses(pack), base_game=False)
    assert "sheets/roster.csv" in source
    assert read_pack(write(tmp_path / "copy", source) / "house").fingerprint == pack.fingerprint


@pytest.mark.parametrize(
    ("word", "meant"), [("atack", "attack"), ("defence", "defense"), ("def", "defense"), ("mvoe", "move")]
)
def test_a_slip_is_offered_what_was_meant(word, meant):
    assert suggest(word, HEAD) == f"did you mean '{meant}'?"


@pytest.mark.parametrize("word", ["back", "morale", "size", "image", "offense_bonus"])
def test_another_word_is_offered_no_far_fetched_neighbor(word):
    assert suggest(word, [key for key in HEAD if key != "side"]).startswith("choose from")
