"""Which moves a hint gave. The mark is a private SGF property, so it is saved with the game."""

from gomoku_go.records.tree import Node

_PROPERTY = "HINT"


def mark_hinted(node: Node) -> None:
    node.properties[_PROPERTY] = [""]


def was_hinted(node: Node) -> bool:
    return _PROPERTY in node.properties
