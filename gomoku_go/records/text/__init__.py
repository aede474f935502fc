"""Turns a file's bytes into text, whatever it says or fails to say about its encoding."""
