"""What the site says by itself, without Python. The build writes it into the page."""

from ..views.language import later

STARTING = later("Opening…")
DOWNLOADING = later("Downloading, only this once. After that it works with no signal.")
WAITING = later("One moment…")
NEEDS_SCRIPTS = later("Cuatrola needs JavaScript. Turn it on in the browser's settings.")
TOO_OLD = later(
    "This browser is too old for Cuatrola, or has WebAssembly turned off. "
    "Update it, or open this address in another browser."
)
STOPPED = later(
    "Cuatrola could not go on. If this is your first visit, check the signal. "
    "What was already recorded is safe."
)
OPEN_AGAIN = later("Open it again")
UNDERSTOOD = later("OK")
NOTICES = {
    "not_lasting": later(
        "This browser may erase your matches, and a private window will. "
        "Add Cuatrola to your home screen, or keep a backup."
    ),
    "private": later(
        "This looks like a private window: closing it erases your matches. "
        "Use an ordinary one, or make a backup first."
    ),
    "needs_signal": later(
        "The browser could not keep Cuatrola itself, so opening it again will need a signal."
    ),
}
