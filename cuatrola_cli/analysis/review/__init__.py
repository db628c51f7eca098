"""Judging the choices of a played hand.

`decisions` finds what each player had to decide, `judgement` weighs one move by what its player
knew, and `face_up` says what it did as the cards lay. `hand` joins the three in a `Review`.
`accounts` and `habits` add reviews up, and `drills` finds fresh positions to practise on.
"""
