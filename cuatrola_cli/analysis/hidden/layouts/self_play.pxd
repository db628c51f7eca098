# C types for self_play.py. Each has the same width on every platform, so all builds agree.
cimport cython
from libc.stdint cimport uint8_t, uint64_t

from .beliefs cimport Beliefs
from ...face_up.search cimport Search

cdef int _LAYOUTS, _NO_CARD, _WORST_GRADE, _BEST_GRADE, _REYES, _ACES
cdef uint8_t[1024] _COUNT
cdef int[32] _HIGHEST_RANK, _LOWEST_RANK

cdef int _count(int cards) noexcept
cdef int _first_card(int cards) noexcept

@cython.locals(
    preferred=int, partner_is_winning=bint, goes_high=bint, ranks=int, rank=int, in_every_suit=int
)
cdef int _natural_cards(Search position, int moves) noexcept

cpdef int natural_card(Search position, int moves) noexcept

@cython.final
cdef class SelfPlay:
    cdef Search start, now, trial
    cdef Beliefs beliefs_at_start, beliefs
    cdef double[5] worth
    cdef int[4] held
    cdef int[::1] line, drawn, starts
    cdef int length

    @cython.locals(now=Search, seat=int)
    cpdef int play_out(self, list layout, uint64_t seed, int first_card=*) except -1

    cdef inline void _play(self, int card) noexcept

    @cython.locals(now=Search, singer=int, partner=int, reyes=int, rey=int)
    cdef void _sing_if_due(self) noexcept

    @cython.locals(held=int)
    cdef inline int _cantes_of(self, int seat) noexcept

    @cython.locals(
        now=Search, own=int, untried=int, chosen=int, least_regret=double, card=int, regret=double
    )
    cdef int _choose(self) noexcept

    @cython.locals(beliefs=Beliefs, index=int, seat=int)
    cdef void _imagine_layouts(self) noexcept

    @cython.locals(to_skip=double)
    cdef inline int _any_of(self, int cards) noexcept

    @cython.locals(
        trial=Search, plays_for_side=bint, ideal=double, regret=double, lost=int, index=int, at=int,
        shortfall=double,
    )
    cdef double _regret(self, int card, double enough) noexcept
