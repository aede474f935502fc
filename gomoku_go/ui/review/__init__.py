"""The review screen and the position editor.

screen          lays out the cards, and keeps the engine going
actions         what the buttons and keys do
board, graph    and the cards: players, move_list, turning_points, note
editor          sets up a position
"""
