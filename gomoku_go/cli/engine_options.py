"""The engine's options. One table serves both `--playouts 500` and `ucg:playouts=500`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from gomoku_go.cli.errors import CommandError
from gomoku_go.engine.options import DEFAULT_SECONDS, LEVELS, EngineOptions
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.players import on_spare_cores

ALGORITHM_NAMES = [algorithm.value for algorithm in Algorithm]


class _Option(NamedTuple):
    field: str
    """Its name in EngineOptions, which checks the range."""
    kind: type[int] | type[float] | type[Path]
    metavar: str
    help: str


_USUAL = EngineOptions()
OPTIONS = {
    "level": _Option("level", int, "1..8", "play at this level (default: full strength)"),
    "playouts": _Option("playouts", int, "N", "stop each search after this many simulations"),
    "time": _Option("seconds", float, "SECONDS", "stop each search after this long"),
    "threads": _Option("threads", int, "N", f"threads for full (default {_USUAL.threads})"),
    "memory": _Option("memory", int, "MB", f"cap on the search's memory (default {_USUAL.memory})"),
    "seed": _Option("seed", int, "N", "with --playouts, makes a search repeat exactly"),
    "neighbors": _Option(
        "neighbors",
        int,
        "0|1|2",
        f"how far from a stone a gomoku move may be, 0 for anywhere (default {_USUAL.neighbors})",
    ),
    "weights": _Option("weights", Path, "FILE", "weights for full, as written by the fit command"),
}


def add_engine_options(
    parser: ArgumentParser,
    algorithm: Algorithm = _USUAL.algorithm,
    usual_budget: str = f"takes {DEFAULT_SECONDS:g} s",
    without: Collection[str] = (),
) -> None:
    group = parser.add_argument_group(
        "engine options", f"With neither --playouts nor --time, a search {usual_budget}."
    )
    parser.set_defaults(algorithm=algorithm.value)
    if "algorithm" not in without:
        group.add_argument(
            "--algorithm",
            type=str.lower,
            choices=ALGORITHM_NAMES,
            help="which search (default %(default)s)",
        )
    for name, option in OPTIONS.items():
        if name not in without:
            group.add_argument(
                f"--{name}", type=option.kind, metavar=option.metavar, help=option.help
            )


def engine_options_from(arguments: Namespace) -> EngineOptions:
    given = {option.field: getattr(arguments, name, None) for name, option in OPTIONS.items()}
    fields: dict[str, Any] = {field: value for field, value in given.items() if value is not None}
    options = check_level(EngineOptions(Algorithm(arguments.algorithm), **fields))
    return options if "threads" in fields else with_level_threads(options)


def check_level(options: EngineOptions) -> EngineOptions:
    if options.level and options.algorithm is not Algorithm.FULL:
        raise CommandError(f"a level searches with full, so it cannot use {options.algorithm}")
    return options


def with_level_threads(options: EngineOptions) -> EngineOptions:
    """The top level takes every core but one."""
    return on_spare_cores(options) if options.level == LEVELS[-1] else options


def with_option(options: EngineOptions, name: str, text: str) -> EngineOptions:
    """`options` with one of them set from text; raises CommandError or OptionError."""
    if name not in OPTIONS:
        raise CommandError(f"{name!r} is not an engine option: choose from {', '.join(OPTIONS)}")
    option = OPTIONS[name]
    try:
        change: dict[str, Any] = {option.field: option.kind(text)}
    except ValueError:
        wanted = "a whole number" if option.kind is int else "a number"
        raise CommandError(f"{name} must be {wanted}, not {text!r}") from None
    return replace(options, **change)
