import re

import pytest

from cuatrola_cli.records import limits
from tests.support import DEAL, PLAYERS, TABLE, TRICKS, errors, ruled, ruling, run

CLEAN = TABLE + DEAL + TRICKS + "cantes:\n  - {trick: 1, player: Este, suit: oros}\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" ", "\u00a0").encode("utf-16"),
        CLEAN.upper().replace("NORTE, OESTE, SUR, ESTE", "Norte, Oeste, Sur, Este"),
        CLEAN.replace("dealer: Norte", "Repartidor: NO\u0301RTE"),
        CLEAN.replace("dealer: Norte", "dealer: Norte."),
        CLEAN.replace("[", "").replace("]", ""),
        CLEAN.replace("  Norte:", "  - Norte:")
        .replace("  Oeste:", "  - Oeste:")
        .replace("  Sur:", "  - Sur:")
        .replace("  Este:", "  - Este:"),
        "---\n# nothing\n---\n" + CLEAN + "---\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert ruling(saved).record == ruling(CLEAN).record


def test_names_stay_text():
    record = ruling("players: [No, On, 007, 1.10]\nwinner: 007\ndate: 2026-01-02").record
    assert (record.players, record.date) == (("No", "On", "007", "1.10"), "2026-01-02")
    assert record.hands[0].winner == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TABLE + "tricks:\n\t- 3E RE 3B CE\n", ("tab", 5)),
        (PLAYERS + "dealer:Norte\ntrump: RB\n", ("colon_space", 2)),
        ("dealer:P1\ntrump: RB\n", ("colon_space", 1)),
        (TABLE + "deal:\n  Norte:3C CE RB CB SB\n", ("colon_space", 5)),
        (TABLE + "cantes: [{trick:1, suit: oros}]", ("colon_space", 4)),
        (TABLE + "tricks:\n  -3E RE 3B CE\n", ("dash_space", 5)),
        (TABLE + "tricks:\n- 3E RE 3B CE\n-RO RB 3O AO\n", ("dash_space", 6)),
        ("```yaml\n" + TABLE, ("code_fence", 1)),
        (PLAYERS + "dealer: Norte\n  trump: RB\n", ("indent", 3)),
        (PLAYERS + "hands:\n  - dealer: Sur\n   winner: Sur\n", ("indent", 4)),
        (PLAYERS + "dealer Norte\ntrump: RB\n", ("colon_missing", 2)),
        ("players: [A, B, C, D\ndealer: A\n", ("open_bracket", 1)),
        (PLAYERS + 'note: "half\nwinner: Sur\n', ("open_quote", 2)),
        (PLAYERS + "name: Final: second leg\n", ("needs_quotes", 2)),
        (PLAYERS + "name: *star\n", ("needs_quotes", 2)),
        ("players: [&Ana Maria, B, C, D]", ("needs_quotes", 1)),
        ("players: [!Ana Maria, B, C, D]", ("needs_quotes", 1)),
        (" " + PLAYERS + "result: 5-3", ("indent", 1)),
        (PLAYERS + "hands:\n  - winner Sur\n    note: x", ("colon_missing", 3)),
        (PLAYERS + "result: 5-3\n----\n" + PLAYERS, ("separator", 3)),
        (TABLE + "deal:\nNorte: 3C CE RB CB SB", ("player_as_key", 5)),
        (PLAYERS + "note: \x1b[2J\n", ("control_character", 2)),
        ((PLAYERS + "note: Rincón").encode("cp1252"), ("not_utf8", 2)),
        (b"\x89PNG\r\n\x1a\n\0\0", ("not_utf8", 1)),
        ("# only a comment\n", ("no_record", 1)),
        ("- winner: P1\n", ("not_a_record", 1)),
        (TABLE + "triunfo: oros", ("records_run_on", 4)),
        (PLAYERS + "target: 3", ("rule_misplaced", 2)),
        (PLAYERS + "winner: Sur\nhands: []", ("key_outside_hand", 2)),
        (PLAYERS + "rules: {target: 3, fixed_hands: 11}", ("two_lengths", 2)),
        (PLAYERS + "rules: {sweep: 3}", ("rule_value", 2)),
        (PLAYERS + "points: [135, -5]", ("not_a_number", 2)),
        ("players: [Ana, ANA, C, D]", ("player_twice", 1)),
        ("players: [Nadie, B, C, D]\nwinner: nadie", ("winner_ambiguous", 2)),
        ("version: 2\nnew_key: 1", ("version", 1)),
        (TABLE + "tricks:\n- 3E RE 3B CE\n- RO 3E", ("card_twice", 6)),
    ],
)
def test_a_slip_is_named_with_its_line(text, expected):
    assert errors(text) == [expected]


def test_one_error_does_not_hide_the_next():
    text = (
        PLAYERS + "dealer: Nort\ntrump: 7B\ntrics: []\ndeal: {Sur: AO XX, Este: RO CO SO AC 3C RC}"
    )
    assert errors(text) == [
        ("player_misspelled", 2),
        ("card_not_in_deck", 3),
        ("key_misspelled", 4),
        ("not_a_card", 5),
        ("hand_size", 5),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("bad", ["note: [", "\tnote: x", "note: \x01", "a: " + "[" * 50])
def test_a_bad_document_does_not_stop_the_others(bad, encoding):
    text = f"winner: P1\n---\n{bad}\n---\nwinner: P2\n---\nwinner: P9\n"
    first, second, third, fourth = ruled(text.encode(encoding))
    assert (first.ruling.marker, third.ruling.marker) == ((1, 0), (0, 1))
    assert [second.problems[0].line, fourth.problems[0].line] == [3, 7]


def alias_bomb():
    levels = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]" for n in range(12)]
    return "\n".join(["k0: &k0 [a, b]", *levels])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("note: " + "[" * 100_000, "too_deep"),
        (alias_bomb(), "too_many_aliases"),
        ("hands:\n" + "- winner: P1\n" * (limits.HANDS_IN_MATCH + 1), "too_many_hands"),
        ("note: " + "x" * (limits.CHARACTERS_IN_VALUE + 1), "value_too_long"),
        ("note: [" + "a," * limits.VALUES_IN_DOCUMENT + "]", "too_many_values"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_limits(text, kind):
    assert [found for found, _line in errors(text)] == [kind]


def test_a_file_over_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 20)
    assert "over the limit" in run("check", "-", input=CLEAN).stderr


def test_an_alias_within_the_limit_works():
    assert ruling("hands: [&won {winner: P1}, *won]").marker == (2, 0)


@pytest.mark.parametrize(
    "typed",
    ["3E RE 3B CE, RO", "3E, RE, 3B, CE; RO", "3E;RE;3B;CE, RO", "|\n  3E, RE, 3B, CE\n  RO"],
)
def test_tricks_as_plain_text(typed):
    assert (
        ruling(TABLE + "tricks: " + typed).record
        == ruling(TABLE + "tricks: [3E RE 3B CE, RO]").record
    )


@pytest.mark.parametrize("before", ["", "winner: P1\n---\n"])
def test_a_record_cut_short_by_a_dedent_gets_no_ruling(before):
    *earlier, broken = ruled(before + " hands:\n  - winner: P1\nrules: {target: 21}\n")
    assert (len(earlier), broken.ruling, broken.problems[0].kind.name) == (
        bool(before),
        None,
        "indent",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("joint", ["---\n\ufeff", "\ufeff---\n", "---\r\n\ufeff# week 2\r\n"])
def test_files_with_byte_order_marks_may_be_joined(joint, encoding):
    both = ruled(f"\ufeff{CLEAN}{joint}{CLEAN}".encode(encoding))
    assert [each.ruling.record for each in both] == [ruling(CLEAN).record] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("space", "\u00a0\u2007\u202f")
def test_a_no_break_space_is_a_space_in_any_encoding(space, encoding):
    # In UTF-16, the two letters of the note are the bytes of a no-break space in UTF-8.
    text = "\ufeffnote: \ua0c2\uc2a0\npoints: {P1: 70, P2: 60}"
    assert (
        ruling(text.replace("P1: ", f"P1:{space}").encode(encoding)).record == ruling(text).record
    )
    assert ruling(text.encode(encoding)).record.note == "\ua0c2\uc2a0"


@pytest.mark.parametrize(
    "text",
    ["trump: bastos\npoints: 70-60\nsweep: no\n", "bid: P1 solo\nmade: sí\nrules:\n  target: 3\n"],
)
def test_a_full_stop_after_a_value_means_nothing(text):
    assert ruling(re.sub(r"(?<=\w)\n", ".\n", text)).record == ruling(text).record
