"""Looking back over a game, with no pixels.

In the order of reading:

    cursor       a place in the tree of moves, and the changes that can be made there
    judging      what makes a move a turning point
    analysis     the searches that judge a whole game
    review       shares the one engine between that and the live analysis
    copies       records made from another, which stays as it is
    markup       a file's letters and shapes on the board
    arrangement  a position being set up stone by stone
"""
