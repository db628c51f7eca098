import pytest

from cuatrola_cli import Hand, Rules
from cuatrola_cli.problems import RecordError
from cuatrola_cli.terminal.typed.moves import find_command, read_move
from cuatrola_cli.views.errors import problem_message
from tests.house.games import play
from tests.support import run

DEAL = ["AO RO CO 3C SE", "3O AC RE AB RB", "RC AE 3E 3B SB", "SO CC SC CE CB"]
TWO_TWENTIES = ["AO RC CC RE CE", "3O AC SE AB RB", "RO AE 3E 3B SB", "SO CO 3C SC CB"]
LEAD = "paso paso paso paso "


def view_after(moves, deal=DEAL, **rules):
    hand = Hand.of(deal, "SO", Rules(**rules))
    for move in moves.split():
        hand.push(move)
    return hand.view(hand.turn)


def refusal(text, view):
    with pytest.raises(RecordError) as raised:
        read_move(text, view)
    return problem_message(raised.value.problems[0])


@pytest.mark.parametrize(
    ("moves", "move", "typed"),
    [
        ("", "pass", "1|paso|Pass|no|Paso."),
        ("", "solo", "2|[2]|solo|voy solo|¡Solo!|só|canto solo"),
        (LEAD, "RO", "2|ro|12o|12 o|rey de oros|juego el rey de oros|o rei de ouros|rey"),
        (LEAD, "AO", "1|1o|a de oros|el as|play the ace of coins"),
        (LEAD, "CO", "3"),
        (LEAD, "3C", "4|3c|3 c|3 de copas|tres|copas"),
        (LEAD + "AO 3O SB SO", "oros", "1|sí|yes|canto|40|las cuarenta|canto las 40|oros"),
        (LEAD + "AO 3O SB SO", "no", "2|no|non|paso|no canto"),
    ],
)
def test_a_move_is_chosen_by_name_or_by_number(moves, move, typed):
    view = view_after(moves)
    assert {str(read_move(text, view)) for text in typed.split("|")} == {move}


@pytest.mark.parametrize(
    ("moves", "text", "said"),
    [
        ("", "SO", "your turn to call"),
        ("", "quintola", "quintola"),
        ("solo", "solo", "higher than the Solo"),
        (LEAD, "12", "there is no choice 12"),
        (LEAD, "0", "there is no choice 0"),
        (LEAD, "AB", "you do not hold AB"),
        (LEAD, "oros", "could mean AO, RO or CO"),
        (LEAD, "AO RO", "one card"),
        (LEAD, "las 40", "cannot sing now"),
        (LEAD, "paso", "your turn to play a card"),
        (LEAD, "deshacr", "did you mean 'deshacer'"),
        (LEAD + "AO 3O SB SO", "RO", "first say whether you sing"),
        (LEAD + "AO 3O SB SO", "20", "[1] oros or [2] no cante"),
        (LEAD + "3C", "AB", "must follow suit, and you hold copas; play AC"),
        (LEAD + "SE RE", "SB", "must follow suit"),
        (
            LEAD + "SE RE AE CE no 3B CB",
            "3C",
            "no bastos, so you must play a trump; play AO, RO or CO",
        ),
    ],
)
def test_a_refusal_says_why(moves, text, said):
    assert said in refusal(text, view_after(moves))


@pytest.mark.parametrize(
    ("moves", "rules", "text", "said"),
    [
        ("RC", {}, "SC", "must beat RC if you can"),
        ("RC AC RO", {}, "SO", "must overtrump RO if you can; play 3O"),
        ("RC AC AO", {"undertrump": True}, "CB", "even a lower one; play 3O or SO"),
    ],
)
def test_an_illegal_card_is_refused_with_its_duty(moves, rules, text, said):
    deal = ["RC CC 3C CO SE", "AC SC RE AB RB", "AO RO AE 3E 3B", "3O SO CE CB SB"]
    assert said in refusal(text, view_after(LEAD + moves, deal, **rules))


def test_of_two_twenties_the_suit_must_be_named():
    view = view_after(LEAD + "AO 3O RO SO", TWO_TWENTIES)
    assert str(read_move("veinte en espadas", view)) == "espadas"
    assert "[1] copas, [2] espadas or [3] no cante" in refusal("sí", view)


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("hint", "hint|Pista|consejo|consello"),
        ("help", "?|ayuda|/axuda"),
        ("quit", "exit|salir|sair"),
        ("show", "ver|marcador"),
    ],
)
def test_commands_in_every_language(command, typed):
    assert set(map(find_command, typed.split("|"))) == {command}


@pytest.mark.parametrize("language", ["en", "es", "gl"])
def test_the_commands_that_help_lists_are_understood(file, language):
    shown = play(file, "help", options=("--lang", language)).stdout.partition("> help\n")[2]
    listed = [line[2:].partition("  ")[0] for line in shown.splitlines() if line[:3].strip()]
    listed = [line for line in listed if find_command(line.partition(" ")[0])]
    found = {find_command(word) for line in listed for word in line.split(" | ")}
    assert found == {"hint", "cards", "auto", "undo", "show", "new", "quit"}


@pytest.mark.parametrize("text", ["!", "¡!", "juego", "el", ",", "9" * 5000, "\x1b[31m", "a de"])
@pytest.mark.parametrize("moves", ["", LEAD, LEAD + "AO 3O SB SO"])
def test_nonsense_is_no_move(moves, text):
    assert refusal(text, view_after(moves))


def test_the_letters_that_stand_for_the_players_are_not_translated():
    assert "--players A,B,C,D" in run("play", "--help", "--lang", "es").stdout
