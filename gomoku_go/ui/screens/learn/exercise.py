"""The screen that a lesson and a puzzle share: a board, and a panel that talks about it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from gomoku_go.games.vocabulary import Game, Point, Rules
from gomoku_go.learn.attempt import Attempt, Tone
from gomoku_go.support.i18n import _
from gomoku_go.ui import actions, wording
from gomoku_go.ui.board.picker import CHOOSING_KEYS, Picker
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.board.view import BoardView
from gomoku_go.ui.context import Context
from gomoku_go.ui.panels.page import Heading, TopBar, lay_out
from gomoku_go.ui.platform.sounds import Cue, cue_of_move
from gomoku_go.ui.screen import Screen
from gomoku_go.ui.screens.learn.panel import Page, draw_panel
from gomoku_go.ui.toolkit import Action, Area, Frame

_Attempt = TypeVar("_Attempt", bound=Attempt)


class ExerciseScreen(Screen, Generic[_Attempt]):
    def __init__(self, context: Context, overview: Screen, attempt: _Attempt) -> None:
        self.work = self.attempt = attempt
        self._context = context
        self._overview = overview
        self._progress = context.autosave.progress
        self._bar = TopBar()
        self._picker = Picker(self._choose)
        self._board = BoardView(self._picker)
        self._announced = (attempt.position, attempt.remark)

    @abstractmethod
    def _page(self) -> Page: ...

    @abstractmethod
    def _go_on(self) -> None:
        """Show whatever comes next."""

    @abstractmethod
    def _note_solved(self) -> None: ...

    def _annotated(self, state: BoardState) -> BoardState:
        """With marks of its own."""
        return state

    @property
    def _places_stones(self) -> bool:
        return True

    @property
    def subject(self) -> str:
        return self._page().title

    def update(self) -> bool:
        changed = self.attempt.update()
        self._announce()
        return changed

    def draw(self, frame: Frame) -> Area:
        bar, board, panel = lay_out(frame.bounds)
        rules, context = self.attempt.start.rules, self._context
        target = self._board.offer(frame, board, rules, self._board_key)
        self._board.draw(frame, board, self._board_state(target))
        draw_panel(frame, panel, self._page(), self.attempt)
        back = actions.back(context, self._overview)
        self._bar.draw(frame, bar, back, _heading(rules), actions.corner(context))
        return board

    def _board_state(self, target: Point | None) -> BoardState:
        attempt, position = self.attempt, self.attempt.position
        state = BoardState.of(position).with_numbers(attempt.numbers)
        state = self._annotated(state).with_mark(Mark.HINT, [attempt.hint])
        if target is None or not attempt.awaits_move:
            return state
        if not self._places_stones:
            return state.with_mark(Mark.POINTED_POINT, [target])
        # A refused point gets its ghost too, since finding it may be the task.
        return state if target in position.stones else state.with_ghost(position.to_move, target)

    def _board_key(self, key: str) -> bool:
        if key in CHOOSING_KEYS and self.attempt.is_solved:
            self._go_on()
            return True
        return self._picker.key(key)

    def _hint_action(self) -> Action:
        enabled = not self.attempt.is_solved
        return Action("hint", _("Hint"), self.attempt.give_hint, shortcuts=("h",), enabled=enabled)

    def _onward(self, label: str, retry: Callable[[], None] | None) -> Action:
        """The large button. It goes on, unless there is a wrong move to `retry`."""
        if retry:
            return Action("onward", _("Try again"), retry, "", ("n",), primary=True)
        return Action("onward", label, self._go_on, "", ("n",), primary=self.attempt.is_solved)

    def _choose(self, point: Point) -> None:
        self.attempt.choose(point)
        self._announce()

    def _announce(self) -> None:
        """Sound what has happened since last time, and keep a success."""
        before, old_remark = self._announced
        after, remark = self.attempt.position, self.attempt.remark
        self._announced = (after, remark)
        speaker = self._context.speaker
        if len(after.moves) > len(before.moves):
            speaker.play(cue_of_move(before, after))
        if remark and remark is not old_remark:
            if remark.tone is Tone.WRONG:
                speaker.play(Cue.REFUSAL)
            elif remark.tone is Tone.RIGHT:
                speaker.play(Cue.RESULT)
                self._note_solved()
                self._context.autosave.save()


def _heading(rules: Rules) -> Heading:
    """At gomoku the answer can depend on the rule."""
    name, rule = wording.game_name(rules.game), rules.rule
    if rules.game is Game.GO:
        return Heading(name)
    return Heading(name, wording.rule_name(rule), wording.rule_explanation(rule))
