"""What the live table says and asks."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum

from ..game.cards import CODE, CardId, Suit
from ..game.match import ahead
from ..game.seats import PAIRS, Seat, mano_of, pair_of
from ..records.vocabulary import name_key
from ..referee.match_ruling import Ruling
from ..referee.ruling import Fault, HandRuling
from .language import _, later, ngettext
from .match_wording import group_title, match_state, round_name
from .ruling_wording import fault_sentence, verdict_of
from .sheets import house_rules, show_sheet
from .terminal import BAD, GOOD, QUIET, STRONG, Terminal, styled
from .words import all_of, one_of, pair_name, pairs_heading, score_text, suit_name

_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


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
    COMPETITION_NARROWED = later("This file held only a competition, which governed its whole folder. With a match beside it, it governs this file alone.")
    DEALER_KEPT = later("The file says who deals, so --dealer was not used; type 'dealer' and a name to change it.")
    LEFT_UNFINISHED = later("The last match was left unfinished.")
    PARTNERS_OFFER = later("To change partners, type 'partners' and the two who play together.")
    CARDS_INTRO = later("Type each card as it was played. 'undo' takes one back, 'done' stops early, 'cancel' leaves.")
    CARDS_SETTLED = later("That settles the hand. Type 'done', or go on to the last card.")
    NOT_RECORDED = later("Nothing was recorded.")
    SAVED = later("Everything is saved in {file}.")


class Step(Enum):
    """What one line did to the file, as `undo` and `redo` name it."""

    HAND = later("hand {number}")
    FIX = later("the correction of hand {number}")
    DELETION = later("the deletion of hand {number}")
    INSERTION = later("the insertion of hand {number}")
    DEALER = later("the change of dealer")
    SEATS = later("the change of seats")
    RULES = later("the change of house rules")
    STAGE = later("the change of group or round")
    MATCH = later("the start of a new match")
# fmt: on


_LINES = (
    ("{winner}", later("that player's pair won; the start of a name is enough")),
    (later("us | them"), later("us is {pair}")),
    ("72 58", later("the count, {pair} first")),
    ("{bidder} 72 58", later("the count, that player's pair first")),
    (later("{bidder} solo lost"), later("a bid, then won or lost")),
    (later("tie | void"), later("nobody scores; a void hand is dealt again")),
    (later("renuncio {winner}"), later("may follow a bid: {bidder} solo renuncio {winner}")),
    (later("{winner} sweep"), later("all five tricks")),
    (later("65 65 last {winner}"), later("a tie, and who took the last trick")),
    (later("undo | redo"), later("take back the last line, or put it back")),
    (later("fix 2 {winner}"), later("correct hand 2; also 'fix 2 cards' and 'fix 2 count'")),
    (later("delete 2"), later("take out a hand typed twice")),
    (later("insert 2 {winner}"), later("put in a forgotten hand, as hand 2")),
    (later("dealer {winner}"), later("who deals next")),
    (later("swap {bidder} NAME"), later("a new player takes that seat")),
    (later("count"), later("add up a pile")),
    (later("cards"), later("check a hand card by card")),
    (later("show | new | quit"), later("the score sheet, the next match, leave")),
)


def question(asked: Question, **details: str) -> str:
    return _(asked.value).format(**details)


def notice(out: Terminal, given: Notice, **details: str) -> None:
    out.say(_(given.value).format(**details))


def name_placeholder() -> str:
    return _("NAME")


def show_help(out: Terminal, players: Sequence[str]) -> None:
    names = {
        "winner": players[0].lower(),
        "bidder": players[1].lower(),
        "pair": pair_name(0, players),
    }
    out.table(None, [[_(text).format(**names) for text in row] for row in _LINES], "ll")
    out.say(
        _("Or say it in your own words: '{bidder} lost the solo', 'we won 72 to 58'.").format(
            **names
        )
    )


def show_seating(out: Terminal, ruling: Ruling) -> None:
    record = ruling.record
    out.say(pairs_heading(ruling.players), STRONG)
    stage = (record.group and group_title(record.group), round_name(record.round))
    if any(stage):
        out.say(", ".join(filter(None, stage)))
    if not record.paired:
        out.say(_("Turn order: {names}.").format(names=", ".join(ruling.players)))
    if rules := house_rules(ruling.rules):
        out.say(rules)


def show_recorded(out: Terminal, hand: HandRuling) -> None:
    verdict = verdict_of(hand, count_by_pair=True)
    out.say(
        _("Hand {number} recorded: {verdict}").format(number=hand.number, verdict=verdict), GOOD
    )


def show_removed(out: Terminal, hand: HandRuling) -> None:
    words = _("Hand {number} taken out. It said: {verdict}")
    out.say(words.format(number=hand.number, verdict=verdict_of(hand, count_by_pair=True)))


def show_undone(out: Terminal, step: Step, number: int) -> None:
    out.say(_("Undone: {step}.").format(step=_(step.value).format(number=number)))


def show_redone(out: Terminal, step: Step, number: int) -> None:
    out.say(_("Redone: {step}.").format(step=_(step.value).format(number=number)))


def show_marker_change(out: Terminal, before: tuple[int, int], after: tuple[int, int]) -> None:
    moved, same = _("The marker goes from {before} to {after}."), _("The marker stays at {after}.")
    words = same if before == after else moved
    out.say(words.format(before=score_text(before), after=score_text(after)))


def _large(number: int, block: str) -> list[str]:
    rows = [" ".join(row.split()[int(digit)] for digit in str(number)) for row in _DIGITS]
    return ["".join(block if dot == "#" else "  " for dot in row) for row in rows]


def show_marker(out: Terminal, ruling: Ruling) -> None:
    block = "##" if out.options.ascii_only else "██"
    columns = [
        [*_large(ruling.marker[pair], block), pair_name(pair, ruling.players)] for pair in PAIRS
    ]
    out.line()
    out.table(
        None,
        ([styled(a, STRONG), "  ", styled(b, STRONG)] for a, b in zip(*columns, strict=True)),
        "lll",
    )
    out.line()
    out.say(match_state(ruling), GOOD if ruling.over else "")
    if ignored := [str(hand.number) for hand in ruling.hands if hand.status == "ignored"]:
        sentence = ngettext(
            "The match ended before hand {numbers}, which stays in the file but does not count.",
            "The match ended before hands {numbers}, which stay in the file but do not count.",
            len(ignored),
        )
        out.say(sentence.format(numbers=all_of(ignored)), BAD)
    out.say(_what_next(ruling))


def _what_next(ruling: Ruling) -> str:
    record = ruling.record
    if ruling.over or record.is_slip or record.paired or not record.is_match:
        return _("Type 'new' for the next match, or 'quit'.")
    if ruling.next_dealer is None:
        return _("The dealer is not known; type 'dealer' and a name.")
    players, dealer = ruling.players, ruling.next_dealer
    parts = [
        _("{dealer} deals and {mano} is mano.").format(
            dealer=players[dealer], mano=players[mano_of(dealer, ruling.rules)]
        )
    ]
    if target := ruling.rules.target:
        needs = {"first": target - ruling.marker[0], "second": target - ruling.marker[1]}
        parts.append(_("To go: {first} and {second}.").format(**needs))
    return " ".join(parts)


def show_tally(out: Terminal, matches: Sequence[Ruling]) -> None:
    """Matches won by each pair in this file, whatever their seats."""
    names: dict[frozenset[str], str] = {}
    wins: Counter[frozenset[str]] = Counter()
    for match in matches:
        finals = [result.marker for result in match.results]
        if match.over and match.record.is_match and not match.record.is_slip:
            finals.append(match.marker)
        for pair in PAIRS if finals else ():
            key = frozenset(map(name_key, match.record.players[pair::2]))
            names.setdefault(key, pair_name(pair, match.record.players))
            wins[key] += sum(ahead(marker) == pair for marker in finals)
    if wins:
        out.heading(_("Matches won"))
        out.table(None, [[names[key], str(count)] for key, count in wins.most_common()], "lR")
        out.line()


def show_evening(out: Terminal, matches: Sequence[Ruling]) -> None:
    ruling = matches[-1]
    show_tally(out, matches)
    show_seating(out, ruling)
    show_sheet(out, ruling, ruling.hands)
    out.say(_what_next(ruling))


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


def show_trick_won(out: Terminal, winner: str) -> None:
    out.say(_("{player} wins the trick.").format(player=winner), QUIET)


def show_faults(out: Terminal, faults: Sequence[Fault], hand: HandRuling) -> None:
    for fault in faults:
        out.say(fault_sentence(fault, hand), BAD)
