"""What the live table refuses."""

from .errors import Kind


class TableKind(Kind):
    line_unknown = (
        "'{text}' is not understood; type who won, like '{suggestion}', or the count, or 'help'"
    )
    line_misspelled = "'{text}' is not understood; did you mean '{suggestion}'?"
    line_incomplete = "'{text}' is not understood; type it like '{suggestion}'"
    line_needs_ending = "'{text}' is not understood; type it like '{won}' or '{lost}'"
    line_needs_winner = (
        "'{text}' is not understood; type it like '{suggestion}', naming a player who won"
    )
    line_needs_offender = "'{text}' is not understood; type it like '{suggestion}', naming the player who made the renuncio"
    line_stray_answer = (
        "nothing was asked, so '{text}' scores for nobody; type who won, like '{suggestion}'"
    )
    line_opponents = (
        "{names} are not partners; type one winner, like '{suggestion}', or 'show' to see the pairs"
    )
    line_ambiguous = "'{text}' could mean {options}; type the one that you mean"
    name_ambiguous = "'{text}' could be {options}; type more of the name"
    ending_form = "'{text}' does not say how the bid ended; type 'won', 'lost', a count like '{suggestion}', or 'cancel'"
    pairs_answer = "'{text}' is not two pairs; type it like 'Ana and Carme against Brais and Diego'"
    pairs_without_order = "'{text}' gives the pairs but not the turn order; write {options}"
    seats_form = "'{text}' does not give four players and their turn order; name them with commas, so that the first is the partner of the third"
    one_cante = "'{text}' is more than one cante, and a pair sings one after each trick; type the one that was sung now"
    order_form = "'{text}' is not an answer; type yes, no, or who plays after {player}"
    line_not_utf8 = "'{text}' has a letter that cannot be read, so the line was left out; send the lines as UTF-8"
    table_needs_file = "the table saves each line in a file; name one, like friday.yaml"
    table_locked = (
        "another 'cuatrola table' or 'cuatrola play' has this file open; quit that one first"
    )
    table_edited = "the file was changed outside, so it was read again and this line was not recorded; check the marker, then type it again"
    table_not_saved = "nothing was recorded, because the file cannot be written: {error}; mend that, then try again"
    table_broken = "the file was changed outside and now has an error, so nothing was recorded; mend it, then type the line again"
    table_layout = "this match is written in a form that cannot be edited safely; type 'new', or edit the file by hand"
    table_other_players = "the match in this file has other players and is not over; leave out --players, or use another file"
    table_other_seats = "the match in this file is not over, and its turn order is {seats}; leave out --players to go on with it, or use another file"
    table_folders_competition = "this file holds only a competition, and with a match in it that would no longer govern its folder; keep the match in another file there"
    table_other_stage = "the match in this file is not over, and has another group or round; leave out --group and --round to go on with it, or use another file"
    table_house = "this file is a match against the house; go on with it in 'cuatrola play', and give the table another file"
    table_pairs_only = "the last record gives the pairs but no turn order, so the table leaves it as it is; type 'new' to start a match"
    table_slip = (
        "the last record is a result, with no hands to add to or mend; type 'new' to start a match"
    )
    table_insert_where = (
        "a forgotten hand cannot become hand {number}; give a number from 1 to {last}"
    )
    table_match_over = "the match is over; type 'new' for the next one, or 'undo'"
    table_single_hand = "the file ends with a single hand, not a match; type 'new' to start one"
    table_unfinished = (
        "hand {number} is unfinished; give its result with 'fix {number} ...', or 'undo' it"
    )
    table_started = (
        "partners can change only before the first hand; type 'new' first, or use 'swap'"
    )
    table_not_started = "this match has no hands yet, so there is no need for a new one"
    nothing_to_undo = "there is nothing to undo"
    nothing_to_redo = "there is nothing to redo"
    same_player = "a player cannot be their own partner; name two players"
    length_form = (
        "'{text}' is not a length; write a target like 5, or a number of hands like '11 hands'"
    )
    hand_complete = "every card has been played; the extra ones were left out"
    dispute_form = "'{text}' is not an answer; type 'renuncio', 'cante' or 'could'"
    join_late = (
        "the marker can be set only before the first hand; mend a hand with 'fix', or type 'new'"
    )
    join_over = "at that marker the match is already over, since it is played to {target}; check it"
    join_fixed = "in a match of fixed length the hands played count too; type who won each of them"
