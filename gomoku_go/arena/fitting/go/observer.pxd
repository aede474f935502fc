cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.go.board cimport GoBoard
from gomoku_go.knowledge.go cimport reasons
from gomoku_go.knowledge.go.features cimport Features
from gomoku_go.knowledge.go.playout cimport Playout
from gomoku_go.knowledge.go.tally cimport Tally

@cython.final
cdef class Observer:
    cdef GoBoard go
    cdef Playout playout
    cdef Tally tally
    cdef Features features
