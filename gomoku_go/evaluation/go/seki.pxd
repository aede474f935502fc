cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard

cdef int LEAST_CUTTING_STONES, MOST_PLIES, MOST_POSITIONS

@cython.locals(cell=int, near=int, empties=int)
cdef list _region(GoBoard board, int stone, set walls)

@cython.final
cdef class CaptureSearch:
    cdef list boards, region, cutting
    cdef dict known
    cdef set walls
    cdef int stone, defender

    cpdef bint attack(self, int ply)
    cdef bint defend(self, int ply)
    cdef bint cuts_off_a_wall(self, GoBoard board, int cell)
    cdef bint has_escaped(self, GoBoard board)
    cdef bint captures(self, GoBoard board, int move)
    cdef bint try_move(self, int ply, int move)
    cdef GoBoard board_at(self, int ply)
