"""The laptop's application with no server, and phones that are Flask's test client."""

import pickle

from cuatrola_cli.web.laptop.keys import Keys, LinkAccess
from cuatrola_cli.web.laptop.server import laptop_app
from tests.support import run_json
from tests.web.serving import NEW_MATCH, hidden_fields

KEYS = Keys(b"secret")
KEEPER, PLAYERS, VIEWER = (f"/{KEYS.key(scope)}" for scope in ("keeper", "players", "viewer"))


class InPlaceRunner:
    """Runs a job at once, but pickles it and its result as another process would need."""

    def __init__(self):
        self.results = {}

    def result(self, job):
        if job.key not in self.results:
            self.results[job.key] = pickle.dumps(pickle.loads(pickle.dumps(job))())
        return pickle.loads(self.results[job.key])


def app_for(folder, runner=None):
    """A second call for the same folder is a restart."""
    access = LinkAccess(KEYS, ["localhost"])
    return laptop_app(folder.resolve(), runner or InPlaceRunner(), access, "en")


def start(phone, key=KEEPER, **fields):
    """Start a match, and return its address."""
    return phone.post(f"{key}/new", data=NEW_MATCH | fields).location


def form(phone, match, do):
    return hidden_fields(phone.get(match).text) | {"do": do}


def markers(club):
    files = sorted(club.folder.path.glob("*.yaml"))
    return [line["marker"] for file in files for line in run_json("score", file)]
