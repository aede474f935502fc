"""Finds puzzles in games, and proves them.

mining      the recipe, and the loop that fills it
games       the games: the engine's own, or those in files
gomoku      wins and only defences
go          captures on the open board
enclosures  life and death
prediction  the network's view of a Go position, which weeds out pointless puzzles
checking    proves a finished puzzle again
"""
