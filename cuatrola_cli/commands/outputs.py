"""Files that a command writes: never over a record, and never half-written."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..problems import UsageKind, refuse
from ..records.reader import RECORD_SUFFIXES, STANDARD_INPUT
from ..records.saving import real_path, replacing

STANDARD_OUTPUT = "-"


def check_output(name: str, suffix: str, inputs: Iterable[str]) -> None:
    """Refuse an output's name, before the work begins, if writing there could lose a record.

    An existing file may be replaced only if it ends in `suffix` and is none of the inputs.
    """
    if name == STANDARD_OUTPUT:
        return
    try:
        path = real_path(name)
        path.parent.stat()
    except OSError as error:
        raise refuse(UsageKind.output_failed, text=name, error=error) from None
    if path.suffix.lower() in RECORD_SUFFIXES:
        raise refuse(UsageKind.output_is_input, text=name, suffix=suffix)
    if not path.exists():
        return
    if path.suffix.lower() != suffix or any(_same(path, other) for other in inputs):
        raise refuse(UsageKind.output_is_input, text=name, suffix=suffix)


def _same(path: Path, other: str) -> bool:
    with suppress(OSError):
        source = os.stat(sys.stdin.fileno() if other == STANDARD_INPUT else other)
        return os.path.samestat(path.stat(), source)
    return False


@contextmanager
def output(name: str) -> Iterator[BinaryIO]:
    if name == STANDARD_OUTPUT:
        yield sys.stdout.buffer
        return
    try:
        with replacing(Path(name)) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise refuse(UsageKind.output_failed, text=name, error=error) from None
