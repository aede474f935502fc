"""Where the puzzles on the screen come from, and what solving them counts towards."""

import time
from abc import ABC, abstractmethod

from gomoku_go.games.vocabulary import Game
from gomoku_go.learn.puzzles.choosing import most_suitable, solver_rating
from gomoku_go.learn.puzzles.collection import Listing, shipped
from gomoku_go.learn.puzzles.mistakes import DAY, MistakePuzzle
from gomoku_go.learn.puzzles.problem_sets import ProblemSet
from gomoku_go.learn.puzzles.proved import Grade, Kind
from gomoku_go.learn.puzzles.puzzle import Puzzle
from gomoku_go.records.errors import printable
from gomoku_go.storage.progress import Progress, Solved
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording

_SURE_ENOUGH = 190  # A rating with a wider deviation is not shown.
_HOUR = 3600


class PuzzleQueue(ABC):
    puzzle: Puzzle

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    @abstractmethod
    def advance(self) -> bool:
        """Take up the next puzzle, and say whether there was one."""

    @abstractmethod
    def heading(self, *, is_solved: bool) -> str: ...

    @abstractmethod
    def standing(self) -> str:
        """How the solver is doing."""

    def note_first_try(self, *, is_solved: bool) -> None:
        self._progress.note_first_try(self.puzzle.name, is_solved=is_solved)

    def note_solved(self, how: Solved) -> None:
        self._progress.note_puzzle(self.puzzle.name, how)


class RatedQueue(PuzzleQueue):
    """The shipped puzzles of a game, or of one kind. It never runs out."""

    _listing: Listing

    def __init__(self, progress: Progress, game: Game, kind: Kind | None = None) -> None:
        super().__init__(progress)
        self._game, self._kind = game, kind
        self._listings = [each for each in shipped(game) if kind in (None, each.kind)]
        self._shown: list[Listing] = []
        self._rating_before = solver_rating(game, progress.first_tries)

    def advance(self) -> bool:
        self._rating_before = solver_rating(self._game, self._progress.first_tries)
        last = self._shown[-1].kind if self._shown else None
        self._listing = most_suitable(self._listings, self._rating_before, self._staleness, last)
        self._shown.append(self._listing)
        self.puzzle = self._listing.open()
        return True

    def _staleness(self, listing: Listing) -> int:
        """New ones come first, then those that were missed, and then the solved ones again."""
        progress, name = self._progress, listing.name
        is_known = progress.was_tried(name) + (progress.solved(name) is Solved.ALONE)
        return 3 * self._shown.count(listing) + is_known

    def heading(self, *, is_solved: bool) -> str:
        """The kind would give the answer away."""
        kind = [self._listing.kind.label] if is_solved or self._kind else []
        return wording.joined(Grade.of(self._listing.rating).label, *kind)

    def standing(self) -> str:
        words = rating_words(self._progress, self._game)
        rating = solver_rating(self._game, self._progress.first_tries)
        change = round(rating.value) - round(self._rating_before.value)
        if change and rating.deviation < _SURE_ENOUGH:
            return f"{words} ({change:+})".replace("-", "−")
        return words


class MistakeQueue(PuzzleQueue):
    """Those that are due."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._mistakes = progress.mistakes
        self._waiting = due_mistakes(progress)
        self._count = len(self._waiting)

    def advance(self) -> bool:
        while self._waiting:
            name = self._waiting.pop(0)
            if not (mistake := self._mistakes.open.get(name)):
                continue
            if puzzle := MistakePuzzle.of(name, mistake):
                self.puzzle = puzzle
                return True
            self._mistakes.note([(name, mistake.retired(time.time()))])
        return False

    def heading(self, *, is_solved: bool) -> str:  # noqa: ARG002
        return wording.joined(
            _("Your mistakes"), _place(self._count - len(self._waiting), self._count)
        )

    def standing(self) -> str:
        if not (mistake := self._mistakes.open.get(self.puzzle.name)):
            return _("Learned: this one will not come back.")
        if mistake.due <= time.time():
            return _("It comes back until you solve it three times in a row.")
        return _("This one comes back {when}.").format(when=in_words(mistake.due))

    def note_first_try(self, *, is_solved: bool) -> None:
        if mistake := self._mistakes.open.get(name := self.puzzle.name):
            self._mistakes.note([(name, mistake.after(time.time(), is_solved=is_solved))])

    def note_solved(self, how: Solved) -> None:
        """Only the first try counts."""


class SetQueue(PuzzleQueue):
    """In the set's own order, from the problem that was opened or the first that is unsolved."""

    def __init__(self, progress: Progress, problems: ProblemSet) -> None:
        super().__init__(progress)
        self._problems = problems
        unsolved = (n for n, each in enumerate(problems.puzzles) if not progress.solved(each.name))
        self._number = next(unsolved, 0) if problems.chosen is None else problems.chosen

    @property
    def can_go_back(self) -> bool:
        return self._number > 1

    def go_back(self) -> None:
        """So that `advance` takes up the one before."""
        self._number -= 2

    def advance(self) -> bool:
        if self._number == len(self._problems.puzzles):
            return False
        self.puzzle = self._problems.puzzles[self._number]
        self._number += 1
        return True

    def heading(self, *, is_solved: bool) -> str:  # noqa: ARG002
        place = _place(self._number, len(self._problems.puzzles))
        return wording.joined(place, printable(self._problems.path.name))

    def standing(self) -> str:
        return solved_words(self._progress, [each.name for each in self._problems.puzzles])

    def note_first_try(self, *, is_solved: bool) -> None:
        """A file's problems have no rating."""


def due_mistakes(progress: Progress) -> list[str]:
    return [name for name, each in progress.mistakes.open.items() if each.due <= time.time()]


def rating_words(progress: Progress, game: Game) -> str:
    if (rating := solver_rating(game, progress.first_tries)).deviation >= _SURE_ENOUGH:
        return _("A few puzzles will find your level")
    return _("Your puzzle rating: {rating}").format(rating=round(rating.value))


def solved_words(progress: Progress, names: list[str]) -> str:
    done = sum(bool(progress.solved(name)) for name in names)
    return _("{done} of {count} solved").format(done=done, count=len(names))


def in_words(moment: float) -> str:
    if (wait := moment - time.time()) < _HOUR:
        # Translators: this and the next fill {when} in "This one comes back {when}."
        return _("within the hour")
    days = max(1, round(wait / DAY))
    return ngettext("within {count} day", "within {count} days", days).format(count=days)


def _place(number: int, count: int) -> str:
    return _("Puzzle {number} of {count}").format(number=number, count=count)
