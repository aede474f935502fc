cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard
from gomoku_go.knowledge.go cimport reasons
from gomoku_go.knowledge.go.patterns cimport PatternBoard
from gomoku_go.knowledge.go.replies cimport Replies
from gomoku_go.support cimport native
from gomoku_go.support.rng cimport Rng

cdef class Playout:
    cdef GoBoard go
    cdef Rng rng
    cdef PatternBoard patterns
    cdef Replies replies
    cdef long long[::1] nearby_weight
    cdef double[::1] reason_weight
    cdef double reply_weight[96]
    cdef double anywhere, beside, diagonal, tactical
    cdef int refused[cells.MAX_MOVES]
    cdef int refused_shape[cells.MAX_MOVES]
    cdef int longest

    @cython.final
    cdef int play_out(self, int *moves) noexcept nogil
    @cython.final
    cdef int choose(self) noexcept nogil
    @cython.final
    cdef bint is_sound(self, int point) noexcept nogil
    @cython.final
    @cython.locals(beside=cython.longlong, diagonal=cython.longlong)
    cdef double count_tickets(self) noexcept nogil
    @cython.final
    cdef long long nearby(self, int direction) noexcept nogil
    @cython.final
    cdef int ours(self, long long weight) noexcept nogil
    @cython.final
    cdef int draw(self) noexcept nogil
    @cython.final
    @cython.locals(total=cython.longlong)
    cdef int draw_nearby(self, double ticket) noexcept nogil
    cdef int take(self, int point, int reason) noexcept nogil
