"""Turns the bytes of an SGF file into text."""

from gomoku_go.records.text.decoding import decode

__all__ = ["decode"]
