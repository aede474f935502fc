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

from gomoku_go.evaluation.weight_files import save_weights
from gomoku_go.training.folder import FolderError, GameFile, load_model, save_model
from gomoku_go.training.worker_pool import WorkerPool

_Samples = TypeVar("_Samples")


@dataclass(frozen=True)
class Generation:
    games: int
    playouts: int
    steps: int
    rate: float
    remembers: int
    """From how many generations' games, its own included, it learns."""
    keeps: float = 0.0
    """The last weights' share in a mean with the new ones, which then overfit less."""


@dataclass(frozen=True)
class GenerationData:
    """What one generation has to learn from, and with."""

    generation: Generation
    game_files: list[Path]
    weights: Path
    seed: int
    workers: WorkerPool
    progress: Callable[[float, str], None]


class Trainer(Protocol):
    """What a game brings to fitting."""

    schedule: Sequence[Generation]
    parameters: dict[str, np.ndarray]

    @property
    def play(self) -> Callable[..., object]:
        """From a seed, `weights` and `playouts`, a game that JSON can hold. It has to pickle."""

    def learn(self, data: GenerationData) -> str:
        """Change `parameters`, and say how it went."""

    def resume(self, model: Path, _weights: Path, /) -> None:
        """Take up the parameters of a generation that is done, given its two files."""
        self.parameters = load_model(model, like=self.parameters)

    def arrays(self) -> dict[str, np.ndarray]:
        """The weights as the engine loads them."""


def fit(
    trainer: Trainer,
    folder: Path,
    seed: int,
    jobs: int,
    report: Callable[[str], None],
    progress: Callable[[float, str], None] = lambda _share, _text: None,
) -> Path:
    """Run the trainer from nothing, and return the file of the last weights.

    `report` gets a line for each generation, and `progress` the share of its games played.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with closing(WorkerPool(jobs)) as workers:
        run = _Run(trainer, folder, seed, workers, progress)
        if not run.weights(0).exists():
            save_weights(run.weights(0), trainer.arrays())
        for number in range(1, len(trainer.schedule) + 1):
            outcome = run.train_generation(number)
            save_weights(run.weights(number), trainer.arrays())
            report(f"{run.title(number)}: {outcome}")
    return run.weights(len(trainer.schedule))


@dataclass(frozen=True)
class _Run:
    trainer: Trainer
    folder: Path
    seed: int
    workers: WorkerPool
    progress: Callable[[float, str], None]

    def weights(self, number: int) -> Path:
        return self.folder / f"weights-{number}.npz"

    def title(self, number: int) -> str:
        return f"Generation {number} of {len(self.trainer.schedule)}"

    def train_generation(self, number: int) -> str:
        """Give the trainer that generation's parameters, and say how it went."""
        trainer, saved = self.trainer, self.folder / f"model-{number}.npz"
        if saved.exists():
            trainer.resume(saved, self.weights(number))
            return "already done"
        generation = trainer.schedule[number - 1]
        remembered = range(max(1, number - generation.remembers + 1), number + 1)
        files = [self._games(earlier) for earlier in remembered]

        def progress(share: float, text: str) -> None:
            self.progress(share, f"{self.title(number)}: {text}")

        progress(1, "learning")
        weights, seed = self.weights(number - 1), self.seed + number
        data = GenerationData(generation, files, weights, seed, self.workers, progress)
        outcome = trainer.learn(data)
        save_model(saved, trainer.parameters)
        return outcome

    def _games(self, number: int) -> Path:
        """The file of a generation's games, once any that it lacks have been played."""
        path = self.folder / f"games-{number}.jsonl"
        if not path.exists():
            file = GameFile(path)
            file.finish(self._play(number, first=file.salvage()))
        return path

    def _play(self, number: int, first: int) -> Iterator[object]:
        generation = self.trainer.schedule[number - 1]
        seeds = [hash((self.seed, number, game)) for game in range(first, generation.games)]
        weights = self.weights(number - 1)
        play = partial(self.trainer.play, weights=weights, playouts=generation.playouts)
        for done, game in enumerate(self.workers.map(play, seeds), first + 1):
            yield game
            caption = f"{self.title(number)}: {done:,} of {generation.games:,} games"
            self.progress(done / generation.games, caption)


def games_in(path: Path) -> Iterator[Any]:
    try:
        yield from map(json.loads, path.read_bytes().splitlines())
    except ValueError:
        raise FolderError(f"{path}: damaged; delete it to play those games again") from None


def joined(parts: Iterable[_Samples]) -> _Samples:
    """Of dataclasses whose fields are arrays, the one with each field's end to end."""
    parts = list(parts)
    fields = zip(*(vars(part).values() for part in parts), strict=True)
    return type(parts[0])(*map(np.concatenate, fields))
