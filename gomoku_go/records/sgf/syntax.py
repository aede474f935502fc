"""Parses SGF's brackets, and finds the line of a fault, which sgfmill does not report."""

import re
from bisect import bisect_left

from sgfmill import sgf_grammar

from gomoku_go.records.errors import RecordError, printable
from gomoku_go.support.i18n import _

_RAN_OUT = {"no SGF data found", "unexpected end of SGF data"}
_EXCERPT = 12
_START_OF_GAME = re.compile(rb"\(\s*;")


def parse(text: str) -> sgf_grammar.Coarse_game_tree:
    """The first game in `text`, its values still escaped and in UTF-8; raises RecordError."""
    data = text.encode(errors="replace")
    try:
        return sgf_grammar.parse_sgf_game(data)
    except ValueError as error:
        raise _locate(data, str(error)) from error


def holds_more_games(text: str) -> bool:
    data = text.encode(errors="replace")
    _tokens, end_of_first = sgf_grammar.tokenise(data)
    return _START_OF_GAME.search(data, end_of_first) is not None


def _locate(data: bytes, complaint: str) -> RecordError:
    tokens, end = sgf_grammar.tokenise(data)
    if not tokens:
        return RecordError(_("this is not an SGF record: no game begins with '(;'"))
    if complaint not in _RAN_OUT:
        # The fault is at the end of the shortest beginning of the file that shows it.
        end = bisect_left(range(end), True, key=lambda length: _is_broken(data[:length]))
        cause = _("the SGF is malformed ({complaint})").format(complaint=complaint)
    else:
        rest = data[end:].lstrip()
        if rest:
            end = len(data) - len(rest)
        if not rest or rest.startswith(b"["):
            cause = _("the file ends in the middle of the game")
        else:
            excerpt = printable(rest.decode()[:_EXCERPT].splitlines()[0])
            cause = _("unexpected text '{excerpt}'").format(excerpt=excerpt)
    line = data.count(b"\n", 0, end) + 1
    return RecordError(cause).within(_("line {number}").format(number=line))


def _is_broken(beginning: bytes) -> bool:
    try:
        sgf_grammar.parse_sgf_game(beginning)
    except ValueError as error:
        return str(error) not in _RAN_OUT
    return False
