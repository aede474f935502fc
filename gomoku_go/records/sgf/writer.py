"""Writes a game as SGF text that any Go or gomoku program can open."""

from sgfmill import sgf_grammar

from gomoku_go import __version__
from gomoku_go.games.vocabulary import Colour, Game
from gomoku_go.records import kept_analysis
from gomoku_go.records.sgf import values
from gomoku_go.records.sgf.fields import written_fields
from gomoku_go.records.tree import GameTree, Node

_Properties = dict[str, list[bytes]]


def write_sgf(tree: GameTree, *, with_analysis: bool = False) -> str:
    """The whole tree. The text declares UTF-8, so that is how it must be stored."""

    def properties_of(node: Node) -> _Properties:
        properties = _properties_of(tree, node)
        if node in texts:
            properties[kept_analysis.PROPERTY] = [values.escaped(texts[node]).encode()]
        return properties

    texts = kept_analysis.texts_of(tree) if with_analysis else {}
    coarse = sgf_grammar.make_coarse_game_tree(
        tree.root, lambda node: _branches(tree, node), properties_of
    )
    coarse.sequence[0] |= _header(tree)
    data: bytes = sgf_grammar.serialise_game_tree(coarse)
    return data.decode()


def _branches(tree: GameTree, node: Node) -> list[Node]:
    """Where an impossible move ended the game, it stays the main line for other programs."""
    return node.unread + node.children if node is tree.end else node.children + node.unread


def _header(tree: GameTree) -> _Properties:
    rules = tree.rules
    header = {
        "FF": "4",
        "CA": "UTF-8",
        "AP": f"{values.PROGRAM}:{__version__}",
        "FORMAT": "2",
        "GM": values.GAME_NUMBERS[rules.game],
        "SZ": str(rules.size),
        "PB": tree.seats[Colour.BLACK].name,
        "PW": tree.seats[Colour.WHITE].name,
        "RE": tree.result,
    }
    if rules.game is Game.GO:
        header["KM"] = f"{rules.komi:.15g}"
    if rules.handicap:
        header["HA"] = str(rules.handicap)
    kept_name = tree.root.properties.get("RU", [""])[0].strip()
    if not values.is_name_of(kept_name, rules):
        header["RU"] = values.rule_value(rules)
    return {name: [values.escaped(text).encode()] for name, text in header.items() if text}


def _properties_of(tree: GameTree, node: Node) -> _Properties:
    size = tree.rules.size
    pairs = [(name, value) for name, kept in node.properties.items() for value in kept]
    pairs += written_fields(tree, node)
    pairs += [
        (values.SETUP_PROPERTIES[colour], values.point_value(point, size))
        for point, colour in sorted(node.setup.items())
    ]
    if move := node.move:
        pairs.append((values.COLOUR_LETTERS[move.colour], values.point_value(move.point, size)))
    if node.turn:
        pairs.append(("PL", values.COLOUR_LETTERS[node.turn]))
    if node.comment:
        pairs.append(("C", values.escaped(node.comment)))
    properties: _Properties = {}
    for name, value in pairs:
        properties.setdefault(name, []).append(value.encode())
    return properties
