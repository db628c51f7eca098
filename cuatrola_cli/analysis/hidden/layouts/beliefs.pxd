# C types for beliefs.py. Each has the same width on every platform, so all builds agree.
cimport cython
from libc.stdint cimport int16_t, uint8_t, uint64_t

from ...face_up.search cimport Search

cdef int _NOBODY, _SHAPE_COUNT, _REYES, _DECK, _MOST_HANDS, _MOST_TRIES
cdef double _NEXT_TO_NEVER
cdef uint64_t _MULTIPLIER, _INCREMENT, _STATE_MASK
cdef int[32] _BEFORE_HIGH, _BEFORE_MIDDLE, _FIRST_SHAPE
cdef int[256] _BINOMIALS
cdef int16_t[5984] _PLACE_AMONG_PLAIN
cdef uint8_t[1024] _COUNT

cdef int _ranks_in(int hand, int suit) noexcept
cdef int _count(int cards) noexcept
cdef int _ways_to_choose(int cards, int wanted) noexcept

@cython.locals(
    trumps=int, first=int, second=int, third=int, high=int, middle=int, low=int, triple=int
)
cpdef int shape_of(int hand, int trump) noexcept

@cython.final
cdef class Beliefs:
    cdef int trump, bidder, outbid, gone, together, viewer, own, hidden, listed, possible
    cdef double forgets
    cdef bint reads_calls
    cdef uint64_t state
    cdef float[::1] likelihood
    cdef int[::1] hands
    cdef double[::1] running
    cdef int[3] seats, fixed, allowed, wanted
    cdef int[4] sizes, played, known, barred, unsung, denied, layout

    @cython.locals(twin=Beliefs, likelihood=object)
    cpdef Beliefs copy(self)

    @cython.locals(seat=int)
    cdef void go_to(self, Beliefs other) noexcept

    cpdef void seed(self, uint64_t seed) noexcept
    cdef double random(self) noexcept
    cpdef void show(self, int seat, int cards) noexcept

    @cython.locals(seat=int, bit=int, other=int)
    cpdef void watch(self, Search position, int card) noexcept

    @cython.locals(both_cards=int, seat=int)
    cpdef void hear(self, Search position, int rey, int singer) noexcept

    @cython.locals(seat=int)
    cpdef void hear_silence(self, Search position) noexcept

    cdef inline int _open_cantes(self, Search position) noexcept

    @cython.locals(unseen=int, step=int, seat=int, place=int)
    cpdef int look_from(self, int viewer, int own) noexcept

    @cython.locals(bidder=int, chosen=int, fewest=int, step=int, seat=int, wanted=int, ways=int)
    cdef inline int _seat_to_list(self, int unseen) noexcept

    @cython.locals(bit=int)
    cdef void _list_hands(self, int hand, int pool, int pool_size, int wanted) noexcept

    @cython.locals(rest=int, fit_nowhere=int, second_lacks=int, ways=int, total=double)
    cdef inline void _list_hand(self, int hand) noexcept

    @cython.locals(dealt=int, weight=double)
    cdef inline double _weight(self, int seat, int hand) noexcept

    @cython.locals(dealt=int, whole_cantes=int, half_cantes=int)
    cdef inline bint _belies_cantes(self, int seat, int hand) noexcept

    @cython.locals(
        total=double, weight=double, kept_first=int, kept_second=int, first=int, second=int,
        third=int, _=int,
    )
    cdef void draw(self) noexcept

    @cython.locals(low=int, high=int, middle=int, mark=double)
    cdef inline int _draw_first_hand(self) noexcept

    @cython.locals(hand=int, pool=int, pool_size=int, wanted=int, bit=int)
    cdef inline int _draw_second_hand(self, int rest) noexcept

    @cython.locals(third=int)
    cdef inline void _lay_out(self, int first, int second) noexcept

    @cython.locals(layouts=list, _=int)
    cpdef list sample(self, int size)

    @cython.locals(layouts=list, weights=list, index=int, second=int, weight=double, place=int)
    cpdef tuple every_layout(self)

    @cython.locals(possible=list, index=int, first=int, rest=int, news=int, second=int, seat=int)
    cpdef list cards_possible(self, bint heeds_cantes)

    @cython.locals(place=int)
    cdef inline bint _cantes_are_true(self) noexcept

    @cython.locals(forced=int, pool=int, hands=list, part=int)
    cdef list _second_hands(self, int rest)
