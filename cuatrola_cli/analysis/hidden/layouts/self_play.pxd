# C types for self_play.py.
cimport cython

from .beliefs cimport Beliefs
from ...face_up.search cimport Search

cdef int _LAYOUTS, _REYES, _ACES
cdef unsigned char[1024] _COUNT
cdef int[32] _DEAREST, _CHEAPEST

cdef int _count(int mask) noexcept

@cython.locals(generous=bint, ranks=int)
cdef int _natural_cards(Search position, int moves) noexcept

@cython.locals(tied=int)
cpdef int natural_card(Search position, int moves) noexcept

@cython.final
cdef class SelfPlay:
    cdef Search start, now, trial
    cdef Beliefs at_start, beliefs
    cdef double[5] worth
    cdef int[4] held
    cdef int[::1] drawn, order
    cdef readonly int[::1] line
    cdef readonly int length

    @cython.locals(now=Search, beliefs=Beliefs, seat=int, card=int)
    cpdef int play_out(self, list layout, unsigned long long seed, int first_card=*) except -1

    @cython.locals(now=Search, singer=int, options=int, step=int, seat=int, held=int, reyes=int)
    cdef void _sing(self) noexcept

    @cython.locals(
        now=Search, beliefs=Beliefs, seat=int, moves=int, index=int, other=int, chosen=int,
        least=double, card=int, regret=double, tied=int, toss=double,
    )
    cdef int _choose(self) noexcept

    @cython.locals(
        trial=Search, ours=bint, regret=double, lost=int, index=int, at=int, worth=double, gap=double
    )
    cdef double _regret(self, int card, double enough) noexcept
