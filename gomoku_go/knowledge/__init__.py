"""How to play well: the Guides that lead the search in each game."""
