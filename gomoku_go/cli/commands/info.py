"""Say what a record holds, and what had to be assumed of it."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from gomoku_go.cli import output
from gomoku_go.cli.game_options import add_record_options
from gomoku_go.games.notation import point_name
from gomoku_go.games.vocabulary import Game
from gomoku_go.records.errors import printable

if TYPE_CHECKING:
    from gomoku_go.records.tree import GameTree


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="FILE", help="the record to read")
    output.add_json_option(parser)
    add_record_options(parser)


def run(arguments: Namespace) -> None:
    from gomoku_go.cli.reading import load_game

    record = load_game(arguments.record, arguments)
    facts = _facts(record)
    origin = record.origin
    if arguments.json:
        remarks = {
            "collection": origin.count > 1,
            "games": origin.count,
            "assumed": [key for key in facts if key in origin.assumed],
            "warnings": origin.warnings,
        }
        output.print_json(facts | remarks)
        return
    if record.rules.game is not Game.GO:
        del facts["komi"]
    always = {"moves", "komi"}
    for key, value in facts.items():
        if value or key in always:
            note = " (assumed)" if key in origin.assumed else ""
            print(f"{key.replace('_', ' ').capitalize():<14}{printable(str(value))}{note}")


def _facts(record: "GameTree") -> dict[str, object]:
    rules, moves, nodes = record.rules, record.moves(), list(record.root.walk())
    return {
        **rules.as_options(),
        "black": record.names[0],
        "white": record.names[1],
        "result": record.result,
        "moves": len(moves),
        "last_move": point_name(moves[-1].point, rules) if moves else None,
        "variations": sum(not node.children for node in nodes) - 1,
        "comments": sum(bool(node.comment) for node in nodes),
    }
