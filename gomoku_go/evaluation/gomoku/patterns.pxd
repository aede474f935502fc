cimport cython

from gomoku_go.games cimport cells
from gomoku_go.games.gomoku cimport lines
from gomoku_go.games.gomoku.board cimport GomokuBoard
from gomoku_go.evaluation.gomoku cimport shapes
from gomoku_go.support cimport native

cdef int CROWDED
cdef unsigned long long WORD, EACH_BYTE

@cython.final
cdef class PatternBoard:
    cdef GomokuBoard board
    cdef int reach, log_length, placed_count, word_count, present
    cdef unsigned char[::1] shape_of, threat_of, threat_bit, threatened
    cdef unsigned long long line[lines.COUNT]
    cdef unsigned int code[cells.MAX_CELLS]
    cdef int present_before[cells.MAX_MOVES]
    cdef unsigned long long[::1] threat_words, log
    cdef int log_marks[cells.MAX_MOVES]
    cdef int placed[cells.MAX_MOVES]

    cdef void place(self, int cell, int colour) noexcept nogil
    cdef void take_back(self) noexcept nogil
    cdef void flip_lines(self, int cell, int content) noexcept nogil
    @cython.locals(both=cython.uint, code=cython.uint)
    cdef void reshape(self, int cell, int direction, int points) noexcept nogil
    cdef void change(self, Py_ssize_t cell, unsigned int code) noexcept nogil
    cdef void recode(self, Py_ssize_t cell, unsigned int code, int black, int white) noexcept nogil
    @cython.locals(bits=cython.ulonglong)
    cdef int threats_of(self, int colour) noexcept nogil
    cdef unsigned long long threat_word(self, Py_ssize_t colour, Py_ssize_t word) noexcept nogil
    cdef int shapes_at(self, int cell, int colour) noexcept nogil
    cdef int threat(self, int cell, int colour) noexcept nogil
    cdef bint can_make(self, int colour, int threat) noexcept nogil
    @cython.locals(counts=cython.ulonglong, count=int)
    cdef int count(self, int colour, int threat) noexcept nogil
    cdef int collect(self, int colour, int threat, int *found, int count) noexcept nogil
    cdef bint allows(self, int cell, int colour) noexcept nogil
    cdef int find(self, int colour, int threat) noexcept nogil
    cdef int collect_defences(self, int us, int *found, int count) noexcept nogil
    cdef bint any_move_may_defend(self, int us, int *scratch, int first) noexcept nogil
    cdef bint black_may_run_out(self) noexcept nogil
    cdef int open_threes(self, int cell) noexcept nogil
    cdef int collect_allowed(self, int colour, int *found, int count) noexcept nogil
    cdef void mark_near(self, int radius, int *near) noexcept nogil
    cdef int reached(self, int cell, int direction) noexcept nogil
