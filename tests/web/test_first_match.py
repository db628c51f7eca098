"""What a table sees in a new folder, with no names typed."""

from tests.web.handset import Handset


def test_the_standings_of_an_empty_folder_miss_no_result(laptop):
    standings = Handset(laptop).tap("Standings").text
    assert "after 0 matches" in standings
    assert "could not be counted" not in standings


def test_a_tap_for_a_pair_with_no_names_blames_neither_partner(laptop):
    phone = Handset(laptop).tap("We against They", "Solo", "We: failed", "Renuncio", "They")
    sheet = phone.tap("Cuatrola", "We: made").text
    for verdict in ("Solo by We: failed.", "Renuncio by They.", "Cuatrola by We: made."):
        assert verdict in sheet
    assert "by They 1" not in sheet
