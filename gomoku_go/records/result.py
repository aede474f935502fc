"""How a game ended, in the words of SGF's RE property."""

import re

from gomoku_go.games.vocabulary import Colour, Ending, Game, Outcome


def result_text(outcome: Outcome | None) -> str:
    """Such as "B+R" or "W+2.5". Five in a row has no margin, and an unfinished game no text."""
    if outcome is None:
        return ""
    if outcome.winner is None:
        return "0" if outcome.ending is Ending.COUNT else "Draw"
    how = {Ending.RESIGNATION: "R", Ending.COUNT: f"{outcome.margin:g}"}.get(outcome.ending, "")
    return f"{outcome.winner.name[0]}+{how}"


def parse_result(text: str, game: Game) -> Outcome | None:
    """The outcome that `text` names, or None where Outcome has no word for it, as for "B+Time".

    The game matters, since "B+" is five in a row only in gomoku.
    """
    text = text.strip().upper()
    if text in {"0", "DRAW", "JIGO"}:
        return Outcome(None, Ending.COUNT if game is Game.GO else Ending.FULL_BOARD)
    match = re.fullmatch(r"([BW])\+(R|RESIGN|[0-9]{1,4}(?:\.[0-9]+)?)?", text)
    if match is None:
        return None
    winner, how = Colour.BLACK if match[1] == "B" else Colour.WHITE, match[2]
    if how in {"R", "RESIGN"}:
        return Outcome(winner, Ending.RESIGNATION)
    if game is Game.GOMOKU:
        return Outcome(winner, Ending.FIVE_IN_A_ROW)
    return Outcome(winner, Ending.COUNT, float(how)) if how else None
