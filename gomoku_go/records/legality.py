"""Replays every variation of a record that came from outside, under the real rules."""

from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, IllegalMoveError, RulesError
from gomoku_go.records.errors import RecordError
from gomoku_go.records.tree import Node, Record, advance
from gomoku_go.support.i18n import _


def check_moves(record: Record) -> None:
    """Raise RecordError at the first move or setup that the rules refuse."""
    waiting = [(record.root, Position(record.rules, {}))]
    while waiting:
        first, position = waiting.pop()
        stretch = _stretch_from(first)
        try:
            position = advance(position, stretch)
        except RulesError as error:
            raise RecordError(str(error)).within(place_of(first)) from error
        except IllegalMoveError as error:
            culprit = next(node for node in stretch if node.move is error.move)
            black = error.move.colour is Colour.BLACK
            text = _("Black {point} is illegal.") if black else _("White {point} is illegal.")
            refusal = text.format(point=point_name(error.move.point, record.rules))
            raise RecordError(f"{refusal} {error}").within(place_of(culprit)) from error
        waiting.extend((child, position) for child in reversed(stretch[-1].children))


def place_of(node: Node) -> str:
    """Where `node` is, as a player would count."""
    path = node.path()
    number = sum(step.move is not None for step in path)
    if node.move:
        place = _("move {number}")
    else:
        place = _("after move {number}") if number else _("before the first move")
    if any(step.parent and step.parent.children[0] is not step for step in path):
        place = _("{place} of a variation").format(place=place)
    return place.format(number=number)


def _stretch_from(first: Node) -> list[Node]:
    """The nodes up to the next fork or setup, so that only the first can hold a bad setup."""
    stretch = [first]
    while len(children := stretch[-1].children) == 1 and not children[0].setup:
        stretch.append(children[0])
    return stretch
