# C types for deal_finder.py. An undeclared name still works, but as a slow Python object.
cimport cython

from .walk cimport Walk, count_cards

cdef int _DECK, _STEPS_TO_PRUNE
cdef long long _MULTIPLIER, _MODULUS

@cython.locals(deal=cython.longlong)
cdef long long _packed(Walk walk) noexcept

cdef class DealFinder(Walk):
    cdef readonly object deals
    cdef readonly int draws
    cdef int most_deals
    cdef long long random_state

    @cython.locals(unknown=int, seat=int)
    cpdef void draw_deals(self, int most) except *

    @cython.locals(bit=int, seat=int, stop=bint)
    cdef bint _deal_out(self, int unknown) except -1

    @cython.locals(seat=int)
    cdef bint _last_play_still_fits(self) except -1

    cdef bint _whole_deal_fits(self) except -1

    @cython.locals(steps_saved=cython.longlong, may_fit=bint)
    cdef bint _part_deal_may_fit(self) except -1

    cdef void _add_deal(self) except *

    @cython.locals(place=int, seat=int, bit=int)
    cdef void _deal_at_random(self, int unknown) noexcept

    cdef int _room(self, int seat) noexcept

cdef class DealsOfPlays(Walk):
    cdef readonly set deals
    cdef int most_deals

    cdef bint reached_a_play(self) except -1

    @cython.locals(bit=int, seat=int, stop=bint)
    cdef bint _deal_out(self, int unknown) except -1
