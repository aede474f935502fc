"""The games that puzzles are sought in."""

import json
import random
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gomoku_go.arena.puzzles.prediction import predict
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.games.grid import GridBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Move, Rule, Rules
from gomoku_go.records import files
from gomoku_go.records.tree import GameTree

_WEAK_LEVELS = (3, 4)
_LONGEST_GOMOKU, _LONGEST_GO = 40, 60
_TEMPERATURES = (1.0, 1.9)  # Above 1, a side overlooks things, which makes for puzzles.


class PlayedGame(NamedTuple):
    start: Position
    moves: Sequence[Move]
    forced: Container[int] | None = None
    """After how many moves the search saw just one good move, where that is known."""


def own_games(game: Game, rules: Sequence[Rule], seed: int) -> Iterator[PlayedGame]:
    chance = random.Random(seed)
    while True:
        start = Position(Rules.of(game, rule=chance.choice(rules)))
        end = _policy_game(start, chance) if game is Game.GO else _uneven_game(start, chance)
        yield PlayedGame(start, end.moves)


def _uneven_game(position: Position, chance: random.Random) -> Position:
    """A quick search plays a weak level, until it has proved a win."""
    favourite = chance.choice(list(Colour))
    weak = EngineOptions(level=chance.choice(_WEAK_LEVELS), seed=chance.getrandbits(32))
    strong = EngineOptions(playouts=300, memory=16, seed=chance.getrandbits(32))
    players = {favourite: Engine(strong), favourite.opponent: Engine(weak)}
    while len(position.moves) < _LONGEST_GOMOKU and not position.outcome:
        best = players[position.to_move].decide(position).snapshot.candidates[0]
        position = position.play(best.point)
        if best.wins_in:
            break
    return position


def _policy_game(position: Position, chance: random.Random) -> Position:
    temperatures = {colour: chance.uniform(*_TEMPERATURES) for colour in Colour}
    while len(position.moves) < _LONGEST_GO and not position.passes:
        policy, power = predict(position).policy, 1 / temperatures[position.to_move]
        point = chance.choices(list(policy), [share**power for share in policy.values()])[0]
        if not position.refusal(point):
            position = position.play(point)
        elif max(policy, key=policy.__getitem__) == point:
            break
    return position


def games_in(paths: Iterable[Path]) -> Iterator[PlayedGame]:
    """Records, the program's saved games, and the games of `fit`. Anything else is passed over."""
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            with suppress(OSError, ValueError, LookupError, TypeError, files.RecordError):
                yield from _games_of(file)


def _games_of(file: Path) -> Iterator[PlayedGame]:
    if file.suffix == ".jsonl":
        with file.open("rb") as lines:
            yield from (_fitted_game(json.loads(line)) for line in lines)
    elif file.suffix == ".json":
        yield _main_line(files.read_text(str(json.loads(file.read_bytes())["sgf"])))
    elif file.suffix.lower() in files.READ_ENDINGS:
        source = files.open_file(file)
        for index in range(len(source)):
            with suppress(files.RecordError):
                yield _main_line(source.read(index))


def _main_line(tree: GameTree) -> PlayedGame:
    return PlayedGame(tree.position_at(tree.root), tree.moves())


def _fitted_game(stored: object) -> PlayedGame:
    forced = None
    match stored:
        case [str(rule), int(size), list(turns)]:
            rules, played = Rules.of(Game.GOMOKU, size, Rule(rule)), [turn[0] for turn in turns]
            forced = {number for number, turn in enumerate(turns) if _is_forced(*turn[1:3])}
        case [int(size), list(opening), list(turns)]:
            rules, played = Rules.of(Game.GO, size), [*opening, *(turn[0] for turn in turns)]
        case _:
            raise ValueError("not a game")
    start, board = _empty(rules)
    moves = [Move(Colour(1 + n % 2), board.point_or_pass(cell)) for n, cell in enumerate(played)]
    return PlayedGame(start, moves, forced)


def _is_forced(value: float | None, visits: list[list[int]]) -> bool:
    """Whether the search had a choice, took one move alone, and was not losing."""
    counts = [count for _move, count in visits]
    return 0.3 < (value or 0) < 1 and len(counts) > 1 and max(counts) > 0.94 * sum(counts)


@cache
def _empty(rules: Rules) -> tuple[Position, GridBoard]:
    position = Position(rules)
    return position, position.board()
