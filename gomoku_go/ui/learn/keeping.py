"""Gives the learner's progress the care that games and settings get when the disk refuses."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from gomoku_go.session.autosave import Autosave, Notify
from gomoku_go.session.learn.progress import Progress
from gomoku_go.session.settings import Settings
from gomoku_go.ui.host import Host


class _Kept(Settings):
    """Progress in the shape that Autosave looks after."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def load(self) -> None:
        self._progress.load()

    def save(self) -> None:
        self._progress.save()


def progress_of(host: Host) -> tuple[Progress, Autosave]:
    """One for the window, so that what could not be saved outlasts a visit to the menu."""
    return _progress_in(host.settings.folder, host.clock, host.notify)


@lru_cache(maxsize=1)
def _progress_in(
    folder: Path | None, clock: Callable[[], float], notify: Notify
) -> tuple[Progress, Autosave]:
    progress = Progress(folder)
    return progress, Autosave(_Kept(progress), clock, notify)
