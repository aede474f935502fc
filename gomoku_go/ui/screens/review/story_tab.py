"""The tab that a review opens on: the result, each side's accuracy, and its biggest moments."""

from collections.abc import Callable
from functools import partial

from gomoku_go.games.vocabulary import Colour, Game, IllegalMoveError, Point
from gomoku_go.session.review import commentary
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.mistakes import TurningPoint
from gomoku_go.session.review.review import Review
from gomoku_go.session.review.story import MOMENTS, Step
from gomoku_go.support.i18n import _
from gomoku_go.ui import actions, wording
from gomoku_go.ui.board.marks import draw_verdict
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.board.state import BoardState
from gomoku_go.ui.context import Context
from gomoku_go.ui.panels.move_list import CHIP_HEIGHT, CHIP_WIDTH, draw_chip
from gomoku_go.ui.platform.sounds import Cue
from gomoku_go.ui.screens.review import moment_card, view, words
from gomoku_go.ui.screens.review.tab import Tab
from gomoku_go.ui.toolkit import Action, Area, Control, Frame, theme, widgets

_ROW_HEIGHTS = (30, 40)
_TILE_HEIGHT = 54
_FOOT_HEIGHT = 26


class StoryTab(Tab):
    def __init__(
        self,
        context: Context,
        review: Review,
        show: Callable[[], None],
        add_line: Callable[[LinePreview], None],
    ) -> None:
        """`show` brings this tab to the front."""
        self._context = context
        self._review = review
        self._show = show
        self._card = moment_card.MomentCard(add_line)
        self._chosen_side: Colour | None = None
        self._listed: dict[Step, TurningPoint] = {}
        self._is_pointed_at = False
        self._reached = 0
        """The number of the move whose moment was last opened."""

    # Which moments

    @property
    def _side(self) -> Colour:
        """The player's, or else the one that lost or is behind."""
        people = self._review.cursor.tree.people
        own = people[0] if len(people) == 1 else None
        return self._chosen_side or own or words.loser(self._review) or Colour.BLACK

    @property
    def _moments(self) -> dict[Step, TurningPoint]:
        """They stay as they are while the player goes through them, or points at them."""
        review = self._review
        if not review.whole_game.is_told:
            self._listed = {}
        elif not (self._listed and (review.moment or self._is_pointed_at)):
            story = review.story
            self._listed = {step: story.suspects[step] for step in story.moments(self._side)}
        return self._listed

    def _open(self, step: Step, found: TurningPoint) -> None:
        self._review.open_moment(step, found)
        self._reached = step.number
        self._context.overlays.toast = None
        self._show()

    def _beyond(self, way: int) -> Step | None:
        """The next moment for 1, and the one before for -1."""
        steps = list(self._moments)[::way]
        return next((step for step in steps if (step.number - self._reached) * way > 0), None)

    def _jump(self, way: int) -> None:
        if not (self._review.moment or self._beyond(way)):
            self._reached = 0
        if step := self._beyond(way):
            self._open(step, self._moments[step])
        else:
            self._review.close_moment()
            self._show()

    # Actions

    def next_step(self) -> Action:
        """The review's main button."""
        moment = self._review.moment
        label, tip = _("First moment"), _("Go through the biggest moments one by one (N).")
        run: Callable[[], None] = partial(self._jump, 1)
        if moment and not moment.is_answered:
            label, tip = _("Show answer"), _("Show the better move, and why (N).")
            run = moment.reveal
        elif moment or (self._reached and self._beyond(1)):
            label = _("Next moment") if self._beyond(1) else _("Finish")
        can, meaning = bool(moment or self._moments), _("Go on to the answer, or the next moment")
        return Action("next step", label, run, tip, ("n",), can, primary=True, help=meaning)

    def shortcuts(self) -> list[Action]:
        back = partial(self._jump, -1)
        return [
            Action("moment before", _("Go to the moment before"), back, "", ("b",)),
            self._pause(),
        ]

    @property
    def escape(self) -> Action | None:
        return self._back() if self._review.moment else None

    def close(self) -> None:
        self._review.close_moment()
        self._is_pointed_at = False

    def choose(self, point: Point | None, /) -> bool:
        moment = self._review.moment
        if moment is None or moment.is_answered:
            return False
        try:
            moment.try_move(point)
        except IllegalMoveError as error:
            actions.refuse(self._context, str(error))
        else:
            self._context.speaker.play(Cue.STONE)
        return True

    def _back(self) -> Action:
        tip = _("Go back to the story (Esc).")
        return Action("close moment", _("Close"), self._review.close_moment, tip, ("escape",))

    def _pause(self) -> Action:
        def toggle() -> None:
            review.is_paused = not review.is_paused

        review = self._review
        label = _("Resume") if review.is_paused else _("Pause")
        tip = _("Stop or resume the analysis of the whole game. What it has found is kept (A).")
        can, meaning = not review.whole_game.is_finished, _("Pause or resume the analysis")
        return Action("analyse", label, toggle, tip, ("a",), can, help=meaning)

    # Drawing

    def draw(self, frame: Frame, rest: Area, target: Point | None) -> BoardState:
        review = self._review
        if moment := review.moment:
            self._is_pointed_at = False
            self._card.draw(frame, rest, moment, self._back())
            return moment_card.board_state(moment, target)
        if review.whole_game.steps:
            self._draw_story(frame, rest)
        else:
            widgets.placeholder(frame, rest, _("There are no moves to review yet."))
        state = view.board_state(review, self._context.settings, target)
        if found := review.turning_point:
            state = state.with_mark(view.verdict(found), [state.last_move])
        return state

    def _draw_story(self, frame: Frame, rest: Area) -> None:
        review = self._review
        self._draw_result(frame, rest.cut_top(26, 2))
        self._draw_this_move(frame, rest.cut_bottom(_FOOT_HEIGHT))
        if not review.whole_game.is_told:
            widgets.placeholder(frame, rest, self._why_no_story())
            return
        turn = commentary.turn_of_the_game(review.cursor.tree, review.story)
        frame.paragraph(turn, rest.cut_top(frame.paragraph_height(turn, theme.BODY, rest.width), 8))
        for side, cell in zip(Colour, rest.cut_top(_TILE_HEIGHT, 6).columns(2, 8), strict=True):
            self._draw_accuracy(frame, cell, side)
        self._draw_moments(frame, rest)

    def _draw_result(self, frame: Frame, rest: Area) -> None:
        review, whole_game = self._review, self._review.whole_game
        if not whole_game.is_finished:
            widgets.end_links(frame, rest, [self._pause()])
        if whole_game.is_told and review.analysing:
            cell, tip = rest.cut_right(40, 6), _("Longer searches are checking the story.")
            widgets.explain(frame, "deepening", cell, tip)
            widgets.progress_bar(frame, cell, whole_game.progress)
        wordings = words.headlines(review.cursor)
        frame.text(
            frame.first_that_fits(wordings, theme.SUBHEADING, rest.width), rest, theme.SUBHEADING
        )

    def _why_no_story(self) -> str:
        if self._review.is_paused:
            return self._review.engine_failure or _("The analysis is paused.")
        return _("Going through the game, move by move…")

    def _draw_accuracy(self, frame: Frame, cell: Area, side: Colour) -> None:
        def choose() -> None:
            self._chosen_side, self._reached = side, 0

        accuracy = self._review.story.accuracy(side)
        tip = _("How near this side's moves came to the engine's best, on average.")
        if accuracy is None:
            tip = _("This side has no accuracy, as it made too few moves while the game was open.")
        state = frame.controls.add(Control(f"side:{side.name.lower()}", cell, choose, tip))
        frame.box(cell, widgets.shade(theme.RAISED, state), theme.BUTTON_RADIUS)
        if side is self._side:
            frame.box(cell, theme.ACCENT, theme.BUTTON_RADIUS, rim=2)
        widgets.focus_ring(frame, cell, state)
        rest = cell.inflate(-20, -8)
        points = accuracy.mean_points_lost if accuracy else None
        top = rest if points is None else rest.cut_top(28)
        stone_icon(frame, top.cut_left(18, 8).centred(18, 18), side)
        if accuracy:
            frame.lead_in(wording.percent(accuracy.share), top, 6, theme.HEADING)
            frame.caption(_("accuracy"), top)
        else:
            frame.text(wording.colour_name(side), top, theme.NAME)
        if points is not None:
            frame.caption(_("{points:.1f} points lost a move").format(points=points), rest)

    def _draw_moments(self, frame: Frame, rest: Area) -> None:
        moments, side = self._moments, wording.colour_name(self._side)
        self._is_pointed_at = False
        if not moments:
            text = _("The engine found no mistake by {colour}.").format(colour=side)
            widgets.placeholder(frame, rest, text)
            return
        least, most = _ROW_HEIGHTS
        if rest.height >= MOMENTS * least + 22:
            frame.caption(_("{colour}'s biggest moments").format(colour=side), rest.cut_top(22))
        height = min(rest.height / MOMENTS, most)
        for index, (step, found) in enumerate(moments.items()):
            row = rest.cut_top(height).inflate(16, 0)
            state = frame.controls.add(
                Control(f"moment:{index}", row, partial(self._open, step, found))
            )
            self._is_pointed_at |= state.pointed_at
            widgets.list_row(frame, row, state, chosen=step.node is self._review.cursor.node)
            widgets.focus_ring(frame, row.inflate(-8, -8), state, 2)
            self._draw_moment(frame, row.inflate(-16, 0), step, found)

    def _draw_moment(self, frame: Frame, rest: Area, step: Step, found: TurningPoint) -> None:
        frame.caption(str(step.number), rest.cut_left(26, 6), "midright")
        chip = rest.cut_left(CHIP_WIDTH, 10).centred(CHIP_WIDTH, min(CHIP_HEIGHT, rest.height - 2))
        draw_chip(frame, chip, step.move, found.rules)
        draw_verdict(frame, rest.cut_left(16, 6).center, 14, view.verdict(found))
        is_losing = step is self._review.story.losing_move
        name = _("Losing move") if is_losing else commentary.mistake_name(found.kind)
        frame.lead_in(name, rest, 6, theme.LABEL)
        frame.caption(commentary.brief_cost(found), rest, "midright")

    def _draw_this_move(self, frame: Frame, rest: Area) -> None:
        """What the move on the board lost."""
        review = self._review
        step, found = review.story.step_at.get(review.cursor.node), review.turning_point
        if step is None or (loss := step.loss) is None or not review.whole_game.is_told:
            return
        if found:
            tip, meaning = _("Look for a better move here (F)."), _("Look for a better move")
            find = partial(self._open, step, found)
            link = Action("find better", _("Find better"), find, tip, ("f",), help=meaning)
            widgets.end_links(frame, rest, [link])
        widgets.explain(frame, "this move", rest, view.cost_tip())
        verdict = commentary.mistake_name(found.kind) if found else ""
        cost = commentary.brief_cost(loss) if found or loss.rules.game is Game.GO else ""
        if not step.is_chosen:
            cost = _("from a hint") if step.node.hinted else _("given by the opening")
        if cost:
            name = wording.point_name(step.move.point, loss.rules)
            frame.caption(wording.joined(name, verdict, cost), rest)
