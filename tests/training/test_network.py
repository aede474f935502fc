import json
import sys
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch

from gomoku_go.evaluation.go.network.inference import Network, shipped_weights
from gomoku_go.evaluation.weight_files import load_model, load_weights
from gomoku_go.games.vocabulary import Colour
from gomoku_go.training import descent
from gomoku_go.training.descent import Descent
from gomoku_go.training.generations import Generation, fit
from gomoku_go.training.network import labelling
from gomoku_go.training.network.labelling import play_game
from gomoku_go.training.network.labels import PackedGame, Start
from gomoku_go.training.network.learner import GoLearner
from gomoku_go.training.network.model import GoNetwork
from gomoku_go.training.network.samples import samples_by_size
from gomoku_go.training.network.self_play import SearchLabeller
from gomoku_go.training.network.teacher import Teacher, TeacherError
from gomoku_go.training.network.trainer import GoNetworkTrainer

TEACHER = [sys.executable, str(Path(__file__).with_name("mock_teacher.py"))]
EMPTY = Start(5, False, [], [], Colour.BLACK)


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr(labelling, "_SIZES", {5: 1})
    monkeypatch.setattr(GoLearner, "points_per_batch", 400)
    monkeypatch.setattr(descent, "_WARM_UP", 1)


def own_samples():
    labeller = SearchLabeller(shipped_weights(), 10)
    return samples_by_size(play_game(labeller, seed) for seed in range(3))


def whole(samples):
    return samples.batch(np.arange(len(samples)), np.random.default_rng(0))


def lead_error(learner, samples):
    return float(learner.fit(whole(samples)).partition("lead off by ")[2])


def test_the_teachers_answer_is_turned_to_blacks_view_with_row_one_first():
    with closing(Teacher(TEACHER)) as teacher:
        teacher.begin(EMPTY)
        label = teacher.label(7.5, Random(1))
    assert (label.black_win_rate, label.black_lead) == (0.75, 3.5)
    assert list(label.policy[20:22]) == [0.5, 0]
    assert list(np.sign(label.ownership)) == [1] * 20 + [-1] * 5


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ([*TEACHER, "kata-raw-nn"], "refused 'kata-raw-nn"),
        ([sys.executable, "-c", ""], "stopped before it answered 'boardsize 5'"),
    ],
)
def test_a_teacher_that_fails_says_at_which_command(command, message):
    with closing(Teacher(command)) as teacher:
        teacher.begin(EMPTY)
        with pytest.raises(TeacherError, match=message):
            teacher.label(7.5, Random(1))


def test_a_stored_game_gives_samples_from_the_movers_view():
    with closing(Teacher(TEACHER)) as teacher:
        stored = json.loads(json.dumps(play_game(teacher, 1).to_json()))
    game = PackedGame.from_json(stored)
    assert game.start == EMPTY or game.start.by_territory
    batch = whole(samples_by_size([game])[5])
    assert list(batch.win_rate[:2]) == [0.75, 0.25]
    assert list(batch.lead[:2]) == [3.5, -3.5]
    assert list(np.sign(batch.own_komi[:2])) == [-1, 1]
    # Under any symmetry, the best move stays in the row that White owns.
    best = batch.policy.argmax(1)
    assert list(batch.ownership[[0, 1], best[:2]].round(1)) == pytest.approx([-0.9, 0.9])


def test_descent_learns_and_a_stopped_run_ends_the_same(tmp_path, monkeypatch):
    samples, first = own_samples(), GoLearner()
    second, before = deepcopy(first), lead_error(first, samples[5])
    Descent(first, 30, 0.02, tmp_path / "whole").run(samples, 1, lambda _step: None)
    assert lead_error(first, samples[5]) < 0.8 * before

    def stop(step):
        if step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(descent, "_CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        Descent(second, 30, 0.02, tmp_path / "stopped").run(samples, 1, stop)
    monkeypatch.setattr(descent, "_CHECKPOINT_SECONDS", 3600)
    resumed, steps = GoLearner(), []
    Descent(resumed, 30, 0.02, tmp_path / "stopped").run(samples, 1, steps.append)
    assert steps[0] == 3
    assert all(map(torch.equal, resumed.network.parameters(), first.network.parameters()))


def test_the_shipped_model_is_its_parameters_quantised():
    network, planes = GoNetwork(), whole(own_samples()[5]).planes
    shapes = {name: tuple(tensor.shape) for name, tensor in network.state_dict().items()}
    arrays = load_weights(shipped_weights(), shapes)
    network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
    with torch.no_grad():
        exact = network.eval()(torch.tensor(planes), torch.tensor([5.0]))
    policy, _ownership, values = Network(load_model(shipped_weights())).run(planes)
    assert np.mean(policy.argmax(1) == exact.policy.argmax(1).numpy()) > 0.8
    assert np.abs(values[:, 0] - exact.values[:, 0].numpy()).mean() < 0.6


def test_a_network_that_loses_its_match_is_dropped(tmp_path, monkeypatch, quick_counts):
    monkeypatch.setattr("gomoku_go.training.network_trainer._MATCH_PLAYOUTS", 8)
    monkeypatch.setattr("gomoku_go.training.network.export._CALIBRATION_SIZES", (5,))
    monkeypatch.setattr("gomoku_go.session.referee._MOST_MOVES_A_POINT", 0.3)  # It never passes.
    ruinous = Generation(games=3, playouts=0, steps=10, rate=0.3, remembers=1)
    trainer = GoNetworkTrainer(1, TEACHER, shipped_weights(), [ruinous], match_games=1)
    lines = []
    last = fit(trainer, tmp_path, seed=1, jobs=1, report=lines.append)
    assert lines[0].endswith("scored 0 of 1 against the last, and is dropped")
    assert load_model(last) == load_model(tmp_path / "weights-0.npz")
    assert len((tmp_path / "games-1.jsonl").read_text().splitlines()) == 3
