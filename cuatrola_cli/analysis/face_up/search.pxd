# C types for search.py. An undeclared name still works, but as a slow Python object.
cimport cython

cdef int _SWEEP, _INFINITE, _ACES, _REYES, _LEAST_VALUE, _WE_MAY_SWEEP, _THEY_MAY_SWEEP
cdef int _SWEPT, _LOST, _TIED, _WON, _SWEEPS
cdef int _DECK, _HAND_SIZE, _SLOT_BITS, _SLOT_SHIFT
cdef unsigned long long _SCRAMBLE, _WORD
cdef unsigned char[1024] _POINTS, _COUNT, _SURVIVORS
cdef unsigned char[192] _TOP_POINTS, _LEAST_EXTRA
cdef int[32] _CARD_OF_BIT
cdef int[32] _LOWEST_RANK
cdef int[20] _SUIT, _VALUE, _HIGHER

cdef inline bint _cuts_off(bint ours, int score, int low, int high) noexcept
cdef int _card_of(long long bit) noexcept
cdef int _count(int mask) noexcept
cdef int _points(int mask) noexcept
@cython.locals(ranks=int)
cdef int _dearest(int moves) noexcept
@cython.locals(ranks=int)
cdef int _cheapest(int moves) noexcept

@cython.final
cdef class Search:
    cdef int side, trump_shift, trumps, size, sits_out
    cdef int per_point, per_trick, per_last, forty, twenty
    cdef bint by_tricks, beat_after_ruff, undertrump, may_sing, finished
    cdef int so_far, to_play, on_table, waiting, top, best, winning
    cdef int to_win, to_tie, tricks_left, played
    cdef int start_state, state, ours, theirs, swing
    cdef int[4] held, next
    cdef int[20] beaters
    cdef dict by_pattern
    cdef bint remembers
    cdef long long[::1] memory
    cdef readonly long long leads

    cpdef void deal(self, list held)
    cdef void lay(self, int first, int second, int third, int fourth) noexcept
    cdef void go_to(self, Search other) noexcept
    cdef int legal(self, int hand) noexcept

    @cython.locals(others=int, in_play=int, slack=int)
    cpdef int alike(self, int card, int hand, int gone, int points) noexcept

    @cython.locals(bit=int, ours=bint, gain=int)
    cpdef void play(self, int card) noexcept

    @cython.locals(gain=int)
    cdef void sing(self, int rey) noexcept

    @cython.locals(live=int, swing=int)
    cdef bint settled(self) noexcept

    @cython.locals(score=int, swept=bint)
    cpdef int grade(self) noexcept

    @cython.locals(mine=int, partners=int, left=int, right=int, pairs=int)
    cdef void _take_up_cards(self) noexcept

    @cython.locals(live=int)
    cpdef int score(self, int low, int high) noexcept

    cpdef bint reaches(self, int goal) noexcept

    @cython.locals(score=int, reached=int, goal=int)
    cpdef int goals_reached(self, list goals) except -1

    @cython.locals(
        counts=list, one=int, two=int, three=int, known_one=int, known_two=int, known_three=int,
        size_two=int, hidden=int, first=int, second=int, pool=int,
    )
    cpdef list tally(self, list known, list seats, list goals, int part, int parts)

    @cython.locals(
        found=bytearray, deal=cython.longlong, first=int, second=int, third=int, pattern=object
    )
    cpdef bytearray outcomes(self, object deals, int goal, list leads)

    @cython.locals(live=int, seat=int, outcome=int, index=int, card=int, bit=int, score=int)
    cdef int _outcome(self, int goal, list leads) except -1

    @cython.locals(pattern=object)
    cdef int _merged_goals_reached(self, list goals) except -1

    @cython.locals(pattern=cython.longlong, in_play=int, card=int, owner=int, seat=int)
    cdef long long _pattern(self) noexcept

    @cython.locals(moves=int, ours=bint, tricks=int, at_stake=int, most=int, least=int, cashed=int)
    cdef int _lead(self, int live, int seat, int state, int low, int high) noexcept

    @cython.locals(
        key=cython.longlong, slot=int, live_state=cython.longlong, least=int, most=int, result=int
    )
    cdef inline int _recall(self, int live, int seat, int state, int low, int high) noexcept

    @cython.locals(
        moves=int, ours=bint, tricks=int, result=int, safe=int, bit=int, card=int, score=int,
        slack=int,
    )
    cdef int _try_leads(self, int live, int seat, int state, int low, int high) noexcept

    @cython.locals(moves=int, card=int)
    cdef inline int _follow(
        self, int live, int table, int seat, int waiting,
        int top, int best, int winning, int state, int low, int high,
    ) noexcept

    @cython.locals(
        ours=bint, result=int, beaters=int, generous=bint, bit=int, card=int, winner=int,
        score=int, slack=int,
    )
    cdef int _choose(
        self, int moves, int live, int table, int seat, int waiting,
        int top, int best, int winning, int state, int low, int high,
    ) noexcept

    @cython.locals(following=int, higher=int, winners=int)
    cdef inline int _legal(self, int hand, int top, int best) noexcept

    @cython.locals(gain=int)
    cdef inline int _take_trick(
        self, int live, int table, int winner, int state, int low, int high
    ) noexcept

    @cython.locals(rivals=int, pair=int)
    cdef inline int _last_trick(self, int live, int seat, int state) noexcept

    @cython.locals(ours=bint, options=int, gain=int, result=int, bit=int, score=int)
    cdef inline int _sing(self, int live, int winner, int state, int low, int high) noexcept

    cdef inline int _sweep_bonus(self, int state) noexcept

    @cython.locals(
        rivals=int, against=int, first=int, second=int, won=int, masters=int, points=int, lead=int
    )
    cdef inline int _sure_lead(self, int live, int pair, int tricks, int at_stake, int state) noexcept

    @cython.locals(
        hand=int, one=int, two=int, three=int, won=int, drawn=int, points=int,
        shift=int, step=int, others=int, masters=int, rounds=int, sung=int,
    )
    cdef inline int _cashing_lead(
        self, int live, int seat, int tricks, int at_stake, int state
    ) noexcept

    cdef inline int _until_ruffed(self, int hand, int shift, int drawn, int rounds) noexcept

    @cython.locals(extra=int)
    cdef inline int _most_sung(self, int reyes, int chances) noexcept

    @cython.locals(left=int, right=int, safe=int, bit=int, card=int, replies=int)
    cdef inline int _safe_leads(self, int moves, int live, int seat) noexcept

    @cython.locals(cantes=int, walls=int, above=int, below=int, skipped=int, bit=int, swing=int)
    cdef inline int _no_better(
        self, int card, int moves, int live, int in_play, int state, int slack
    ) noexcept
