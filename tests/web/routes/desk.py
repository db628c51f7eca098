from . import ORGANISER, Row

_PAGES = ["", "/new", "/x", "/x/results", "/x/share", "/x/page"]
_DOWNLOADS = ["/x/results.csv", "/x/results.xlsx", "/x/standings.csv"]
_FORMS = ["/new", "/x", "/x/format", "/x/entries", "/x/tonight", "/x/shared", "/x/meeting/y"]

ROWS = [
    *(
        Row("GET", f"/desk{path}", ORGANISER)
        for path in dict.fromkeys(_PAGES + _DOWNLOADS + _FORMS)
    ),
    *(Row("POST", f"/desk{path}", ORGANISER) for path in [*_FORMS, "/x/undo"]),
]
