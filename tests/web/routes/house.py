from . import ANYONE, KEEPERS, PLAYERS, Row

ROWS = [
    Row("GET", "/house", PLAYERS),
    Row("POST", "/house", PLAYERS),
    Row("GET", "/house/{house}", KEEPERS),
    Row("POST", "/house/{house}", KEEPERS),
    Row("POST", "/house/{house}/discard", KEEPERS),
    Row("GET", "/house/{house}/advice", KEEPERS),
    Row("GET", "/house/{house}/hand/1", KEEPERS),
    Row("GET", "/drill", ANYONE),
    Row("GET", "/drill?match={house}", KEEPERS),
]
