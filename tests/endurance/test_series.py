"""A few games between computers in a row, and a planted leak to show that one is seen."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.session.series import SeriesSession
from tests.endurance import series

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def test_many_games_leave_no_process_thread_or_file_behind(tmp_path):
    runs = list(series.play([Rules.of(Game.GOMOKU, 5)] * 2, 4, tmp_path, playouts=20))
    assert [len(samples) for samples in runs] == [4, 4]
    for samples in runs:  # So few games say nothing about memory: the caches are still filling.
        assert not {"processes", "threads", "open_files"} & set(series.leaks(samples))


def test_a_leak_is_named(tmp_path, monkeypatch):
    deal, hoard = SeriesSession._new_game, []

    def deal_and_leak(series):
        hoard.append(b"x" * 2**25)  # Too large to fit in what earlier tests have freed.
        for _ in range(20):  # Many, since what earlier tests left may be closed meanwhile.
            files.enter_context(Path(os.devnull).open("rb"))  # noqa: SIM115
        return deal(series)

    monkeypatch.setattr(SeriesSession, "_new_game", deal_and_leak)
    with ExitStack() as files:
        [samples] = series.play([Rules.of(Game.GOMOKU, 5)], 4, tmp_path, playouts=20)
    assert {"window_mb", "open_files"} <= set(series.leaks(samples))
