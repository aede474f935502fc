cimport cython

from gomoku_go.search cimport marks
from gomoku_go.search.walker cimport Walker
from gomoku_go.support cimport native

cdef class UctWalker(Walker):
    cdef double exploration

    @cython.locals(best=int)
    cdef int choose_child(self) noexcept nogil
    @cython.locals(child=int)
    cdef void grow(self) noexcept nogil
    cdef int new_node(self, int move) noexcept nogil
