"""Keeps games, results, learning and settings on the disk, and tries again when it refuses."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol
from weakref import WeakKeyDictionary

from gomoku_go.records.tree import GameTree, Node
from gomoku_go.session.game import GameSession
from gomoku_go.session.opening_steps import actor_of
from gomoku_go.storage import results
from gomoku_go.storage.analyses import Analyses
from gomoku_go.storage.crash_marker import CrashMarker
from gomoku_go.storage.json_store import DamagedFileError, DiskError, NewerFileError, StorageError
from gomoku_go.storage.library import Entry, Library, key_of
from gomoku_go.storage.progress import Progress
from gomoku_go.storage.settings import Settings
from gomoku_go.support.i18n import _

_RETRY_SECONDS = 5
_TYPING_PAUSE_SECONDS = 1.0
_SEARCHED_FOR_LATEST = 50


class Notify(Protocol):
    def __call__(self, words: str, *, warning: bool = False) -> None: ...


class Autosave:
    """Show it what is on the screen after any change, and call `update` at `next_update`.

    It raises nothing. Whatever goes wrong is said once, through `notify`.
    """

    def __init__(self, settings: Settings, clock: Callable[[], float], notify: Notify) -> None:
        self.library = Library(settings.folder and settings.folder / "games")
        self.results = results.Results(settings.folder)
        self.progress = Progress(settings.folder)
        self.analyses = Analyses(settings.folder)
        self.trouble = ""
        """Why saving fails, for as long as it does."""
        self.reviewed: set[str] = set()
        """Keys of games reviewed from the list. Writing that down would fork another window's."""
        self.next_update = math.inf
        self._settings = settings
        self._clock = clock
        self._notify = notify
        self._crash_marker = CrashMarker(settings.folder)
        self._game_revisions: WeakKeyDictionary[GameSession, int] = WeakKeyDictionary()
        self._edit_revisions: WeakKeyDictionary[GameTree, int] = WeakKeyDictionary()
        self._edited: GameTree | None = None
        self._said: set[str] = set()

    def load(self, file: Settings | results.Results | Progress) -> None:
        with self._saying_failure():
            file.load()

    def names(self) -> list[str]:
        with self._saying_failure():
            return self.library.names()
        return []

    def latest(self) -> Entry | None:
        """The game that was played last, in any window."""
        return self._first_game(self.names()[:_SEARCHED_FOR_LATEST])

    def take_interrupted(self) -> Entry | None:
        """The game that a killed window was playing. Only the first launch after it gets one."""
        keys = self._crash_marker.take_abandoned()
        entry = self._first_game(name for name in self.names() if key_of(name) in keys)
        return entry if entry and entry.game.can_resume else None

    def note_game(self, session: GameSession) -> None:
        """A game that was only opened is somewhere already, so it is kept once it changes."""
        tree, seen = session.tree, self._game_revisions.get(session)
        if seen is None and not (session.is_from_file or self.library.entry_of(tree)):
            results.enter(session)
        elif (seen or 0) == session.revision:
            return
        self._game_revisions[session] = session.revision
        self.results.count(session)
        if session.is_from_file or not session.people:
            return
        if is_worth_keeping(session):
            self.library.keep_game(tree, session.resume_at)
            self.save()
        elif entry := self.library.entry_of(tree):  # Every move has been taken back.
            with self._saying_failure():
                self.library.delete(entry.name)

    def note_playing(self, session: GameSession | None) -> None:
        """Say which game is on the screen, for the next launch to open if this window is killed.

        A game counts once it changes, or one that killed the window would do so for ever.
        """
        entry = self.library.entry_of(session.tree) if session and session.revision else None
        self._crash_marker.mark(entry.key if entry else None)

    def note_edits(self, tree: GameTree, *, typing: bool = False) -> None:
        """Saving takes longer the larger a tree is, so it waits for a pause in any `typing`."""
        if self._edit_revisions.get(tree, 0) != tree.history.revision:
            self._edit_revisions[tree], self._edited = tree.history.revision, tree
            self.next_update = self._clock() + _TYPING_PAUSE_SECONDS
        if self._edited and not typing:
            self.save()

    def update(self) -> None:
        if self.next_update <= self._clock():
            self.save()

    def save(self) -> None:
        """Write whatever has not been written yet."""
        if self._edited:
            self.library.keep_edits(self._edited)
            self._edited = None
        saves = (self.results.save, self.library.save, self.progress.save, self._settings.save)
        refusals = [refusal for save in saves if (refusal := self._write(save))]
        trouble = str(refusals[0]) if refusals else ""
        if trouble and not self.trouble:
            text = _("{trouble} You can play on: saving will resume as soon as it can.")
            self._notify(text.format(trouble=trouble), warning=True)
        elif self.trouble and not trouble:
            self._notify(_("Saving works again, and everything has been saved."))
        self.trouble = trouble
        self.next_update = self._clock() + _RETRY_SECONDS if trouble else math.inf

    def _first_game(self, names: Iterable[str]) -> Entry | None:
        for name in names:
            try:
                if (entry := self.library.entry(name)) and not entry.game.review:
                    return entry
            except DamagedFileError as error:
                self._say(error)
            except StorageError:
                continue  # The list of games says what is wrong with it.
        return None

    @contextmanager
    def _saying_failure(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._say(error)

    def _write(self, save: Callable[[], None]) -> DiskError | None:
        while True:
            try:
                save()
            except DamagedFileError as error:
                self._say(error)
                continue  # That file is out of the way now.
            except NewerFileError as error:
                self._say(error)
            except DiskError as error:
                return error
            return None

    def _say(self, error: StorageError) -> None:
        if str(error) not in self._said:
            self._said.add(str(error))
            self._notify(str(error), warning=True)


def is_worth_keeping(session: GameSession) -> bool:
    """Whether a person has made a move, set up stones or written a comment."""
    people, root = session.people, session.tree.root
    has_setup = len(root.setup) > session.rules.handicap

    def is_persons(node: Node) -> bool:
        seat = actor_of(session.tree, node)
        return bool(seat and seat.is_human and not node.imposed)

    has_acted = any(node.comment or is_persons(node) for node in root.walk())
    return bool(people) and (has_setup or has_acted)
