""" "Could it have been made?" on a phone."""

import pytest

from cuatrola_cli.views.dialogue import findings, makeable
from cuatrola_cli.views.dialogue.questions import Findings
from tests.web.dispute_pages import Finger
from tests.web.phones import VIEWER

# Pepe deals the first hand and Ana the second, so Ana leads only the first.
MATCH = """\
players: [Ana, Luis, Carmen, Pepe]
dealer: Pepe
hands:
  - {bid: Ana cuatrola, made: no}
  - {bid: Ana cuatrola, made: no}
"""
FIVE = "AC 3C AO 3O AB"


@pytest.fixture
def sheet(phone, club, folder):
    """Writes a match, and opens its score."""

    def open_sheet(text=MATCH, key=VIEWER):
        (folder / "a.yaml").write_text(text)
        club.folder.scan()
        return Finger(phone, f"{key}/match/{club.folder.id_of(folder / 'a.yaml')}")

    return open_sheet


def beside_the_bid(finger, number):
    [link] = [c for c in finger.screen.controls if f"number={number}" in asked_about(c)]
    finger.use(link)
    return finger


def asked_about(control):
    return control.attributes["href"] if "been made" in control.label else ""


@pytest.fixture
def answer(sheet):
    """The first answer about Ana's Cuatrola, in a match that is over."""
    return beside_the_bid(sheet(), 1).pick(FIVE).tap("sota de copas")


def test_from_the_home_screen_five_cards_and_the_card_shown_give_an_answer(phone, folder):
    finger = Finger(phone, f"{VIEWER}/").tap("Could it have been made?", "Cuatrola")
    finger.tap("Who plays before me").pick("AC 3C RC CC AB").tap("sota de copas")
    assert "Yes: Sur's Cuatrola could be made against any defence" in finger.text
    assert "You are Sur" in finger.text
    assert list(folder.glob("*.yaml")) == []


def test_beside_a_bid_it_knows_the_bidder_and_the_dealer(answer):
    assert "It depends: Ana's Cuatrola could be made in 93 of 100" in answer.text
    assert "only if Pepe held the rey de copas and the caballo de copas" in answer.text
    assert "Hand 1, dealt by Pepe." in answer.text


def test_the_verdict_comes_without_the_review_which_follows_with_the_marker_of_the_hand(
    sheet, monkeypatch
):
    finger = beside_the_bid(sheet(), 2).pick(FIVE)
    markers = []
    monkeypatch.setattr(findings, "rule_on", lambda record: markers.append(record.start) or 1 / 0)
    finger.tap("tres de oros")
    assert ("Ana's Cuatrola" in finger.text, markers) == (True, [])
    finger.loaded()
    assert markers == [(0, 4)]


def test_the_review_judges_the_bid_and_the_lead(answer):
    answer.tap("A trick", "Trick 1", "as de oros", "Don't know", "A card of copas")
    assert "After the as de oros it could not be made." in answer.text
    review = answer.loaded()
    assert "judged with the cards hidden" in review
    assert "Was it a sound bid? Yes" in review
    assert "Was it played well? No, Ana could have played better." in review


def test_the_question_that_settles_most_is_answered_and_taken_back(answer):
    assert "Did Pepe hold the rey de copas?" in answer.text
    assert "Yes: Ana's Cuatrola could be made" in answer.tap("No").text
    assert "It depends" in answer.tap("Pepe did not hold the rey de copas").text
    assert "Did Pepe hold the caballo de copas?" in answer.tap("Yes").text
    assert "No: against the best defence" in answer.tap("Yes").text


def test_a_question_that_nobody_can_answer_is_not_asked_again(answer):
    assert "Did Pepe hold the rey de copas?" not in answer.tap("Don't know").text


def test_an_earlier_memory_is_taken_back_and_the_later_ones_stay(answer):
    answer.tap("A card that somebody held", "Luis").pick("RC Sx")
    answer.tap("A suit that somebody lacked", "Pepe", "Oros")
    assert "Yes: Ana's Cuatrola" in answer.text
    answer.tap("Luis held the rey de copas")
    assert "It depends" in answer.text
    assert [label for label in answer.labels if label.startswith(("Luis", "Pepe"))] == [
        "Luis held a sota. ✕",
        "Pepe had no oros. ✕",
    ]


def test_a_later_trick_is_told_without_the_first(answer):
    answer.tap("A trick", "Trick 2")
    assert "Trick 2: which card was led?" in answer.text
    answer.tap("as de oros", "A sota", "I remember no more")
    assert "Trick 2: the as de oros, a sota." in answer.text


def test_a_memory_that_cannot_be_true_gets_the_two_facts_that_clash(answer):
    answer.tap("A suit that somebody lacked", "Pepe", "Copas")
    assert "Pepe dealt, and showed the sota de copas" in answer.text
    assert "Pepe had no copas" in answer.text
    assert "Pepe had no oros." in answer.tap("Oros").text


def test_after_a_clash_the_earlier_memory_can_be_the_one_to_go(answer):
    answer.tap("A suit that somebody lacked", "Pepe", "Oros")
    answer.tap("A trick", "Trick 1", "as de oros", "Don't know")
    assert "Take back an earlier memory" not in answer.labels
    answer.tap("rey de oros", "Take back an earlier memory", "Pepe had no oros")
    assert "Pepe had no oros" not in answer.text


def test_a_suit_or_rank_that_cannot_be_is_not_offered(answer):
    answer.tap("A trick", "Trick 1")
    assert {"A card of oros", "A tres"} <= set(answer.labels)
    assert not {"A card of espadas", "A rey"} & set(answer.labels)


def test_a_card_of_the_five_that_was_missed_is_pointed_out(sheet, answer):
    assert "not given" not in answer.text
    finger = beside_the_bid(sheet(), 1).pick("AC 3C RC CC").tap("sota de copas")
    assert "1 of Ana's five cards was not given" in finger.text


TEAMS = """\
players: [We 1, They 1, We 2, They 2]
hands:
  - {bid: They 1 cuatrola, made: no}
"""


@pytest.mark.parametrize("dealer", ["", "dealer: We 1\n", "dealer: We 2\n"])
@pytest.mark.parametrize(("who_dealt", "leads"), [("before", True), ("after", False)])
def test_with_no_names_the_dealer_is_placed_from_the_bidder(sheet, dealer, who_dealt, leads):
    finger = beside_the_bid(sheet(dealer + TEAMS), 1)
    assert ("The bidder's partner" in finger.labels) == (not dealer)
    finger.tap(f"Who plays {who_dealt} the bidder").pick("AC 3C RC CC AB").tap("sota de copas")
    assert "Here the bidder is They" in finger.text
    assert ("Each lead" in finger.text) == leads


def test_the_five_cards_are_corrected_without_losing_the_memories(answer):
    answer.tap("A suit that somebody lacked", "Pepe", "Oros", "Ana's cards")
    assert sum("checked" in control.attributes for control in answer.screen.controls) == 5
    answer.pick("AC 3C RC CC AB")
    assert "Yes: Ana's Cuatrola" in answer.text
    assert "Pepe had no oros." in answer.text


def unsolved(*_):
    return Findings(verdict=[], details=[], follow_up=None)


def test_a_cante_is_a_memory_only_of_a_hand_played_for_points(answer, sheet, monkeypatch):
    assert "A cante" not in answer.labels
    monkeypatch.setattr(makeable, "work_out", unsolved)  # a Solo takes seconds
    solo = beside_the_bid(sheet(MATCH.replace("cuatrola", "solo")), 2).pick(FIVE)
    solo.tap("as de copas", "A cante", "Luis", "Espadas")
    assert "Luis sang in espadas." in solo.text


def test_six_cards_are_refused(sheet):
    assert "That is 6 cards" in beside_the_bid(sheet(), 1).pick(FIVE + " SB").text


@pytest.mark.parametrize("trick", ["AO RO SC", "AO RO AE"], ids=["legal", "with a renuncio"])
def test_a_hand_with_its_cards_on_the_sheet_is_answered_at_once(sheet, trick):
    deal = f"{{Ana: {FIVE}, Luis: RO CO RC 3E RE, Pepe: SC CC AE CE SE}}"
    hand = f"  - {{bid: Ana cuatrola, trump: SC, deal: {deal}, tricks: [{trick}]}}\n"
    finger = beside_the_bid(sheet(MATCH.partition("  - ")[0] + hand), 1)
    assert "Yes: Ana's Cuatrola could be made against any defence, in the only deal" in finger.text


@pytest.mark.parametrize("said", ["clue-9-1-1-5", "clue-1-0-1-5", "clue-1-4-5-0", "drop-7"])
def test_an_address_with_a_memory_that_is_none_shows_the_answer_before_it(phone, said):
    start = "said=cuatrola&said=3&said=AC+3C+RC+CC+AB&said=SC"
    page = phone.get(f"{VIEWER}/dispute/makeable?{start}&said={said}")
    assert (page.status_code, "could be made against any defence" in page.text) == (200, True)
