import json

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cuatrola_cli.records.model import HandRecord, Record
from cuatrola_cli.records.reader import read_records
from cuatrola_cli.records.vocabulary import fold, name_key, unquoted
from cuatrola_cli.records.writer import write_record
from tests.records.strategies import damaged_records
from tests.support import run


@settings(max_examples=400)
@given(damaged_records, st.sampled_from(["check", "score", "solve"]))
def test_a_damaged_record_gives_a_ruling_or_a_located_error(text, command):
    result = run(command, "-", input=text)
    assert result.exit_code in (0, 1, 2)
    assert (result.exit_code == 2) == bool(result.stderr)
    for line in result.stderr.splitlines():
        assert 1 <= int(line.split(":")[1]) <= text.count("\n") + 1
    for line in run(command, "-", "--json", input=text).stdout.splitlines():
        assert json.loads(line)["format"] == 1


def assert_reads_back(record):
    [again] = read_records(write_record(record).encode())
    assert (again.problems, again.record) == ([], record)


@settings(max_examples=500)
@given(damaged_records)
def test_a_written_record_reads_back_the_same(text):
    for document in read_records(text.encode()):
        if not document.problems:
            assert_reads_back(document.record)


names = st.text(min_size=1, max_size=12).map(unquoted).map(str.strip).filter(fold)


@given(st.lists(names, min_size=4, max_size=4, unique_by=name_key), st.text(max_size=30))
def test_any_name_or_note_stays_text_in_yaml(players, note):
    assume(fold(players[1]) not in ("nobody", "none", "tie"))
    hand = HandRecord(tuple(players), dealer=0, winner=1, note=note)
    assert_reads_back(Record(tuple(players), hands=[hand], note=note))
