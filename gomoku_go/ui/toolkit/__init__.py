"""Canvas, text, focus and widgets. Nothing here knows a game."""
