"""Who plays in a match. An entrant is a description; a seat is that engine at work."""

from dataclasses import dataclass

from gomoku_go.engine.options import EngineOptions


@dataclass(frozen=True)
class OwnEngine:
    name: str
    options: EngineOptions


@dataclass(frozen=True)
class OutsideEngine:
    name: str
    command: tuple[str, ...]
    """`{seed}` in a word stands for a number that changes from game to game."""
    seconds: float
    memory: int
    """In megabytes, for the whole process."""
    nodes: int | None = None


Entrant = OwnEngine | OutsideEngine
