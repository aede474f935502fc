"""Who sits at each side of the board."""

from dataclasses import dataclass

from gomoku_go.engine.options import EngineOptions


@dataclass(frozen=True)
class Human:
    """A person, who moves by pointer or keyboard."""


@dataclass(frozen=True)
class Computer:
    """The engine, searching with these options."""

    options: EngineOptions


Player = Human | Computer
