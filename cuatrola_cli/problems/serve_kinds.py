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
