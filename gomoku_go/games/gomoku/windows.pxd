from gomoku_go.games.gomoku cimport lines
from gomoku_go.support cimport native

cdef bint is_five(int own, bint exact) noexcept nogil
cdef int five_points(int own, int free) noexcept nogil
cdef bint is_straight(int five_points) noexcept nogil
cdef int count_fours(int own, int free) noexcept nogil
cdef int straight_four_points(int own, int free) noexcept nogil
