"""Play, learn, and play again with what was learned.

Each generation's games and model are kept in a folder, so a run that is stopped goes on
where it left off.
"""

import json
import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from gomoku_go.arena.fitting.gomoku.lessons import Lessons, lessons_of
from gomoku_go.arena.fitting.gomoku.model import Model
from gomoku_go.arena.fitting.gomoku.self_play import SelfPlayGame, Turn, play_game
from gomoku_go.games.vocabulary import Rule
from gomoku_go.knowledge.weight_files import save_weights


@dataclass(frozen=True)
class Generation:
    games: int
    playouts: int
    steps: int
    rate: float
    remembers: int
    """From how many generations' games, its own included, it learns."""


SCHEDULE = (
    Generation(games=600, playouts=60, steps=300, rate=0.012, remembers=1),
    Generation(games=1000, playouts=100, steps=400, rate=0.012, remembers=1),
    Generation(games=2000, playouts=150, steps=700, rate=0.012, remembers=1),
    Generation(games=3000, playouts=200, steps=1200, rate=0.01, remembers=2),
    Generation(games=4500, playouts=250, steps=1800, rate=0.008, remembers=2),
    Generation(games=6000, playouts=300, steps=2500, rate=0.006, remembers=2),
)


def fit_gomoku(
    folder: Path,
    seed: int,
    jobs: int,
    report: Callable[[str], None],
    schedule: Sequence[Generation] = SCHEDULE,
) -> Path:
    """Run the schedule from nothing, and return the file of the last weights."""
    folder.mkdir(parents=True, exist_ok=True)
    model = Model(seed)
    weights = folder / "weights-0.npz"
    save_weights(weights, model.arrays())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        for number, generation in enumerate(schedule, 1):
            saved_model = folder / f"model-{number}.npz"
            if saved_model.exists():
                model.parameters = dict(np.load(saved_model))
            else:
                seeds = [hash((seed, number, game)) for game in range(generation.games)]
                if not _games_file(folder, number).exists():
                    play = partial(play_game, weights=weights, playouts=generation.playouts)
                    _save_games(
                        _games_file(folder, number), list(pool.map(play, seeds, chunksize=20))
                    )
                remembered = range(max(1, number - generation.remembers + 1), number + 1)
                files = [_games_file(folder, earlier) for earlier in remembered]
                lessons = Lessons.join(pool.map(partial(_lessons_in, weights=weights), files))
                losses = model.fit(lessons, generation.steps, generation.rate, seed + number)
                np.savez(saved_model, allow_pickle=False, **model.parameters)
                text = "generation {}: {:,} positions, policy loss {:.3f}, value loss {:.4f}"
                report(text.format(number, len(lessons.values), *losses))
            weights = folder / f"weights-{number}.npz"
            save_weights(weights, model.arrays())
    return weights


def _games_file(folder: Path, number: int) -> Path:
    return folder / f"games-{number}.jsonl"


def _save_games(path: Path, games: list[SelfPlayGame]) -> None:
    unfinished = path.with_suffix(".partial")
    with unfinished.open("w") as file:
        for game in games:
            turns = [list(vars(turn).values()) for turn in game.turns]
            print(json.dumps([game.rule, game.size, turns]), file=file)
    unfinished.replace(path)


def _lessons_in(path: Path, weights: Path) -> Lessons:
    games = (
        SelfPlayGame(Rule(rule), size, [Turn(*turn) for turn in turns])
        for rule, size, turns in map(json.loads, path.read_text().splitlines())
    )
    return Lessons.join(lesson for game in games for lesson in lessons_of(game, weights))
