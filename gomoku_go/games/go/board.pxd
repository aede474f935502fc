cimport cython

from gomoku_go.games cimport cells, zobrist
from gomoku_go.games.grid cimport GridBoard
from gomoku_go.support cimport native

cdef long long LIBERTY[cells.MAX_CELLS]

@cython.final
cdef class GoBoard(GridBoard):
    cdef readonly double komi
    cdef readonly bint by_territory
    cdef int ko, move_before_last, last_captured, empty_count, history_length
    cdef int side[4]
    cdef int prisoners[3]
    cdef int chain[cells.MAX_CELLS]
    cdef int next_stone[cells.MAX_CELLS]
    cdef int chain_size[cells.MAX_CELLS]
    cdef long long liberties[cells.MAX_CELLS]
    cdef int empties[cells.MAX_MOVES]
    cdef int empty_index[cells.MAX_CELLS]
    cdef char ever_played[cells.MAX_CELLS]
    cdef unsigned long long[::1] history
    cdef GoBoard origin

    cdef void copy_from(self, GoBoard other) noexcept nogil
    @cython.locals(surrounded=cython.bint)
    cdef void place(self, int move) noexcept nogil
    @cython.locals(sides=int)
    cdef int sides_with(self, int cell, int colour) noexcept nogil
    cdef void join(self, int chain, int other) noexcept nogil
    cdef void capture(self, int stone) noexcept nogil
    cdef void open_point(self, int cell) noexcept nogil
    @cython.locals(combined=cython.ulonglong)
    cdef unsigned long long chain_hash(self, int stone) noexcept nogil
    cdef bint in_atari(self, int stone) noexcept nogil
    cdef bint is_one_point(self, long long packed) noexcept nogil
    cdef int last_liberty(self, int stone) noexcept nogil
    @cython.locals(total=int, count=int)
    cdef int the_one_point(self, long long packed) noexcept nogil
    @cython.locals(sides=int, is_stone=int)
    cdef int sides_in_atari(self, int cell) noexcept nogil
    cdef int only_other_liberty(self, int stone, int liberty) noexcept nogil
    cdef bint has_two_besides(self, int stone, int one, int other) noexcept nogil
    @cython.locals(touches=int)
    cdef long long part_of(self, int point, int chain) noexcept nogil
    cdef int sole_liberty_after(self, int point, int colour) noexcept nogil
    cdef bint is_suicide(self, int point, int colour) noexcept nogil
    cdef bint can_place(self, int point) noexcept nogil
    cdef int first_side_touching(self, int point, int chain) noexcept nogil
    cdef int owner(self, int point) noexcept nogil
    @cython.locals(balance=int)
    cdef int balance(self) noexcept nogil
    cdef double deduction(self) noexcept nogil
    @cython.locals(lead=int)
    cdef int area_lead(self) noexcept nogil
