cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard

@cython.final
cdef class Tactics:
    cdef GoBoard go
    cdef int found[8]
    cdef int found_count

    cdef int liberties(self, int stone, int enough) noexcept nogil
    cdef void gather(self, int stone, int taken, int enough) noexcept nogil
    cdef void gather_around(self, int cell, int taken) noexcept nogil
    cdef void add(self, int liberty) noexcept nogil
    cdef int liberties_after(self, int point, int colour, int enough) noexcept nogil
    cdef void gather_freed(self, int victim, int point, int colour, int enough) noexcept nogil
    cdef int stones_beside(self, int point, int colour, bint only_in_atari) noexcept nogil
