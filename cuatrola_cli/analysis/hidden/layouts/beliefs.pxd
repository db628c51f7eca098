# C types for beliefs.py.
cimport cython

from ...face_up.search cimport Search

cdef int _SHAPE_COUNT, _REYES, _DECK, _MOST_HANDS, _MOST_TRIES
cdef double _NEXT_TO_NEVER
cdef unsigned long long _MULTIPLIER, _MASK
cdef int[32] _TETRA, _TRI, _FIRST
cdef int[256] _CHOOSE
cdef short[5984] _AMONG_PLAIN
cdef unsigned char[1024] _COUNT

cdef int _count(int mask) noexcept

@cython.locals(a=int, b=int, c=int, high=int, low=int)
cpdef int shape_of(int hand, int trump) noexcept

@cython.final
cdef class Beliefs:
    cdef int trump, gone, together, viewer, own, hidden, listed, possible
    cdef double forgets
    cdef bint reads_calls
    cdef unsigned long long state
    cdef float[::1] likelihood
    cdef int[::1] hands
    cdef double[::1] running
    cdef int[2] bidders
    cdef int[3] seats, fixed, allowed, wanted
    cdef int[4] sizes, played, known, barred, unsung, denied, layout

    @cython.locals(twin=Beliefs, likelihood=object)
    cpdef Beliefs copy(self)

    @cython.locals(seat=int)
    cdef void go_to(self, Beliefs other) noexcept

    cpdef void seed(self, unsigned long long seed) noexcept
    cpdef void show(self, int seat, int cards) noexcept

    @cython.locals(seat=int, bit=int, other=int)
    cpdef void watch(self, Search position, int card) noexcept

    @cython.locals(pair=int, both=int, seat=int)
    cpdef void hear(self, Search position, int rey, int singer) noexcept

    @cython.locals(seat=int)
    cpdef void hear_silence(self, Search position) noexcept

    cdef inline int _unbroken(self, Search position) noexcept

    @cython.locals(dealt=int, cantes=int, weight=double)
    cdef inline double _weight(self, int seat, int hand) noexcept

    @cython.locals(
        unseen=int, step=int, first=int, fewest=int, seat=int, wanted=int, ways=int, place=int
    )
    cpdef int look_from(self, int viewer, int own) noexcept

    @cython.locals(bit=int, rest=int, lacking=int, ways=int, weight=double)
    cdef void _list_hands(self, int hand, int pool, int size, int wanted) noexcept

    cdef double random(self) noexcept

    @cython.locals(total=double, weight=double, first=int, second=int, one=int, two=int, _=int)
    cdef void draw(self) noexcept

    @cython.locals(low=int, high=int, middle=int, mark=double)
    cdef inline int _listed_hand(self) noexcept

    @cython.locals(hand=int, pool=int, size=int, wanted=int, bit=int)
    cdef inline int _second_hand(self, int rest) noexcept

    cdef inline void _lay_out(self, int first, int second) noexcept

    @cython.locals(layouts=list, _=int)
    cpdef list sample(self, int size)

    @cython.locals(
        layouts=list, weights=list, index=int, rest=int, forced=int, part=int, pool=int,
        weight=double, place=int,
    )
    cpdef tuple every_layout(self)
