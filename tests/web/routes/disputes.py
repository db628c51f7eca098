from . import ANYONE, KEEPERS, Row

ROWS = [
    Row("GET", "/dispute", ANYONE),
    Row("GET", "/dispute/cante?id={match}", ANYONE),
    Row("POST", "/dispute/pile/{match}", KEEPERS),
]
