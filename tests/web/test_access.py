"""Every route against every kind of link. The rows are in `routes/`."""

import pkgutil
import re
from importlib import import_module

import pytest

from tests.house.games import BIDDER
from tests.web import routes
from tests.web.phones import KEYS, app_for

ROWS = [
    row
    for module in pkgutil.iter_modules(routes.__path__)
    for row in import_module(f"{routes.__name__}.{module.name}").ROWS
]
FILES = {
    "match": "players: [Ana, Luis, Carmen, Pepe]\ndealer: Pepe\nhands:\n  - {winner: Ana}\n",
    "other": "players: [Eva, Brais, Rosa, Xan]\nhands:\n",
    "house": BIDDER,
}


def write_files(folder):
    for name, text in FILES.items():
        (folder / f"{name}.yaml").write_text(text)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One application for all the rows, since each new one compiles its templates again."""
    folder = tmp_path_factory.mktemp("club")
    write_files(folder)
    return app_for(folder)


def scopes_for(own, other):
    return {
        "organiser": "keeper",
        "player": "players",
        "spectator": "viewer",
        "own player": f"players.{own}",
        "other player": f"players.{other}",
        "own table": own,
        "other table": other,
    }


def keys_that_may_be_shown(kind, scopes, own, started):
    """A phone may learn its own key, and no key that allows more than it has or may take up."""
    shown = {scopes[kind]}
    if kind.startswith("own"):
        shown.add(own)
    if kind.endswith("player"):
        shown |= {f"players.{match}" for match in (own, *started)}
    return {KEYS.key(scope) for scope in shown}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.method} {row.path}")
def test_a_route_lets_in_only_its_own_links_and_shows_them_no_other_key(served, row):
    folder = served.extensions["club"].folder
    ids = {name: folder.id_of(folder.path / f"{name}.yaml") for name in FILES}
    own = ids["house" if "{house}" in row.path else "match"]
    scopes = scopes_for(own, ids["other"])
    let_in = set()
    for kind, scope in scopes.items():
        write_files(folder.path)
        before = set(folder.path.iterdir())
        address = f"/{KEYS.key(scope)}{row.path.format(**ids)}"
        answer = served.test_client().open(address, method=row.method)
        assert answer.status_code < 500
        if answer.status_code != 403:
            let_in.add(kind)
        if kind != "organiser":
            sent = answer.get_data().decode(errors="replace") + answer.headers.get("Location", "")
            keys = set(re.findall(r"[\w.]+-[0-9a-f]{32}", sent))
            started = map(folder.id_of, set(folder.path.iterdir()) - before)
            assert keys <= keys_that_may_be_shown(kind, scopes, own, started), kind
    assert let_in == row.allowed
    for stranger in ("nobody", KEYS.key("viewer").replace("viewer", "keeper")):
        address = f"/{stranger}{row.path.format(**ids)}"
        assert served.test_client().open(address, method=row.method).status_code == 403


def test_every_route_has_a_row(served):
    matcher = served.url_map.bind("localhost")
    covered = set()
    for row in ROWS:
        rule, _values = matcher.match(row.path.partition("?")[0], row.method, return_rule=True)
        covered.add((row.method, rule.rule))
    existing = {
        (method, rule.rule)
        for rule in served.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert existing - covered == set()
