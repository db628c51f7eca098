"""Nothing lost, and nobody let in."""

import stat
import subprocess
import sys

import pytest

from cuatrola_cli.session.file_lock import opened
from cuatrola_cli.web.laptop.keys import Keys
from tests.support import HANDS
from tests.web.phones import KEEPER, VIEWER, form, markers, start
from tests.web.serving import NEW_MATCH


def test_a_file_edited_by_hand_or_open_elsewhere_is_never_written_over(club, phone):
    match = start(phone)
    [file], tap = club.folder.path.glob("*.yaml"), form(phone, match, "winner=0")
    with opened(str(file)):
        assert "has this match open" in phone.post(match, data=tap).text
    file.write_text(file.read_text() + "  - {winner: Luis}  # by hand\n")
    assert phone.post(match, data=tap).status_code == 409
    phone.post(match, data=form(phone, match, "winner=0"))
    assert (markers(club), "# by hand" in file.read_text()) == ([[1, 1]], True)
    tap, broken = form(phone, match, "winner=0"), file.read_text() + "  - {winner: Zoe}\n"
    file.write_text(broken)
    assert ("has an error" in phone.post(match, data=tap).text, file.read_text()) == (True, broken)
    other = start(phone, tap="another")
    assert phone.post(other, data=form(phone, other, "winner=0")).status_code == 303


def test_a_hand_that_cannot_be_saved_is_not_shown_as_recorded(club, phone, monkeypatch):
    def full(*_args):
        raise OSError(28, "No space left on device")

    match = start(phone)
    tap = form(phone, match, "winner=0")
    monkeypatch.setattr("os.fsync", full)
    assert "the disk is full" in phone.post(match, data=tap).text
    monkeypatch.undo()
    assert markers(club) == [[0, 0]]
    phone.post(match, data=tap)
    assert markers(club) == [[1, 0]]


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        ("/", {}),
        ("/keeper-/", {}),
        (KEEPER[:-1] + "/", {}),
        (VIEWER.replace("viewer", "keeper") + "/", {}),
        (KEEPER + "/", {"Host": "elsewhere.example"}),
        (KEEPER + "/", {"Origin": "http://elsewhere.example"}),
        (KEEPER + "/", {"Origin": "null"}),
    ],
)
def test_a_stranger_is_refused_and_told_nothing(phone, address, headers):
    start(phone)
    refused = phone.get(address, headers=headers)
    assert (refused.status_code, "Carmen" in refused.text, 'href="/' in refused.text) == (
        403,
        False,
        False,
    )


def test_no_path_leads_out_of_the_folder(club, phone):
    link = club.folder.path / "link.yaml"
    link.symlink_to(HANDS / "match.yaml")
    for id in (club.folder.id_of(link), "..%2Fsecret.yaml", "link.yaml"):
        assert [phone.get(f"{KEEPER}/{kind}/{id}").status_code for kind in ("match", "page")] == [
            404,
            404,
        ]


def test_names_stay_text_and_an_oversized_request_is_refused(club, phone):
    match = start(phone, player0="../<b>{{7*7}}")
    assert "../&lt;b&gt;{{7*7}}" in phone.get(match).text
    assert [file.parent for file in club.folder.path.parent.rglob("*.yaml")] == [club.folder.path]
    refused = phone.post(f"{KEEPER}/new", data=NEW_MATCH | {"player0": "a" * 20_000})
    assert (refused.status_code, "too large" in refused.text) == (413, True)


def test_keys_are_private_and_last_until_they_are_renewed(tmp_path):
    first, again, renewed = (
        Keys.of(tmp_path, tmp_path / "keys", renew).key("keeper") for renew in (False, False, True)
    )
    assert first == again != renewed
    [file] = (tmp_path / "keys").iterdir()
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_it_follows_the_phones_language_until_it_is_switched(phone):
    assert (
        "Nova partida"
        in phone.get(KEEPER + "/", headers={"Accept-Language": "pt,gl;q=0.8,en;q=0.5"}).text
    )
    phone.get(KEEPER + "/?lang=es")
    assert "Nueva partida" in phone.get(KEEPER + "/", headers={"Accept-Language": "gl"}).text


def test_house_rules_are_remembered(phone):
    start(phone, quintola="true", length="21")
    page = phone.get(KEEPER + "/new").text
    assert 'name="quintola" value="true" checked' in page
    assert 'value="21"' in page


def test_no_other_command_imports_the_server():
    code = (
        "from cuatrola_cli.commands import batch, check, draw, play, table; import sys;"
        " print({'flask', 'waitress', 'segno', 'openpyxl'} & {*sys.modules})"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", code], capture_output=True, text=True, check=True
        ).stdout
        == "set()\n"
    )
