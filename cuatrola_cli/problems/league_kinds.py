"""What stops a batch or a competition."""

from .errors import Kind


class LeagueKind(Kind):
    no_files = "there is no .yaml or .yml file in this folder; check the name"
    per_hand_needs_csv = "--per-hand chooses what --csv writes; add --csv FILE"
    same_output = "--csv and --html name the same file; give each its own"
    not_a_file = "this is a pipe or a device, not a file; move it out of the folder, or name it on the command line"
    outputs_kept = "there is nothing to show, so nothing was written to {names}"
    players_and_pairs = "a record has either 'players' or 'pairs'; keep one"
    two_pairs = "two pairs are expected; write them like [Ana and Carmen, Luis and Pepe]"
    pair_form = "'{text}' is not two players; write them like 'Ana and Carmen', or as [Ana, Carmen]"
    needs_turn_order = "'{key}' depends on the turn order, which 'pairs' does not give; list 'players' in turn order instead"
    results_form = "'{text}' is not the result of a match; write a series like [5-4, 0-5, 5-4]"
    result_is_series = "'result' is for one match; for a series, write 'results'"
    two_endings = "'{key}' and '{other_key}' cannot go in one record; keep one, or put a line '---' between two records"
    walkover_ambiguous = "'{text}' is a name and also means nobody; write both players of the pair, or 'none'"
    walkover_marker = "here 'walkover' is the marker that one is worth; write it like 5-0"
    beside_competition = "'{key}' cannot stand beside 'competition'; indent it if it is the competition's, or put a line '---' before a record"
    second_competition = "a file holds one competition (another is on line {first}); give each its own file"
    two_competitions = "a folder holds one competition (another is in '{text}'); give each its own folder"
    house_form = "'house' needs both 'seed' and 'level'; write it like {{seed: 7, level: club}}"
    not_a_seed = "'{text}' is not a seed; write a whole number of up to {limit} digits"
