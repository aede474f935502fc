"""The client against a real worker process."""

import multiprocessing
import subprocess
import sys
import time

import pytest

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.games.opening_rules import Choose
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.support.i18n import use_language
from tests.games.diagrams import play

GO = Position(Rules.of(Game.GO))
FOREVER = EngineOptions(seconds=3600, memory=16)
BRIEFLY = EngineOptions(playouts=100)


@pytest.fixture(scope="module")
def client():
    with EngineClient() as started:
        yield started


def replies_until(client, kind):
    replies, deadline = [], time.monotonic() + 60
    while not any(isinstance(reply, kind) for reply in replies):
        assert time.monotonic() < deadline, f"no {kind.__name__} came"
        replies += client.poll()
        time.sleep(0.005)
    return replies


def test_move_now_ends_a_search_with_its_best_move(client):
    client.think(GO, FOREVER)
    replies_until(client, messages.Thinking)
    client.move_now()
    decision = replies_until(client, messages.Decided)[-1].decision
    assert decision.point == decision.snapshot.candidates[0].point
    assert not client.busy


def test_move_now_ends_the_search_for_a_step_of_an_opening(client):
    client.take_step(play(Position(Rules.of(Game.GOMOKU)), "h8 h9"), Choose(Colour.WHITE), FOREVER)
    replies_until(client, messages.Thinking)
    client.move_now()
    assert replies_until(client, messages.Acted)[-1].act in Choose(Colour.WHITE).choices


def test_a_new_request_silences_the_one_before(client):
    client.think(GO, FOREVER)
    replies_until(client, messages.Thinking)
    client.move_now()
    client.cancel()
    client.think(play(GO, "e5"), BRIEFLY)
    replies = replies_until(client, messages.Decided)
    assert len({reply.id for reply in replies}) == 1
    assert replies[-1].decision.snapshot.colour is Colour.WHITE


def test_closing_in_mid_search_leaves_no_process():
    with EngineClient() as client:
        client.think(GO, FOREVER)
        replies_until(client, messages.Thinking)
    assert client.pid not in [process.pid for process in multiprocessing.active_children()]


def test_the_worker_ends_with_a_killed_parent():
    script = (
        "from gomoku_go.engine.process.client import EngineClient\n"
        "client = EngineClient()\n"
        "client.start()\n"
        "print('started', flush=True)\n"
        "input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "started\n"
        parent.kill()
        # The worker inherited the pipe, which therefore closes only once it has gone too.
        assert parent.communicate(timeout=60)[0] == ""


def test_the_worker_gives_its_reason_in_the_language_of_the_moment(client):
    for language, reason in (("zh_CN", "对局已结束。"), ("en", "The game is over.")):
        use_language(language)
        client.think(play(Position(Rules.of(Game.GOMOKU)), "a1 b1 a2 b2 a3 b3 a4 b4 a5"), BRIEFLY)
        assert replies_until(client, messages.Failed)[-1].reason == reason
