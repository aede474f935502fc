"""Reads PLAYER: `human`, or an algorithm with options, such as `ucg:playouts=5000,neighbors=1`."""

from dataclasses import replace

from gomoku_go.cli.engine_options import ALGORITHM_NAMES, with_option
from gomoku_go.cli.errors import CommandError
from gomoku_go.engine.options import EngineOptions, OptionError
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.players import Computer, Human, Player


def parse_player(text: str, defaults: EngineOptions) -> Player:
    """The player that `text` describes; `defaults` gives the options that it leaves out."""
    if text.lower() == "human":
        return Human()
    kind, _colon, settings = text.lower().partition(":")
    if kind not in ALGORITHM_NAMES:
        choices = ", ".join(["human", *ALGORITHM_NAMES])
        raise CommandError(f"{text!r} is not a player: choose from {choices}")
    options = replace(defaults, algorithm=Algorithm(kind))
    for setting in filter(None, settings.split(",")):
        name, _equals, value = setting.partition("=")
        try:
            options = with_option(options, name.strip(), value)
        except (CommandError, OptionError) as error:
            raise CommandError(f"player {text!r}: {error}") from error
    return Computer(options)
