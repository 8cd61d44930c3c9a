"""A spreadsheet needs no rework, and what prints is what its author sees."""

import io

import pytest
from odf.office import Annotation
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TextProperties
from odf.table import Table, TableCell, TableRow
from odf.text import P, S, Span
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font

from generator.game.ruleset import figure_of
from generator.pack.load import read_pack
from tests.pack.sheets import as_csv, as_xlsx, formatted, said
from tests.support import edit, pdf_text, run, write

PACK = """
id: kept
title: Kept
sides: {red: {name: Red, color: "#aa3333"}, free_french: {name: Free French, color: "#3333aa"}}
stats: {hit: {name: Hit}}
spreadsheets:
"""


def kept(folder, name, data, columns="", section="units"):
    named = f"{{file: {name}, columns: {{{columns}}}}}" if columns else name
    return read_pack(write(folder, {"pack.yaml": f"{PACK}  {section}: {named}\n", name: data}))


def hits(pack):
    return {id_: unit.own_stats.get("hit") for id_, unit in pack.game.units.items()}


SHOWN = [
    (0.5, "0%", "50%"),
    (1, "+0;-0;0", "+1"),
    (-3, "0_);[Red](0)", "(3)"),
    (3, '"("0")"', "(3)"),
    (1.5, "# ?/?", "1 1/2"),
    (2.5, "0", 3),
    (2, "0.0", "2.0"),
    (405, "0000", "0405"),
    (643, r"0\-0\-0", "6-4-3"),
    (2, '0" days"', "2 days"),
    (0, '0;-0;"–"', "–"),
    (0, "0;-0;;@", None),
    (0.1 + 0.2, "General", "0.3"),
]


def test_a_number_is_read_as_its_format_shows_it(tmp_path):
    rows = [["name", "side", "hit"], *([f"u{row}", "red", value] for row, (value, _, _) in enumerate(SHOWN, 2))]
    formats = {f"C{row}": code for row, (_, code, _) in enumerate(SHOWN, 2)}
    pack = kept(tmp_path, "a.xlsx", as_xlsx(rows, formatted(**formats)))
    assert pack.findings == ()
    assert hits(pack) == {f"u{row}": shown for row, (_, _, shown) in enumerate(SHOWN, 2)}


def test_a_built_in_key_that_cannot_take_what_is_shown_names_the_cell(tmp_path):
    rows = [["name", "move", "attack"], ["Gun", -1, 3]]
    pack = kept(tmp_path, "a.xlsx", as_xlsx(rows, formatted(B2="0;(0)", C2="(0)")))
    assert said(pack) == [("spoiled-cell", "warning", "C2")]
    assert (str(pack.game.units["gun"].move), pack.game.units["gun"].attack) == ("(1)", 3)


def test_a_leading_zero_prints_and_the_stat_is_a_number_still(tmp_path):
    kept(tmp_path, "a.csv", b"name,side,hit\nFirst,red,0405\n")
    write(tmp_path, {"roster.yaml": 'units: {second: {name: Second, side: red, hit: "07"}}'})
    assert [figure_of(unit, "hit") for unit in read_pack(tmp_path).game.units.values()] == [405, 7]
    run("build", tmp_path, "--out", tmp_path / "kit")
    assert {"0405", "07"} <= set(pdf_text(tmp_path / "kit" / "counters.pdf").split())


def test_what_is_struck_out_of_an_xlsx_file_is_left_out_and_named(tmp_path):
    def strike(book):
        sheet = book.active
        sheet["B2"] = CellRichText(TextBlock(InlineFont(strike=True), "3"), "2")
        sheet["A3"].font = sheet["B4"].font = Font(strike=True)
        sheet["B5"] = CellRichText("4", TextBlock(InlineFont(vertAlign="superscript"), "2"))
        sheet.conditional_formatting.add("B5:B9", CellIsRule("equal", ["0"], font=Font(strike=True)))
        sheet.conditional_formatting.add("A2:A9", CellIsRule("equal", ["0"], font=Font(bold=True)))

    pack = kept(tmp_path, "a.xlsx", as_xlsx([["name", "hit"], *([name, 1] for name in "ABCD")], strike))
    assert hits(pack) == {"a": 2, "c": None, "d": "4²"}
    assert sorted(said(pack)) == [
        ("spoiled-cell", "warning", "B5"),
        *(("struck-out", "warning", cell) for cell in ("A3", "B2", "B4")),
    ]


def test_an_ods_file_is_read_as_shown_and_without_its_comments(tmp_path):
    document, table, data = OpenDocumentSpreadsheet(), Table(name="Army"), io.BytesIO()
    struck = Style(name="T1", family="text")
    struck.addElement(TextProperties(textlinethroughstyle="solid"))
    document.automaticstyles.addElement(struck)
    name, comment = P(text="Old"), Annotation()
    for part in (S(), Span(stylename=struck, text="Young "), Span(text="Guard")):
        name.addElement(part)
    comment.addElement(P(text="Too good?"))
    for row in ([[P(text="name")], [P(text="hit")]], [[comment, name], [P(text="50%")]]):
        table.addElement(cells := TableRow())
        for parts in row:
            is_a_number = str(parts[0]) == "50%"
            cells.addElement(cell := TableCell(valuetype="percentage", value=0.5) if is_a_number else TableCell())
            for part in parts:
                cell.addElement(part)
    document.spreadsheet.addElement(table)
    document.write(data)
    pack = kept(tmp_path, "a.ods", data.getvalue())
    assert hits(pack) == {"old_guard": "50%"}
    assert said(pack) == [("struck-out", "warning", "A2")]


def test_a_date_time_or_error_in_any_spelling_is_named_and_a_counters_figures_are_not(tmp_path):
    dates = ["4/6/27", "04.06.27", "06-avr", "06-abr", "04-giu", "06.апр", "4月6日", "2027/4/6", "01:02", "46479"]
    errors = ["#NV", "#CALC!", "#¡VALOR!", "#ЗНАЧ!", "#N/D", "Fehler:502", "####"]
    meant = ["4-6-5", "10-12-10", "3:1", "1:10", "4/2", "1 Marines", "12-pdr", "#2", "#ABC", "2d6"]
    rows = [["name", "hit"], *([f"u{row}", text] for row, text in enumerate(dates + errors + meant, 2))]
    pack = kept(tmp_path, "a.csv", as_csv(rows))
    assert said(pack) == [("spoiled-cell", "warning", f"B{row}") for row in range(2, len(dates + errors) + 2)]
    assert list(map(str, hits(pack).values())).count("?") == len(dates + errors) - 1
    assert sorted(str(hit) for hit in hits(pack).values() if hit != "?") == sorted([*meant, "46479"])


def test_a_date_or_time_that_may_be_meant_is_named_and_kept(tmp_path):
    pack = kept(tmp_path, "a.csv", b"name,hit\nA,4/6/12\nB,06:30\nC,2 mag\n")
    assert hits(pack) == {"a": "4/6/12", "b": "06:30", "c": "2 mag"}
    assert said(pack) == [("spoiled-cell", "warning", f"B{row}") for row in (2, 3, 4)]


def test_a_column_of_large_numbers_holds_no_dates(tmp_path):
    assert kept(tmp_path, "a.csv", b"name,hit\nI Corps,46000\nII Corps,21000\n").findings == ()


def test_ids_are_made_from_names(tmp_path):
    rows = [
        ["name", "id", "side", "symbol"],
        ["2ème Légion", None, "Free French"],
        ["#2 Battery", "battery", "red"],
        ["# Old Gun", "old", "red"],
        ["36/17", None, "red"],
        ["Scouts", "7", "red"],
        *(["Militia", None, side] for side in ("red", "Free French", "red")),
        ["Battery", None, "red"],
        [None, None, "red", "Cavalry"],
    ]
    pack = kept(tmp_path, "a.csv", as_csv(rows))
    assert pack.findings == ()
    assert {id_: unit.name for id_, unit in pack.game.units.items()} == {
        "2eme_legion": "2ème Légion",
        "battery": "#2 Battery",
        "unit_36_17": "36/17",
        "unit_7": "Scouts",
        **dict.fromkeys(["red_militia", "free_french_militia", "red_militia_2"], "Militia"),
        "battery_2": "Battery",
        "cavalry": "Cavalry",
    }
    assert pack.game.units["2eme_legion"].side == "free_french"


def test_columns_say_what_a_files_own_headings_mean(tmp_path):
    rows = [
        ["Order of battle"],
        ["Unit", "Nation", "Str.", "Str.", "Source", "Notes"],
        ["Guard", "red", 5, 3, "Nafziger", "Old."],
    ]
    columns = "Unit: name, Nation: side, Str.: hit, D: back.hit, Source: null, Notes: text"
    pack = kept(tmp_path, "a.csv", as_csv(rows, delimiter=";"), columns)
    assert pack.findings == ()
    guard = pack.game.units["guard"]
    assert (guard.side, guard.hit, guard.back.hit, guard.text) == ("red", 5, 3, "Old.")


def test_a_column_that_the_file_lacks_is_reported(tmp_path):
    (finding,) = kept(tmp_path, "a.csv", b"name,hit\nGuard,1\n", "Hitt: attack").findings
    assert (finding.file, finding.hint) == ("pack.yaml", "did you mean 'hit'?")


def test_each_unknown_heading_gets_one_finding_whose_line_mends_it(tmp_path):
    rows = [["Unit", "Str (full)"], *([f"Guard {number}", 5] for number in range(30))]
    findings = kept(tmp_path, "a.csv", as_csv(rows)).findings
    assert [(finding.code, finding.place.cell) for finding in findings] == [
        ("unknown-key", "B1"),
        ("unknown-key", "A1"),
        ("missing-key", "A1"),
    ]
    edit(tmp_path / "pack.yaml", "units: a.csv", findings[2].hint.split("'")[3])
    (finding,) = read_pack(tmp_path).findings
    edit(tmp_path / "pack.yaml", "Unit: name", "Unit: name, " + finding.hint.split("'")[1].replace("KEY", "hit"))
    assert list(hits(read_pack(tmp_path)).values()) == [5] * 30


def test_rows_of_totals_are_passed_over_and_a_name_with_that_word_is_not(tmp_path):
    rows = [
        ["name", "hit"],
        ["A", 1],
        ["B", 2],
        ["Red total", 3],
        ["Total War", 9],
        ["C", 1],
        [None, 10],
        ["Summe:", 0],
    ]
    pack = kept(tmp_path, "a.csv", as_csv(rows))
    assert pack.findings == ()
    assert hits(pack) == {"a": 1, "b": 2, "total_war": 9, "c": 1}


def test_a_name_alone_is_a_marker_and_no_unit_or_card(tmp_path):
    data = b"name,side\nReserves\nGuard,red\n"
    assert list(kept(tmp_path / "a", "a.csv", data, section="markers").game.markers) == ["guard", "reserves"]
    pack = kept(tmp_path / "b", "a.csv", data)
    assert (list(pack.game.units), said(pack)) == (["guard"], [("stray-cell", "warning", "A2")])
    pack = kept(tmp_path / "c", "a.csv", data, "name: title", "cards")
    assert (list(pack.game.cards), said(pack)) == (["guard"], [("stray-cell", "warning", "A2")])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ('"Big" Bertha\t1\n"Hellcat"\t2', ['"Big" Bertha', '"Hellcat"']),
        ('"Long Tom\t1\nGun, 12"\t2', ['"Long Tom', 'Gun, 12"']),
        ('"""Big"" Bertha"\t1\n"Two\nlines"\t2', ['"Big" Bertha', "Two lines"]),
    ],
)
def test_a_tab_separated_cell_may_start_with_a_quote(tmp_path, typed, names):
    units = kept(tmp_path, "a.tsv", f"name\thit\n{typed}\n".encode()).game.units.values()
    assert [unit.name for unit in sorted(units, key=lambda unit: unit.hit)] == names
