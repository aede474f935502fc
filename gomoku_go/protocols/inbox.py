"""A server's input, read ahead in a thread so that a search can be told to stop."""

import queue
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

_TOGETHER_SECONDS = 0.05


class Inbox:
    """Iterates over `lines`. Those that `interrupts` picks out may cut a search short."""

    def __init__(
        self, lines: Iterable[str], interrupts: Callable[[str], bool] = lambda _line: True
    ) -> None:
        self._waiting: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._current_came = self._interruption_came = float("-inf")
        threading.Thread(target=self._read_ahead, args=(lines, interrupts), daemon=True).start()

    def __iter__(self) -> "Inbox":
        return self

    def __next__(self) -> str:
        while True:
            with suppress(queue.Empty):  # On Windows only a timeout lets Ctrl-C in.
                item = self._waiting.get(timeout=0.2)
                break
        if item is None:
            self._waiting.put(None)
            raise StopIteration
        line, self._current_came = item
        return line

    def has_more(self) -> bool:
        """Whether another line has come, or the end of the input."""
        return not self._waiting.empty()

    def interrupted(self) -> bool:
        """Whether an interruption was sent after the current line, and not along with it.

        A script that is piped in all at once wants each of its searches finished.
        """
        return self._interruption_came > self._current_came + _TOGETHER_SECONDS

    def _read_ahead(self, lines: Iterable[str], interrupts: Callable[[str], bool]) -> None:
        try:
            with suppress(OSError):  # Input that cannot be read has ended.
                for line in lines:
                    came = time.monotonic()
                    if interrupts(line):
                        self._interruption_came = came
                    self._waiting.put((line, came))
        finally:
            self._waiting.put(None)
