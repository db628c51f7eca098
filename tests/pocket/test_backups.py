import io
import os
import re
import time
import zipfile

import pytest

from cuatrola_cli.pocket.backup import contents_of
from cuatrola_cli.pocket.front import Front
from cuatrola_cli.records import limits
from tests.pocket.asking import ask, upload

EARLY = b"players: [Ana, Luis, Carmen, Pepe]\nhands:\n- winner: Ana\n"
LATE = EARLY + b"- winner: Luis\n"
OTHER = EARLY.replace(b"Pepe", b"Xan")
TERMS = b"competition: {name: Fiestas}\n"
SLIP = b"pairs: [Ana y Bea, Luis y Pepe]\nresult: 5-3\n"
CORRECTED = SLIP.replace(b"5-3", b"3-5")
EVERYTHING = {
    "a.yaml": LATE,
    ".notes/a.json": b"{}",
    "cup/terms.yaml": TERMS,
    "cup/1.yaml": SLIP,
    "cup/.desk/1.json": b"{}",
}


def phone_with(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return Front(str(folder))


def zipped(files):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return written.getvalue()


def test_a_backup_puts_everything_on_a_new_phone_and_only_once(tmp_path):
    backup = ask(phone_with(tmp_path / "old", EVERYTHING), "/backup")
    assert backup["headers"]["Content-Disposition"].startswith("attachment; filename=cuatrola-")
    new_phone = phone_with(tmp_path / "new", {})
    assert "3 records were added." in upload(new_phone, "backup.zip", backup["body"])
    assert "3 were here already." in upload(new_phone, "backup.zip", backup["body"])
    assert contents_of(tmp_path / "new") == EVERYTHING


def test_a_backup_keeps_the_times_of_its_files_but_none_in_the_future(tmp_path):
    old_phone = phone_with(tmp_path / "old", {"past.yaml": LATE, "future.yaml": OTHER})
    os.utime(tmp_path / "old/past.yaml", (1e9, 1e9))
    os.utime(tmp_path / "old/future.yaml", (4e9, 4e9))
    upload(phone_with(tmp_path / "new", {}), "backup.zip", ask(old_phone, "/backup")["body"])
    assert (tmp_path / "new/past.yaml").stat().st_mtime == 1e9
    assert (tmp_path / "new/future.yaml").stat().st_mtime <= time.time()


@pytest.mark.parametrize(("hours_later", "opened"), [(-1, "Here"), (1, "Arrived")])
def test_the_desk_opens_on_the_copy_with_the_latest_result(tmp_path, hours_later, opened):
    phones = {}
    for name, result_time in (("Here", 1e9), ("Arrived", 1e9 + hours_later * 3600)):
        terms = f"competition: {{name: {name}, entries: [Ana y Bea, Luis y Pepe]}}\n".encode()
        phones[name] = phone_with(tmp_path / name, {"cup/t.yaml": terms, "cup/1.yaml": SLIP})
        os.utime(tmp_path / name / "cup/t.yaml", (9e8, 9e8))
        os.utime(tmp_path / name / "cup/1.yaml", (result_time, result_time))
    upload(phones["Here"], "backup.zip", ask(phones["Arrived"], "/backup")["body"])
    page = ask(phones["Here"], "/desk")["body"].decode()
    assert re.findall("Here|Arrived", page)[0] == opened


@pytest.mark.parametrize(
    ("here", "arriving", "gained"),
    [
        ({"a.yaml": LATE}, {"a.yaml": EARLY}, {}),
        ({"a.yaml": LATE}, {"renamed.yaml": LATE}, {}),
        ({"a.yaml": EARLY}, {"a.yaml": LATE}, {"a-2.yaml": LATE}),
        ({"a.yaml": LATE}, {"a.yaml": OTHER, ".notes/a.json": b"{}"}, {"a-2.yaml": OTHER}),
        ({}, {"a.yaml": LATE, "b.yaml": LATE}, {"a.yaml": LATE, "b.yaml": LATE}),
        ({}, {"a.yaml": LATE, "__MACOSX/._a.yaml": b"\0"}, {"a.yaml": LATE}),
        # An earlier and a later backup of the phone's competition.
        ({"cup/t.yaml": TERMS, "cup/1.yaml": SLIP}, {"cup/t.yaml": TERMS}, {}),
        ({"cup/t.yaml": TERMS}, {"cup/t.yaml": TERMS, "cup/1.yaml": SLIP}, {"cup/1.yaml": SLIP}),
        # A competition that went another way, and one that has no folder of its own.
        (
            {"cup/t.yaml": TERMS, "cup/1.yaml": SLIP},
            {"cup/t.yaml": TERMS, "cup/2.yaml": CORRECTED},
            {"cup-2/t.yaml": TERMS, "cup-2/2.yaml": CORRECTED},
        ),
        (
            {"a.yaml": LATE},
            {"t.yaml": TERMS, "1.yaml": SLIP},
            {"competition/t.yaml": TERMS, "competition/1.yaml": SLIP},
        ),
    ],
)
def test_a_backup_adds_to_a_phone_and_replaces_nothing(tmp_path, here, arriving, gained):
    phone = phone_with(tmp_path, here)
    for _ in range(2):
        upload(phone, "backup.zip", zipped(arriving))
        assert contents_of(tmp_path) == here | gained


@pytest.mark.parametrize(
    ("given", "saved"),
    [
        ("partida.yaml.txt", "partida.yaml"),
        ("Peña (1).yml", "Peña-1.yaml"),
        ("DOC-2031", "DOC-2031.yaml"),
        ("../.a", "cuatrola.yaml"),
    ],
)
def test_a_match_opens_under_any_name(tmp_path, given, saved):
    assert "1 record was added." in upload(phone_with(tmp_path, {}), given, LATE)
    assert contents_of(tmp_path) == {saved: LATE}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("", b"", "Choose a file first."),
        ("a.yaml", LATE + b"- winner: <b>Bea</b>\n", "a.yaml:5: "),
        ("photo.jpg", b"\xff\xd8\xff\0\x10JFIF\0", "1 file was not opened"),
        ("results.xlsx", zipped({"xl/workbook.xml": b""}), "only on a computer"),
        ("photos.zip", zipped({"a.jpg": b""}), "holds no record"),
        ("backup.zip", zipped(EVERYTHING)[:-30], "damaged or incomplete"),
        ("backup.zip", zipped({"../a.yaml": LATE}), "damaged or incomplete"),
        ("backup.zip", zipped({"a": b"", "a/b.yaml": LATE}), "damaged or incomplete"),
    ],
    ids=range(8),
)
def test_what_cannot_be_opened_is_named_and_leaves_nothing(tmp_path, name, content, words):
    page = upload(phone_with(tmp_path / "phone", {}), name, content)
    assert words in page
    assert "<b>Bea" not in page
    assert contents_of(tmp_path) == {}


def test_the_good_records_of_a_backup_are_opened_beside_a_bad_one(tmp_path):
    page = upload(phone_with(tmp_path, {}), "b.zip", zipped({"a.yaml": LATE, "b.yaml": b"x: ["}))
    assert "1 file was not opened" in page
    assert contents_of(tmp_path) == {"a.yaml": LATE}


@pytest.mark.parametrize("pack", [bytes, lambda content: zipped({"a.yaml": content})])
def test_the_limit_on_a_files_size_holds_also_within_a_backup(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(limits, "FILE_BYTES", 1 << 20)
    page = upload(phone_with(tmp_path, {}), "a", pack(LATE + b"\n" * (1 << 20)))
    assert "1 M" in page
    assert contents_of(tmp_path) == {}
