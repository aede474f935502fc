"""Find and prove puzzles in the engine's own games, or prove them again."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku_go.cli import output
from gomoku_go.cli.errors import CommandError, UsageError, check_range, reported
from gomoku_go.cli.replacing import add_force_option, check_target

if TYPE_CHECKING:
    from gomoku_go.arena.puzzles.mining import PuzzleRecipe
    from gomoku_go.learn.puzzles.proved import Kind, ProvedPuzzle

_KINDS = "fours threes forbidden defence capture ladder net snapback life race"


def configure(parser: ArgumentParser) -> None:
    for name, default, meaning in (
        ("--each", 6, "how many to find of each length, or with --kinds, of each kind and grade"),
        ("--longest", 7, "gomoku's wins run from win in 2 to win in this many"),
        ("--games", 5000, "the most games to look through"),
        ("--seed", 1, "picks the games that are played"),
    ):
        text = f"{meaning} (default %(default)s)"
        parser.add_argument(name, type=int, default=default, metavar="N", help=text)
    parser.add_argument(
        "--kinds",
        nargs="+",
        default=[],
        choices=["gomoku", "go", *_KINDS.split()],
        metavar="KIND",
        help=f"gomoku or go for all of a game's, or some of: {_KINDS} (default: freestyle wins)",
    )
    parser.add_argument(
        "--from",
        nargs="+",
        type=Path,
        dest="sources",
        metavar="PATH",
        help="look through these records, saved games or `fit` folders, and play no games",
    )
    parser.add_argument(
        "--add",
        action="store_true",
        help="keep the puzzles that ship, and find only those that are lacking",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write SGF, and print no JSON")
    add_force_option(parser)
    parser.add_argument(
        "--check",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="only prove the puzzles in these files again, or with none, those that ship",
    )


def run(arguments: Namespace) -> None:
    from gomoku_go.arena.puzzles.mining import SHORTEST, PuzzleRecipe

    if arguments.check is not None:
        _check(arguments.check)
        return
    check_range("--each", arguments.each, 1, 1000)
    check_range("--longest", arguments.longest, SHORTEST, 12)
    check_range("--games", arguments.games, 1, 10_000_000)
    if arguments.out:
        check_target(arguments.out, force=arguments.force)
    for path in arguments.sources or ():
        if not path.exists():
            raise CommandError(f"{path}: there is no such file or folder")
    numbers = {name: getattr(arguments, name) for name in ("each", "longest", "seed", "games")}
    puzzles = _mine(PuzzleRecipe(**numbers, kinds=_kinds(arguments.kinds)), arguments)
    if arguments.out:
        _write(puzzles, arguments.out)
    else:
        content = {"version": 1, "recipe": numbers, "puzzles": list(map(_as_json, puzzles))}
        print(json.dumps(content, indent=2))


def _kinds(names: list[str]) -> "tuple[Kind, ...]":
    from gomoku_go.learn.puzzles.proved import Kind

    kinds = tuple(kind for kind in Kind if kind in names or kind.game in names)
    if len({kind.game for kind in kinds}) > 1:
        raise UsageError("--kinds must all be of one game")
    return kinds


def _mine(recipe: "PuzzleRecipe", arguments: Namespace) -> "list[ProvedPuzzle]":
    from gomoku_go.arena.puzzles.games import games_in, own_games
    from gomoku_go.arena.puzzles.mining import mine
    from gomoku_go.learn.puzzles.collection import shipped

    kept = [each.open() for each in shipped(recipe.game)] if arguments.add else []
    if not (recipe.kinds or arguments.out):  # This JSON is read as freestyle wins.
        kept = [puzzle for puzzle in kept if recipe.quota_of(puzzle)]
    sources, count = arguments.sources, recipe.quotas.total()
    games = games_in(sources) if sources else own_games(recipe.game, recipe.rules, recipe.seed)
    with output.progress_bar() as report:

        def watch(lacking: int, games: int) -> None:
            report(1 - lacking / count, f"{count - lacking} of {count} in {games} games")

        puzzles, lacking = mine(recipe, games, kept, watch)
    if lacking:
        shortfall = f"Only {count - lacking} of {count} were found; more --games may find more."
        print(shortfall, file=sys.stderr)
    return puzzles if recipe.kinds or arguments.out else sorted(puzzles, key=lambda one: one.moves)


def _write(puzzles: "list[ProvedPuzzle]", path: Path) -> None:
    from collections import Counter

    from gomoku_go.learn.puzzles.collection import write_puzzles
    from gomoku_go.learn.puzzles.proved import Grade, Kind
    from gomoku_go.records.atomic import write_atomically

    with reported(OSError, about=str(path)):
        write_atomically(path, write_puzzles(puzzles).encode())
    counts = Counter((puzzle.kind, Grade.of(puzzle.rating)) for puzzle in puzzles)
    kinds = [kind for kind in Kind if any(counts[kind, grade] for grade in Grade)]
    rows = [[kind, *(str(counts[kind, grade]) for grade in Grade)] for kind in kinds]
    output.print_table(["Kind", *(grade.label for grade in Grade)], rows, numbers=range(1, 6))


def _as_json(puzzle: "ProvedPuzzle") -> dict[str, object]:
    from gomoku_go.games.notation import point_name
    from gomoku_go.learn.puzzles.collection import write_puzzles
    from gomoku_go.learn.puzzles.gomoku import GomokuPuzzle, WinPuzzle

    rules = puzzle.position.rules
    return {
        "win_in": puzzle.moves if isinstance(puzzle, WinPuzzle) else None,
        "game": puzzle.game if isinstance(puzzle, GomokuPuzzle) else None,
        "solution": " ".join(point_name(point, rules) for point in puzzle.solution),
        "kind": puzzle.kind,
        "rating": puzzle.rating,
        "sgf": write_puzzles([puzzle]),
    }


def _check(paths: list[Path]) -> None:
    from gomoku_go.arena.puzzles.checking import flaw_of
    from gomoku_go.games.vocabulary import Game
    from gomoku_go.learn.puzzles.collection import shipped

    puzzles = [puzzle for path in paths for puzzle in _read(path)]
    puzzles = puzzles if paths else [each.open() for game in Game for each in shipped(game)]
    flaws = []
    with output.progress_bar() as report:
        for number, puzzle in enumerate(puzzles):
            report(number / len(puzzles), f"{number} of {len(puzzles)}")
            if flaw := flaw_of(puzzle):
                flaws.append(f"{puzzle.name} ({puzzle.kind}): {flaw}")
    print(*flaws, f"{len(puzzles) - len(flaws)} of {len(puzzles)} puzzles are proved.", sep="\n")
    if flaws:
        raise CommandError("some puzzles have a flaw")


def _read(path: Path) -> "list[ProvedPuzzle]":
    from gomoku_go.learn.puzzles.collection import puzzle_in
    from gomoku_go.records import files

    with reported(files.RecordError):
        source = files.open_file(path)
        trees = [source.read(index) for index in range(len(source))]
    try:
        return list(map(puzzle_in, trees))
    except ValueError:
        raise CommandError(f"{path}: not all of it was written by `puzzles --out`") from None
