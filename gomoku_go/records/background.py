"""Reads a record on a thread of its own, so that a window stays alive and can call it off."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from contextvars import ContextVar
from typing import Generic, TypeVar

_Content = TypeVar("_Content")

_called_off: ContextVar[threading.Event | None] = ContextVar("called_off", default=None)


def stop_if_cancelled() -> None:
    """For the readers' long loops. It does nothing outside a `Reading`."""
    if (called_off := _called_off.get()) and called_off.is_set():
        raise CancelledError


class Reading(Generic[_Content]):
    def __init__(self, read: Callable[[], _Content]) -> None:
        self._outcome: Future[_Content] = Future()
        self._called_off = threading.Event()
        # A daemon, since a pipe or a lost network drive must not keep the program from ending.
        threading.Thread(target=self._run, args=(read,), daemon=True).start()

    def is_done(self, timeout: float = 0) -> bool:
        return bool(wait([self._outcome], timeout).done)

    def result(self) -> _Content:
        """Waits for it, and raises whatever the reading raised."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._called_off.set()

    def _run(self, read: Callable[[], _Content]) -> None:
        _called_off.set(self._called_off)
        try:
            self._outcome.set_result(read())
        except Exception as error:  # noqa: BLE001 - `result` raises it again
            self._outcome.set_exception(error)
