"""What the live table asks, and its fixed notices."""

from enum import Enum

from ...session.history import Step
from ..description import Passage, said
from ..language import _, later


class Prompt(Enum):
    PLAYERS = later("Who is playing? Four names in turn order, or 'A and C against B and D'")
    PARTNER = later("Who is {player}'s partner?")
    TURN_ORDER = later("Is the turn order {names}?")
    DEALER = later("Who deals?")
    QUINTOLA = later("With Quintola, so that a Cuatrola needs only four tricks?")
    LENGTH = later("Play to how many? Or a number of hands, like '11 hands'")
    ENDING = later("How did it end? Did {player} win the {contract}?")
    DISPUTE = later("Is it about a renuncio, a cante, or whether a bid could have been made?")
    RECORD = later("Record this hand?")
    RECORD_OR_CORRECT = later("Record this as hand {number}? Or type {last} to correct that hand")
    CORRECT = later("Correct hand {number} with this?")
    # These follow a dialogue's question, and say how to type its answer.
    HOW_HAND = later("Type its number")
    HOW_BID = later("Like '{player} solo'")
    HOW_PAIR = later("Either partner")
    HOW_PILE = later("Or type their total")
    HOW_CANTES = later("Like '{player} oros' or '{player} 40', with commas")
    HOW_CANTE = later("Type the suit, 20 or 40, or Enter for no")
    HOW_MEMORY = later("Type a number from the list, or Enter to finish")
    HOW_FOLLOW_UP = later("(yes, no, ?, a number, or Enter to finish)")
    HOW_NONE = later("Or 'none'")
    HOW_UNKNOWN = later("Enter if unknown")


class Notice(Enum):
    WELCOME = later("Type who won each hand, or 'help'.")
    NOTED = later("Noted.")
    REREAD = later("The file was changed outside, and has been read again.")
    RULES_CHANGED = later(
        "The house rules of this match were changed in the file; 'undo' puts them back."
    )
    RULES_NEXT = later("This match is over, so the house rules given apply from the next one.")
    SEATS_CHANGED = later(
        "This match had no hands yet, so it now has the seats given; 'undo' puts them back."
    )
    SWAP_KEPT = later(
        "The match began with the players given, and goes on with those who have taken their seats."
    )
    STAGE_CHANGED = later(
        "The group or round given was written into this match; 'undo' takes it out."
    )
    STAGE_DROPPED = later(
        "The group or round of the last match does not go on to this one. If it should, give"
        " --group or --round."
    )
    NEXT_STARTED = later("A new match starts below the last one; 'undo' takes it out.")
    DEALER_KEPT = later(
        "The file says who deals, so --dealer was not used; type 'dealer' and a name to change it."
    )
    LEFT_UNFINISHED = later("The last match was left unfinished.")
    PARTNERS_OFFER = later("To change partners, type 'partners' and the two who play together.")
    CARDS_INTRO = later(
        "Type each card as it was played. 'undo' takes one back, 'done' stops early, 'cancel'"
        " leaves."
    )
    DISPUTE_INTRO = later(
        "Give a card, or only its suit or its rank. Enter means that nobody knows."
    )
    NOT_RECORDED = later("Nothing was recorded.")
    PLAY_WELCOME = later(
        "Type your move, or its number; RO is the Rey de oros. 'hint' gives advice, and 'help'"
        " lists the rest."
    )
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
    "result": later("the final score"),
}


def prompt(asked: Prompt, **details: object) -> str:
    return _(asked.value).format(**details)


def notice(given: Notice, **details: str) -> Passage:
    return said("remarks", _(given.value).format(**details))


def step_name(step: Step, number: int = 0) -> str:
    return _(_STEPS[step]).format(number=number)


def name_placeholder() -> str:
    return _("NAME")
