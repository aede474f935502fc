"""Builds the position that GAME or FILE, `--after` and `--moves` describe."""

from argparse import Namespace
from pathlib import Path

from gomoku_go.cli.errors import CommandError, UsageError
from gomoku_go.cli.game_options import GAME_NAMES, rules_from
from gomoku_go.cli.reading import assumptions_of, load_game, warn
from gomoku_go.games.notation import NotationError, parse_point
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, IllegalMoveError


def position_from(arguments: Namespace) -> Position:
    if arguments.subject.lower() in GAME_NAMES:
        if arguments.after is not None:
            raise UsageError("--after counts the moves of a FILE")
        if arguments.number is not None or arguments.read_as:
            raise UsageError("--game and --as say how to read a FILE")
        start = Position(rules_from(arguments, Game(arguments.subject.lower())))
    elif game := _game_of_rule(arguments.subject):
        rule = arguments.subject.lower()
        raise UsageError(f"{rule} is a rule: for GAME, write {game} --rule {rule}")
    elif arguments.handicap is not None:
        raise UsageError("a FILE has its own stones, so it takes no --handicap")
    else:
        start = _recorded(arguments)
    return _play(start, arguments.moves)


def _game_of_rule(subject: str) -> Game | None:
    """The game that has a rule of this name, unless a file has it too."""
    game = next((game for game in Game if subject.lower() in game.rules), None)
    return None if game and Path(subject).is_file() else game


def _recorded(arguments: Namespace) -> Position:
    path, after = arguments.subject, arguments.after
    record = load_game(path, arguments)
    if assumed := assumptions_of(record):
        warn(f"{path}: {assumed}")
    moves = [node for node in record.main_line() if node.move]
    if after is None or after == len(moves):
        return record.position_at(record.last_node())
    if not 0 <= after < len(moves):
        raise CommandError(f"{path}: --after must be from 0 to {len(moves)}, not {after}")
    # Just before the next move, so that any setup stones in between are on the board.
    return record.position_at(moves[after]).undo()


def _play(position: Position, moves: str) -> Position:
    for number, name in enumerate(moves.replace(",", " ").split(), start=1):
        try:
            position = position.play(parse_point(name, position.rules))
        except NotationError as error:
            raise CommandError(f"--moves: move {number}: {error}") from error
        except IllegalMoveError as error:
            raise CommandError(f"--moves: move {number}: {name} is illegal. {error}") from error
    return position
