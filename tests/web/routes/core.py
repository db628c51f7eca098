from . import ANYONE, KEEPERS, ORGANISER, PLAYERS, Row

ROWS = [
    Row("GET", "/", ANYONE),
    Row("GET", "/standings", ANYONE),
    Row("GET", "/page/{match}", ANYONE),
    Row("GET", "/new", PLAYERS),
    Row("POST", "/new", PLAYERS),
    Row("GET", "/match/{match}", ANYONE),
    Row("POST", "/match/{match}", KEEPERS),
    Row("GET", "/match/{match}/hand", KEEPERS),
    Row("GET", "/match/{match}/more", KEEPERS),
    Row("GET", "/match/{match}/link", KEEPERS),
    Row("GET", "/links", ORGANISER),
    Row("POST", "/links", ORGANISER),
    Row("GET", "/reachable", ANYONE),
]
