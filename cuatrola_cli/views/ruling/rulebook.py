"""The rules in force, in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from ...game.rules import CHOICES, DEFAULT_RULES, Rules, Setting
from ..description import Block, Bullet, Description, Passage, Sentence, said
from ..language import _, ngettext
from ..words import keyword


class RuleText(NamedTuple):
    words: str
    key: str | None = None  # of the house rule that changes it
    # Whether the default is the product's choice, where the game's written rules are silent.
    chosen: bool = False


def _cards(rules: Rules) -> Iterator[RuleText]:
    yield RuleText(
        _(
            "Twenty cards: As 11, Tres 10, Rey 4, Caballo 3 and Sota 2, highest first, in oros,"
            " copas, espadas and bastos. The last trick adds 10, for 130 in all."
        )
    )
    yield RuleText(
        _(
            "Four players in two pairs get five cards each. The dealer's last card is shown, stays"
            " in that hand and names trumps."
        )
    )
    if rules.mano == "after_dealer":
        words = _("The mano, who speaks first, is the player after the dealer.")
    else:
        words = _("The mano, who speaks first, is the player before the dealer.")
    yield RuleText(words, "mano", chosen=True)


def _bidding(rules: Rules) -> Iterator[RuleText]:
    yield RuleText(
        _("There is one round, from the mano. Each player passes or raises, even over a partner."),
        chosen=True,
    )
    yield RuleText(
        _(
            "With no bid, the pair with more points scores 1. A Solo needs more points than the"
            " defenders and scores 2. A failed bid gives its marker points to the other pair."
        )
    )
    if rules.quintola:
        words = _("A Cuatrola needs four tricks and scores 4; a Quintola needs five and scores 5.")
    else:
        words = _("A Cuatrola needs all five tricks and scores 4. There is no Quintola.")
    yield RuleText(words, "quintola")
    if rules.partner_sits_out == "always":
        words = _("The bidder's partner sits out of every bid; those five cards count for nobody.")
    else:
        words = _(
            "The bidder's partner sits out of a Solo only; those five cards count for nobody. In"
            " other bids both partners' tricks count."
        )
    yield RuleText(words, "partner_sits_out", chosen=True)
    if rules.first_lead == "mano":
        words = _("The mano leads first, or the next player if the mano sits out.")
    else:
        words = _("The bidder leads first; with no bid, the mano does.")
    yield RuleText(words, "first_lead", chosen=True)
    if rules.tie == "nobody":
        words = _("On equal points nobody scores, and a Solo fails.")
    else:
        words = _("On equal points the last trick wins, in a Solo too.")
    yield RuleText(words, "tie", chosen=True)
    yield RuleText(
        _("All five tricks with no bid score {points}.").format(points=rules.sweep), "sweep"
    )


def _play(rules: Rules) -> Iterator[RuleText]:
    yield RuleText(
        _(
            "The highest trump wins the trick, else the highest card of the suit led. The winner"
            " leads next."
        )
    )
    yield RuleText(
        _(
            "From the first trick, even against a partner: follow suit and beat the highest card if"
            " you can. With none of the suit, trump, or overtrump, if you can."
        ),
        chosen=True,
    )
    if rules.beat_after_ruff:
        words = _("After a ruff you must still beat the highest card of the suit led.")
    else:
        words = _("After a ruff, any card of the suit led will do.")
    yield RuleText(words, "beat_after_ruff", chosen=True)
    if rules.undertrump:
        words = _("If you can neither follow nor overtrump, you must still play a trump.")
    else:
        words = _("If you can neither follow nor overtrump, play any card.")
    yield RuleText(words, "undertrump", chosen=True)
    if rules.renuncio == "forfeit":
        words = _("The first renuncio gives the other pair the contract's marker points.")
    else:
        words = _("A renuncio makes the hand void.")
    yield RuleText(words, "renuncio", chosen=True)
    yield RuleText(
        _("A renuncio made after a Cuatrola or Quintola is decided changes nothing."), chosen=True
    )


def _cantes(_rules: Rules) -> Iterator[RuleText]:
    yield RuleText(
        _(
            "Rey and Caballo of a suit are worth 20, or 40 in trumps. A pair may sing one after"
            " each trick that it wins, each suit once, and the 40 first."
        )
    )
    yield RuleText(
        _(
            "Both cards must still be in one player's hand. Singing is optional, and a false cante"
            " is struck out."
        ),
        chosen=True,
    )
    yield RuleText(
        _("Defenders may sing against a Solo. In Cuatrola and Quintola cantes are ignored."),
        chosen=True,
    )


def _match(rules: Rules) -> Iterator[RuleText]:
    if rules.fixed_hands is None:
        yield RuleText(
            _("The match ends when a pair reaches {target}.").format(target=rules.target), "target"
        )
    else:
        length = ngettext(
            "The match lasts {n} hand. Equal markers are a draw.",
            "The match lasts {n} hands. Equal markers are a draw.",
            rules.fixed_hands,
        )
        yield RuleText(length.format(n=rules.fixed_hands), "fixed_hands", chosen=True)
    yield RuleText(
        _("A void hand is dealt again by the same dealer, and is not one of a fixed number."),
        chosen=True,
    )


def _how_to_change(key: str, rules: Rules) -> str:
    if key in CHOICES:
        others = [
            f"{keyword(key)}={keyword(str(value).lower())}"
            for value in CHOICES[key]
            if value != getattr(rules, key)
        ]
    else:
        others = [f"{keyword('target')}=N", f"{keyword('fixed_hands')}=N"]
    return _("To change: {options}").format(options=", ".join(others))


def house_rule_choices() -> dict[str, dict[str, str]]:
    """For each house rule but the length, its values and what each means."""

    def meaning(key: str, value: Setting) -> str:
        rules = DEFAULT_RULES.changed({key: value})
        texts = [*_cards(rules), *_bidding(rules), *_play(rules)]
        return next(text.words for text in texts if text.key == key)

    return {
        key: {str(value).lower(): meaning(key, value) for value in values}
        for key, values in CHOICES.items()
    }


def describe_rules(rules: Rules) -> Description:
    legend = _(
        "* marks a default that is a choice, where the game's written rules are silent. Change a"
        " rule with --rule KEY=VALUE, or under 'rules' in a record."
    )
    yield said("legend", legend)
    sections = (
        (_("Cards and seats"), _cards),
        (_("Bidding"), _bidding),
        (_("Play"), _play),
        (_("Cantes"), _cantes),
        (_("The match"), _match),
    )
    for title, section in sections:
        blocks: list[Block] = []
        for rule in section(rules):
            blocks.append(Bullet(rule.words, mark="*" if rule.chosen else "-"))
            if rule.key:
                blocks.append(Sentence(_how_to_change(rule.key, rules), "quiet", indent=3))
        yield Passage("setting", blocks, title)
