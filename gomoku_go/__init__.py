"""Gomoku and Go against a Monte Carlo tree search that shows how it thinks.

The command line, its protocols and the files it stores are the public interface.
Every module below this one is private to the program.
"""

__version__ = "0.1.0"
