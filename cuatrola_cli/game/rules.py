"""House rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Setting = bool | int | str


class Rules(NamedTuple):
    quintola: bool = False
    target: int | None = 5
    fixed_hands: int | None = None
    tie: str = "nobody"
    partner_sits_out: str = "always"
    first_lead: str = "mano"
    beat_after_ruff: bool = False
    undertrump: bool = False
    sweep: int = 1
    renuncio: str = "forfeit"
    mano: str = "after_dealer"

    def changed(self, settings: Mapping[str, Setting]) -> "Rules":
        if not settings:
            return self
        # A match has one length, so setting either kind unsets the other.
        changes: dict[str, Any] = dict.fromkeys(LENGTHS) if sets_length(settings) else {}
        return self._replace(**{**changes, **settings})


DEFAULT_RULES = Rules()
# These two take any positive number; every other rule takes one of its CHOICES.
LENGTHS = ("target", "fixed_hands")
CHOICES: dict[str, tuple[Setting, ...]] = {
    "quintola": (False, True),
    "tie": ("nobody", "last_trick"),
    "partner_sits_out": ("always", "solo_only"),
    "first_lead": ("mano", "bidder"),
    "beat_after_ruff": (False, True),
    "undertrump": (False, True),
    "sweep": (1, 2),
    "renuncio": ("forfeit", "void"),
    "mano": ("after_dealer", "before_dealer"),
}


def sets_length(settings: Mapping[str, Setting]) -> bool:
    return any(key in settings for key in LENGTHS)


def merged_rules(
    rules: Mapping[str, Setting], changes: Mapping[str, Setting]
) -> dict[str, Setting]:
    """`Rules.changed`, for settings as a record writes them."""
    dropped = LENGTHS if sets_length(changes) else ()
    return {key: value for key, value in rules.items() if key not in dropped} | dict(changes)
