"""What `self-test` tries. Each check returns if all is well, and raises if not."""

# ruff: noqa: PLC0415 - heavy imports wait until they are needed

import time
from collections.abc import Callable
from functools import partial

from gomoku_go.cli.errors import CommandError
from gomoku_go.engine.core import is_compiled
from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process import messages
from gomoku_go.engine.process.client import EngineClient
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Game, Move, Rules
from gomoku_go.records.decoding import encoding_of
from gomoku_go.records.sgf.reader import read_sgf
from gomoku_go.records.sgf.writer import write_sgf
from gomoku_go.records.tree import GameTree
from gomoku_go.search.algorithm import Algorithm

_TIMEOUT_SECONDS = 60
_POLL_SECONDS = 0.005


def _check_core() -> None:
    if not is_compiled():
        raise CommandError("not compiled; install again with a C compiler and Python's headers")


def _check_game(game: Game) -> None:
    """The real worker plays both colours with each algorithm, and the record reads back."""
    record = GameTree(Rules.of(game))
    with EngineClient() as client:
        for algorithm in [*Algorithm] * 2:
            node = record.last_node()
            position = record.position_at(node)
            client.think(position, EngineOptions(algorithm, playouts=200, memory=16, seed=1))
            node.add(Move(position.to_move, _await_decision(client).decision.point))
    if _final_position(read_sgf(write_sgf(record))).moves != _final_position(record).moves:
        raise CommandError("the saved game reads back differently")


def _await_decision(client: EngineClient) -> messages.Decided:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        for reply in client.poll():
            if isinstance(reply, messages.Failed):
                raise CommandError(reply.reason)
            if isinstance(reply, messages.Decided):
                return reply
        time.sleep(_POLL_SECONDS)
    raise CommandError(f"the engine did not move within {_TIMEOUT_SECONDS} s")


def _final_position(record: GameTree) -> Position:
    return record.position_at(record.last_node())


def _check_encodings() -> None:
    """chardet loads its models from files, which a build could leave out."""
    if encoding_of("(;PB[王小明]PW[李大力])".encode("gbk")).lower() != "gb18030":
        raise CommandError("a record in GBK is misread")


def _check_screens() -> None:
    # Imported here, so that a broken pygame fails this check alone.
    from gomoku_go.ui.app.tour import draw_every_screen

    draw_every_screen()


CHECKS: dict[str, Callable[[], None]] = {
    "core": _check_core,
    **{f"{game} engine": partial(_check_game, game) for game in Game},
    "encodings": _check_encodings,
    "screens": _check_screens,
}
