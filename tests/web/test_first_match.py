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


def test_undo_on_a_match_just_started_leads_to_discarding_it(laptop):
    phone = Handset(laptop).start()
    assert not phone.offers("Discard this match")
    assert "meeting" not in phone.tap("Undo", "Discard this match").text
    assert "has been discarded" in phone.tap("Yes, discard it").text


def test_a_refused_swap_returns_to_its_form_as_it_was_filled_in(laptop):
    phone = Handset(laptop).start().tap("More").tap("Change the player", seat="1", name="carmen")
    assert "Two players" in phone.text
    assert "Eva plays for Luis" in phone.tap("Change the player", name="Eva").text


def test_the_page_of_a_match_names_no_file(laptop):
    page = Handset(laptop).start().tap("The page of this match").text
    assert "Ana and Carmen" in page
    assert ".yaml" not in page
