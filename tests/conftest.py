"""Settings that every test shares."""

import gc
import os
import sys

import pytest
from hypothesis import settings

from gomoku_go.support.i18n import ENGLISH, use_language

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

# Hundreds of processes are started, and each would otherwise compile the whole program.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# As the program's own start sets them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(10_000)


def pytest_collection_finish():
    """Or every full collection would walk all of PyTorch and every test."""
    gc.freeze()


def pytest_ignore_collect(collection_path):
    """Helpers and scripts hold no doctests, and not every system can import them all."""
    return (collection_path.suffix == ".py" and not collection_path.match("test_*")) or None


@pytest.fixture(autouse=True)
def _private_home(tmp_path_factory, monkeypatch):
    """Keep tests away from the player's own settings and saved games."""
    monkeypatch.setenv("GOMOKU_GO_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def quick_counts(monkeypatch):
    """A tenth of the search for dead stones, which is enough where none is in doubt."""
    monkeypatch.setattr("gomoku_go.evaluation.go.dead_stones._VISITS_TIMES_SIZE", 400)


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Whatever this machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    use_language(ENGLISH)
