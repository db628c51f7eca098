"""What a match against the house refuses."""

from typing import Literal

PlayKind = Literal[
    "must_follow",
    "must_beat",
    "must_trump",
    "must_overtrump",
    "must_undertrump",
    "card_not_held",
    "call_too_low",
    "call_due",
    "cante_due",
    "card_due",
    "cante_not_due",
    "no_such_choice",
    "play_not_ours",
    "play_cannot_resume",
    "play_edited",
    "play_not_begun",
    "play_in_progress",
    "from_missing",
    "from_player_missing",
    "from_same_file",
    "from_which_match",
    "from_endgame",
]
