"""Fitting on a tiny schedule: it learns, repeats, resumes, and says what is wrong."""

import os
import shutil
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from gomoku_go.evaluation.go.weights import go_weights
from gomoku_go.evaluation.weight_files import save_weights
from gomoku_go.training.folder import FolderError
from gomoku_go.training.generations import Generation, fit, games_in
from gomoku_go.training.go.trainer import GoTrainer
from gomoku_go.training.gomoku.learner import GomokuLearner
from gomoku_go.training.gomoku.trainer import GomokuTrainer
from gomoku_go.training.worker_pool import WorkerPool
from tests.evaluation.gomoku.first_release import first_release_arrays, win_rates

SCHEDULE = [Generation(games=4, playouts=16, steps=2, rate=0.1, remembers=2)] * 2


@pytest.fixture(autouse=True, scope="module")
def _small_batches_and_no_match():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GomokuLearner, "points_per_batch", 2000)
        patch.setattr(GomokuTrainer, "_match", lambda self, data: 1)
        yield


def run(folder, seed=1, jobs=1, schedule=SCHEDULE, **watchers):
    lines = []
    fit(
        GomokuTrainer(seed, None, schedule, match_games=0),
        folder,
        seed,
        jobs,
        lines.append,
        **watchers,
    )
    return lines


def contents(folder):
    """Archives hold the time of day, so their arrays are compared instead."""
    return {
        path.name: {name: array.tobytes() for name, array in np.load(path).items()}
        if path.suffix == ".npz"
        else path.read_text()
        for path in folder.iterdir()
        if path.suffix != ".checkpoint"
    }


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    run(folder)
    return folder


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


def test_each_generation_plays_new_games_and_changes_the_weights(finished):
    files = contents(finished)
    assert len({*files["games-1.jsonl"].splitlines(), *files["games-2.jsonl"].splitlines()}) == 8
    assert len({files[f"weights-{number}.npz"]["table"] for number in range(3)}) == 3


def test_a_generation_of_go_changes_every_weight_that_the_engine_loads(tmp_path):
    trainer = GoTrainer(1, [Generation(games=1, playouts=16, steps=1, rate=0.1, remembers=1)])
    learned = vars(go_weights(fit(trainer, tmp_path, 1, 1, print)))
    first = vars(go_weights(tmp_path / "weights-0.npz"))
    assert [name for name in first if np.array_equal(first[name], learned[name])] == []


def test_a_seed_plays_the_same_games_with_any_number_of_jobs(finished, tmp_path):
    run(tmp_path, jobs=2, schedule=SCHEDULE[:1])
    assert contents(tmp_path)["games-1.jsonl"] == contents(finished)["games-1.jsonl"]


def test_another_seed_plays_other_openings(finished, tmp_path):
    def first_moves(folder):
        return [turns[0] for _rule, _size, turns in games_in(folder / "games-1.jsonl")]

    run(tmp_path, seed=2, schedule=SCHEDULE[:1])
    assert first_moves(tmp_path) != first_moves(finished)


def test_a_stopped_run_keeps_its_games_and_ends_as_if_never_stopped(finished, tmp_path):
    def stop_midway(share, text):
        if text == "Generation 2 of 2: 2 of 4 games":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, progress=stop_midway)
    with (tmp_path / "games-2.partial").open("a") as file:
        file.write('["renju", 15, [[')  # As a power cut might leave it.
    shares = []
    lines = run(tmp_path, progress=lambda share, text: shares.append(share))
    assert lines[0] == "Generation 1 of 2: already done"
    assert shares[:3] == [3 / 4, 4 / 4, 1]
    assert contents(tmp_path) == contents(finished)


def test_damaged_games_are_named_and_played_again_once_deleted(finished, copy):
    (copy / "model-2.npz").unlink()
    os.truncate(copy / "games-1.jsonl", 100)
    with pytest.raises(FolderError, match=r"games-1\.jsonl: damaged"):
        run(copy)
    (copy / "games-1.jsonl").unlink()
    run(copy)
    assert contents(copy) == contents(finished)


@pytest.mark.parametrize("length", [0, 3, 5000])
def test_a_damaged_model_is_named(copy, length):
    os.truncate(copy / "model-1.npz", length)
    with pytest.raises(FolderError, match=r"model-1\.npz: damaged"):
        run(copy)


def test_a_model_of_another_shape_is_refused(copy):
    np.savez(
        copy / "model-1.npz", **GomokuTrainer(1).parameters | {"layers.table": np.zeros((9, 32))}
    )
    with pytest.raises(FolderError, match="another version"):
        run(copy)


def test_a_folder_of_the_first_release_goes_on_from_its_last_weights(copy):
    old = first_release_arrays()
    np.savez(copy / "model-1.npz", **old, kin=np.zeros((256, 32)), usual=np.zeros(32))
    save_weights(copy / "weights-1.npz", old)
    before = win_rates(copy / "weights-1.npz")
    for name in ("model-2.npz", "weights-1.checkpoint"):
        (copy / name).unlink()
    done, learned = run(copy)
    assert done.endswith("already done")
    assert "policy loss" in learned
    assert win_rates(copy / "weights-1.npz") == before


def test_a_process_that_dies_ends_the_work():
    with closing(WorkerPool(2)) as workers, pytest.raises(BrokenExecutor):
        list(workers.map(os._exit, [1] * 1000))


def test_a_generation_can_keep_a_share_of_the_last_weights(finished, tmp_path):
    run(tmp_path, schedule=[replace(SCHEDULE[0], keeps=0.25)])
    start, trained = (
        np.load(finished / f"weights-{number}.npz")["hidden_bias"] for number in (0, 1)
    )
    blended = np.load(tmp_path / "weights-1.npz")["hidden_bias"]
    assert trained.any()
    assert np.allclose(blended, 0.25 * start + 0.75 * trained, atol=1e-5)
