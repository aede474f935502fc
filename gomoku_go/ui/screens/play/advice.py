"""What a finished game against a level says about the next one."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gomoku_go.records.seats import Computer
from gomoku_go.session.game import GameSession
from gomoku_go.session.players import computer_at
from gomoku_go.session.setups import Mode
from gomoku_go.storage.results import Score
from gomoku_go.support.i18n import _
from gomoku_go.ui.context import Context
from gomoku_go.ui.dialogs.rating import rating_text


class Advice(NamedTuple):
    sentence: str
    level: int | None = None
    """The one to play next, unless a rematch is right."""
    start: Callable[[], None] = lambda: None
    """Starts the same game at that level, which the home screen then remembers."""


def advice(context: Context, session: GameSession) -> Advice | None:
    """None unless the game's result counted, and moved a rating in use or points to a level."""
    results, rules = context.autosave.results, session.rules
    result, level = results.counted(session), results.suggested_level(rules.game)
    if result is None or level is None:
        return None
    if context.settings.setups[Mode(rules.game)].follows_rating:
        text = _("Your rating is now {rating}. The next game is against level {level:g}.")
        rating, matching = rating_text(results.ratings(rules)[-1]), results.matching_level(rules)
        return Advice(text.format(rating=rating, level=matching)) if result.is_even else None
    if result.score is Score.WIN and level == result.level + 1:
        aided = _("You beat level {beaten} with help. Ready for level {level}?")
        text = aided if result.helped else _("You beat level {beaten}. Ready for level {level}?")
    elif result.score is Score.LOSS and level == result.level - 1:
        text = _("That level is a hard one. Try level {level} for a while?")
    else:
        return None
    sentence = text.format(beaten=result.level, level=level)
    return Advice(sentence, level, partial(_take_up_level, context, session, level))


def play_again(context: Context, last: GameSession, level: float | None = None) -> None:
    """The same game. A level that follows the rating has followed it, and lots are drawn again."""
    results, setup = context.autosave.results, context.settings.setups[Mode(last.rules.game)]
    players = last.first_players
    if len(last.people) == 1:
        if level is None and setup.follows_rating and results.counted(last):
            level = results.matching_level(last.rules)
        if level:
            computer = computer_at(level, setup.seconds)
            players = [computer if isinstance(each, Computer) else each for each in players]
        if setup.colour is None:
            random.shuffle(players)
    context.go.play(last.rematch(*players))


def _take_up_level(context: Context, last: GameSession, level: int) -> None:
    mode, setups = Mode(last.rules.game), context.settings.setups
    setups[mode] = replace(setups[mode], level=level)
    context.save_settings()
    play_again(context, last, level)
