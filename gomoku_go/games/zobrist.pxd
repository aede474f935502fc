from gomoku_go.games cimport cells

cdef unsigned long long STONE[3 * cells.MAX_CELLS]
cdef unsigned long long KO_POINT[cells.MAX_CELLS]
cdef unsigned long long TO_MOVE[3]
cdef unsigned long long PASSES[3]
cdef unsigned long long COUNTER[256]
