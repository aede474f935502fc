"""Tells whether the search runs as machine code or, about a hundred times slower, as Python."""

from gomoku_go.search import walker


def is_compiled() -> bool:
    return not walker.__file__.endswith((".py", ".pyc"))
