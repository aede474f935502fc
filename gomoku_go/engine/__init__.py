"""Turns a search into a player, and runs it in a background process."""
