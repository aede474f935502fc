cimport cython

from gomoku_go.games cimport cells
from gomoku_go.knowledge.go.random_guide cimport RandomGoGuide
from gomoku_go.knowledge.go.tactics cimport Tactics

cdef int LARGEST_SACRIFICE
cdef double BY_LINE[4]

@cython.final
cdef class GoGuide(RandomGoGuide):
    cdef Tactics tactics

    @cython.locals(promise=double)
    cdef double promise(self, int point) noexcept nogil
    cdef int urgent_move(self) noexcept nogil
    cdef int sound_random_move(self) noexcept nogil
