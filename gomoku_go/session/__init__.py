"""A game in progress: whose turn it is, undo, the counting phase. It knows no pixels."""
