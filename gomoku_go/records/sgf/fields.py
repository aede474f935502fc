"""The SGF properties behind a tree's typed fields, in both directions.

A value that makes no sense stays among its node's raw properties, and is written back as it was.
Markup, TB, TW, BL, WL, OB and OW are standard. These are our own:

    BENGINE, WENGINE    root    the engine holds that seat, at this level or with this algorithm
    BSECONDS, WSECONDS  root    the time that each side has taken
    GAMEID              root    by which the game counts once in the results
    HELPED              root    an undo, a hint or a review was used before the end
    OPENING             root    the opening rule
    CLOCK               root    the time control: main time, period, stones, periods and increment
    TURNSECONDS         root    what the side to move has spent of its clock on this turn
    FORMAT              root    2; a file of ours without it is of version 1, and is upgraded
    GAMEEND             node    the game stops here, and what follows was only tried or taken back
    CHOICE              node    what a player chose under the opening rule
    OFFERS              node    the fifth moves that were offered
    IMPOSED             move    it was drawn by lot
    HINT                move    a hint gave it
    PLAYON              pass    the count after it was given up
"""

from collections.abc import Callable, Iterator
from dataclasses import astuple
from functools import partial
from typing import TypeVar

from sgfmill import sgf_grammar

from gomoku_go.engine.clock import TimeControl
from gomoku_go.engine.options import LEVELS, EngineOptions
from gomoku_go.games.opening_rules import Choice, OpeningRule
from gomoku_go.games.vocabulary import Point
from gomoku_go.records.conditions import Conditions
from gomoku_go.records.seats import Computer, Seat
from gomoku_go.records.sgf.values import COLOUR_LETTERS, escaped, point_value, read_points
from gomoku_go.records.tree import GameTree, Markup, Node, Shape
from gomoku_go.search.algorithm import Algorithm

_Value = TypeVar("_Value")

_SHAPES = {Shape.TRIANGLE: "TR", Shape.SQUARE: "SQ", Shape.CIRCLE: "CR", Shape.CROSS: "MA"}
_COMPUTERS = [
    *(Computer(EngineOptions(level=n, tenths=tenths)) for n in LEVELS[:-1] for tenths in range(10)),
    Computer(EngineOptions(level=LEVELS[-1])),
    *(Computer(EngineOptions(algorithm)) for algorithm in Algorithm),
]
_FLAGS = {"HINT": "hinted", "PLAYON": "played_on", "IMPOSED": "imposed"}
_MOST_SECONDS = 1e8


def read_fields(tree: GameTree, *, is_ours: bool) -> None:
    """Take the typed fields out of the raw properties, once the moves have been read."""
    root = tree.root
    for node in root.walk():
        if node.properties:
            _read_node(node, tree.rules.size)
    tree.end = next((node for node in tree.main_line() if _take_flag(node, "GAMEEND")), tree.end)
    tree.game_id = "".join(root.properties.pop("GAMEID", []))
    tree.helped = _take_flag(root, "HELPED")
    tree.conditions = Conditions(
        next(iter(_take(root, "OPENING", OpeningRule)), OpeningRule.FREE),
        next(iter(_take(root, "CLOCK", _time_control)), None),
    )
    tree.turn_seconds = next(iter(_take(root, "TURNSECONDS", _seconds)), 0.0)
    for colour, seat in tree.seats.items():
        letter = COLOUR_LETTERS[colour]
        seat.seconds = next(iter(_take(root, f"{letter}SECONDS", _seconds)), 0.0)
        seat.player = next(iter(_take(root, f"{letter}ENGINE", _computer)), seat.player)
    if not _take_flag(root, "FORMAT") and is_ours:
        _upgrade_seats(tree)
        _upgrade_end(tree)


def written_fields(tree: GameTree, node: Node) -> Iterator[tuple[str, str]]:
    """The name and the escaped value of each property that the typed fields of `node` need."""
    size = tree.rules.size
    for point, sign in node.markup:
        if isinstance(sign, Shape):
            yield _SHAPES[sign], point_value(point, size)
        else:
            yield "LB", point_value(point, size) + ":" + escaped(sign).replace(":", "\\:")
    if node.territory is not None:
        for colour, letter in COLOUR_LETTERS.items():
            points = sorted(point for point, owner in node.territory.items() if owner is colour)
            values = [point_value(point, size) for point in points] or [""]
            yield from ((f"T{letter}", value) for value in values)
    if node.move and node.time_left is not None:
        yield f"{COLOUR_LETTERS[node.move.colour]}L", f"{node.time_left:.10g}"
    if node.move and node.overtime:
        yield f"O{COLOUR_LETTERS[node.move.colour]}", str(node.overtime)
    if node.choice:
        yield "CHOICE", node.choice
    yield from (("OFFERS", point_value(point, size)) for point in sorted(node.offers))
    yield from ((name, "") for name, field in _FLAGS.items() if getattr(node, field))
    if node is tree.end and node.children:
        yield "GAMEEND", ""
    if node is tree.root:
        yield from _game_fields(tree)


def _game_fields(tree: GameTree) -> Iterator[tuple[str, str]]:
    if tree.game_id:
        yield "GAMEID", tree.game_id
    if tree.helped:
        yield "HELPED", ""
    if tree.conditions.opening is not OpeningRule.FREE:
        yield "OPENING", tree.conditions.opening
    if control := tree.conditions.time_control:
        yield "CLOCK", " ".join(f"{number:g}" for number in astuple(control))
    if seconds := round(tree.turn_seconds, 1):
        yield "TURNSECONDS", str(seconds)
    for colour, seat in tree.seats.items():
        if seconds := round(seat.seconds, 1):
            yield f"{COLOUR_LETTERS[colour]}SECONDS", str(seconds)
        if isinstance(seat.player, Computer):
            yield f"{COLOUR_LETTERS[colour]}ENGINE", seat.player.strength


def _read_node(node: Node, size: int) -> None:
    for name, field in _FLAGS.items():
        setattr(node, field, _take_flag(node, name))
    node.choice = next(iter(_take(node, "CHOICE", Choice)), None)
    node.offers = frozenset().union(*_take(node, "OFFERS", partial(_points, size)))
    marks = [
        Markup(point, shape)
        for shape, name in _SHAPES.items()
        for points in _take(node, name, partial(_points, size))
        for point in points
    ]
    node.markup = (*marks, *_take(node, "LB", partial(_label, size)))
    for colour, letter in COLOUR_LETTERS.items():
        if areas := _take(node, f"T{letter}", partial(_points, size)):
            owned = {point: colour for points in areas for point in points}
            node.territory = (node.territory or {}) | owned
    if node.move:
        letter = COLOUR_LETTERS[node.move.colour]
        node.time_left = next(iter(_take(node, f"{letter}L", _seconds)), None)
        node.overtime = next(iter(_take(node, f"O{letter}", _count)), 0)


def _take(node: Node, name: str, read: Callable[[str], _Value]) -> list[_Value]:
    """Remove and return the values of a property, but for those where `read` raises ValueError."""
    values = []
    for raw in node.properties.pop(name, ()):
        try:
            values.append(read(raw))
        except ValueError:
            node.properties.setdefault(name, []).append(raw)
    return values


def _take_flag(node: Node, name: str) -> bool:
    return node.properties.pop(name, None) is not None


def _points(size: int, raw: str) -> list[Point]:
    return list(read_points(raw.strip(), size))


def _label(size: int, raw: str) -> Markup:
    place, text = raw.split(":", 1)
    (point,) = _points(size, place)
    return Markup(point, sgf_grammar.simpletext_value(text.encode()).decode())


def _seconds(raw: str) -> float:
    if not 0 <= float(raw) < _MOST_SECONDS:
        raise ValueError(raw)
    return float(raw)


def _count(raw: str) -> int:
    if not 0 < int(raw) < _MOST_SECONDS:
        raise ValueError(raw)
    return int(raw)


def _time_control(raw: str) -> TimeControl:
    main, period, stones, periods, increment = map(_seconds, raw.split())
    if not (control := TimeControl(main, period, int(stones), int(periods), increment)).is_playable:
        raise ValueError(raw)
    return control


def _computer(strength: str) -> Computer:
    return _COMPUTERS[[each.strength for each in _COMPUTERS].index(strength)]


def _upgrade_seats(tree: GameTree) -> None:
    """Version 1 knew the computer only by the name that it gave it."""
    named = {Seat.of(computer).name: computer for computer in _COMPUTERS}
    for seat in tree.seats.values():
        seat.player = named.get(seat.name, seat.player)


def _upgrade_end(tree: GameTree) -> None:
    """Version 1 had two ways to keep moves that follow the game's end off its main line.

    Moves tried there hung from a copy of the last node: `;B[ee](;W[cc])(;W[cc];B[ai])`.
    Moves taken back stood beside an empty last node: `;B[ee](;)(;W[cc])`.
    """
    last = tree.last_node()
    if (fork := last.parent) is None or len(fork.children) == 1:
        return
    tree.end, step = last, (last.move, last.setup, last.turn)
    for twin in [each for each in fork.children[1:] if (each.move, each.setup, each.turn) == step]:
        _merge(twin, into=last)
    if not any(step):
        _merge(last, into=fork)
        tree.end = fork


def _merge(node: Node, *, into: Node) -> None:
    node.remove()
    into.comment = "\n".join(filter(None, dict.fromkeys((into.comment, node.comment))))
    into.markup += node.markup
    into.properties = node.properties | into.properties
    into.children += node.children
    into.unread += node.unread
    for child in node.children:
        child.parent = into
