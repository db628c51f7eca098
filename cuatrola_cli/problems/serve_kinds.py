"""What `serve` refuses."""

from .errors import Kind


class ServeKind(Kind):
    no_network = "this machine is on no private network; join the Wi-Fi or a phone's hotspot, or leave out --lan"
    cannot_listen = "port {number} cannot be used: {error}; stop the other 'cuatrola serve', or give another --port"
    link_refused = "this link is not valid here, or does not allow that; scan the code on the laptop again"
    page_missing = "there is no such page; the match may have been moved or deleted"
    request_refused = "this request is too large, or cannot be understood; go back and try again"
    page_failed = "something went wrong on our side; go back, and check that the match stands as it should"
    score_impossible = "a match of this length cannot end {text}; check the score, or the length of the match"
    seats_with_cards = "a hand was recorded with its cards, which depend on the turn order; you can correct the names, but not the order"
    file_broken = "the file '{text}' has an error, so it cannot be shown or changed; it must be mended on a computer"
    match_open_elsewhere = "another program has this match open, so nothing was recorded; close it, and try again"
    match_not_editable = "this match was written in a way that cannot be changed safely from here; it must be edited on a computer"
    match_is_over = "the match is over; to change how it ended, undo, or tap a hand to correct it"
    hand_is_unfinished = "hand {number} is unfinished; tap it to give its result"
    match_has_hands = "the marker can be set only before the first hand; tap a hand to correct it"
    rules_against_hands = "what is already recorded is not possible under those rules; correct that first"
    length_is_zero = "a match cannot have a length of 0"
    last_trick_needed = "on equal points the last trick wins; say who took it"
    bid_not_by_count = "that bid is decided by tricks, not by the count; go back, and tap the bid's own button"
    terms_drawn = "the draw fixes this meeting's pairs and rules; ask the organiser"
    meeting_closed = "this meeting has a result already, or is no longer in the draw"
    started_again = "this match has been started again; to bring this one back, discard the new one first"
