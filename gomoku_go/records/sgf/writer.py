"""Writes a record as SGF text that any Go or gomoku program can open."""

from sgfmill import sgf_grammar

from gomoku_go import __version__
from gomoku_go.games.vocabulary import Game
from gomoku_go.records.sgf import values
from gomoku_go.records.tree import Node, Record

_Properties = dict[str, list[bytes]]


def write_sgf(record: Record) -> str:
    """The whole tree. The text declares UTF-8, so that is how it must be stored."""
    tree = sgf_grammar.make_coarse_game_tree(
        record.root,
        lambda node: node.children,
        lambda node: _properties_of(node, record.rules.size),
    )
    tree.sequence[0] |= _header(record)
    data: bytes = sgf_grammar.serialise_game_tree(tree)
    return data.decode()


def _header(record: Record) -> _Properties:
    rules = record.rules
    header = {
        "FF": "4",
        "CA": "UTF-8",
        "AP": f"{values.PROGRAM}:{__version__}",
        "GM": values.GAME_NUMBERS[rules.game],
        "SZ": str(rules.size),
        "PB": record.black,
        "PW": record.white,
        "RE": record.result,
    }
    if rules.game is Game.GO:
        header["KM"] = f"{rules.komi:.15g}"
    if rules.handicap:
        header["HA"] = str(rules.handicap)
    kept_name = record.root.properties.get("RU", [""])[0].strip()
    if not kept_name or values.read_rule(kept_name, rules.game) is not rules.rule:
        header["RU"] = values.rule_value(rules.rule)
    return {name: [_escaped(text)] for name, text in header.items() if text}


def _properties_of(node: Node, size: int) -> _Properties:
    properties = {
        name: [value.encode() for value in kept] for name, kept in node.properties.items()
    }
    for point, colour in sorted(node.setup.items()):
        stones = properties.setdefault(values.SETUP_PROPERTIES[colour], [])
        stones.append(values.point_value(point, size).encode())
    if node.move:
        name = values.COLOUR_LETTERS[node.move.colour]
        properties[name] = [values.point_value(node.move.point, size).encode()]
    if node.turn:
        properties["PL"] = [values.COLOUR_LETTERS[node.turn].encode()]
    if node.comment:
        properties["C"] = [_escaped(node.comment)]
    return properties


def _escaped(text: str) -> bytes:
    escaped: bytes = sgf_grammar.escape_text(text.encode(errors="replace"))
    return escaped
