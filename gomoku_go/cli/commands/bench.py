"""Measure the engine's speed and memory, and print a signature of its behaviour."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING

from gomoku_go.cli import output
from gomoku_go.games.vocabulary import Game, Rules

if TYPE_CHECKING:
    from gomoku_go.arena.bench import Benchmark


def configure(parser: ArgumentParser) -> None:
    output.add_json_option(parser)
    parser.add_argument(
        "--time",
        type=float,
        default=1.0,
        metavar="SECONDS",
        help="how long to measure each speed (default %(default)g)",
    )


def run(arguments: Namespace) -> None:
    from gomoku_go.arena.bench import run_benchmark

    with output.progress_bar() as report:
        benchmark = run_benchmark(arguments.time, report)
    if arguments.json:
        output.print_json(asdict(benchmark))
    else:
        _print_report(benchmark)


def _print_report(benchmark: Benchmark) -> None:
    playouts = benchmark.random_playouts
    print(
        f"Random 9x9 go playouts: {playouts.per_second:,.0f} a CPU-second, "
        f"{playouts.mean_length:.1f} moves long, Black wins {playouts.black_share:.1%}\n"
    )
    print("Simulations a CPU-second, and memory:")
    boards = ("{size}x{size} {game}".format(size=Rules.of(game).size, game=game) for game in Game)
    rows = (
        (
            algorithm,
            *(f"{cost.simulations_per_second[game]:,.0f}" for game in Game),
            f"{cost.node_bytes:g}",
            f"{cost.table_entry_bytes:g}",
        )
        for algorithm, cost in benchmark.searches.items()
    )
    headings = ("Search", *boards, "Bytes a node", "Bytes a table entry")
    output.print_table(headings, rows, numbers=range(1, len(headings)))
    print(f"\nSignature: {benchmark.signature}")
    if not benchmark.compiled:
        print("The core is not compiled, so these are the interpreter's speeds.")
