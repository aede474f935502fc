cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard
from gomoku_go.knowledge.go cimport reasons
from gomoku_go.knowledge.go.playout cimport Playout
from gomoku_go.knowledge.go.tally cimport Tally

cdef int TRAIL

@cython.final
cdef class Apprentice(Playout):
    cdef Tally tally
    cdef int moves[1200]
    cdef int shape_count, trail_length
    cdef double[::1] slopes, trail_amount
    cdef int[::1] trail_weight
    cdef bint is_noting

    @cython.locals(gain=double)
    cpdef double practise(self, GoBoard board, double[::1] truth, int warm_up, int playouts)
    cdef double gain(self, double[::1] truth) noexcept nogil
    cdef void note(self, int point, int reason, double amount) noexcept nogil
    cdef void extend_trail(self, int weight, double amount) noexcept nogil
