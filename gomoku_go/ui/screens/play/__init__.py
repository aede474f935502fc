"""The screen for a game, and for a series between two computers.

screen   lays out the bar, the board and the panel
view     what the player has chosen to see of the game: its BoardState and the players' cards
actions  what the buttons and keys do
opening  the steps of an opening rule
advice   which level to play next
coaching what the coach says and shows
panel    the column of cards, with a game's `cards` and those of a `series`
"""
