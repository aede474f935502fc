"""The generations of either game's network. A new one has to beat the last, or is dropped."""

import threading
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Generic

import numpy as np
import torch

from gomoku_go.arena.entrants import OwnEngine
from gomoku_go.arena.match import Match, play_match
from gomoku_go.engine.options import EngineOptions
from gomoku_go.evaluation.weight_files import save_weights
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.session.openings import load_openings, shipped_path
from gomoku_go.training.descent import Batch, Descent, Learner, Samples
from gomoku_go.training.generations import GenerationData, Trainer, games_in

_HELD_OUT = 50  # One game in so many is not learned from, and measures the fit.
_MEASURED = 2000
_MATCH_PLAYOUTS = 200
_GRACE_SECONDS = 60


class NetworkTrainer(Trainer, Generic[Batch]):
    def __init__(self, game: Game, learner: Learner[Batch], match_games: int) -> None:
        self._rules = Rules.of(game)
        self._learner = learner
        self._match_games = match_games

    @property
    def parameters(self) -> dict[str, np.ndarray]:
        state = self._learner.network.state_dict()
        return {name: tensor.numpy().copy() for name, tensor in state.items()}

    @parameters.setter
    def parameters(self, arrays: dict[str, np.ndarray]) -> None:
        self._learner.network.load_state_dict({name: torch.tensor(a) for name, a in arrays.items()})

    def samples_of(self, games: Iterable[Any]) -> Mapping[int, Samples[Batch]]:
        """By board size, from games as JSON holds them."""
        raise NotImplementedError

    def blend(self, weights: Path, share: float, /) -> None:
        """Move that share of the way to those weights."""
        raise NotImplementedError

    def learn(self, data: GenerationData) -> str:
        torch.set_num_threads(data.workers.jobs)
        champion = self.parameters
        fit = self._descend(data)
        score = self._match(data)
        if not (is_kept := score > self._match_games / 2):
            self.parameters = champion
        verdict = "kept" if is_kept else "dropped"
        return f"{fit}; scored {score:g} of {self._match_games} against the last, and is {verdict}"

    def _descend(self, data: GenerationData) -> str:
        def games() -> Iterable[Any]:
            return (game for path in data.game_files for game in games_in(path))

        held_out = max(self.samples_of(islice(games(), 0, None, _HELD_OUT)).values(), key=len)
        samples = self.samples_of(game for index, game in enumerate(games()) if index % _HELD_OUT)
        steps, checkpoint = data.generation.steps, data.weights.with_suffix(".checkpoint")
        descent = Descent(self._learner, steps, data.generation.rate, checkpoint)
        descent.run(samples, data.seed, lambda step: data.progress(step / steps, f"step {step:,}"))
        if data.generation.keeps:
            self.blend(data.weights, data.generation.keeps)
        batch = held_out.batch(np.arange(min(len(held_out), _MEASURED)), np.random.default_rng(0))
        with torch.no_grad():
            return f"{sum(map(len, samples.values())):,} positions, {self._learner.fit(batch)}"

    def _match(self, data: GenerationData) -> float:
        """The new network's points against the weights that the generation began with."""
        challenger = data.weights.with_name("challenger.npz")
        save_weights(challenger, self.arrays())
        first, second = (
            OwnEngine(path.name, EngineOptions(playouts=_MATCH_PLAYOUTS, weights=path))
            for path in (challenger, data.weights)
        )
        rules, games = self._rules, self._match_games
        openings = load_openings(shipped_path(rules), rules)
        jobs = data.workers.jobs
        match = Match(rules, (first, second), openings, games, data.seed, jobs, _GRACE_SECONDS)
        score = 0.0
        for played, game in enumerate(play_match(match, threading.Event()), 1):
            match.series.score(game.index, game.tree, game.outcome)
            score = match.series.match_score.score * played
            data.progress(played / games, f"match, {score:g} of {played}")
        challenger.unlink()
        return score
