"""What stops a batch or a competition."""

from typing import Literal

LeagueKind = Literal[
    "no_files",
    "per_hand_needs_csv",
    "same_output",
    "not_a_file",
    "outputs_kept",
    "players_and_pairs",
    "two_pairs",
    "pair_form",
    "needs_turn_order",
    "results_form",
    "result_is_series",
    "two_endings",
    "walkover_ambiguous",
    "walkover_marker",
    "beside_competition",
    "second_competition",
    "two_competitions",
    "house_form",
    "not_a_seed",
]
