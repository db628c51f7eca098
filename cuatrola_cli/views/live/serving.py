"""What `serve` says on the laptop."""

from collections.abc import Sequence

from ..description import Description, said
from ..language import _, later
from ..words import one_of

LINKS = {
    "players": later("For the tables: it starts matches, and keeps only those that it started."),
    "viewer": later("For spectators and a screen on the wall: it changes nothing."),
    "keeper": later("For the organiser alone: it may change any match."),
}


def describe_link(scope: str) -> Description:
    yield said("about", _(LINKS[scope]))


def describe_serving(other_addresses: Sequence[str] | None) -> Description:
    """None without --lan."""
    if other_addresses is None:
        yield said(
            "about",
            _("Only this computer can open these. For phones, add --lan."),
            "strong",
            apart=True,
        )
    else:
        yield said("about", _("The code is the link for the tables. Phones must be on this Wi-Fi or hotspot, which should be a private one."), "strong", apart=True)  # fmt: skip
    if other_addresses:
        sentence = _("If a phone cannot connect, try the link with {addresses} in it.")
        yield said("about", sentence.format(addresses=one_of(other_addresses)))
    yield said("about", _("Press Ctrl-C to stop. Every hand is saved as it is tapped."))
