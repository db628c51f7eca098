"""What the live table shows: its help, the marker, and what each line changed."""

from collections import Counter
from collections.abc import Sequence

from ...game.match import ahead
from ...game.seats import PAIRS, mano_of
from ...records.vocabulary import name_key
from ...referee.match_ruling import Ruling
from ...referee.ruling import Fault, HandRuling
from ...session.actions import Action, Join, Partners, Scored, SetDealer, Swap
from ...session.history import Change
from ..description import Description, Grid, LargeMarker, Passage, Sentence, said, tabled
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, match_state, round_name
from ..ruling.sheets import describe_sheet, house_rules
from ..ruling.wording import fault_sentence, verdict_of
from ..words import all_of, pair_name, pairs_heading, score_text
from .table_phrases import Notice, notice, step_name

# Each line of the help, and what it means.
_LINES = (
    ("{winner}", later("that player's pair won; the start of a name is enough")),
    (later("us | them"), later("us is {pair}")),
    ("72 58", later("the count, {pair} first")),
    ("{bidder} 72 58", later("the count, that player's pair first")),
    ("{bidder} 72", later("the count of one pair; the cantes are asked for")),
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
    (later("marker 3-2"), later("before the first hand: join a match under way")),
    (later("dispute"), later("was that a renuncio? May I sing now?")),
    (later("count"), later("add up a pile")),
    (later("cards"), later("check a hand card by card")),
    (later("could"), later("could that bid have been made?")),
    (later("show | new | quit"), later("the score sheet, the next match, leave")),
)


def describe_help(players: Sequence[str]) -> Description:
    names = {
        "winner": players[0].lower(),
        "bidder": players[1].lower(),
        "pair": pair_name(0, players),
    }
    rows = [[_(text).format(**names) for text in row] for row in _LINES]
    spoken = _("Or say it in your own words: '{bidder} lost the solo', 'we won 72 to 58'.")
    yield Passage("legend", [Grid([], rows, "ll"), Sentence(spoken.format(**names))])


def describe_seating(ruling: Ruling) -> Description:
    record = ruling.record
    yield said("pairs", pairs_heading(ruling.players), "strong")
    stage = []
    if record.group:
        stage.append(group_title(record.group))
    if record.round:
        stage.append(round_name(record.round))
    if stage:
        yield said("about", ", ".join(stage))
    if not record.paired:
        yield said("about", _("Turn order: {names}.").format(names=", ".join(ruling.players)))
    if rules := house_rules(ruling.rules):
        yield said("about", rules)


def describe_change(
    action: Action, change: Change, marker_before: tuple[int, int], ruling: Ruling
) -> Description:
    if action in ("undo", "redo"):
        words = _("Undone: {step}.") if action == "undo" else _("Redone: {step}.")
        yield said("remarks", words.format(step=step_name(change.step, change.number)))
    elif isinstance(action, Join | SetDealer | Swap | Partners):
        yield notice(Notice.NOTED)
    if change.went:
        words = _of_hand(_("Hand {number} taken out. It said: {verdict}"), change.went)
        yield said("remarks", words)
    if change.came:
        yield said("verdict", _of_hand(_("Hand {number} recorded: {verdict}"), change.came), "good")
    if change.number and not isinstance(action, Scored):
        yield said("remarks", _marker_change(marker_before, ruling.marker))
    if change.step in ("seats", "rules", "stage", "match"):
        yield from describe_seating(ruling)


def _marker_change(before: tuple[int, int], after: tuple[int, int]) -> str:
    if before == after:
        return _("The marker stays at {after}.").format(after=score_text(after))
    words = _("The marker goes from {before} to {after}.")
    return words.format(before=score_text(before), after=score_text(after))


def _of_hand(template: str, hand: HandRuling) -> str:
    return template.format(number=hand.number, verdict=verdict_of(hand, count_by_pair=True))


def describe_marker(ruling: Ruling) -> Description:
    pairs = [pair_name(pair, ruling.players) for pair in PAIRS]
    yield Passage("totals", [LargeMarker(ruling.marker, pairs)], apart=True)
    yield from describe_state(ruling)
    yield said("remarks", _what_next(ruling))


def describe_state(ruling: Ruling) -> Description:
    yield said("verdict", match_state(ruling), "good" if ruling.over else "plain", apart=True)
    ignored = [str(hand.number) for hand in ruling.hands if hand.status == "ignored"]
    if ignored:
        sentence = ngettext(
            "The match ended before hand {numbers}, which stays in the file but does not count.",
            "The match ended before hands {numbers}, which stay in the file but do not count.",
            len(ignored),
        )
        yield said("faults", sentence.format(numbers=all_of(ignored)), "bad")


def dealing_sentence(ruling: Ruling) -> str:
    dealer = ruling.next_dealer
    if dealer is None:
        return ""
    names = {
        "dealer": ruling.players[dealer],
        "mano": ruling.players[mano_of(dealer, ruling.rules)],
    }
    return _("{dealer} deals and {mano} is mano.").format(**names)


def _what_next(ruling: Ruling) -> str:
    record = ruling.record
    if ruling.over or record.is_slip or record.paired or not record.is_match:
        return _("Type 'new' for the next match, or 'quit'.")
    if ruling.next_dealer is None:
        return _("The dealer is not known; type 'dealer' and a name.")
    players, parts = ruling.players, [dealing_sentence(ruling)]
    if target := ruling.rules.target:
        first, second = (target - points for points in ruling.marker)
        to_go = _("{first_pair} need {first} more, and {second_pair} need {second}.")
        names = {"first_pair": pair_name(0, players), "second_pair": pair_name(1, players)}
        parts.append(to_go.format(first=first, second=second, **names))
    return " ".join(parts)


def describe_tally(matches: Sequence[Ruling]) -> Description:
    """The matches won by each pair in this file, whatever their seats."""
    names: dict[frozenset[str], str] = {}
    wins: Counter[frozenset[str]] = Counter()
    for match in matches:
        finals = [result.marker for result in match.results]
        if match.over and match.record.is_match and not match.record.is_slip:
            finals.append(match.marker)
        if not finals:
            continue
        for pair in PAIRS:
            key = frozenset(map(name_key, match.record.players[pair::2]))
            names.setdefault(key, pair_name(pair, match.record.players))
            wins[key] += sum(ahead(marker) == pair for marker in finals)
    if wins:
        rows = [[names[key], str(count)] for key, count in wins.most_common()]
        yield from tabled("totals", _("Matches won"), Grid([], rows, "lR"))
        yield Passage("totals", [], apart=True)


def describe_evening(matches: Sequence[Ruling]) -> Description:
    ruling = matches[-1]
    yield from describe_tally(matches)
    yield from describe_seating(ruling)
    yield from describe_sheet(ruling, ruling.hands)
    yield said("remarks", _what_next(ruling))


def describe_trick_won(winner: str) -> Description:
    yield said("play", _("{player} wins the trick.").format(player=winner), "quiet")


def describe_faults(faults: Sequence[Fault], hand: HandRuling) -> Description:
    return (said("faults", fault_sentence(fault, hand), "bad") for fault in faults)
