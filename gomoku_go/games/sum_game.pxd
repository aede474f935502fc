from gomoku_go.games cimport cells, zobrist
from gomoku_go.games.board cimport Board

cdef int NUMBERS[4]
cdef int TURNS

cdef class SumBoard(Board):
    cdef readonly int turns, picks, total
    cdef SumBoard origin
    cdef void rewind(self) noexcept nogil
    cdef void play(self, int move) noexcept nogil
    cdef int refusal(self, int move) noexcept nogil
    cdef int list_moves(self, int *moves) noexcept nogil
    cdef unsigned long long key(self) noexcept nogil
    cdef int last_mover(self) noexcept nogil
    cdef bint is_over(self) noexcept nogil
    cdef double reward(self) noexcept nogil
