"""Walks through the lab with no window, for the tour and for the pictures in the docs."""

from collections.abc import Iterator

from gomoku_go.engine.experiment import Phase
from gomoku_go.session.lab.examples import Example
from gomoku_go.ui.lab.screen import LabScreen
from gomoku_go.ui.shell import Shell
from gomoku_go.ui.waiting import wait_until


def visit_lab(shell: Shell) -> Iterator[str]:
    """Name each screen while it is up."""
    screen = LabScreen(shell)

    def press(*keys: str) -> None:
        for key in keys:
            shell.key(key)
        wait_until(shell, lambda: not shell.engine.busy)
        if screen.session.failure:
            raise RuntimeError(screen.session.failure)

    shell.show(screen)
    press("1", "1")
    yield "lab"
    for phase in Phase:
        press("n")
        yield f"lab {phase.name.lower()}"
    press("e")
    yield f"lab {Example.TRANSPOSITION}"
