"""The switches that suit the window to one player."""

from dataclasses import dataclass


@dataclass
class Preferences:
    language: str = ""
    """Such as "zh_CN"; empty for the system's."""
    sound: bool = True
    reduced_motion: bool = False
    shows_thinking: bool = True
    move_numbers: bool = False
    warnings: bool = False
    """Of atari, threes and fours."""
    confirms_moves: bool = False
    live_analysis: bool = True
    """In a review."""
