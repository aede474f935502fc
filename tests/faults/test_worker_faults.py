"""The worker is killed, hangs or raises, in the real window."""

import os
import resource
import signal
from pathlib import Path

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import launch
from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.records.seats import Computer, Human
from gomoku_go.storage.library import Library
from tests.faults import broken_workers
from tests.faults.waiting import wait_until

TIRELESS = Computer(EngineOptions(seconds=3600, memory=16))


def run_until(opened, done):
    window, app = opened
    app.invalidate()
    wait_until(done, lambda: window.turn(app))


def begin(opened):
    _window, app = opened
    app.go.new_game(Rules.of(Game.GOMOKU), Human(), TIRELESS)
    app.context.session.play(Point(4, 4))
    return app, app.context.session


def log_of(app):
    return (app.context.settings.folder / "log.txt").read_text()


@pytest.mark.parametrize(
    ("blow", "logged"), [(signal.SIGKILL, "ended with status -9"), (signal.SIGSTOP, "was silent")]
)
def test_the_game_goes_on_with_a_new_worker_and_the_player_is_told(opened, blow, logged):
    app, game = begin(opened)
    run_until(opened, lambda: game.searches.latest)
    engine, victim = app.context.engine, app.context.engine.pid
    os.kill(victim, blow)
    game.move_now()  # Which the next worker has to hear of too.
    patience, engine._patience = engine._patience, 0.3
    run_until(opened, lambda: engine.pid != victim)
    engine._patience = patience
    assert app.overlays.toast.words == "The engine stopped, and has been restarted."
    run_until(opened, lambda: len(game.position.moves) == 2)
    assert not Path(f"/proc/{victim}").exists()
    assert logged in log_of(app)
    assert "moves 'E5'" in log_of(app)


@pytest.mark.parametrize(
    ("serve", "logged"),
    [
        (broken_workers.die_at_once, "ended with status 3"),
        (broken_workers.die_in_mid_reply, "ended with status 3"),
        (broken_workers.raise_in_mid_search, "ZeroDivisionError: planted"),
    ],
)
def test_a_worker_that_keeps_failing_gives_a_message_and_a_saved_game(
    opened, monkeypatch, serve, logged
):
    monkeypatch.setattr(launch, "serve", serve)
    opened[1].context.engine._worker.process.kill()
    app, game = begin(opened)
    run_until(opened, lambda: game.engine_failure)
    assert game.engine_failure == "The engine keeps stopping unexpectedly."
    saved, log = app.overlays.dialog.detail.split("\n\n")
    assert saved.startswith("Your game is saved")
    assert log.endswith(str(app.context.settings.folder / "log.txt"))
    assert logged in log_of(app)
    library = Library(app.context.settings.folder / "games")
    assert [library.entry(name).game.moves for name in library.names()] == [1]


def test_trying_again_works_once_the_cause_has_gone(opened, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(launch, "serve", broken_workers.die_at_once)
        opened[1].context.engine._worker.process.kill()
        _shell, game = begin(opened)
        run_until(opened, lambda: game.engine_failure)
    game.start()
    run_until(opened, lambda: game.searches.latest)
    assert game.engine_failure is None


def test_with_too_little_memory_for_its_pool_the_worker_makes_do(opened):
    app, game = begin(opened)
    run_until(opened, lambda: game.searches.latest)
    pid = app.context.engine.pid
    taken = int(Path(f"/proc/{pid}/statm").read_text().split()[0]) * resource.getpagesize()
    resource.prlimit(pid, resource.RLIMIT_AS, (taken + 100 * 2**20,) * 2)
    greedy = Computer(EngineOptions(seconds=3600, memory=4096))
    app.go.new_game(game.rules, greedy, Human())
    run_until(
        opened, lambda: app.context.session.searches.latest or app.context.session.engine_failure
    )
    assert (app.context.session.engine_failure, app.context.engine.pid) == (None, pid)
