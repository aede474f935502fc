import json
from typing import NamedTuple

import pytest

from gomoku_go.cli.dispatch import dispatch


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    def complaint(self):
        """The one line that bad input must give, along with status 1 and no result."""
        assert (self.status, self.out) == (1, "")
        (line,) = self.err.splitlines()
        return line


@pytest.fixture(autouse=True)
def _no_desktop(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOMOKU_GO_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for forces_a_terminal in ("FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(forces_a_terminal, raising=False)


@pytest.fixture
def command(capsys):
    """Runs a command line in this process. Spaces split `line`, but not `more`."""

    def run(line, *more):
        try:
            status = dispatch([*line.split(), *more])
        except SystemExit as stop:
            status = stop.code
        return Finished(status, *capsys.readouterr())

    return run
