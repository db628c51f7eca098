"""Coverage-guided fuzzing of the parsers and the referee. Needs `pip install atheris`.

python -m tools.bench.fuzz SCRATCH_FOLDER hands -max_total_time=600
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["cuatrola_cli"]):
    from cuatrola_cli.problems import RecordError
    from cuatrola_cli.records.notation import parse_cards
    from cuatrola_cli.records.reader import read_records
    from cuatrola_cli.records.writer import write_record
    from cuatrola_cli.referee.match_referee import rule_on_document
    from cuatrola_cli.terminal.typed.line_reader import parse_line
    from cuatrola_cli.views.as_json import problems_json
    from cuatrola_cli.views.ruling.as_json import ruling_json
    from cuatrola_cli.views.ruling.grids import count_grid
    from cuatrola_cli.views.ruling.wording import remark_sentence, verdict_of


def try_input(data: bytes) -> None:
    line = data[-40:].decode(errors="replace")
    for parse in (parse_cards, lambda text: parse_line(text, ("Ana", "Ana María", "Tie", "7"))):
        with suppress(RecordError):
            parse(line)
    for document in read_records(data):
        ruled = rule_on_document("-", document, {})
        if ruled.ruling is None:
            assert all(error["line"] for error in problems_json(ruled.problems)["errors"])
            continue
        ruling_json(ruled.ruling, ruled.ruling.hands)
        for hand in ruled.ruling.hands:
            assert verdict_of(hand)
            assert all(remark_sentence(remark, hand) for remark in hand.remarks)
            if (grid := count_grid(hand)) and hand.status in ("played", "counted") and hand.points:
                assert (grid.footer or [])[1:] == list(map(str, hand.points))
        assert document.record is not None
        [again] = read_records(write_record(document.record).encode())
        assert again.record == document.record


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_input)
    atheris.Fuzz()
