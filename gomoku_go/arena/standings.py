"""The state of a running match: its score, forfeits, time used, searches and saved games."""

import errno
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gomoku_go.arena.match_game import MatchGame
from gomoku_go.records.files import save
from gomoku_go.session.averages import SearchTotals
from gomoku_go.session.series import Series


class Forfeit(NamedTuple):
    game: int
    """The number in its file's name."""
    entrant: int
    """0 for the first entrant, and 1 for the second."""
    fault: str


@dataclass
class TimeUsed:
    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)

    def add(self, seconds: float) -> None:
        self.moves += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)


class Standings:
    def __init__(self, folder: Path, series: Series) -> None:
        """Games are numbered after any already in `folder`. Raises OSError if it is unusable."""
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        self.folder = folder
        self.match_score = series.match_score
        self._series = series
        self.forfeits: list[Forfeit] = []
        self.times = TimeUsed(), TimeUsed()
        self.searches = [SearchTotals(), SearchTotals()]
        names = (re.fullmatch(r"game-([0-9]+)\.sgf", path.name) for path in folder.iterdir())
        self._first_number = 1 + max((int(name[1]) for name in names if name), default=0)

    def add(self, game: MatchGame) -> None:
        """Count the game, then save it; raises RecordError if that fails."""
        number = self._first_number + game.index
        self._series.score(game.index, game.tree, game.outcome)
        for used, moves in zip(self.times, game.seconds, strict=True):
            for seconds in moves:
                used.add(seconds)
        for entrant, searches in enumerate(game.searches):
            self.searches[entrant] += searches
        if game.fault:
            loser = int(game.outcome.winner is self._series.colours(game.index, game.tree)[0])
            self.forfeits.append(Forfeit(number, loser, game.fault))
        save(game.tree, self.folder / f"game-{number:04}.sgf")
