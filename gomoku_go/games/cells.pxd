# header-only: cells.py explains these numbers, and is never compiled.

cdef enum:
    EMPTY = 0
    BLACK = 1
    WHITE = 2
    EDGE = 3
    BOTH = 3
    PASS = 0
    NO_MOVE = -1
    MAX_CELLS = 544
    MAX_MOVES = 401
    MAX_DESCENT = 400
    LEGAL = 0
    OFF_BOARD = 1
    OCCUPIED = 2
    GAME_OVER = 3
    NO_PASSING = 4
    SUICIDE = 5
    KO = 6
    SUPERKO = 7
    DOUBLE_THREE = 8
    DOUBLE_FOUR = 9
    OVERLINE = 10
