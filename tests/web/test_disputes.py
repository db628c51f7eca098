"""Disputes on a phone, and the hand that each is about."""

import random
import re

import pytest

from tests.house.games import BIDDER
from tests.support import run_json
from tests.web.dispute_pages import Finger
from tests.web.phones import KEEPER, VIEWER

MATCH = "players: [Ana, Luis, Carmen, Pepe]\ndealer: Luis\nhands:\n"
LOST_CUATROLA = "  - {bid: Carmen cuatrola, made: no}\n"
HELD = ("AE 3E 3B CB", "3O AC 3C AB", "CO CC CE RB")


@pytest.fixture
def file(folder):
    return folder / "a.yaml"


@pytest.fixture
def dispute(phone, club, file):
    """Writes a match with these hands, and opens its menu of disputes."""

    def open_menu(hands="", key=KEEPER, query="", text=MATCH):
        file.write_text(text + hands)
        club.folder.scan()
        return Finger(phone, f"{key}/dispute?id={club.folder.id_of(file)}{query}")

    return open_menu


def of_hands(file, key):
    return [hand[key] for hand in run_json("check", file)[0]["hands"]]


def add_hand(file, hand):
    file.write_text(file.read_text() + f"  - {hand}\n")


def take_down_the_cuatrola(finger):
    finger.tap("sota de copas", "Carmen Cuatrola")
    finger.tap("as de oros", "rey de oros", "sota de copas", "Stop here")
    for cards in HELD:
        finger.pick(cards)
    return finger


def count_58(finger):
    finger.tap("Count a pile", "No bid", "Luis and Pepe")
    return finger.type("58").tap("Go on")


def test_a_scored_hand_is_taken_down_with_its_own_dealer_and_corrected(dispute, file):
    finger = dispute(LOST_CUATROLA).tap("A whole hand")
    assert "Which hand is it about?" in finger.text
    finger.tap("Hand 1: Carmen fails")
    assert "Hand 1, dealt by Luis." in finger.text
    take_down_the_cuatrola(finger)
    assert "Carmen's Cuatrola could be made against any defence" in finger.text
    assert not any("Record it" in label for label in finger.labels)
    finger.tap("Correct hand 1")
    assert of_hands(file, "status") == ["played"]
    assert of_hands(file, "dealer") == ["Luis"]


def test_a_dispute_opened_from_a_hand_does_not_ask_which(dispute):
    finger = dispute(LOST_CUATROLA + "  - {winner: Ana}\n", query="&number=2").tap("A whole hand")
    assert "Hand 2, dealt by Carmen." in finger.text


def test_a_match_that_is_over_has_only_its_scored_hands(dispute):
    finger = dispute(LOST_CUATROLA + "  - {winner: Luis}\n").tap("A whole hand")
    assert [label[:7] for label in finger.labels if "Hand" in label] == ["Hand 2:", "Hand 1:"]


def test_a_ruling_tapped_after_another_phone_scored_its_hand_is_not_the_next_hands(dispute, file):
    finger = take_down_the_cuatrola(dispute().tap("A whole hand"))
    add_hand(file, "{winner: Ana}")
    finger.tap("Record it as hand 1")
    assert "this was not recorded now" in finger.text
    assert of_hands(file, "marker") == [[1, 0]]
    finger.tap("Correct hand 1, which says: Ana and Carmen score 1")
    assert (of_hands(file, "marker"), of_hands(file, "dealer")) == ([[0, 4]], ["Luis"])


def test_a_change_of_dealer_ends_the_dispute_instead_of_moving_its_cards(dispute, file):
    finger = dispute().tap("A whole hand", "sota de copas", "No bid", "as de oros")
    file.write_text(MATCH.replace("dealer: Luis", "dealer: Ana"))
    finger.tap("rey de oros")
    assert "that hand is no longer as it was" in finger.text
    assert "Hand 1, dealt by Ana." in finger.tap("A whole hand").text


def test_a_renuncio_for_the_hand_in_play_never_overwrites_one_scored_meanwhile(dispute, file):
    finger = dispute().tap("Was that a renuncio?", "A card of oros", "A card of copas")
    finger.pick("3O").tap("Record it as hand 1")
    add_hand(file, "{winner: Ana}")
    finger.tap("No bid")
    assert "please answer this again" in finger.text
    finger.tap("Correct hand 1", "Luis Solo")
    assert "Pepe" not in finger.labels
    finger.tap("Carmen")
    assert of_hands(file, "marker") == [[0, 2]]


def test_a_pile_is_counted_from_its_total(dispute, file):
    finger = count_58(dispute("  - {winner: Ana}\n"))
    finger.tick("3-oros").tap("Go on", "Copas", "Luis and Pepe")
    assert "Ana and Carmen: 62, which is 62 in cards." in finger.text
    assert "88, which is 58 in cards, 20 in cantes and 10 for the last trick." in finger.text
    assert "add nothing" not in finger.text
    finger.tap("Record it as hand 2")
    assert of_hands(file, "points") == [None, [62, 88]]


def test_the_player_who_sits_out_is_offered_no_cante(dispute):
    finger = dispute().tap("Count a pile", "Ana Solo", "Ana and Carmen")
    finger.type("40").tap("Go on").type("50").tap("Go on")
    boxes = {control.attributes.get("value") for control in finger.screen.controls}
    assert ("0-oros" in boxes, "2-oros" in boxes) == (True, False)


def test_a_pile_can_correct_the_hand_that_was_just_scored(dispute, file):
    count_58(dispute("  - {winner: Ana}\n")).tap("Nobody sang", "Luis and Pepe", "Correct hand 1")
    assert of_hands(file, "marker") == [[0, 1]]


def test_a_refused_answer_is_explained_and_its_cards_stay_ticked(dispute):
    finger = dispute().tap("Count a pile", "No bid", "Luis and Pepe").pick("AO 3O AC")
    assert "not whole tricks" in finger.text
    ticked = [c.label for c in finger.screen.controls if "checked" in c.attributes]
    assert ticked == ["as de oros", "tres de oros", "as de copas"]
    assert "No whole tricks add up to 7" in finger.type("7").tap("Go on").text


def test_it_asks_who_took_the_last_trick_when_that_decides(dispute):
    finger = count_58(dispute()).tap("Nobody sang", "Don't know")
    assert "it takes knowing who won that trick" in finger.text
    assert "The count is 72 to 58" in finger.tap("Ana and Carmen").text


def test_a_spectator_gets_the_ruling_and_nothing_to_record(dispute):
    finger = count_58(dispute(key=VIEWER)).tap("Nobody sang", "Luis and Pepe")
    assert "Luis and Pepe score 1" in finger.text
    assert not any("Record" in label for label in finger.labels)


def test_a_game_against_the_house_is_not_opened_to_a_dispute(phone, club, file):
    file.write_text(BIDDER)
    club.folder.scan()
    answer = phone.get(f"{VIEWER}/dispute/hand?id={club.folder.id_of(file)}")
    assert answer.status_code in (404, 409)


@pytest.mark.parametrize(
    "said", ["9", "0-solo&said=x", "none&said=0&said=<b>", "none&said=0&said=²"]
)
def test_an_address_with_a_bad_answer_shows_the_question_again(phone, said):
    answer = phone.get(f"{VIEWER}/dispute/pile?said={said}")
    assert (answer.status_code, 'role="alert">' in answer.text.partition("<main")[2]) == (200, True)
    assert "<b>'" not in answer.text


def tap_at_random(finger, chance):
    """False where the dispute has ended."""
    buttons = [c for c in finger.screen.controls if c.tag == "button" and c.form.method == "get"]
    boxes = [c for c in finger.screen.controls if c.attributes.get("type") == "checkbox"]
    if not buttons:
        return False
    button = chance.choice(buttons)
    if "add up to" in finger.text and chance.random() < 0.5:
        finger.type(str(chance.randrange(121)))
    elif button.attributes.get("name") == "picked":
        ticked = chance.sample(boxes, min(len(boxes), chance.choice([1, 3, 4, 4, 8])))
        finger.tick(*(box.attributes["value"] for box in ticked))
    finger.use(button)
    return True


@pytest.mark.parametrize("kind", ["Was that", "Count a pile", "May I sing", "A whole hand"])
def test_every_page_has_a_way_back_and_names_no_key_of_a_record(dispute, kind):
    chance = random.Random(kind)
    for _ in range(6):
        finger = dispute(LOST_CUATROLA).tap(kind)
        for _ in range(30):
            assert re.findall(r"'[a-z_]+[':]", finger.text) == []
            assert finger.find("Back")
            if not tap_at_random(finger, chance):
                break
