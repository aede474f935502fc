"""Who sits at each side of the board."""

from dataclasses import dataclass, replace

from gomoku_go.engine.options import EngineOptions
from gomoku_go.search.algorithm import Algorithm


@dataclass(frozen=True)
class Human:
    """A person, who moves by pointer or keyboard."""


@dataclass(frozen=True)
class Computer:
    """The engine, searching with these options."""

    options: EngineOptions


Player = Human | Computer


def recorded_name(player: Player) -> str:
    """The name in a saved game. It is never translated, since `player_named` reads it back."""
    return f"Computer ({player.options.algorithm})" if isinstance(player, Computer) else ""


def player_named(name: str, options: EngineOptions) -> Player:
    """Who takes a side of a saved game: the computer if it played that side, else a person."""
    computers = (Computer(replace(options, algorithm=algorithm)) for algorithm in Algorithm)
    return next((computer for computer in computers if recorded_name(computer) == name), Human())
