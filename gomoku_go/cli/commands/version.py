"""Print the version, and whether the core is compiled."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from argparse import Namespace

from gomoku_go import __version__


def run(_arguments: Namespace) -> None:
    from gomoku_go.engine.core import is_compiled

    core = "compiled core" if is_compiled() else "core not compiled: the engine is slow"
    print(f"gomoku-go {__version__} ({core})")
