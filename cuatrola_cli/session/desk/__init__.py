"""The organiser's desk, with no screen.

`state` reads a competition, and `agenda` says what it needs next. `terms`, `draws`, `results` and
`shared` each turn something that the organiser does into a `Step`, without writing anything.
`steps` writes a step's files, and undoes it.
"""
