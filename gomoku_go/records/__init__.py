"""A game as a tree of moves, and the files that hold one.

`tree` holds a game, and `cursor` a place in it. `files` opens and saves records.

To open one, `source` recognises the format and finds the games without parsing them. The formats in
`foreign/` become raw SGF nodes, so one reader settles their rules and `legality` checks their
moves. A tree's `Origin` notes what was assumed and where the game stood in its file, which is how
saving keeps the rest.
"""
