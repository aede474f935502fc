"""Walks through the lab with no window, for the tour and for the pictures in the docs."""

from collections.abc import Callable, Iterator

from gomoku_go.engine.experiment import Phase
from gomoku_go.session.lab.examples import Example
from gomoku_go.ui.lab.screen import LabScreen
from gomoku_go.ui.shell import Shell

Wait = Callable[[Shell, Callable[[], bool]], None]


def visit_lab(shell: Shell, wait: Wait) -> Iterator[str]:
    """Name each screen while it is up. `wait` updates the shell until something holds."""
    screen = LabScreen(shell)

    def press(*keys: str) -> None:
        for key in keys:
            shell.key(key)
        wait(shell, lambda: not shell.engine.busy)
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
