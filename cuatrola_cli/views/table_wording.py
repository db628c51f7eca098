"""What the live table says and asks."""

from collections import Counter
from collections.abc import Sequence

from ..game.cards import CODE, CardId, Suit
from ..game.seats import PAIRS, Seat, mano_of, pair_of
from ..league.season import Side, side_key
from ..referee.match_ruling import Ruling
from ..referee.ruling import Fault, HandRuling
from .language import _, later, ngettext
from .match_wording import match_state
from .ruling_wording import fault_sentence, verdict_of
from .sheets import house_rules
from .terminal import BAD, GOOD, QUIET, STRONG, Terminal, styled
from .words import all_of, one_of, pair_name, pairs_heading, suit_name

_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)

QUESTIONS = {
    "players": later("Who is playing? Four names in turn order, with commas"),
    "partner": later("Who is {player}'s partner?"),
    "dealer": later("Who deals?"),
    "quintola": later("With Quintola, so that a Cuatrola needs only four tricks?"),
    "length": later("Play to how many? Or a number of hands, like '11 hands'"),
    "bid": later("Any bid? Like '{player} solo'"),
    "owner": later("Whose pile is it? Either partner"),
    "pile": later("The cards that {pair} won"),
    "last": later("Who took the last trick?"),
    "pile_cantes": later("Any cantes? Like '{player} oros', with commas"),
    "trump": later("Which card was shown? Or only the trump suit"),
    "trump_suit": later("Which suit was trumps?"),
    "left": later("Which cards does {player} still hold? Enter if unknown"),
    "ruling": later("Show the full ruling?"),
    "solution": later("Show the best play?"),
    "record": later("Record this hand?"),
}
NOTICES = {
    "welcome": later("Type who won each hand, or 'help'."),
    "undone": later("Undone."),
    "redone": later("Redone."),
    "noted": later("Noted."),
    "reread": later("The file was changed outside, and has been read again."),
    "rules_changed": later("The house rules of this match were changed in the file; 'undo' puts them back."),
    "rules_next": later("This match is over, so the house rules given apply from the next one."),
    "dealer_kept": later("The file says who deals, so --dealer was not used; type 'dealer' and a name to change it."),
    "left_unfinished": later("The last match was left unfinished."),
    "partners_offer": later("To change partners, type 'partners' and the two who play together."),
    "cards_intro": later("Type each card as it was played. 'undo' takes one back, 'done' stops early, 'cancel' leaves."),
    "cards_settled": later("That settles the hand. Type 'done', or go on to the last card."),
    "not_recorded": later("Nothing was recorded."),
    "saved": later("Everything is saved in {file}."),
}  # fmt: skip
_LINES = (
    ("{winner}", later("that player's pair won; the start of a name is enough")),
    ("72 58", later("the count, {pair} first")),
    (later("{bidder} solo lost"), later("a bid, then won or lost")),
    (later("tie | void"), later("nobody scores; a void hand is dealt again")),
    (later("renuncio {winner}"), later("may follow a bid: {bidder} solo renuncio {winner}")),
    (later("{winner} sweep"), later("all five tricks")),
    (later("65 65 last {winner}"), later("a tie, and who took the last trick")),
    (later("undo | redo"), later("take back the last line, or put it back")),
    (later("fix 2 {winner}"), later("correct hand 2; also 'fix 2 cards' and 'fix 2 count'")),
    (later("dealer {winner}"), later("who deals next")),
    (later("swap {bidder} NAME"), later("a new player takes that seat")),
    (later("count"), later("add up a pile")),
    (later("cards"), later("check a hand card by card")),
    (later("show | new | quit"), later("the score sheet, the next match, leave")),
)


def question(name: str, **details: str) -> str:
    return _(QUESTIONS[name]).format(**details)


def notice(out: Terminal, name: str, **details: str) -> None:
    out.say(_(NOTICES[name]).format(**details))


def show_help(out: Terminal, players: Sequence[str]) -> None:
    names = {
        "winner": players[0].lower(),
        "bidder": players[1].lower(),
        "pair": pair_name(0, players),
    }
    out.table(None, [[_(text).format(**names) for text in row] for row in _LINES], "ll")


def show_seating(out: Terminal, ruling: Ruling) -> None:
    out.say(pairs_heading(ruling.players), STRONG)
    out.say(_("Turn order: {names}.").format(names=", ".join(ruling.players)))
    if rules := house_rules(ruling.rules):
        out.say(rules)


def show_recorded(out: Terminal, hand: HandRuling) -> None:
    out.say(
        _("Hand {number} recorded: {verdict}").format(number=hand.number, verdict=verdict_of(hand)),
        GOOD,
    )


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
    if ruling.over or not ruling.record.is_match:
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
    names: dict[Side, str] = {}
    wins: Counter[Side] = Counter()
    for match in matches:
        for pair in PAIRS if match.over and match.record.is_match else ():
            key = side_key(match.record.players[pair::2])
            names.setdefault(key, pair_name(pair, match.record.players))
            wins[key] += match.winner == pair
    if wins:
        out.heading(_("Matches won"))
        out.table(None, [[names[key], str(count)] for key, count in wins.most_common()], "lR")
        out.line()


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
    return _("Did {player} sing {suits}? Type the suit, or Enter for no").format(
        player=one_of(singers), suits=one_of(map(suit_name, suits))
    )


def show_trick_won(out: Terminal, winner: str) -> None:
    out.say(_("{player} wins the trick.").format(player=winner), QUIET)


def show_faults(out: Terminal, faults: Sequence[Fault], hand: HandRuling) -> None:
    for fault in faults:
        out.say(fault_sentence(fault, hand), BAD)
