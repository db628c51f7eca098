"""Options that do not go together, and failures of a run."""

from .errors import Kind


class UsageKind(Kind):
    no_such_hand = "there is no hand {number}: this record has {n} hand", "there is no hand {number}: this record has {n} hands"
    options_clash = "{names} cannot be used together; keep one"
    worker_died = "a worker process died, perhaps for lack of memory, so the work is incomplete and no file was written; try again"
    output_is_input = "'{text}' is an input, or may be a record, so it will not be overwritten; name a new file ending in {suffix}"
    output_failed = "'{text}' cannot be written: {error}"
    two_on_stdout = "only one output can go to standard output; give the others a file name"
    internal = "cuatrola failed by a fault of its own ({text}); please report it with the record"
    not_a_folder = "'{text}' is not a folder; give the folder that the matches are kept in"
    system_failed = "the system refused something that this command needs: {error}"
