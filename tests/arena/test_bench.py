from dataclasses import replace

import pytest

from gomoku_go.arena import bench
from gomoku_go.engine.player import Engine
from gomoku_go.search.algorithm import Algorithm


def test_random_playouts_have_the_known_length_and_result():
    playouts = bench.measure_playouts(seconds=0)
    assert playouts.mean_length == pytest.approx(111, abs=3)
    assert playouts.black_share == pytest.approx(0.42, abs=0.05)


def test_ucg_needs_at_most_sixteen_bytes_a_node_and_a_table_entry():
    cost = bench.measure_search(Algorithm.UCG, seconds=0)
    assert 0 < cost.node_bytes <= 16
    assert 0 < cost.table_entry_bytes <= 16


def test_the_signature_changes_with_behaviour_and_with_nothing_else(monkeypatch):
    def signature_with(**changes):
        monkeypatch.setattr(bench, "Engine", lambda options: Engine(replace(options, **changes)))
        return bench.signature()

    usual = bench.signature()
    assert signature_with(memory=64) == usual
    assert signature_with(neighbors=1) != usual
