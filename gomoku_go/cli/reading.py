"""Opens a record for a command, and says on standard error what was not read as it stood."""

import sys
from argparse import Namespace

from gomoku_go.cli.errors import CommandError
from gomoku_go.games.vocabulary import Game, Rule
from gomoku_go.records.errors import printable
from gomoku_go.records.files import open_file
from gomoku_go.records.origin import Assumption, Choices, describe_assumptions
from gomoku_go.records.source import RecordSource
from gomoku_go.records.tree import GameTree

_OPTIONS = {
    Assumption.GAME: "--as",
    Assumption.SIZE: "--size",
    Assumption.RULE: "--rule",
    Assumption.KOMI: "--komi",
}


def load_game(path: str, arguments: Namespace) -> GameTree:
    """The game that the record options ask for."""
    source = open_file(path)
    if arguments.number is None and len(source) > 1:
        warn(f"{path} holds {len(source)} games; this is the first, and --game N picks another.")
    return read_game(source, chosen_index(source, arguments), arguments)


def chosen_index(source: RecordSource, arguments: Namespace) -> int:
    number: int = 1 if arguments.number is None else arguments.number
    if not 1 <= number <= len(source):
        raise CommandError(f"{source.path}: --game must be from 1 to {len(source)}, not {number}")
    return number - 1


def read_game(source: RecordSource, index: int, arguments: Namespace) -> GameTree:
    game = Game(arguments.read_as) if arguments.read_as else None
    rule = Rule(arguments.rule) if arguments.rule else None
    record = source.read(index, Choices(game, arguments.size, rule, arguments.komi))
    place = f"{source.path}: game {index + 1}" if len(source) > 1 else source.path
    for warning in record.origin.warnings:
        warn(f"{place}: {warning}")
    return record


def assumptions_of(record: GameTree) -> str:
    """What was assumed and how to change it, or nothing."""
    assumed = record.origin.assumed
    options = ", ".join(option for part, option in _OPTIONS.items() if part in assumed)
    sentence = describe_assumptions(record.rules, assumed)
    return f"{sentence} To change that: {options}." if assumed else ""


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)
