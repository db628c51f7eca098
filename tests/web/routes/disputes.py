from . import ANYONE, KEEPERS, Row

ROWS = [
    Row("GET", "/dispute", ANYONE),
    Row("GET", "/dispute/cante?id={match}", ANYONE),
    Row("GET", "/dispute/makeable?id={match}&number=1", ANYONE),
    Row("POST", "/dispute/pile/{match}", KEEPERS),
]
