"""The review screen and the position editor."""
