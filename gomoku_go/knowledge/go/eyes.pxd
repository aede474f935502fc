cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard
from gomoku_go.support cimport native

cdef int LARGEST_DEAD_SHAPE

@cython.final
cdef class EyeSpace:
    cdef GoBoard go
    cdef int shape[7]
    cdef long long member[cells.MAX_CELLS]
    cdef long long stamp
    cdef int size, hub, spokes

    cpdef int vital_point(self, int start, int wall) noexcept nogil
    @cython.locals(beside_enemy=cython.bint)
    cpdef bint is_bad_self_atari(self, int point, int colour) noexcept nogil
    cdef bint take_chain_made_on(self, int point, int friends) noexcept nogil
    cdef bint has(self, int point) noexcept nogil
    cdef void begin(self, int point) noexcept nogil
    cdef bint add(self, int point) noexcept nogil
    @cython.locals(has_square=cython.bint, spokes=int)
    cdef bint is_dead_shape(self) noexcept nogil
