import pytest

from cuatrola_cli.game.cards import CODE
from cuatrola_cli.game.rules import CHOICES, Rules
from cuatrola_cli.problems import RecordError
from cuatrola_cli.records.hand_reader import HAND_KEYS
from cuatrola_cli.records.notation import parse_cards, parse_remembered, remembered_code
from cuatrola_cli.records.reader import DOCUMENT_KEYS
from cuatrola_cli.records.values import RULE_KEYS, parse_rule_options
from cuatrola_cli.records.vocabulary import LANGUAGES, spellings, usual_spelling


@pytest.mark.parametrize(
    "text",
    [
        "AO RC CE SB",
        "A O, R C, 11 E, S B",
        "ao,rc;ce-sb",
        "1o 12c 11e 10b",
        "as de oros, rey de copas, caballo de espadas y sota de bastos",
        "ÁS DE OUROS; rei copas; cabalo de espadas e sota de bastos",
        "a\u0301s de ouros, 12 de copas, 11espadas, 10 bastos",
        "ace of coins, king of cups, knight of swords, jack of clubs",
        "AO\u00a0RC \u2013 CE\u202fSB",
    ],
)
def test_ways_to_write_cards(text):
    assert [CODE[card] for card in parse_cards(text)] == ["AO", "RC", "CE", "SB"]


@pytest.mark.parametrize(
    ("text", "kind", "suggestion"),
    [
        ("7O", "card_not_in_deck", None),
        ("7 de oros", "card_not_in_deck", None),
        ("10", "card_misspelled", "1O"),
        ("30", "card_misspelled", "3O"),
        ("KO", "card_misspelled", "RO"),
        ("OA", "card_misspelled", "AO"),
        ("cavallo de oros", "card_misspelled", "caballo de oros"),
        ("rey de vastos", "card_misspelled", "rey de bastos"),
        ("rey", "card_without_suit", None),
        ("rei e cabalo de copas", "card_without_suit", None),
        ("12 e 11 de copas", "card_without_suit", None),
        ("AORC", "not_a_card", None),
    ],
)
def test_a_slip_is_refused_and_never_guessed(text, kind, suggestion):
    with pytest.raises(RecordError) as raised:
        parse_cards(f"SB {text} CE")
    [found] = raised.value.problems
    assert (found.kind.name, found.details.get("suggestion")) == (kind, suggestion)


@pytest.mark.parametrize("keys", [DOCUMENT_KEYS, HAND_KEYS, RULE_KEYS])
def test_no_spelling_means_two_keys(keys):
    for word in keys.words:
        assert {keys.find(typed) for typed in spellings(word)} == {word}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_and_value_has_a_name_in_each_language(language):
    for key in Rules._fields:
        for value in CHOICES.get(key, [7]):
            typed = (
                f"{usual_spelling(key, language)}={usual_spelling(str(value).lower(), language)}"
            )
            assert parse_rule_options([typed]) == {key: value}


@pytest.mark.parametrize(
    "typed",
    [
        "caballodecopas reydeoros",
        "CabaloDeCopas e ReiDeOuros",
        "knightofcups, kingcoins",
        "caballo_de_copas y 12deoros",
        "caballo decopas reyde oros",
        "“caballocopas” RO",
    ],
)
def test_the_words_of_a_card_may_run_together(typed):
    assert parse_cards(typed) == parse_cards("CC RO")


@pytest.mark.parametrize("typed", ["coros", "decopas", "caballode", "reycaballodecopas"])
def test_words_run_together_must_make_one_whole_card(typed):
    with pytest.raises(RecordError):
        parse_cards(typed)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("x ? xO Sx 3x 12x", "x x xO Sx 3x Rx"),
        ("R O xe", "RO xE"),
        ("el as de oros, oros, un triunfo", "AO xO xC"),
        ("una sota, oros", "Sx xO"),
        ("un rey y una copa", "Rx xC"),
        ("a sota de ouros; unha sota; o ás de copas", "SO Sx AC"),
        ("a king, a trump, an ace of cups", "Rx xC AC"),
    ],
)
def test_a_card_may_be_known_by_its_suit_or_its_rank(text, codes):
    assert " ".join(map(remembered_code, parse_remembered(text, trump=1))) == codes


def test_two_ranks_that_share_a_suit_are_not_read_as_vague():
    with pytest.raises(RecordError) as refused:
        parse_remembered("rey y caballo de oros")
    assert refused.value.problems[0].kind.name == "card_without_suit"
