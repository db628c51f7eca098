"""What stops a batch or a competition."""

from ...problems.league_kinds import LeagueKind
from ..language import later
from ..words import Template

SENTENCES: dict[LeagueKind, Template] = {
    "no_files": later("there is no .yaml or .yml file in this folder; check the name"),
    "per_hand_needs_csv": later("--per-hand chooses what --csv writes; add --csv FILE"),
    "same_output": later("--csv and --html name the same file; give each its own"),
    "house_form": later("'house' needs both 'seed' and 'level'; write it like {{seed: 7, level: club}}"),
    "not_a_seed": later("'{text}' is not a seed; write a whole number of up to {limit} digits"),
}  # fmt: skip
