"""How the engine says that it cannot move. Importing this loads none of the search."""


class EngineError(Exception):
    """The engine cannot move; the message says why."""
