"""The dialog behind "Change". Each choice is kept as soon as it is made."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from gomoku_go.games.vocabulary import Colour, Game, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.setups import Mode, Seating, Setup
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording
from gomoku_go.ui.host import Dialog, Host
from gomoku_go.ui.screens.dialogs import dialog_buttons, dialog_card
from gomoku_go.ui.toolkit import theme, widgets
from gomoku_go.ui.toolkit.frame import Frame
from gomoku_go.ui.toolkit.layout import cut_left, cut_right, cut_top
from gomoku_go.ui.toolkit.widgets import Action

_USUAL_SIZES = {Game.GOMOKU: (9, 15, 19), Game.GO: (9, 13, 19)}
_THINKING_TIMES = (0.2, 0.5, 1.0, 3.0, 10.0, 30.0)
_ROW_HEIGHT = 38
_MOST_ROWS = {Mode.GOMOKU: 4, Mode.GO: 4, Mode.WATCH: 5}

_Row = tuple[str, Callable[[Frame, FRect], None]]


def mode_name(mode: Mode) -> str:
    return _("Watch") if mode is Mode.WATCH else wording.game_name(Game(mode))


def mode_verb(mode: Mode) -> str:
    return _("Watch") if mode is Mode.WATCH else _("Play")


def start(host: Host, mode: Mode) -> None:
    setup = host.settings.setups[mode]
    host.start_game(setup.rules, setup.player(Colour.BLACK), setup.player(Colour.WHITE))


class SetupDialog(Dialog):
    def __init__(self, host: Host, mode: Mode) -> None:
        self._host = host
        self._mode = mode

    def draw(self, frame: Frame) -> None:
        # The card keeps its height when rows go, so that nothing moves under the pointer.
        height = _MOST_ROWS[self._mode] * (_ROW_HEIGHT + theme.GAP)
        body, buttons = dialog_card(frame, mode_name(self._mode), 540, height)
        for label, draw_control in self._rows():
            row = cut_top(body, _ROW_HEIGHT, theme.GAP)
            frame.text(label, cut_left(row, 130), ink=theme.SECONDARY)
            draw_control(frame, row)
        begin = partial(start, self._host, self._mode)
        dialog_buttons(
            frame,
            buttons,
            Action("close", _("Done"), self._host.close_dialog),
            Action("start", mode_verb(self._mode), begin, primary=True, default=True),
        )

    @property
    def _setup(self) -> Setup:
        return self._host.settings.setups[self._mode]

    def _rows(self) -> list[_Row]:
        size = (_("Board"), self._size)
        times = {seconds: wording.seconds(seconds) for seconds in _THINKING_TIMES}
        time = (_("Thinking time"), self._choice("seconds", times))
        if self._mode is Mode.WATCH:
            names = {algorithm: wording.algorithm_name(algorithm) for algorithm in Algorithm}
            black = (_("Black"), self._choice("black_algorithm", names, _algorithm_tips()))
            white = (_("White"), self._choice("white_algorithm", names, _algorithm_tips()))
            return [(_("Game"), self._game), size, black, white, time]
        seatings = {Seating.AGAINST_COMPUTER: _("Computer"), Seating.TWO_PEOPLE: _("A friend")}
        opponent = (_("Opponent"), self._choice("seating", seatings))
        if self._setup.seating is Seating.TWO_PEOPLE:
            return [opponent, size]
        colours = {Colour.BLACK: _("Black, moving first"), Colour.WHITE: _("White")}
        return [opponent, size, (_("You play"), self._choice("colour", colours)), time]

    def _choice(
        self, field: str, options: dict[Any, str], tips: dict[Any, str] | None = None
    ) -> Callable[[Frame, FRect], None]:
        """A control for one of the setup's fields."""
        chosen, choose = getattr(self._setup, field), partial(self._change, field)
        return lambda frame, rect: widgets.choice(
            frame, rect, field, options, chosen, choose, tips=tips
        )

    def _game(self, frame: Frame, rect: FRect) -> None:
        def choose(game: Game) -> None:
            if game is not self._setup.rules.game:
                self._change("rules", Rules.of(game))

        names = {game: wording.game_name(game) for game in Game}
        widgets.choice(frame, rect, "game", names, self._setup.rules.game, choose)

    def _size(self, frame: Frame, rect: FRect) -> None:
        rules = self._setup.rules

        def choose(size: int) -> None:
            self._change("rules", replace(rules, size=size))

        exact, label = cut_right(rect, 146, 20), wording.board_size(rules.size)
        usual = {size: wording.board_size(size) for size in _USUAL_SIZES[rules.game]}
        widgets.choice(frame, rect, "size", usual, rules.size, choose)
        widgets.stepper(frame, exact, "size", rules.game.sizes, rules.size, choose, label=label)

    def _change(self, field: str, value: Any) -> None:  # noqa: ANN401 - of that field's type
        self._host.settings.setups[self._mode] = replace(self._setup, **{field: value})
        self._host.save_settings()


def _algorithm_tips() -> dict[Algorithm, str]:
    return {
        Algorithm.UCT: _("The textbook search: a tree of moves, judged by random games."),
        Algorithm.UCG: _("UCT, sharing what it learns between move orders that meet."),
        Algorithm.FULL: _("The strongest: a search that also knows the game's tactics."),
    }
