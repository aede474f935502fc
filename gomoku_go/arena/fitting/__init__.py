"""Fits the weights of `full` to its own games."""
