from . import ANYONE, KEEPERS, PLAYERS, Row

ROWS = [
    Row("GET", "/house", PLAYERS),
    Row("POST", "/house", PLAYERS),
    Row("GET", "/house/{house}", KEEPERS),
    Row("POST", "/house/{house}", KEEPERS),
    Row("GET", "/drill", ANYONE),
    Row("GET", "/drill?match={house}", KEEPERS),
]
