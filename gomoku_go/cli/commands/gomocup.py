"""Be a gomoku engine on standard input and output, in the Gomocup protocol."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

from argparse import ArgumentParser, Namespace

from gomoku_go.cli import output
from gomoku_go.cli.engine_options import add_engine_options, engine_options_from


def configure(parser: ArgumentParser) -> None:
    add_engine_options(parser, usual_budget="takes the time that the manager allows")


def run(arguments: Namespace) -> None:
    from gomoku_go.protocols.gomocup.server import serve

    serve(output.input_lines(), output.say, engine_options_from(arguments))
