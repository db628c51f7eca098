"""Options that do not go together, and failures of a run."""

from typing import Literal

UsageKind = Literal[
    "no_such_hand",
    "options_clash",
    "worker_died",
    "output_is_input",
    "output_failed",
    "two_on_stdout",
    "internal",
]
