# C types for walk.py. An undeclared name still works, but as a slow Python object.
cimport cython

cdef int _DECK, _LAST_CANTE_TRICK, _NOT_LOOKED_UP
cdef int[20] _HIGHER
cdef unsigned char[1024] _BITS_SET

cpdef int count_cards(int mask) noexcept

@cython.final
cdef class Proofs:
    cdef object trump, rules, duties
    cdef int[8000] known

    @cython.locals(index=int)
    cdef int against(self, int card, int top, int best) except -1

cdef class Walk:
    cdef public long long steps_left
    cdef public bint gave_up
    cdef set dead_ends
    cdef Proofs binding, broken
    cdef int broken_slot, sits_out, trick_size, first_leader, slots
    cdef int clue_cards, unsung, sung, forty, cante_count
    cdef bint cantes_clash
    cdef list kept, counted_clues
    cdef int[2] tricks_allowed
    cdef int[4] excused, size, held, banned, cante_cards, cante_singers, cante_trick
    cdef int[20] beaters, top, best, winner, proof
    cdef int[80] options
    cdef readonly int[20] card, seat
    cdef readonly int[4] found_may_hold

    cdef bint search(self) except -1

    @cython.locals(seat=int)
    cdef bint reached_a_play(self) except -1

    @cython.locals(index=int)
    cdef bint _singers_are_left(self) noexcept

    @cython.locals(both=int, singers=int, seat=int)
    cdef int _singers(self, int index) noexcept

    cdef bint _out_of_steps(self) noexcept

    cdef int taken(self) noexcept

    cdef int may_hold(self, int seat) noexcept

    @cython.locals(cards_held=int, seat=int, count=int)
    cdef bint can_be_dealt(self) except -1

    @cython.locals(group=int, possible=int, needed=int, seat=int)
    cdef bint _every_group_has_enough(self) noexcept

    @cython.locals(seat=int, among=int, least=int, most=int)
    cdef bint clues_may_hold(self) except -1

    @cython.locals(leader=int, choices=int, held=int, banned=int, stop=bint, bit=int)
    cdef bint _play(self, int slot, int seat, int gone) except -1

    @cython.locals(seat=int, top=int, best=int, wins=int)
    cdef bint _lay(self, int slot, int card, int gone) except -1

    @cython.locals(seat=int, held=int, choices=int, stop=bint, bit=int)
    cdef bint _hold_one_of(self, int proof, int slot, int gone) except -1

    @cython.locals(seat=int, pair=int, stop=bint)
    cdef bint _go_on(self, int slot, int gone) except -1

    @cython.locals(index=int)
    cdef bint _end_trick(self, int slot, int gone) except -1

    @cython.locals(matters=int, state=list, seat=int, before=int)
    cdef bint _was_here_before(self, int slot, int gone) except -1

    @cython.locals(trick=int, index=int, last_chance=bint)
    cdef bint _lead_again(self, int slot, int gone) except -1

    @cython.locals(trick=int, both=int, stop=bint, seat=int, held=int)
    cdef bint _sing(self, int index, int slot, int gone) except -1

    @cython.locals(rey=int, stop=bint, seat=int, held=int, banned=int)
    cdef bint _without_the_forty(self, int slot, int gone) except -1

    @cython.locals(seat=int, choices=int, held=int, stop=bint, bit=int)
    cdef bint _keep(self, int index, int used) except -1
