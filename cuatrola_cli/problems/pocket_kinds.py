"""What the site in a phone's browser refuses."""

from .errors import Kind


class PocketKind(Kind):
    storage_full = "that was not saved, because the phone's storage is full; free some space, and tap it again"
    storage_failed = "nothing was saved, because the browser will not let Cuatrola use its storage; leave any private window, allow this site to keep data, and try again"
    no_file_chosen = "choose a file first"
    backup_damaged = "this backup is damaged or incomplete; ask for it to be sent again"
    backup_empty = "this is not a backup of Cuatrola: it holds no record"
    backup_too_large = "this backup holds more than {files} files or {limit} MB"
    sheet_needs_laptop = "a spreadsheet can be read only on a computer"
