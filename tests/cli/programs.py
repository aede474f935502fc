"""Starts the real program in a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gomoku_go

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


def start(line, *more, stdin=None, stdout=subprocess.PIPE, **environment):
    """Spaces split `line`, but not `more`."""
    root = str(Path(gomoku_go.__file__).parent.parent)
    # A shell's background job inherits Ctrl-C as ignored, which a handled signal undoes.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(
            [sys.executable, "-m", "gomoku_go", *line.split(), *more],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "PYTHONPATH": root, **environment},
            start_new_session=True,
        )
    finally:
        signal.signal(signal.SIGINT, previous)
