"""Play, learn, and play again with what was learned.

Each generation's games and parameters are kept in a folder, so a run that is stopped goes on
where it left off.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np

from gomoku_go.arena.fitting.crew import Crew
from gomoku_go.arena.fitting.folder import FolderError, GameFile, load_model, save_model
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
    crew: Crew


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


def fit(
    course: Course,
    folder: Path,
    seed: int,
    jobs: int,
    report: Callable[[str], None],
    progress: Callable[[float, str], None] = lambda _share, _text: None,
) -> Path:
    """Run the course from nothing, and return the file of the last weights.

    `report` gets a line for each generation, and `progress` the share of its games played.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Crew(jobs)) as crew:
        run = _Run(course, folder, seed, crew, progress)
        save_weights(run.weights(0), course.arrays())
        for number in range(1, len(course.schedule) + 1):
            outcome = run.bring_up(number)
            save_weights(run.weights(number), course.arrays())
            report(f"{run.title(number)}: {outcome}")
    return run.weights(len(course.schedule))


@dataclass(frozen=True)
class _Run:
    course: Course
    folder: Path
    seed: int
    crew: Crew
    progress: Callable[[float, str], None]

    def weights(self, number: int) -> Path:
        return self.folder / f"weights-{number}.npz"

    def title(self, number: int) -> str:
        return f"Generation {number} of {len(self.course.schedule)}"

    def bring_up(self, number: int) -> str:
        """Give the course that generation's parameters, and say how it went."""
        course, saved = self.course, self.folder / f"model-{number}.npz"
        if saved.exists():
            course.parameters = load_model(saved, like=course.parameters)
            return "already done"
        generation = course.schedule[number - 1]
        remembered = range(max(1, number - generation.remembers + 1), number + 1)
        files = [self._games(earlier) for earlier in remembered]
        self.progress(1, f"{self.title(number)}: learning")
        term = Term(generation, files, self.weights(number - 1), self.seed + number, self.crew)
        outcome = course.learn(term)
        save_model(saved, course.parameters)
        return outcome

    def _games(self, number: int) -> Path:
        """The file of a generation's games, once any that it lacks have been played."""
        path = self.folder / f"games-{number}.jsonl"
        if not path.exists():
            file = GameFile(path)
            file.finish(self._play(number, first=file.salvage()))
        return path

    def _play(self, number: int, first: int) -> Iterator[object]:
        generation = self.course.schedule[number - 1]
        seeds = [hash((self.seed, number, game)) for game in range(first, generation.games)]
        weights = self.weights(number - 1)
        play = partial(self.course.play, weights=weights, playouts=generation.playouts)
        for done, game in enumerate(self.crew.map(play, seeds), first + 1):
            yield game
            caption = f"{self.title(number)}: {done:,} of {generation.games:,} games"
            self.progress(done / generation.games, caption)


def games_in(path: Path) -> Iterator[Any]:
    try:
        yield from map(json.loads, path.read_bytes().splitlines())
    except ValueError:
        raise FolderError(f"{path}: damaged; delete it to play those games again") from None


def joined(parts: Iterable[_Lessons]) -> _Lessons:
    """Of dataclasses whose fields are arrays, the one with each field's end to end."""
    parts = list(parts)
    fields = zip(*(vars(part).values() for part in parts), strict=True)
    return type(parts[0])(*map(np.concatenate, fields))
