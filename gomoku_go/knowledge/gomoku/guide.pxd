cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.gomoku.board cimport GomokuBoard
from gomoku_go.knowledge.gomoku cimport shapes
from gomoku_go.knowledge.gomoku.patterns cimport PatternBoard
from gomoku_go.search cimport marks
from gomoku_go.search.guide cimport Guide
from gomoku_go.support cimport native

cdef double WORTH[14]
cdef double DEFENCE, TEMPO, VALUE_SCALE, FAR_PRIOR

@cython.final
cdef class GomokuGuide(Guide):
    cdef GomokuBoard gomoku
    cdef PatternBoard patterns
    cdef int radius, path_length, first_mover
    cdef int path[cells.MAX_MOVES]
    cdef int scratch[cells.MAX_MOVES]
    cdef int near_rows[24]

    cdef void catch_up(self) noexcept nogil
    cdef int list_defences(self, int us) noexcept nogil
    cdef void mark_near(self) noexcept nogil
    cdef double worth(self, int cell, int colour) noexcept nogil
