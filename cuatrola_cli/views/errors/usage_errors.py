"""Options that do not go together, and failures of a run."""

from ...problems.usage_kinds import UsageKind
from ..language import later, later_plural
from ..words import Template

SENTENCES: dict[UsageKind, Template] = {
    "no_such_hand": later_plural("there is no hand {number}: this record has {n} hand", "there is no hand {number}: this record has {n} hands"),
    "options_clash": later("{names} cannot be used together; keep one"),
    "worker_died": later("a worker process died, perhaps for lack of memory, so the work is incomplete and no file was written; try again"),
    "output_is_input": later("'{text}' is an input, or may be a record, so it will not be overwritten; name a new file ending in {suffix}"),
    "output_failed": later("'{text}' cannot be written: {error}"),
    "two_on_stdout": later("only one output can go to standard output; give the others a file name"),
    "internal": later("cuatrola failed by a fault of its own ({text}); please report it with the record"),
}  # fmt: skip
