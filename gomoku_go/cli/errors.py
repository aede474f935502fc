"""How a command says that it cannot go on."""

from collections.abc import Iterator
from contextlib import contextmanager


class CommandError(Exception):
    """Bad input or a failure: one line on standard error, and exit status 1."""


class UsageError(Exception):
    """Arguments that do not go together: the command's usage, and exit status 2."""


@contextmanager
def reported(*kinds: type[Exception], about: str = "") -> Iterator[None]:
    """Errors of these kinds say all that the user needs, so they end the command in one line."""
    try:
        yield
    except kinds as error:
        raise CommandError(f"{about}: {error}" if about else str(error)) from error


def check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise CommandError(f"{name} must be from {least} to {most:,}, not {value}")
