"""Opening and saving, from the question to the message that says how it went."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import platformdirs

from gomoku_go.records import files
from gomoku_go.records.tree import Record
from gomoku_go.support.i18n import _
from gomoku_go.ui.file_chooser import FileChooser, FileQuestion, NoFile
from gomoku_go.ui.host import Host
from gomoku_go.ui.screens.dialogs import Confirmation, PathPrompt


class Filing:
    def __init__(self, host: Host, show_record: Callable[[Record], None]) -> None:
        self._host = host
        self._show_record = show_record
        documents = platformdirs.user_documents_path()
        self._folder = documents if documents.is_dir() else Path.home()
        self._chooser: FileChooser | None = None
        self._to_save: Record | None = None

    @property
    def asking(self) -> bool:
        """Whether a dialog is up in another process, so that `update` is worth calling."""
        return self._chooser is not None

    def ask_to_open(self) -> None:
        self._ask(FileQuestion(_("Open a game"), self._folder), None)

    def ask_to_save(self, record: Record) -> None:
        name = f"{record.rules.game}-{datetime.now().astimezone():%Y-%m-%d-%H%M}.sgf"
        self._ask(FileQuestion(_("Save the game"), self._folder, name), record)

    def open(self, path: Path) -> None:
        try:
            record = files.load(path)
        except files.RecordError as error:
            self._host.notify(str(error), warning=True)
        else:
            self._folder = path.absolute().parent
            self._show_record(record)

    def update(self) -> bool:
        """Act on the dialog's answer, and say whether there was one."""
        if self._chooser is None or (answer := self._chooser.poll()) is NoFile.YET:
            return False
        question, record = self._chooser.question, self._to_save
        self.close()
        if answer is NoFile.NO_DIALOG:
            then = partial(self._save_carefully, record) if record else self.open
            self._host.show_dialog(PathPrompt(self._host, question, then))
        elif isinstance(answer, Path) and record:
            self._save(record, answer)  # That dialog has asked before replacing a file.
        elif isinstance(answer, Path):
            self.open(answer)
        return True

    def close(self) -> None:
        if self._chooser:
            self._chooser.close()
            self._chooser = None

    def _ask(self, question: FileQuestion, to_save: Record | None) -> None:
        self.close()  # An earlier dialog may be lost behind the window.
        self._chooser, self._to_save = FileChooser(question), to_save

    def _save_carefully(self, record: Record, path: Path) -> None:
        try:
            taken = path.is_file()
        except OSError:
            taken = False  # Saving will fail too, and name the cause.
        if not taken:
            self._save(record, path)
            return
        detail = _("{name} already exists.").format(name=path.name)
        replace = partial(self._save, record, path)
        question = Confirmation(self._host, _("Replace the file?"), detail, _("Replace"), replace)
        self._host.show_dialog(question)

    def _save(self, record: Record, path: Path) -> None:
        try:
            files.save(record, path)
        except files.RecordError as error:
            self._host.notify(str(error), warning=True)
        else:
            self._folder = path.absolute().parent
            self._host.notify(_("Saved as {path}").format(path=path))
