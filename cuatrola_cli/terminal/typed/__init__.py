"""Reading what people type.

A line at the table goes down this list, and the first meaning found wins:

- `short_lines`: the short lines that `help` lists.
- `spoken_lines`: lines in the players' own words. `spoken_clauses` cuts a line into clauses, and
  `spoken_results` works out the hand that they describe.

Both are written as forms, whose notation `forms` explains. `line_reader` is the way in, and asks
`suggestions` for a better line when one has no meaning. `answers` and `replies` read the answers
to questions, and `moves` what is typed in a game against the house.
"""
