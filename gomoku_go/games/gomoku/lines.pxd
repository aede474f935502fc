# header-only: lines.py explains these numbers, and is never compiled.

cdef enum:
    DIRECTIONS = 4
    PER_DIRECTION = 40
    COUNT = 160
    REACH = 5
    WINDOW = 2047
    CENTRE = 32
