"""Find short openings that the engine rates as even, for `match --openings`."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gomoku_go.cli import output
from gomoku_go.cli.errors import CommandError, UsageError, check_range
from gomoku_go.cli.game_options import add_game_argument, add_game_options, rules_from
from gomoku_go.cli.replacing import add_force_option, check_target
from gomoku_go.games.vocabulary import Game


def configure(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    for name, kind, default, metavar, meaning in (
        ("--count", int, 100, "N", "how many to find"),
        ("--playouts", int, 20_000, "N", "simulations that rate each"),
        ("--margin", float, 0.05, "X", "how far from 0.5 a win rate may be"),
        ("--seed", int, 1, "N", "picks the openings to try"),
    ):
        text = f"{meaning} (default %(default)s)"
        parser.add_argument(name, type=kind, default=default, metavar=metavar, help=text)
    parser.add_argument("--out", type=Path, metavar="FILE", help="write here, instead of printing")
    add_force_option(parser)
    add_game_options(parser)


def run(arguments: Namespace) -> None:
    from gomoku_go.arena.openings import OpeningRecipe, generate, write_openings
    from gomoku_go.records.atomic import write_atomically

    rules = rules_from(arguments, Game(arguments.game))
    if rules.handicap:
        raise UsageError("a handicap game starts from its stones, so it has no openings")
    check_range("--count", arguments.count, 1, 100_000)
    check_range("--margin", arguments.margin, 0, 0.5)
    if arguments.out:
        check_target(arguments.out, force=arguments.force)
    recipe = OpeningRecipe(arguments.count, arguments.seed, arguments.playouts, arguments.margin)
    with output.progress_bar() as report:
        found = generate(
            rules,
            recipe,
            lambda kept, tried: report(kept / recipe.count, f"{kept} of {tried} kept"),
        )
    even = sum(imbalance <= recipe.margin for imbalance in found.values())
    if even < recipe.count:
        print(f"Only {even} are within the margin; the rest are the nearest.", file=sys.stderr)
    text = write_openings(found, rules, recipe)
    if not arguments.out:
        print(text, end="")
        return
    try:
        write_atomically(arguments.out, text.encode())
    except OSError as error:
        print(text, end="")  # It took long to make.
        raise CommandError(f"{arguments.out}: cannot be saved: {error.strerror}") from error
