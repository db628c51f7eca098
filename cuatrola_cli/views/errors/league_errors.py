"""What stops a batch or a competition."""

from ...problems.league_kinds import LeagueKind
from ..language import later
from ..words import Template

SENTENCES: dict[LeagueKind, Template] = {
    "no_files": later("there is no .yaml or .yml file in this folder; check the name"),
    "per_hand_needs_csv": later("--per-hand chooses what --csv writes; add --csv FILE"),
    "same_output": later("--csv and --html name the same file; give each its own"),
}  # fmt: skip
