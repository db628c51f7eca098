# C types for play_collector.py. An undeclared name still works, but as a slow Python object.
cimport cython

from .walk cimport Walk, count_cards

cdef int[20] _VALUE
cdef int[4] _CANTE_CARDS

cdef class PlayCollector(Walk):
    cdef bint merge, cantes_count, leaders_count
    cdef bint is_endgame
    cdef int most_groups, sung_before
    cdef dict group_numbers
    cdef readonly list first_cards, first_seats, slot_cards

    @cython.locals(seen=list, slot=int, so_far=int)
    cdef bint reached_a_play(self) except -1

    @cython.locals(slot=int)
    cdef list _cards(self)

    @cython.locals(slot=int, proof=int)
    cdef object _what_is_ruled_on(self)

    @cython.locals(ranks=int, slot=int, facts=list, seat=int)
    cdef tuple _bearing_on_the_past(self)

    @cython.locals(possible=int)
    cdef int _surely_held(self, int seat) noexcept

    @cython.locals(winners=int, points=int, on_table=int, slot=int, pair=int)
    cdef long long _score(self) noexcept

    @cython.locals(chances=int, seat=int, held=int, suit=int, both=int)
    cdef int _cante_chances(self) noexcept

    @cython.locals(slot=int)
    cdef int _trick_that_parts(self, int both) noexcept
