"""What the live table refuses."""

from typing import Literal

TableKind = Literal[
    "line_unknown",
    "line_ambiguous",
    "line_needs_result",
    "line_not_utf8",
    "table_needs_file",
    "table_locked",
    "table_edited",
    "table_not_saved",
    "table_broken",
    "table_layout",
    "table_other_players",
    "table_match_over",
    "table_single_hand",
    "table_unfinished",
    "table_started",
    "table_not_started",
    "nothing_to_undo",
    "nothing_to_redo",
    "same_player",
    "length_form",
    "hand_complete",
]
