"""A game as a tree of moves, and the files that hold one."""
