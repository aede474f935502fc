"""A match: each opening is played twice, with colours swapped, several games at a time."""

import queue
import random
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

from gomoku_go.arena.entrants import Entrant, OwnEngine
from gomoku_go.arena.match_game import MatchGame, play_game
from gomoku_go.arena.runners import Runner, runner_for
from gomoku_go.games.opening_rules import OpeningRule
from gomoku_go.games.vocabulary import Colour, Rules
from gomoku_go.protocols.process import StoppedError
from gomoku_go.records.seats import Seat
from gomoku_go.session.openings import Opening
from gomoku_go.session.series import Series
from gomoku_go.support.headroom import start_what_fits

_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, Entrant]
    openings: Sequence[Opening]
    """One for each pair of games. They repeat when they run out."""
    games: int
    seed: int
    jobs: int
    grace: float
    """How many seconds past its limit an engine may take before it has hung."""
    opening_rule: OpeningRule = OpeningRule.FREE

    @cached_property
    def series(self) -> Series:
        return Series(self.rules, self.openings, self.opening_rule)


def play_match(match: Match, stop: threading.Event) -> Generator[MatchGame, None, None]:
    """Each game as it ends. Setting `stop`, or closing this, drops the games under way.

    Either way no process is left, and `stop` is set by the end.
    """
    indices, turn = iter(range(match.games)), threading.Lock()
    finished: queue.SimpleQueue[MatchGame | Exception | None] = queue.SimpleQueue()

    def next_index() -> int | None:
        with turn:
            return None if stop.is_set() else next(indices, None)

    def work() -> None:
        try:
            for game in _play_games(match, iter(next_index, None), stop):
                finished.put(game)
        except StoppedError:
            pass
        except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
            finished.put(error)
        finally:
            finished.put(None)

    # Threads are enough: they only wait for the engines' processes.
    count = min(match.jobs, match.games)
    jobs = start_what_fits(threading.Thread(target=work) for _job in range(count))
    if not jobs:
        raise OSError("there is not enough memory to start a game")
    try:
        for _job in jobs:
            yield from _until_a_job_ends(finished)
    finally:
        stop.set()
        for job in jobs:
            job.join()


def _until_a_job_ends(
    finished: "queue.SimpleQueue[MatchGame | Exception | None]",
) -> Iterator[MatchGame]:
    while True:
        try:  # On Windows only a timeout lets Ctrl-C in.
            item = finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            continue
        if item is None:
            return
        if isinstance(item, Exception):
            raise item
        yield item


def _play_games(match: Match, indices: Iterator[int], stop: threading.Event) -> Iterator[MatchGame]:
    first, second = (
        runner_for(entrant, match.rules.game, match.grace, stop) for entrant in match.entrants
    )
    with closing(first), closing(second):
        for index in indices:
            game = _play(match, index, (first, second))
            # The signal that stops a match may also have ended an engine, which is no forfeit.
            if not (game.fault and stop.wait(_POLL_SECONDS)):
                yield game


def _play(match: Match, index: int, runners: tuple[Runner, Runner]) -> MatchGame:
    first, second = (Seat(entrant.name) for entrant in match.entrants)
    sides = zip(match.entrants, match.series.colours(index), strict=True)
    seeds = [_seed(match, entrant, index, colour) for entrant, colour in sides]
    tree = match.series.new_game(index, first, second)
    return play_game(index, tree, {first: (runners[0], seeds[0]), second: (runners[1], seeds[1])})


def _seed(match: Match, entrant: Entrant, index: int, colour: Colour) -> int:
    """A seed for one side of one game. It does not depend on which job plays the game."""
    own = entrant.options.seed if isinstance(entrant, OwnEngine) else None
    base = match.seed if own is None else own
    return random.Random(f"{base} {index} {colour.name}").getrandbits(31)
