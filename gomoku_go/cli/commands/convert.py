"""Write a record in the format that OUT's ending names: .sgf, .psq or .txt."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku_go.cli import output
from gomoku_go.cli.errors import CommandError
from gomoku_go.cli.game_options import add_record_options
from gomoku_go.cli.replacing import add_force_option, check_target

if TYPE_CHECKING:
    from gomoku_go.records.tree import GameTree


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help="the record to read")
    parser.add_argument("target", metavar="OUT", help="the file to write")
    add_force_option(parser)
    add_record_options(parser)


def run(arguments: Namespace) -> None:
    from gomoku_go.cli.reading import assumptions_of, chosen_index, read_game, warn
    from gomoku_go.records import files

    source, target = arguments.source, arguments.target
    if Path(target).suffix.lower() not in files.ENDINGS:
        raise CommandError(f"{target}: the ending must be one of {', '.join(files.ENDINGS)}")
    games = files.open_file(source)
    indices = range(len(games)) if arguments.number is None else [chosen_index(games, arguments)]
    if len(indices) > 1 and Path(target).suffix.lower() != ".sgf":
        advice = "write them all to .sgf, or pick one with --game N"
        raise CommandError(f"{source}: it holds {len(games)} games; {advice}")
    check_target(Path(target), force=arguments.force, source=source)
    assumptions: dict[str, None] = {}

    def records() -> Iterator["GameTree"]:
        with output.progress_bar() as report:
            for done, index in enumerate(indices):
                report(done / len(indices), f"game {index + 1}")
                yield (record := read_game(games, index, arguments))
                assumptions[assumptions_of(record)] = None

    dropped = files.export(records(), target)
    for assumed in filter(None, assumptions):
        warn(f"{source}: {assumed}")
    if dropped:
        warn(f"{target}: this format drops {', '.join(dropped)}.")
