"""Play, learn, and play again with what was learned.

Each generation's games and parameters are kept in a folder, so a run that is stopped goes on
where it left off.
"""

import json
import multiprocessing
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np

from gomoku_go.knowledge.weight_files import save_weights

_Lessons = TypeVar("_Lessons")


@dataclass(frozen=True)
class Generation:
    games: int
    playouts: int
    steps: int
    rate: float
    remembers: int
    """From how many generations' games, its own included, it learns."""


@dataclass(frozen=True)
class Term:
    """What one generation has to learn from, and with."""

    generation: Generation
    game_files: list[Path]
    weights: Path
    seed: int
    pool: Executor


class Course(Protocol):
    """What a game brings to fitting."""

    schedule: Sequence[Generation]
    parameters: dict[str, np.ndarray]

    @staticmethod
    def play(seed: int, weights: Path, playouts: int) -> object:
        """One game, in a form that JSON can hold."""

    def learn(self, term: Term) -> str:
        """Change `parameters`, and say how it went."""

    def arrays(self) -> dict[str, np.ndarray]:
        """The weights as the engine loads them."""


def fit(course: Course, folder: Path, seed: int, jobs: int, report: Callable[[str], None]) -> Path:
    """Run the course from nothing, and return the file of the last weights."""
    folder.mkdir(parents=True, exist_ok=True)
    weights = folder / "weights-0.npz"
    save_weights(weights, course.arrays())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        for number, generation in enumerate(course.schedule, 1):
            saved = folder / f"model-{number}.npz"
            if saved.exists():
                course.parameters = dict(np.load(saved))
            else:
                remembered = range(max(1, number - generation.remembers + 1), number + 1)
                files = [folder / f"games-{earlier}.jsonl" for earlier in remembered]
                if not files[-1].exists():
                    seeds = [hash((seed, number, game)) for game in range(generation.games)]
                    play = partial(course.play, weights=weights, playouts=generation.playouts)
                    _save_games(files[-1], pool.map(play, seeds, chunksize=10))
                outcome = course.learn(Term(generation, files, weights, seed + number, pool))
                with (unfinished := saved.with_suffix(".partial")).open("wb") as file:
                    np.savez(file, allow_pickle=False, **course.parameters)
                unfinished.replace(saved)
                report(f"generation {number}: {outcome}")
            weights = folder / f"weights-{number}.npz"
            save_weights(weights, course.arrays())
    return weights


def games_in(path: Path) -> Iterable[Any]:
    return map(json.loads, path.read_text().splitlines())


def joined(parts: Iterable[_Lessons]) -> _Lessons:
    """Of dataclasses whose fields are arrays, the one with each field's end to end."""
    parts = list(parts)
    fields = zip(*(vars(part).values() for part in parts), strict=True)
    return type(parts[0])(*map(np.concatenate, fields))


def _save_games(path: Path, games: Iterable[object]) -> None:
    unfinished = path.with_suffix(".partial")
    with unfinished.open("w") as file:
        for game in games:
            print(json.dumps(game), file=file)
    unfinished.replace(path)
