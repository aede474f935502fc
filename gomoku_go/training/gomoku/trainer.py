"""The gomoku network's schedule. It learns from its own games alone."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from gomoku_go.evaluation.gomoku.weights import load_arrays
from gomoku_go.games.vocabulary import Game, Rule
from gomoku_go.training.folder import read_model
from gomoku_go.training.generations import Generation
from gomoku_go.training.gomoku.learner import GomokuLearner
from gomoku_go.training.gomoku.samples import Batch, Samples, samples_by_size
from gomoku_go.training.gomoku.self_play import SelfPlayGame, Turn, stored_game
from gomoku_go.training.network_trainer import NetworkTrainer

FROM_NOTHING = (
    Generation(games=600, playouts=60, steps=600, rate=0.008, remembers=1),
    Generation(games=1000, playouts=100, steps=800, rate=0.008, remembers=1),
    Generation(games=2000, playouts=150, steps=1400, rate=0.008, remembers=1),
    Generation(games=3000, playouts=200, steps=2400, rate=0.006, remembers=2),
    Generation(games=4500, playouts=250, steps=3600, rate=0.005, remembers=2),
    Generation(games=6000, playouts=300, steps=5000, rate=0.004, remembers=2),
)
TRAINING_ON = tuple(
    Generation(games=9000, playouts=320, steps=1600 * span, rate=0.003, remembers=span, keeps=0.5)
    for span in (1, 2, 2, 2)
)


class GomokuTrainer(NetworkTrainer[Batch]):
    play = staticmethod(stored_game)

    def __init__(
        self,
        seed: int,
        weights: Path | None = None,
        schedule: Sequence[Generation] = (),
        match_games: int = 200,
    ) -> None:
        self.schedule = schedule or (() if weights else FROM_NOTHING) + TRAINING_ON
        torch.manual_seed(seed)
        learner = GomokuLearner()
        super().__init__(Game.GOMOKU, learner, match_games)
        self._network = learner.network
        if weights:
            self._network.adopt(load_arrays(weights))

    def resume(self, model: Path, weights: Path) -> None:
        """Release 0.1.0 trained other parameters, but their weights file holds all that matters."""
        if "kin" in read_model(model):
            self._network.adopt(load_arrays(weights))
        else:
            super().resume(model, weights)

    def arrays(self) -> dict[str, np.ndarray]:
        return self._network.arrays()

    def blend(self, weights: Path, share: float) -> None:
        old, new = load_arrays(weights), self.arrays()
        self._network.adopt({name: new[name] + share * (old[name] - new[name]) for name in new})

    def samples_of(self, games: Iterable[Any]) -> Mapping[int, Samples]:
        return samples_by_size(
            SelfPlayGame(Rule(rule), size, [Turn(*turn) for turn in turns])
            for rule, size, turns in games
        )
