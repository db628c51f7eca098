"""What the live table shows: its help, the marker, and what each line changed."""

from collections import Counter
from collections.abc import Sequence

from ...game.match import ahead
from ...game.seats import PAIRS, mano_of
from ...records.vocabulary import name_key
from ...referee.match_ruling import Ruling
from ...referee.ruling import Fault, HandRuling
from ...terminal.printing import show
from ...terminal.screen import BAD, GOOD, QUIET, STRONG, Terminal, styled
from ..language import _, later, ngettext
from ..ruling.match_wording import group_title, match_state, round_name
from ..ruling.sheets import describe_sheet, house_rules
from ..ruling.wording import fault_sentence, verdict_of
from ..words import all_of, pair_name, pairs_heading, score_text
from .table_phrases import Step

_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)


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
    show(out, describe_sheet(ruling, ruling.hands))
    out.say(_what_next(ruling))


def show_trick_won(out: Terminal, winner: str) -> None:
    out.say(_("{player} wins the trick.").format(player=winner), QUIET)


def show_faults(out: Terminal, faults: Sequence[Fault], hand: HandRuling) -> None:
    for fault in faults:
        out.say(fault_sentence(fault, hand), BAD)
