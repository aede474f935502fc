"""Games in and out, by file or clipboard: from the question to the word on how it went."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import platformdirs
import pygame

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Rules
from gomoku_go.records import files
from gomoku_go.records.atomic import write_atomically
from gomoku_go.records.background import Reading
from gomoku_go.records.errors import printable
from gomoku_go.records.tree import Record
from gomoku_go.support.i18n import _
from gomoku_go.ui.board.picture import board_png
from gomoku_go.ui.file_chooser import FileChooser, FileQuestion, NoFile
from gomoku_go.ui.host import Host
from gomoku_go.ui.screens.dialogs import Confirmation, PathPrompt, Waiting

_UseFile = Callable[[Path], None]
_READ_AT_ONCE = 8_000  # Bytes. A usual game is well within it.
_UNNOTICED_SECONDS = 0.15


class Filing:
    def __init__(self, host: Host, show_record: Callable[[Record], None]) -> None:
        self._host = host
        self._show_record = show_record
        self._folder = _first_folder()
        self._chooser: FileChooser | None = None
        self._use_answer: _UseFile = self.open
        self._reading: Reading | None = None

    @property
    def asking(self) -> bool:
        """Whether a file dialog or a reading is under way, so that `update` is worth calling."""
        return bool(self._chooser or self._reading)

    def ask_to_open(self) -> None:
        self._ask(FileQuestion(_("Open a game"), self._folder), self.open)

    def ask_to_save(self, record: Record, then: Callable[[], None] | None = None) -> None:
        """Call `then` once the whole record is in a file."""
        question = FileQuestion(_("Save the game"), self._folder, _file_name(record.rules, "sgf"))
        self._ask(question, partial(self._save, record, then))

    def ask_to_export(self, position: Position) -> None:
        name = _file_name(position.rules, "png")
        question = FileQuestion(_("Save a picture of the board"), self._folder, name)
        self._ask(question, partial(self._export, position))

    def open(self, path: Path) -> None:
        def read() -> Record:
            record = files.load(path)
            self._folder = path.absolute().parent
            return record

        self._open(printable(path.name), read, at_once=_is_small(path))

    def paste(self, text: str) -> None:
        if not text.strip():
            self._host.notify(_("There is no text on the clipboard."), warning=True)
            return
        self._open(_("The pasted text"), partial(_pasted, text), at_once=len(text) <= _READ_AT_ONCE)

    def cancel_opening(self) -> None:
        if self._reading:
            self._reading.cancel()
            self._reading = None

    def copy(self, record: Record) -> None:
        try:
            pygame.scrap.put_text(files.as_text(record).replace("\0", ""))
        except pygame.error as error:
            text = _("The game cannot be copied: {cause}")
            self._host.notify(text.format(cause=error), warning=True)
        else:
            self._host.notify(_("The game is on the clipboard, as SGF."))

    def update(self) -> bool:
        """Act on a finished reading or the dialog's answer, and say whether there was one."""
        if (reading := self._reading) and reading.is_done():
            self._reading = None
            self._host.close_dialog()
            self._show(reading.record)
            return True
        if self._chooser is None or (answer := self._chooser.poll()) is NoFile.YET:
            return False
        question, use = self._chooser.question, self._use_answer
        self.close()
        if answer is NoFile.NO_DIALOG:
            then = partial(self._write_carefully, use) if question.save_as else use
            self._host.show_dialog(PathPrompt(self._host, question, then))
        elif isinstance(answer, Path):
            use(answer)  # That dialog has asked before replacing a file.
        return True

    def close(self) -> None:
        if self._chooser:
            self._chooser.close()
            self._chooser = None

    def _open(self, name: str, read: Callable[[], Record], *, at_once: bool) -> None:
        if self._reading:
            self._host.close_dialog()  # Which cancels that one.
        if at_once:
            self._show(read)
        elif (reading := Reading(read)).is_done(_UNNOTICED_SECONDS):
            self._show(reading.record)
        else:
            self._host.show_dialog(Waiting(self._host, name, self._host.clock()))
            self._reading = reading

    def _show(self, read: Callable[[], Record]) -> None:
        try:
            record = read()
        except files.RecordError as error:
            self._host.notify(str(error), warning=True)
        else:
            self._show_record(record)

    def _ask(self, question: FileQuestion, use_answer: _UseFile) -> None:
        self.close()  # An earlier dialog may be lost behind the window.
        self._chooser, self._use_answer = FileChooser(question), use_answer

    def _write_carefully(self, write: _UseFile, path: Path) -> None:
        try:
            taken = path.is_file()
        except OSError:
            taken = False  # Writing will fail too, and name the cause.
        if not taken:
            write(path)
            return
        detail = _("{name} already exists.").format(name=path.name)
        replace = partial(write, path)
        question = Confirmation(self._host, _("Replace the file?"), detail, _("Replace"), replace)
        self._host.show_dialog(question)

    def _save(self, record: Record, then: Callable[[], None] | None, path: Path) -> None:
        try:
            dropped = files.save(record, path)
        except files.RecordError as error:
            self._host.notify(str(error), warning=True)
            return
        self._saved(path)
        if dropped:
            text = _("Saved as {path}, without what only SGF can hold: {parts}.")
            self._host.notify(text.format(path=path, parts=", ".join(dropped)), warning=True)
        elif then:
            then()

    def _export(self, position: Position, path: Path) -> None:
        try:
            write_atomically(path, board_png(position))
        except OSError as error:
            cause = _("cannot be saved: {cause}").format(cause=error.strerror)
            self._host.notify(f"{path}: {cause}", warning=True)
        else:
            self._saved(path)

    def _saved(self, path: Path) -> None:
        self._folder = path.absolute().parent
        self._host.notify(_("Saved as {path}").format(path=path))


def _first_folder() -> Path:
    with suppress(OSError, RuntimeError):  # The home folder may be locked, or unknown.
        documents = platformdirs.user_documents_path()
        return documents if documents.is_dir() else Path.home()
    return Path()


def _is_small(path: Path) -> bool:
    try:
        return not path.is_fifo() and path.stat().st_size <= _READ_AT_ONCE
    except (OSError, ValueError):
        return True  # Reading will fail at once, and name the cause.


def _pasted(text: str) -> Record:
    try:
        return files.read_text(text)
    except files.RecordError as error:
        raise error.within(_("The pasted text")) from error


def _file_name(rules: Rules, ending: str) -> str:
    return f"{rules.game}-{datetime.now().astimezone():%Y-%m-%d-%H%M}.{ending}"
