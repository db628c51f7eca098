"""House rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

Setting = bool | int | str


class _Fields(NamedTuple):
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


class Rules(_Fields):
    """The house rules in force. A value that a rule cannot have raises ValueError."""

    __slots__ = ()

    def __new__(cls, *args: Any, **settings: Any) -> Self:
        if unknown := settings.keys() - cls._fields:
            raise ValueError(f"there is no house rule {min(unknown)!r}")
        target_is_positional = len(args) > cls._fields.index("target")
        if settings.get("fixed_hands") is not None and not target_is_positional:
            settings.setdefault("target", None)
        rules = super().__new__(cls, *args, **settings)
        for key, choices in CHOICES.items():
            value = getattr(rules, key)
            if value not in choices or type(value) is not type(choices[0]):
                raise ValueError(f"{key} cannot be {value!r}; it is one of {choices}")
        lengths = [getattr(rules, key) for key in LENGTHS if getattr(rules, key) is not None]
        if len(lengths) != 1 or type(lengths[0]) is not int or lengths[0] < 1:
            raise ValueError("a match has either a target or fixed_hands: a positive number")
        return rules

    def settings(self) -> dict[str, Setting]:
        """The rules that differ from the defaults, as a record writes them."""
        fields = zip(self._fields, self, _Fields(), strict=True)
        return {key: value for key, value, default in fields if value not in (default, None)}

    def changed(self, settings: Mapping[str, Setting]) -> "Rules":
        """These rules, with `settings` in place of the values that they name."""
        if not settings:
            return self
        # A match has one length, so setting either kind unsets the other.
        changes: dict[str, Any] = dict.fromkeys(LENGTHS) if sets_length(settings) else {}
        return self._replace(**{**changes, **settings})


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
DEFAULT_RULES = Rules()


def sets_length(settings: Mapping[str, Setting]) -> bool:
    return any(key in settings for key in LENGTHS)


def merged_rules(
    rules: Mapping[str, Setting], changes: Mapping[str, Setting]
) -> dict[str, Setting]:
    """A record's `rules` with `changes` applied. A new length of match replaces the old one."""
    dropped = LENGTHS if sets_length(changes) else ()
    return {key: value for key, value in rules.items() if key not in dropped} | dict(changes)
