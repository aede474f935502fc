"""The choice of an opening rule and of a clock."""

from collections.abc import Callable
from dataclasses import replace

from gomoku_go.engine.clock import TimeControl
from gomoku_go.games.opening_rules import OpeningRule
from gomoku_go.games.vocabulary import Game
from gomoku_go.session.setups import Setup
from gomoku_go.support.i18n import _, pgettext
from gomoku_go.ui import wording
from gomoku_go.ui.toolkit import Row, form

_FISCHER = [
    TimeControl(60 * m, increment=s) for m, s in ((1, 2), (3, 2), (5, 3), (10, 5), (30, 30))
]
_BYO_YOMI = [
    TimeControl.byo_yomi(60 * m, n, s) for m, n, s in ((1, 3, 10), (10, 3, 30), (30, 5, 30))
]
_CLOCKS = {Game.GOMOKU: _FISCHER, Game.GO: [TimeControl(600, increment=5), *_BYO_YOMI]}

_Change = Callable[[Setup], None]


def opening_rows(setup: Setup, change: _Change) -> list[Row]:
    """None where there is no choice."""

    def choose(rule: OpeningRule) -> None:
        change(replace(setup, opening=rule))

    chosen, suiting = setup.conditions.opening, OpeningRule.suiting(setup.rules)
    names = {rule: wording.opening_rule_name(rule) for rule in suiting}
    if setup.rules.game is Game.GO:
        names[OpeningRule.FREE] = _("On the star points")
        label = pgettext("where the handicap goes", "Stones")
        return [form.choice_row(label, "opening", names, chosen, choose)] if suiting[1:] else []
    row = form.choice_row(pgettext("the opening rule", "Opening"), "opening", names, chosen, choose)
    return [row._replace(note=_explanation(chosen))]


def series_opening_rows(setup: Setup, change: _Change) -> list[Row]:
    def choose(rule: OpeningRule) -> None:
        change(replace(setup, opening=rule, varied_openings=rule is not OpeningRule.FREE))

    swaps = (rule for rule in OpeningRule.suiting(setup.rules) if rule.has_steps)
    names = {OpeningRule.EVEN: _("Varied"), OpeningRule.FREE: _("Empty board")}
    names |= {rule: wording.opening_rule_name(rule) for rule in swaps}
    row = form.choice_row(_("Openings"), "opening", names, setup.series_opening, choose)
    return [] if setup.rules.handicap else [row]


def clock_row(setup: Setup, change: _Change) -> Row:
    def choose(name: str) -> None:
        change(replace(setup, time_control=controls.get(name)))

    controls = {wording.time_control(each): each for each in _CLOCKS[setup.rules.game]}
    names = {"": _("None")} | {name: name for name in controls}
    chosen = wording.time_control(setup.time_control)
    tips = {name: _clock_explanation(each) for name, each in controls.items() if name != chosen}
    row = form.choice_row(_("Clock"), "clock", names, chosen, choose, tips)
    return row._replace(note=_clock_explanation(setup.time_control))


def _explanation(rule: OpeningRule) -> str:
    return {
        OpeningRule.FREE: _("Play anywhere. With perfect play, Black wins."),
        OpeningRule.EVEN: _("The game starts from a random position that is even."),
        OpeningRule.SWAP: _("After the first stone, the other player may take Black."),
        OpeningRule.SWAP2: _("One player places three stones, and the other picks a colour."),
        OpeningRule.TARAGUCHI: _("Each of the first five stones may be answered by a swap."),
    }[rule]


def _clock_explanation(control: TimeControl | None) -> str:
    if control is None:
        return _("Take as long as you like.")
    text = _("{minutes:g} min each, and {increment:g} s more for every move (Fischer).")
    if control.periods:
        text = _("{minutes:g} min each, then {periods} periods of {period:g} s (byo-yomi).")
    return text.format(minutes=control.main / 60, **vars(control))
