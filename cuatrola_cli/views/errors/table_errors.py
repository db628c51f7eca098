"""What the live table refuses."""

from ...problems.table_kinds import TableKind
from ..language import later
from ..words import Template

SENTENCES: dict[TableKind, Template] = {
    "line_unknown": later("'{text}' is not understood; type the name of a winner, the count, or 'help'"),
    "line_ambiguous": later("'{text}' could mean {options}; type more of the name, or put / before a command"),
    "line_needs_result": later("'{text}' does not say how the bid ended; add 'won' or 'lost'"),
    "line_not_utf8": later("'{text}' has a letter that cannot be read, so the line was left out; send the lines as UTF-8"),
    "table_needs_file": later("the table saves each line in a file; name one, like friday.yaml"),
    "table_locked": later("another 'cuatrola table' has this file open; quit that one first"),
    "table_edited": later("the file was changed outside, so it was read again and this line was not recorded; check the marker, then type it again"),
    "table_not_saved": later("nothing was recorded, because the file cannot be written: {error}; mend that, then type the line again"),
    "table_broken": later("the file was changed outside and now has an error, so nothing was recorded; mend it, then type the line again"),
    "table_layout": later("this match is written in a form that cannot be edited safely; type 'new', or edit the file by hand"),
    "table_other_players": later("the match in this file has other players and is not over; leave out --players, or use another file"),
    "table_match_over": later("the match is over; type 'new' for the next one, or 'undo'"),
    "table_single_hand": later("the file ends with a single hand, not a match; type 'new' to start one"),
    "table_unfinished": later("hand {number} is unfinished; give its result with 'fix {number} ...', or 'undo' it"),
    "table_started": later("partners can change only before the first hand; type 'new' first, or use 'swap'"),
    "table_not_started": later("this match has no hands yet, so there is no need for a new one"),
    "nothing_to_undo": later("there is nothing to undo"),
    "nothing_to_redo": later("there is nothing to redo"),
    "same_player": later("a player cannot be their own partner; name two players"),
    "length_form": later("'{text}' is not a length; write a target like 5, or a number of hands like '11 hands'"),
    "hand_complete": later("every card has been played; the extra ones were left out"),
}  # fmt: skip
