"""Judge every move of a record, tell where the game turned, and write it with annotations."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku_go.cli import output
from gomoku_go.cli.errors import CommandError
from gomoku_go.cli.game_options import add_record_options
from gomoku_go.cli.replacing import add_force_option, check_target

if TYPE_CHECKING:
    from gomoku_go.session.review.whole_game import WholeGamePass

_POLL_SECONDS = 0.008
_BAR_SECONDS = 0.1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record to review")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write an annotated SGF")
    parser.add_argument("--deep", action="store_true", help="go on to searches six times as long")
    output.add_json_option(parser)
    add_force_option(parser)
    add_record_options(parser)


def run(arguments: Namespace) -> None:
    from gomoku_go.cli import review_report
    from gomoku_go.cli.reading import assumptions_of, load_game, warn
    from gomoku_go.records import files, kept_analysis
    from gomoku_go.records.cursor import Cursor
    from gomoku_go.session.review.commentary import annotate
    from gomoku_go.session.review.story import Story
    from gomoku_go.session.review.whole_game import WholeGamePass

    tree = load_game(arguments.file, arguments)
    if not tree.moves():
        raise CommandError(f"{arguments.file}: there are no moves to review; try analyze")
    if arguments.out:
        if arguments.out.suffix.lower() != ".sgf":
            raise CommandError(f"{arguments.out}: only SGF holds annotations; it must end in .sgf")
        check_target(arguments.out, force=arguments.force, source=arguments.file)
    if assumed := assumptions_of(tree):
        warn(f"{arguments.file}: {assumed}")
    kept_analysis.restore(tree, {})
    whole_game = WholeGamePass.of(Cursor(tree))
    _analyse(whole_game, rounds=2 if arguments.deep else 1)
    story = Story(whole_game.steps)
    if arguments.json:
        output.print_json(review_report.as_json(tree, story))
    else:
        review_report.print_report(tree, story)
    if arguments.out:
        annotate(tree, story)
        files.export([tree], arguments.out)


def _analyse(whole_game: "WholeGamePass", rounds: int) -> None:
    from gomoku_go.engine.errors import EngineError
    from gomoku_go.engine.process.client import EngineClient
    from gomoku_go.engine.process.jobs import JobRunner

    with EngineClient() as engine, output.progress_bar() as report:
        jobs, next_bar = JobRunner(engine, time.monotonic), 0.0
        for caption in ("reviewing", "deepening")[whole_game.rounds_done : rounds]:
            jobs.start(whole_game.run_round())
            while jobs.busy:
                if time.monotonic() >= next_bar:
                    next_bar = time.monotonic() + _BAR_SECONDS
                    report(whole_game.progress, f"{caption}, {whole_game.progress:.0%}")
                time.sleep(_POLL_SECONDS)
                jobs.update()
            if jobs.failure:
                raise EngineError(jobs.failure)
