"""Reads a record from SGF text. Each property is either understood or kept as it was."""

from contextlib import suppress

from sgfmill import sgf_grammar

from gomoku_go.games.vocabulary import Colour, Game, Move, Rules, RulesError
from gomoku_go.records.errors import RecordError, printable
from gomoku_go.records.legality import check_moves, place_of
from gomoku_go.records.sgf import syntax, values
from gomoku_go.records.tree import Node, Record
from gomoku_go.support.i18n import _

_Properties = dict[str, list[bytes]]
_DEFAULT_SIZES = {Game.GO: "19", Game.GOMOKU: "15"}
_ABOUT_THE_FILE = ("FF", "CA", "AP")
_LONGEST_QUOTED_VALUE = 20


def read_sgf(text: str) -> Record:
    """The first game in `text`, with every move checked; raises RecordError."""
    tree = syntax.parse(text)
    record = _read_header(tree.sequence[0])
    if any(letter in tree.sequence[0] for letter in values.COLOUR_LETTERS.values()):
        _separate_first_move(tree)
    _read_nodes(tree, record)
    _infer_first_turn(record)
    check_moves(record)
    record.from_collection = syntax.holds_more_games(text)
    return record


def _read_header(root: _Properties) -> Record:
    for name in _ABOUT_THE_FILE:
        root.pop(name, None)
    # In SGF, HA only counts the handicap stones. AB or Black's first moves place them.
    record = Record(_read_rules(root), _take(root, "PB"), _take(root, "PW"), setup={})
    record.result = _take(root, "RE")
    return record


def _read_rules(root: _Properties) -> Rules:
    number = _take(root, "GM").strip() or values.GAME_NUMBERS[Game.GO]
    game = next((game for game, known in values.GAME_NUMBERS.items() if known == number), None)
    if game is None:
        raise _bad_value("GM", number, _("is neither Go (1) nor gomoku (4)"))
    size = _read_size(_take(root, "SZ").strip() or _DEFAULT_SIZES[game])
    komi = _read_komi(_take(root, "KM").strip() or "0") if game is Game.GO else 0.0
    # The name of the rules stays among the kept properties: it may say more than Rule can.
    rule = values.read_rule(root.get("RU", [b""])[0].decode().strip(), game)
    handicap = _take_handicap(root, size) if game is Game.GO else 0
    try:
        return Rules(game, size, rule, komi, handicap)
    except RulesError as error:
        raise RecordError(str(error)) from error


def _read_size(value: str) -> int:
    try:
        (size,) = {int(side) for side in value.split(":")}
    except ValueError:
        raise _bad_value("SZ", value, _("is not the size of a square board")) from None
    return size


def _read_komi(value: str) -> float:
    try:
        return float(value)
    except ValueError:
        raise _bad_value("KM", value, _("is not a number")) from None


def _take_handicap(root: _Properties, size: int) -> int:
    """Servers write 0, 1 or a word for a game with no stones given. Such a value is kept."""
    with suppress(ValueError):
        if 2 <= (stones := int(root.get("HA", [b""])[0])) < size**2:
            del root["HA"]
            return stones
    return 0


def _separate_first_move(tree: sgf_grammar.Coarse_game_tree) -> None:
    """Our root never holds a move, so one written there gets a node of its own."""
    root = tree.sequence[0]
    names = [name for name in (*values.COLOUR_LETTERS.values(), "PL") if name in root]
    tree.sequence.insert(1, {name: root.pop(name) for name in names})


def _read_nodes(tree: sgf_grammar.Coarse_game_tree, record: Record) -> None:
    waiting: list[tuple[sgf_grammar.Coarse_game_tree, Node | None]] = [(tree, None)]
    while waiting:
        branch, parent = waiting.pop()
        for properties in branch.sequence:
            node = record.root if parent is None else Node(parent=parent)
            if parent is not None:
                parent.children.append(node)
            try:
                _read_node(node, properties, record.rules.size)
            except RecordError as error:
                raise error.within(place_of(node)) from None
            parent = node
        waiting.extend((child, parent) for child in reversed(branch.children))


def _read_node(node: Node, properties: _Properties, size: int) -> None:
    _read_setup(node, properties, size)
    node.move = _read_move(properties, size)
    turn = _take(properties, "PL").strip().upper()
    node.turn = {"B": Colour.BLACK, "W": Colour.WHITE}.get(turn)
    comments = (sgf_grammar.text_value(value).decode() for value in properties.pop("C", []))
    node.comment = "\n".join(comments)
    # The grammar drops lower-case letters from a name, which can leave none to write back.
    node.properties = {
        name: [value.decode() for value in kept] for name, kept in properties.items() if name
    }


def _read_setup(node: Node, properties: _Properties, size: int) -> None:
    for colour, name in values.SETUP_PROPERTIES.items():
        for value in (raw.decode().strip() for raw in properties.pop(name, [])):
            try:
                node.setup |= dict.fromkeys(values.read_points(value, size), colour)
            except ValueError:
                raise _off_the_board(name, value, size) from None


def _read_move(properties: _Properties, size: int) -> Move | None:
    moves = []
    for colour, name in values.COLOUR_LETTERS.items():
        for value in (raw.decode().strip() for raw in properties.pop(name, [])):
            try:
                moves.append(Move(colour, values.read_move(value, size)))
            except ValueError:
                raise _off_the_board(name, value, size) from None
    if len(moves) > 1:
        raise RecordError(_("one node holds more than one move"))
    return moves[0] if moves else None


def _infer_first_turn(record: Record) -> None:
    """Few files say who starts after setup stones; the first move or the handicap does."""
    handicap = record.rules.handicap
    starter = Colour.WHITE if handicap else Colour.BLACK
    last_setup = record.root if handicap else None
    for node in record.root.main_line():
        if node.move:
            starter = node.move.colour
            break
        if node.turn:
            return
        if node.setup:
            last_setup = node
    if last_setup and (handicap or starter is Colour.WHITE):
        last_setup.turn = starter


def _take(properties: _Properties, name: str) -> str:
    """Remove a property that is one line of text, and return that text."""
    text: bytes = sgf_grammar.simpletext_value(properties.pop(name, [b""])[0])
    return text.decode()


def _off_the_board(name: str, value: str, size: int) -> RecordError:
    return _bad_value(name, value, _("is not a point of a {size}x{size} board").format(size=size))


def _bad_value(name: str, value: str, cause: str) -> RecordError:
    return RecordError(f"{name}[{printable(value[:_LONGEST_QUOTED_VALUE])}] {cause}")
