"""Checks the file that a command is to write. None is replaced unless the user says so."""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from gomoku_go.cli.errors import CommandError
from gomoku_go.records.errors import printable


def add_force_option(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file that exists")


def check_target(path: Path, *, force: bool, source: str | None = None) -> None:
    """Call this before the work that is to be saved in `path`. `source` is the file being read."""
    if path.is_dir():
        raise CommandError(f"{path}: cannot be saved: it is a folder")
    if not path.parent.is_dir():
        raise CommandError(f"{path}: cannot be saved: there is no such folder")
    with suppress(OSError):  # One of them does not exist.
        if source and path.samefile(source):
            raise CommandError(f"{path}: this is the file being read; choose another name")
    if path.is_file() and not force:
        _confirm_replacing(path)


def _confirm_replacing(path: Path) -> None:
    """A terminal is asked, and a script is refused."""
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print(printable(f"{path} exists. Replace it? [y/N] "), end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in {"y", "yes"}:
            return
    raise CommandError(f"{path}: the file exists, and is left as it is; --force replaces it")
