"""What the organiser's desk refuses. A phone shows these, so they name no key and no command."""

from .errors import Kind


class DeskKind(Kind):
    # Entries and terms
    desk_too_few = "the list needs at least two entries, one to a line"
    desk_too_many = "the list is over the limit of {limit} lines"
    desk_not_an_entry = "'{text}' is not a pair; write on each line two players, like 'Ana and Carmen', or a team's name"
    desk_name_twice = "'{text}' is there twice; if these are two people, add a surname or a nickname to one"
    desk_players_only = "partners change in this competition; write one player to a line"
    desk_groups_too_many = "there are too few pairs for {number} groups; each group needs at least two"
    desk_qualify_too_few = "at least two pairs must go on to the knock-out"
    desk_not_a_number = "'{text}' is not a number that fits here; correct it"
    desk_terms_broken = "the competition's file, '{text}', has an error; mend it on a computer"
    desk_terms_not_written = "the competition's file is written in a way that cannot be changed from here; change it on a computer"
    # Correcting a name
    desk_name_not_written = "'{text}' cannot be saved as a name here; write one name, with no 'and' and no signs"
    desk_name_in_play = "a table is keeping a match with this name; correct it when that match is over"
    desk_name_in_lots = "lots placed this pair, and another name could change how they fell; only capitals and accents can be corrected"
    desk_name_in_other_file = "'{text}' cannot be changed from here; correct the name on a computer"
    desk_name_in_use = "a match already has the new name; to go back, correct the name again"
    # Results
    desk_score_missing = "fill in the score of both pairs"
    desk_score_impossible = "a match to {target} cannot end {text}; check the score"
    desk_score_too_high = "a match of this length cannot end {text}; check the score"
    desk_needs_winner = "this meeting needs a winner; play on until there is one"
    desk_after_series = "the series was decided before its last match here; check the scores"
    desk_corrected_in_sheet = "this result was corrected in the sheet '{text}'; change it there"
    # A shared match
    desk_not_a_match = "this is not the file of a match; ask for the match to be shared again"
    desk_match_unfinished = "this match is not over; ask for it again when it is"
    desk_match_friendly = "this match was a friendly, so it does not count"
    desk_match_no_meeting = "no meeting here is between {names}; if the names are wrong, enter the score ({text}) by hand"
    desk_match_other_pairs = "this match is between {names}, so it is not this meeting's"
    desk_match_which = "these pairs meet more than once; open the meeting that this match is for, and add the file there"
    desk_match_other_rules = "this match was not played to the competition's length or rules; if it counts, enter the score ({text}) by hand"
    desk_match_known = "this match is here already"
    # Steps
    desk_stale = "nothing was changed, because this page was out of date; this is how things stand now"
    desk_draw_in_use = "a table has begun a match of this draw, or it has a result; remove those first"
    desk_edited_outside = "nothing was changed, because '{text}' was being changed elsewhere; try again"
    desk_undo_edited = "that step cannot be undone, because '{text}' has been changed since"
    desk_not_saved = "nothing was saved: {error}"
