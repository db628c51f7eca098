"""What the live table asks, and its fixed notices."""

from collections.abc import Sequence
from enum import Enum

from ...game.cards import CODE, CardId, Suit
from ...game.seats import Seat, pair_of
from ...referee.ruling import HandRuling
from ...session.history import Step
from ..description import Passage, said
from ..language import _, later
from ..words import one_of, suit_name


# fmt: off
class Question(Enum):
    PLAYERS = later("Who is playing? Four names in turn order, or 'A and C against B and D'")
    PARTNER = later("Who is {player}'s partner?")
    TURN_ORDER = later("Is the turn order {names}?")
    DEALER = later("Who deals?")
    QUINTOLA = later("With Quintola, so that a Cuatrola needs only four tricks?")
    LENGTH = later("Play to how many? Or a number of hands, like '11 hands'")
    ENDING = later("How did it end? Did {player} win the {contract}?")
    BID = later("Any bid? Like '{player} solo'")
    OWNER = later("Whose pile is it? Either partner")
    PILE = later("The cards that {pair} won")
    LAST = later("Who took the last trick?")
    PILE_CANTES = later("Any cantes? Like '{player} oros' or '{player} 40', with commas")
    SINGER = later("Who sang '{cante}'?")
    CANTE_SUIT = later("In which suit was '{cante}'?")
    WHICH_SUIT = later("In {suits}?")
    TRUMP = later("Which card was shown? Or only the trump suit")
    TRUMP_SUIT = later("Which suit was trumps?")
    LEFT = later("Which cards does {player} still hold? Enter if unknown")
    RULING = later("Show the full ruling?")
    SOLUTION = later("Show the best play?")
    RECORD = later("Record this hand?")
    DISPUTE = later("Is it about a renuncio, or whether a player may sing a cante?")
    OFFENDER = later("Who made the renuncio?")
    WITH_CANTES = later("Does the {points} include their cantes?")


class Notice(Enum):
    WELCOME = later("Type who won each hand, or 'help'.")
    NOTED = later("Noted.")
    REREAD = later("The file was changed outside, and has been read again.")
    RULES_CHANGED = later("The house rules of this match were changed in the file; 'undo' puts them back.")
    RULES_NEXT = later("This match is over, so the house rules given apply from the next one.")
    SEATS_CHANGED = later("This match had no hands yet, so it now has the seats given; 'undo' puts them back.")
    SWAP_KEPT = later("The match began with the players given, and goes on with those who have taken their seats.")
    STAGE_CHANGED = later("The group or round given was written into this match; 'undo' takes it out.")
    STAGE_DROPPED = later("The group or round of the last match does not go on to this one. If it should, give --group or --round.")
    NEXT_STARTED = later("A new match starts below the last one; 'undo' takes it out.")
    DEALER_KEPT = later("The file says who deals, so --dealer was not used; type 'dealer' and a name to change it.")
    LEFT_UNFINISHED = later("The last match was left unfinished.")
    PARTNERS_OFFER = later("To change partners, type 'partners' and the two who play together.")
    CARDS_INTRO = later("Type each card as it was played. 'undo' takes one back, 'done' stops early, 'cancel' leaves.")
    CARDS_SETTLED = later("That settles the hand. Type 'done', or go on to the last card.")
    DISPUTE_INTRO = later("Give a card, or only its suit, or 'none'. Enter means that nobody knows.")
    NOT_RECORDED = later("Nothing was recorded.")
    PLAY_WELCOME = later("Type your move, or its number; RO is the Rey de oros. 'hint' gives advice, and 'help' lists the rest.")
    PLAY_LEFT = later("The last match was left unfinished; 'undo' goes back to it.")
    NEXT_MATCH = later("Type 'new' for the next match, or 'quit'.")
    SAVED = later("Everything is saved in {file}.")


_STEPS: dict[Step, str] = {
    "hand": later("hand {number}"),
    "fix": later("the correction of hand {number}"),
    "deletion": later("the deletion of hand {number}"),
    "insertion": later("the insertion of hand {number}"),
    "dealer": later("the change of dealer"),
    "seats": later("the change of seats"),
    "start": later("the marker carried in"),
    "rules": later("the change of house rules"),
    "stage": later("the change of group or round"),
    "match": later("the start of a new match"),
}
# fmt: on


def question(asked: Question, **details: str) -> str:
    return _(asked.value).format(**details)


def notice(given: Notice, **details: str) -> Passage:
    return said("remarks", _(given.value).format(**details))


def step_name(step: Step, number: int = 0) -> str:
    return _(_STEPS[step]).format(number=number)


def name_placeholder() -> str:
    return _("NAME")


def card_question(trick: int, player: str, on_table: Sequence[CardId]) -> str:
    table = " ".join(CODE[card] for card in on_table)
    words = _("Trick {trick}, {player} plays").format(trick=trick, player=player)
    return f"{words} ({table})" if table else words


def cante_question(ruling: HandRuling, winner: Seat, suits: Sequence[Suit]) -> str:
    singers = [
        name
        for seat, name in enumerate(ruling.players)
        if pair_of(seat) == pair_of(winner) and seat != ruling.sits_out
    ]
    return _("Did {player} sing {suits}? Type the suit, 20 or 40, or Enter for no").format(
        player=one_of(singers), suits=one_of(map(suit_name, suits))
    )
