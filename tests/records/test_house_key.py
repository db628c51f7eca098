import pytest

from cuatrola_cli.records.model import House
from cuatrola_cli.records.writer import write_record
from tests.support import PLAYERS, errors, ruling


@pytest.mark.parametrize(
    "key",
    [
        "house: {seed: 123456789012345678, level: expert}",
        "casa: {semilla: 123456789012345678, nivel: Experto}",
        "casa:\n  semente: 123456789012345678\n  nivel: experta",
    ],
)
def test_a_match_against_the_house_is_read_and_written_back(key):
    record = ruling(f"{PLAYERS}{key}\nhands: [{{winner: Sur}}]").record
    assert record.house == House(123456789012345678, "expert")
    assert ruling(write_record(record)).record == record


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("{seed: 7}", "house_form"),
        ("{seed: -7, level: club}", "not_a_seed"),
        ("{seed: 1234567890123456789, level: club}", "not_a_seed"),
        ("{seed: 7, level: hard}", "rule_value"),
        ("{sead: 7, level: club}", "key_misspelled"),
    ],
)
def test_a_wrong_house_key_is_refused(value, kind):
    assert errors(f"{PLAYERS}house: {value}") == [(kind, 2)]
