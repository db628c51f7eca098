"""Results from a spreadsheet, as people save it."""

import datetime
import sys
import zipfile

import pytest
from openpyxl import Workbook

from cuatrola_cli.records import limits
from cuatrola_cli.records.sheet_reader import read_sheets
from tests.league.slips import named, rows
from tests.support import run, run_json

HEADER = ["Grupo", "Pareja 1", "Tantos 1", "Pareja 2", "Tantos 2"]
RESULTS = [["A", "Ana y Begoña", 5, "Luis y Pepe", 3], ["A", "Luis y Pepe", 5, "Rosa y Tomás", 0]]
CLEAN = [("Luis", 2, 1, 0, 1, 8, 5), ("Ana", 1, 1, 0, 0, 5, 3), ("Rosa", 1, 0, 0, 1, 0, 5)]


def as_csv(table, separator=";"):
    return "".join(separator.join(map(str, row)) + "\r\n" for row in table)


def workbook(path, adjust=None, **tabs):
    """Write an .xlsx. `adjust` is called with its last tab before it is saved."""
    book = Workbook()
    book.remove(book.active)
    for name, table in tabs.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in table:
            sheet.append(row)
    if adjust:
        adjust(sheet)
    book.save(path)


def merging(*ranges):
    def merge(sheet):
        for cells in ranges:
            sheet.merge_cells(cells)

    return merge


def open_document(path, table):
    """Write an .ods. A cell that starts with `<` is written as it is."""
    content = '<office:document-content><table:table table:name="Liga">'
    for row in table:
        cells = [cell if str(cell).startswith("<") else ods_cell(cell) for cell in row]
        content += f"<table:table-row>{''.join(cells)}</table:table-row>"
    content += "</table:table></office:document-content>"
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", content)


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def read(path):
    """What each document of a sheet is: its row, and then its record or the kind of its error."""
    found = []
    for _tab, documents in read_sheets(str(path)):
        for document in documents:
            if record := document.record:
                found.append((record.line, record.group, record.round, record.result))
            found += [(problem.line, problem.kind.name) for problem in document.problems]
    return found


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
    open_document(tmp_path / "a.ods", [HEADER, *RESULTS, ["Total", "", 10, "", 3]])
    line = season(tmp_path)
    assert (rows(line), line["notes"]) == (CLEAN, [])


def test_a_cell_merged_down_the_side_holds_for_each_of_its_rows(tmp_path):
    workbook(tmp_path / "a.xlsx", merging("A2:A3"), Hoja=[HEADER, *RESULTS])
    group = ods_cell("A", 'office:value-type="string" table:number-rows-spanned="2"')
    first, second = [group, *RESULTS[0][1:]], ["<table:covered-table-cell/>", *RESULTS[1][1:]]
    open_document(tmp_path / "a.ods", [HEADER, first, second, ["", *RESULTS[0][1:]]])
    both = [(2, "A", "", (5, 3)), (3, "A", "", (5, 0))]
    assert read(tmp_path / "a.xlsx") == both
    assert read(tmp_path / "a.ods") == [*both, (4, "", "", (5, 3))]


def test_a_match_merged_over_two_rows_counts_once(tmp_path):
    table = [HEADER, RESULTS[0], ["", "", "", "", "", "sin árbitro"], RESULTS[1]]
    workbook(tmp_path / "a.xlsx", merging("A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:E3"), Hoja=table)
    assert read(tmp_path / "a.xlsx") == [(2, "A", "", (5, 3)), (4, "A", "", (5, 0))]


def test_merged_pairs_with_a_score_on_each_row_play_two_matches(tmp_path):
    table = [HEADER, RESULTS[0], ["", "", 5, "", 3]]
    workbook(tmp_path / "a.xlsx", merging("A2:A3", "B2:B3", "D2:D3"), Hoja=table)
    assert read(tmp_path / "a.xlsx") == [(2, "A", "", (5, 3)), (3, "A", "", (5, 3))]


def test_players_on_two_rows_beside_one_merged_score_are_a_pair(tmp_path):
    table = [HEADER, ["A", "Ana", 5, "Luis", 3], ["", "Begoña", "", "Pepe"], RESULTS[1]]
    workbook(tmp_path / "a.xlsx", merging("A2:A3", "C2:C3", "E2:E3"), Hoja=table)
    assert rows(season(tmp_path)) == CLEAN


@pytest.mark.parametrize(
    ("tab", "titles", "stage"),
    [
        ("Grupo_A", [["Jornada 1"], ["Jornada 2"]], ("Grupo A", "Jornada 2")),
        ("Jornada_1", [["Grupo A"], ["Grupo B"]], ("Grupo B", "Jornada 1")),
        ("Hoja", [["Grupo A"], ["Jornada 3"], ["Grupo B"]], ("Grupo B", "")),
        ("Hoja", [["Grupo A - Jornada 1 (4 de marzo)"]], ("Grupo A", "Jornada 1")),
        ("Hoja", [["Grupo A Jornada 1"]], ("Grupo A", "Jornada 1")),
        ("Plaza_Mayor", [["Lugar: Casino"]], ("", "")),
        ("Hoja", [["Jornada 3 - 1/4"]], ("", "Jornada 3")),
        ("Hoja", [["Sábado y domingo", None, "Fecha: 4/3/26"]], ("", "")),
        ("Grupo_A", [["Final"]], ("", "Final")),
        ("Final", [["Consolación"]], ("", "Consolación")),
        ("Final", [["Grupo A"]], ("Grupo A", "")),
        ("Grupo_A", [["Desempate"]], ("Grupo A", "Desempate")),
        ("Hoja", [["Jornada 1", None, datetime.date(2026, 3, 4)]], ("", "Jornada 1")),
        ("Hoja", [["Jornada 1", datetime.date(2026, 3, 4)]], ("", "Jornada 1")),
        ("Hoja", [["Semifinales", None, "sábado 4 de marzo"]], ("", "Semifinales")),
        ("Grupo_A", [["Sábado", None, "04/03/2026"]], ("Grupo A", "")),
    ],
)
def test_titles_name_the_stage_and_are_no_meetings(tmp_path, tab, titles, stage):
    workbook(tmp_path / "a.xlsx", **{tab: [HEADER[1:], *titles, RESULTS[0][1:]]})
    assert read(tmp_path / "a.xlsx") == [(len(titles) + 2, *stage, (5, 3))]


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        (["A", "Eva y Hugo", "#N/A", "Rosa y Tomás", "#N/A"], "sheet_error_cell"),
        (["A", "#REF!", 5, "Rosa y Tomás", 3], "sheet_error_cell"),
        (["", "#¡VALOR!"], "sheet_error_cell"),
        (["A", "Eva y Hugo", "=2+3", "Rosa y Tomás", "=1+2"], "sheet_formula_unsaved"),
        (["A", "Eva y Hugo", "aplazado", "Rosa y Tomás"], "sheet_not_a_score"),
        (["A", "Eva y Hugo", "", "Rosa y Tomás", "", "aplazado"], "sheet_not_a_result"),
        (["A", "Eva y Hugo", "", "Rosa y Tomás", "", "5 a 3, 5"], "sheet_not_a_result"),
        (["A", "Eva y Hugo y Blas", 5, "Rosa y Tomás", 3], "sheet_not_a_pair"),
        (["Eva y Hugo,5,Rosa y Tomás,3"], "sheet_one_cell"),
        (["", "", "", "", "", "5 a 3"], "sheet_one_pair"),
    ],
)
def test_a_row_that_is_not_read_is_named(tmp_path, row, kind):
    unused = ["", "#DIV/0!", "=1+1"]  # in columns that are not ours
    workbook(tmp_path / "a.xlsx", Hoja=[[*HEADER, "Resultado"], row, RESULTS[0] + unused])
    assert read(tmp_path / "a.xlsx") == [(2, kind), (3, "A", "", (5, 3))]


def test_the_formulas_of_an_open_document(tmp_path):
    formula = 'table:formula="of:=[.Z1]"'
    scores = [
        ods_cell("#N/A", f'{formula} office:value-type="float" office:value="0"'),
        f"<table:table-cell {formula}/>",
        ods_cell("", formula),
        ods_cell("5", f'{formula} office:value-type="float" office:value="5"'),
    ]
    table = [["A", "Ana y Eva", score, "Luis y Pepe", score] for score in scores]
    open_document(tmp_path / "a.ods", [HEADER, *table])
    assert read(tmp_path / "a.ods") == [
        (2, "sheet_error_cell"),
        (3, "sheet_formula_unsaved"),
        (4, "A", "", None),
        (5, "A", "", (5, 5)),
    ]


@pytest.mark.parametrize(
    ("table", "named"), [([HEADER, *RESULTS], [(None, "sheet_hidden")]), ([["Ana"], ["Eva"]], [])]
)
def test_a_hidden_tab_is_named_if_it_has_results(tmp_path, table, named):
    def hide(sheet):
        sheet.sheet_state = "hidden"

    workbook(tmp_path / "a.xlsx", hide, Hoja=[HEADER, RESULTS[0]], Vieja=table)
    assert read(tmp_path / "a.xlsx") == [(2, "A", "", (5, 3)), *named]


@pytest.mark.parametrize("number", [34666123456, -1e15])
def test_a_huge_duration_costs_only_its_row(tmp_path, number):
    def format_as_duration(sheet):
        sheet["F2"].number_format = "[h]:mm:ss"

    table = [HEADER, [*RESULTS[0], number], RESULTS[1]]
    workbook(tmp_path / "a.xlsx", format_as_duration, Hoja=table)
    assert read(tmp_path / "a.xlsx") == [(2, "sheet_huge_time"), (3, "A", "", (5, 0))]


def test_the_size_of_a_workbook_is_its_rows_times_its_columns(tmp_path, monkeypatch):
    def add_a_note(sheet):
        sheet["AA10"] = "nota"

    workbook(tmp_path / "a.xlsx", add_a_note, Hoja=[[], ["", *HEADER], ["", *RESULTS[0]]])
    monkeypatch.setattr(limits, "CELLS_IN_WORKBOOK", 27 * 10)
    assert read(tmp_path / "a.xlsx") == [(3, "A", "", (5, 3))]
    monkeypatch.setattr(limits, "CELLS_IN_WORKBOOK", 27 * 10 - 1)
    assert read(tmp_path / "a.xlsx") == [(None, "sheet_too_large")]


def test_a_csv_that_cannot_be_decoded_is_named(tmp_path):
    text = as_csv([HEADER, ["A", "Rosa y Tomás", 5, "Iñaki y Agüero", 3]])
    (tmp_path / "a.csv").write_bytes(text.encode("cp850"))
    assert read(tmp_path / "a.csv") == [(None, "sheet_encoding")]


def test_a_quotation_mark_left_open_is_named(tmp_path):
    table = [HEADER, RESULTS[0], [*RESULTS[0], '"sin cerrar'], RESULTS[1]]
    (tmp_path / "a.csv").write_text(as_csv(table), "utf-8")
    assert read(tmp_path / "a.csv") == [(2, "A", "", (5, 3)), (3, "open_quote")]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_without_its_libraries_a_sheet_gets_a_message(tmp_path, monkeypatch, name):
    monkeypatch.delitem(sys.modules, "cuatrola_cli.records.sheet_workbook", raising=False)
    for library in ("python_calamine", "charset_normalizer"):
        monkeypatch.setitem(sys.modules, library, None)
    (tmp_path / name).write_bytes(b"")
    assert read(tmp_path / name) == [(None, "sheet_not_here")]


@pytest.mark.parametrize(
    ("header", "cell", "name"),
    [
        ("Jornada", 3, "Jornada 3"),
        ("Xornada", "Xornada 3", "Xornada 3"),
        ("Matchday", "Final", "Final"),
        ("Ronda", 3, "3"),
    ],
)
def test_a_number_under_jornada_is_a_match_day(tmp_path, header, cell, name):
    workbook(tmp_path / "a.xlsx", Hoja=[[header, *HEADER[1:]], [cell, *RESULTS[0][1:]]])
    assert read(tmp_path / "a.xlsx") == [(2, "", name, (5, 3))]


def test_a_column_or_a_title_marks_friendlies_and_corrections(tmp_path):
    match = RESULTS[0]
    table = [[*HEADER, "Friendly", "Corrects"], [*match, "x"], [*match, "no", "sí"]]
    workbook(tmp_path / "a.xlsx", Hoja=[*table, ["Amistosos"], match, ["Grupo A"], match])
    [(_tab, documents)] = read_sheets(str(tmp_path / "a.xlsx"))
    marks = [(document.record.friendly, document.record.corrects) for document in documents]
    assert marks == [(True, False), (False, True), (True, False), (False, False)]


@pytest.mark.parametrize("team", ["Grupo Salvaje", "Los Perdedores", "3 Mosqueteros", "4 Marías"])
def test_a_team_is_not_taken_for_a_title_or_a_date(tmp_path, team):
    workbook(tmp_path / "a.xlsx", Hoja=[HEADER[1:], [team, None, "Os Bravos"], RESULTS[0][1:]])
    assert read(tmp_path / "a.xlsx") == [(2, "", "", None), (3, "", "", (5, 3))]
