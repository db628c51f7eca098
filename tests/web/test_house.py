"""Against the house, and drills, on a phone."""

import re

from cuatrola_cli.game.cards import CODE
from cuatrola_cli.views.words import card_name
from tests.house.games import BIDDER
from tests.support import HANDS, run
from tests.web.phones import KEEPER, PLAYERS, VIEWER
from tests.web.serving import hidden_fields


def test_against_the_house_no_hidden_card_is_ever_sent(club, phone):
    table = phone.post(
        f"{PLAYERS}/house", data={"level": "beginner", "length": "5", "length_in": "target"}
    ).location
    [file] = club.folder.path.glob("*.yaml")
    while 'value="deal"' not in (page := phone.get(table).text):
        text = file.read_text()
        dealt = re.findall(r"\b[A3RCS][OCEB]\b", re.search("Este: .*", text)[0])
        seen = re.findall(r"\b[A3RCS][OCEB]\b", " ".join(re.findall("(?:trump|tricks): .*", text)))
        sent = page + phone.get(f"{VIEWER}/page/{club.folder.id_of(file)}").text
        sent = re.sub(r"<defs>.*?</defs>|<script>.*?</script>", "", sent, flags=re.DOTALL)
        for code in set(dealt) - set(seen):
            assert not re.search(rf"\b{code}\b|{card_name(CODE.index(code))}", sent)
        move = (
            re.findall(r'name="move" value="(\w+)">', page)[-1]
            if 'value="pass"' not in page
            else "pass"
        )
        fields = hidden_fields(page) | {"move": move}
        phone.post(table, data=fields)
        after = file.read_text()
        phone.post(table, data=fields)
        assert file.read_text() == after
    assert run("check", file).exit_code == 0


def test_a_hint_on_the_phone_is_recorded_before_it_is_given(club, phone):
    (file := club.folder.path / "a.yaml").write_text(BIDDER)
    table = f"{KEEPER}/house/{club.folder.id_of(file)}"
    page = phone.get(f"{table}?hint=yes").text
    assert "Takes the hand" not in page
    hinted = phone.post(table, data=hidden_fields(page) | {"move": "hint"}).location
    assert "hinted: [1]" in file.read_text()
    assert "Takes the hand" in phone.get(hinted).text
    assert "is better than" in phone.get(f"{table}?hint=AO").text


def test_a_drill_on_the_phone_gives_the_reason_and_keeps_the_score(club, phone):
    (club.folder.path / "a.yaml").write_text(
        "rules: {target: 4}\n" + (HANDS / "cuatrola-thrown-away.yaml").read_text()
    )
    address = f"/drill?match={club.folder.id_of(club.folder.path / 'a.yaml')}&seed=1"
    assert phone.get(VIEWER + address).status_code == 403
    assert 'name="move" value="AC"' in phone.get(KEEPER + address).text
    assert "You got 1 of 1." in phone.get(f"{KEEPER}{address}&move=AC").text
    page = phone.get(f"{KEEPER}{address}&move=AO").text
    assert "risks a ruff" in page
    assert "You got 0 of 1." in page
