"""A game as a tree of moves. A tree may be very deep, so nothing here recurses."""

from collections.abc import Iterable, Iterator, Mapping

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Move, Point, Rules


class Node:
    """One step of a game. Its setup applies first, then its move, then its turn."""

    def __init__(self, move: Move | None = None, parent: "Node | None" = None) -> None:
        self.move = move
        self.parent = parent
        self.children: list[Node] = []
        """The first is the main line."""
        self.comment = ""
        self.setup: dict[Point, Colour | None] = {}
        """Stones put on the board without being played; None takes one off."""
        self.turn: Colour | None = None
        """Who moves next, where the moves alone do not say."""
        self.properties: dict[str, list[str]] = {}
        """SGF properties that we have no use for, still escaped, to be written back."""

    def add(self, move: Move) -> "Node":
        """The child with that move, made if new; either way it becomes the first child.

        The move is not checked: play it on `Record.position_at(node)` first.
        """
        child = next((old for old in self.children if old.move == move and not old.setup), None)
        if child is None:
            child = Node(move, self)
        else:
            self.children.remove(child)
        self.children.insert(0, child)
        return child

    def remove(self) -> None:
        """Cut this node, and all that follows it, out of the tree. The root stays."""
        if self.parent is not None:
            self.parent.children.remove(self)
            self.parent = None

    def path(self) -> list["Node"]:
        """The nodes from the root to this one, both included."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def main_line(self) -> Iterator["Node"]:
        """This node, its first child, that node's first child, and so on."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

    def moves(self) -> list[Move]:
        """The moves of the main line, from this node on."""
        return [node.move for node in self.main_line() if node.move]

    def walk(self) -> Iterator["Node"]:
        """This node and every one below it, each variation whole before the next."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


class Record:
    """One game: its rules, its players, its result and its moves.

    >>> from gomoku_go.games.vocabulary import Game
    >>> record = Record(Rules.of(Game.GO))
    >>> node = record.root.add(Move(Colour.BLACK, Point(4, 4)))
    >>> record.position_at(node).to_move.name
    'WHITE'
    """

    def __init__(
        self,
        rules: Rules,
        black: str = "",
        white: str = "",
        setup: Mapping[Point, Colour] | None = None,
    ) -> None:
        """A handicap becomes the root's setup, on its usual points unless `setup` is given."""
        self.rules = rules
        self.black = black
        self.white = white
        self.result = ""
        """As SGF's RE property has it, such as "W+2.5"; empty if there is none."""
        self.root = Node()
        self.root.setup = dict(Position(rules, setup).setup)
        if rules.handicap and self.root.setup:
            self.root.turn = Colour.WHITE
        self.from_collection = False
        """Whether its file holds more games, which were not read."""
        self.warnings: list[str] = []
        """Translated sentences on what else could not be read as it stood, such as a lost end."""

    def position_at(self, node: Node) -> Position:
        return advance(Position(self.rules, {}), node.path())

    def last_node(self) -> Node:
        """The end of the main line."""
        *_earlier, last = self.root.main_line()
        return last


def advance(position: Position, nodes: Iterable[Node]) -> Position:
    """The position after `nodes`; raises IllegalMoveError, or RulesError for a bad setup.

    Setup stones start the position's history afresh.
    """
    # Each new Position copies a board, so changes are gathered and made in batches.
    setup: dict[Point, Colour | None] = {}
    moves: list[Move] = []
    for node in nodes:
        if node.setup and moves:
            position, setup, moves = _changed(position, setup, moves), {}, []
        setup |= node.setup
        if node.move:
            moves.append(node.move)
        if node.turn:
            position, setup, moves = _changed(position, setup, moves, node.turn), {}, []
    return _changed(position, setup, moves)


def _changed(
    position: Position,
    setup: Mapping[Point, Colour | None],
    moves: list[Move],
    turn: Colour | None = None,
) -> Position:
    if setup:
        stones = {point: colour for point, colour in {**position.stones, **setup}.items() if colour}
        starter = position.to_move if moves or turn is None else turn
        position = Position(position.rules, stones, starter)
    if moves:
        position = position.after(moves)
    return position.with_turn(turn) if turn and turn is not position.to_move else position
