"""Nothing lost, and nobody let in."""

import re
import stat
import subprocess
import sys

import pytest

from cuatrola_cli.session.file_lock import opened
from cuatrola_cli.web.laptop.keys import Keys
from tests.support import HANDS, run
from tests.web.phones import KEEPER, PLAYERS, VIEWER, app_for, form, markers, start
from tests.web.serving import NEW_MATCH, hidden_fields


def test_a_tap_that_is_sent_again_counts_once_even_after_a_restart(club, phone):
    match = start(phone)
    assert start(phone) == match
    tap = form(phone, match, "winner=0")
    assert [phone.post(match, data=tap).status_code for _ in range(2)] == [303, 303]
    again = app_for(club.folder.path).test_client().post(match, data=tap)
    assert (again.status_code, markers(club)) == (409, [[1, 0]])


def test_a_resent_tap_does_not_come_back_after_an_undo(club, phone):
    match = start(phone)
    phone.post(match, data=(tap := form(phone, match, "winner=0")))
    phone.post(match, data=form(phone, match, "action=undo"))
    phone.post(match, data=tap)
    assert markers(club) == [[0, 0]]


def test_the_second_phone_to_score_a_hand_is_shown_what_happened_and_asked(club, phone):
    match = start(phone)
    first, second = form(phone, match, "winner=0"), form(phone, match, "winner=1")
    phone.post(match, data=first)
    asked = phone.post(match, data=second).text
    assert ("Hand 1 recorded: Ana and Carmen score" in asked, markers(club)) == (True, [[1, 0]])
    phone.post(match, data=hidden_fields(asked))
    assert markers(club) == [[1, 1]]


def test_a_file_edited_by_hand_or_open_elsewhere_is_never_written_over(club, phone):
    match = start(phone)
    [file], tap = club.folder.path.glob("*.yaml"), form(phone, match, "winner=0")
    with opened(str(file)):
        assert "has this file open" in phone.post(match, data=tap).text
    file.write_text(file.read_text() + "  - {winner: Luis}  # by hand\n")
    assert phone.post(match, data=tap).status_code == 409
    phone.post(match, data=form(phone, match, "winner=0"))
    assert (markers(club), "# by hand" in file.read_text()) == ([[1, 1]], True)
    tap, broken = form(phone, match, "winner=0"), file.read_text() + "  - {winner: Zoe}\n"
    file.write_text(broken)
    assert ("Zoe" in phone.post(match, data=tap).text, file.read_text()) == (True, broken)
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


def test_a_drawn_meeting_is_picked_and_fills_its_fixture(club, phone):
    (club.folder.path / "cup.yaml").write_text(
        "competition: {entries: [Ana y Carmen, Luis y Pepe], rules: {target: 1}}"
    )
    run("draw", club.folder.path)
    club.folder.scan()
    [meeting] = re.findall(r'href="([^"]*meeting=\w+)"', phone.get(PLAYERS + "/new").text)
    page = phone.get(meeting).text
    fields = dict(re.findall(r'name="(player\d|length)"[^>]*? value="([^"]*)"', page))
    match = start(phone, PLAYERS, **fields, **hidden_fields(page))
    assert "meeting=" not in phone.get(PLAYERS + "/new").text
    before = phone.head(VIEWER + "/standings").headers["X-Version"]
    phone.post(match, data=form(phone, match, "winner=0"))
    assert phone.head(VIEWER + "/standings").headers["X-Version"] != before
    assert f"Champions: {fields['player0']} and" in phone.get(VIEWER + "/standings").text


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
