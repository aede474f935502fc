cimport cython

cdef unsigned long long WORD, MULTIPLIER

@cython.final
cdef class Rng:
    cdef unsigned long long state
    cdef int below(self, int limit) noexcept nogil
    cdef double fraction(self) noexcept nogil
