"""The rules of gomoku."""
