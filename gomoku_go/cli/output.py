"""The standard streams. Results go to stdout, and progress to stderr if that is a terminal."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result))


def input_lines() -> Iterator[str]:
    """Standard input for a protocol, which must outlive a byte order mark or stray bytes."""
    if not sys.stdin:
        return
    # A reader of its own: Python aborts at exit if a thread is still waiting on `sys.stdin`.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        for line in stream:
            yield line.decode("utf-8-sig", errors="replace")


def say(line: str) -> None:
    """Print a line that another program is waiting for."""
    print(line, flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, numbers: range) -> None:
    """The columns in `numbers` are aligned to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index in numbers else "left")
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a function to call with the share done and a caption. The bar is wiped at the end."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console = Console(stderr=True)
    if not console.is_interactive:
        yield lambda _share, _text: None
        return
    # No refreshing thread: it would be counted in the CPU time that `bench` measures.
    columns = BarColumn(20), TextColumn("{task.description}", markup=False)
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda share, text: bar.update(task, completed=share, description=text, refresh=True)
