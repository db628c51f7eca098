"""Results from a spreadsheet, as people save it."""

import datetime
import zipfile

import pytest
from openpyxl import Workbook

from cuatrola_cli.records import limits
from tests.league.slips import named, rows
from tests.support import run, run_json

HEADER = ["Grupo", "Pareja 1", "Tantos 1", "Pareja 2", "Tantos 2"]
RESULTS = [["A", "Ana y Begoña", 5, "Luis y Pepe", 3], ["A", "Luis y Pepe", 5, "Rosa y Tomás", 0]]
CLEAN = [("Luis", 2, 1, 0, 1, 8, 5), ("Ana", 1, 1, 0, 0, 5, 3), ("Rosa", 1, 0, 0, 1, 0, 5)]


def as_csv(table, separator=";"):
    return "".join(separator.join(map(str, row)) + "\r\n" for row in table)


def workbook(path, **tabs):
    book = Workbook()
    book.remove(book.active)
    for name, table in tabs.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in table:
            sheet.append(row)
    book.save(path)


def season(folder):
    return run_json("batch", folder, "--standings")[-1]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_csv_gives_the_clean_result_however_it_is_saved(tmp_path, separator, encoding):
    table = [["Liga de invierno", "", ""], [], [t.upper() for t in HEADER], RESULTS[0], [""] * 5]
    table.append([f"{cell}.0" if isinstance(cell, int) else cell for cell in RESULTS[1]])
    (tmp_path / "liga.CSV").write_bytes(as_csv(table, separator).encode(encoding))
    line = season(tmp_path)
    assert (rows(line), line["notes"]) == (CLEAN, [])
    assert line["standings"][1]["players"] == ["Ana", "Begoña"]


def test_every_tab_is_read_and_one_without_our_columns_is_named(tmp_path):
    header = ["date", "pair 1", "pair 2", "result"]
    first = [datetime.datetime(2026, 3, 4, 21), "Ana y Begoña", "Luis y Pepe", "5 a 3"]
    workbook(
        tmp_path / "a.xlsx", Grupo_A=[header, first], Más=[HEADER, RESULTS[1]], Cuotas=[["Ana", 5]]
    )
    line = season(tmp_path)
    assert (rows(line), named(line)) == (CLEAN, [("not_read", "a.xlsx[Cuotas]")])


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([None, None, datetime.date(2026, 3, 5)], "turned this result into a date"),
        ([None, None, "05-mar"], "turned this result into a date"),
        ([None, None, datetime.time(5, 3)], "turned this result into a date"),
        ([5, None, None], "only one of the two scores"),
        ([5, 3, "3-5"], "disagree"),
        ([5, "tres", None], "'tres'"),
    ],
)
def test_a_bad_row_is_refused_and_the_others_count(tmp_path, cells, cause):
    bad = ["A", "Eva y Hugo", cells[0], "Rosa y Tomás", *cells[1:]]
    workbook(tmp_path / "a.xlsx", Hoja=[[*HEADER, "Resultado"], RESULTS[0], bad, RESULTS[1]])
    result = run("batch", tmp_path)
    assert (result.exit_code, rows(season(tmp_path))) == (2, CLEAN)
    assert "a.xlsx:3: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("language", ["en", "es", "gl"])
@pytest.mark.parametrize("more", [(), ("--per-hand",)])
def test_our_output_and_lock_files_are_no_results(tmp_path, language, more):
    (tmp_path / "a.csv").write_text(as_csv([HEADER, *RESULTS]), "utf-8")
    for lock in ("~$a.xlsx", ".~lock.a.csv#"):
        (tmp_path / lock).write_text("Ana")
    run("batch", tmp_path, "--csv", tmp_path / "out.csv", "--lang", language, *more)
    line = season(tmp_path)
    assert ((tmp_path / "out.csv").exists(), rows(line), line["notes"]) == (True, CLEAN, [])


def test_a_sheet_of_results_is_never_written_over(tmp_path):
    sheet = tmp_path / "a.csv"
    sheet.write_text(as_csv([HEADER, *RESULTS]), "utf-8")
    before = sheet.read_bytes()
    slip = "{pairs: [Ana y Eva, Luis y Pepe], result: 5-1}"
    assert run("batch", "-", "--csv", sheet, input=slip).exit_code == 2
    assert sheet.read_bytes() == before


def test_the_limits_hold_for_what_a_workbook_unpacks_to(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", " " * 200_000)
    stray = Workbook()
    stray.active["A1"] = stray.active["XFD1000000"] = 1
    stray.save(tmp_path / "b.xlsx")
    (tmp_path / "c.ods").write_text("not a workbook")
    errors = run("batch", tmp_path).stderr
    assert (errors.count("is too large"), errors.count("cannot be read as")) == (2, 1)


def test_an_open_document_is_read_and_its_total_is_no_match(tmp_path):
    def cell(value):
        return (
            "<table:table-cell"
            f' office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        )

    table = (
        f"<table:table-row>{''.join(map(cell, row))}</table:table-row>"
        for row in (HEADER, *RESULTS, ["Total", "", 10, "", 3])
    )
    content = (
        "<office:document-content><table:table"
        f' table:name="Liga">{"".join(table)}</table:table></office:document-content>'
    )
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", content)
    line = season(tmp_path)
    assert (rows(line), line["notes"]) == (CLEAN, [])


def test_a_cell_merged_down_the_side_holds_for_each_of_its_rows(tmp_path):
    book = Workbook()
    for row in (HEADER, *RESULTS):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "a.xlsx")
    assert rows(season(tmp_path)) == CLEAN
