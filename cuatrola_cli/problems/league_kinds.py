"""What stops a batch or a competition."""

from typing import Literal

LeagueKind = Literal[
    "no_files",
    "per_hand_needs_csv",
    "same_output",
    "house_form",
    "not_a_seed",
]
