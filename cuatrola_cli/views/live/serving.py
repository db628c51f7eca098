"""What `serve` says on the laptop."""

from collections.abc import Sequence

from ..description import Description, said
from ..language import _, later
from ..words import one_of

LINKS = {
    "players": later("For the tables: it starts matches, and keeps their score."),
    "viewer": later("For spectators and a screen on the wall: it changes nothing."),
    "keeper": later("For the organiser alone: it may change any match."),
}


def describe_link(scope: str) -> Description:
    yield said("about", _(LINKS[scope]))


def describe_serving(addresses_for_phones: Sequence[str]) -> Description:
    if addresses_for_phones:
        who = _(
            "The code is the link for the tables. Phones must be on this Wi-Fi or hotspot, which"
            " should be a private one."
        )
    else:
        who = _("Only this computer can open these. For phones, add --lan.")
    yield said("about", who, "strong", apart=True)
    if others := addresses_for_phones[1:]:
        sentence = _(
            "If a phone cannot connect, open the organiser's link here, and choose {addresses}"
            " under 'Links for phones'."
        )
        yield said("about", sentence.format(addresses=one_of(others)))
    yield said("about", _("Press Ctrl-C to stop. Every hand is saved as it is tapped."))
