"""Another program's engine as a child process that reads and writes lines."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import BufferedReader
from typing import IO, cast

_LINE_END = re.compile(rb"\r\n?|\n")
_LONGEST_LINE = 65_536
_LONGEST_QUOTE = 80
_MOST_LINES_WAITING = 256
_POLL_SECONDS = 0.05
_EXIT_SECONDS = 0.25


class EngineFaultError(Exception):
    """An engine crashed, hung or broke the rules. The text follows its name: "crashed"."""


class SilenceError(EngineFaultError):
    """The engine's time to answer ran out."""


class StoppedError(Exception):
    """A wait was called off, through no fault of the engine."""


def short_waits(seconds: float, stop: threading.Event) -> Iterator[float]:
    """Timeouts that add up to `seconds`, so that `stop` is soon noticed. Ends by raising."""
    deadline = time.monotonic() + seconds
    while not stop.is_set():
        if (left := deadline - time.monotonic()) <= 0:
            raise SilenceError(f"gave no answer within {seconds:g} s")
        yield min(left, _POLL_SECONDS)
    raise StoppedError


def crash(status: int | None) -> EngineFaultError:
    if status is None:
        return EngineFaultError("closed its input or output")
    how = f"signal {-status}" if status < 0 else f"exit status {status}"
    return EngineFaultError(f"crashed ({how})")


def quoted(answer: str) -> str:
    """As much of an engine's answer as a fault's text should hold."""
    return repr(answer[:_LONGEST_QUOTE])


class EngineProcess:
    """Runs `command` without a shell. Every failure is an EngineFaultError."""

    def __init__(self, command: Sequence[str], stop: threading.Event) -> None:
        try:
            # In a session of its own it is spared our Ctrl-C, and can be ended with its children.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=_environment(),
                start_new_session=True,
            )
        except OSError as error:
            raise EngineFaultError(f"could not be started: {error.strerror}") from error
        self._input = cast("IO[bytes]", self._child.stdin)
        self._stop = stop
        self._closed = False
        self._lines: queue.Queue[str | None] = queue.Queue(_MOST_LINES_WAITING)
        threading.Thread(target=self._read_output, daemon=True).start()

    def send(self, *lines: str) -> None:
        try:
            self._input.write("".join(f"{line}\n" for line in lines).encode())
            self._input.flush()
        except OSError:
            raise crash(self._await_exit()) from None

    def lines(self, seconds: float) -> Iterator[str]:
        """What the engine writes, for a caller who must have its answer within `seconds`."""
        for wait in short_waits(seconds, self._stop):
            with suppress(queue.Empty):
                if (line := self._lines.get(timeout=wait)) is None:
                    raise crash(self._await_exit())
                yield line

    def close(self, quit_command: str) -> None:
        """Ask the engine to quit, then end it and whatever it started."""
        self._closed = True
        with suppress(queue.Empty):
            while True:
                self._lines.get_nowait()
        with suppress(EngineFaultError):
            self.send(quit_command)
        with suppress(OSError):
            self._input.close()
        self._await_exit()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()

    def _read_output(self) -> None:
        with cast("BufferedReader", self._child.stdout) as output:
            for line in _split_lines(iter(output.read1, b"")):
                if self._closed:
                    break
                self._lines.put(line.decode(errors="replace").strip())
        self._lines.put(None)

    def _await_exit(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_SECONDS)
        return self._child.returncode


def _split_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    r"""Each line as soon as it ends, with LF, CRLF or a lone CR. An endless one is cut short.

    >>> list(_split_lines([b"OK\r", b"\n7,", b"7\n\n", b"bye"]))
    [b'OK', b'7,7', b'', b'bye']
    """
    begun, after_return = b"", False
    for chunk in chunks:
        fresh = chunk.removeprefix(b"\n") if after_return else chunk
        *lines, begun = _LINE_END.split(begun + fresh)
        begun, after_return = begun[:_LONGEST_LINE], chunk.endswith(b"\r")
        yield from lines
    if begun:
        yield begun


def _environment() -> dict[str, str]:
    """The standalone program points the loader at its own libraries, which suit no other."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
