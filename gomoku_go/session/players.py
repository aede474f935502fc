"""Who sits at each side of the board."""

import os
from dataclasses import dataclass, replace

from gomoku_go.engine.options import LEVELS, MAX_THREADS, EngineOptions
from gomoku_go.search.algorithm import Algorithm


@dataclass(frozen=True)
class Human:
    """A person, who moves by pointer or keyboard."""


@dataclass(frozen=True)
class Computer:
    """The engine, searching with these options."""

    options: EngineOptions


Player = Human | Computer


def computer_at(level: int, seconds: float | None) -> Computer:
    """Only the top level takes `seconds`. The others do a set amount of work."""
    options = EngineOptions(seconds=seconds if level == LEVELS[-1] else None, level=level)
    return Computer(on_spare_cores(options))


def on_spare_cores(options: EngineOptions) -> EngineOptions:
    """With a thread on every core but one, which is left to the window.

    A seeded search stays as it is, since it repeats only on one thread. So does a lower level.
    """
    if options.is_weakened or options.seed is not None or options.algorithm is not Algorithm.FULL:
        return options
    return replace(options, threads=min(max(1, _usable_cores() - 1), MAX_THREADS))


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def recorded_name(player: Player) -> str:
    """The name in a saved game. It is never translated, since `player_named` reads it back."""
    if isinstance(player, Human):
        return ""
    level = player.options.level
    return f"Computer (level {level})" if level else f"Computer ({player.options.algorithm})"


def player_named(name: str, options: EngineOptions) -> Player:
    """Who takes a side of a saved game: the computer if it played that side, else a person."""
    searches = (replace(options, algorithm=algorithm, level=None) for algorithm in Algorithm)
    computers = [Computer(on_spare_cores(search)) for search in searches]
    computers += [computer_at(level, options.seconds) for level in LEVELS]
    return next((computer for computer in computers if recorded_name(computer) == name), Human())
