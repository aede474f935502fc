"""Opens and saves records. Every failure is a RecordError that names the file."""

from pathlib import Path

from gomoku_go.records.atomic import write_atomically
from gomoku_go.records.errors import RecordError, printable
from gomoku_go.records.sgf.encoding import decode
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.records.tree import Record
from gomoku_go.support.i18n import _

__all__ = ["RecordError", "as_text", "load", "read_text", "save"]

MAX_MEGABYTES = 16


def load(path: str | Path) -> Record:
    """The first game in an SGF file."""
    try:
        return read_text(decode(_read(Path(path))))
    except RecordError as error:
        raise error.within(printable(str(path))) from error


def save(record: Record, path: str | Path) -> None:
    """Write `record` as SGF. If that fails, a file already at `path` is left as it was."""
    try:
        write_atomically(Path(path), write_sgf(record).encode())
    except OSError as error:
        cause = _("cannot be saved: {cause}").format(cause=error.strerror)
        raise RecordError(cause).within(printable(str(path))) from error


def read_text(text: str) -> Record:
    """The first game in pasted text."""
    return read_sgf(text)


def as_text(record: Record) -> str:
    """The whole record as SGF, for the clipboard."""
    return write_sgf(record)


def _read(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RecordError(_("cannot be read: {cause}").format(cause=error.strerror)) from error
    if len(data) > limit:
        raise RecordError(_("too large for a record: over {limit} MB").format(limit=MAX_MEGABYTES))
    return data
