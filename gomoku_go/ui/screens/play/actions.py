"""Which buttons and keys a game offers at each moment, and what they do."""

from dataclasses import replace
from functools import partial

from gomoku_go.games.vocabulary import Game, IllegalMoveError, Point
from gomoku_go.session.game import GameSession, OutOfTurnError
from gomoku_go.session.referee import Phase
from gomoku_go.session.series import SeriesSession
from gomoku_go.session.setups import Coaching, Mode
from gomoku_go.support.i18n import _, pgettext
from gomoku_go.ui import actions, wording
from gomoku_go.ui.context import Context
from gomoku_go.ui.dialogs.basic import Confirmation
from gomoku_go.ui.dialogs.setup import SetupDialog
from gomoku_go.ui.screen import Screen
from gomoku_go.ui.screens.play.advice import play_again
from gomoku_go.ui.screens.play.view import GameView
from gomoku_go.ui.toolkit import Action

_LONG_SEARCH = 1.5  # Seconds. After this long, Move now takes the place of Hint.


class PlayActions:
    def __init__(self, context: Context, view: GameView, screen: Screen) -> None:
        self._context = context
        self._view = view
        self._screen = screen

    @property
    def _session(self) -> GameSession:
        return self._view.session

    def choose(self, point: Point | None) -> None:
        """Answer a click on a point, or a pass: with a move, a change of count, or a reason."""
        session = self._session
        if session.coach.objection:
            actions.refuse(self._context, _("First take your move back, or keep it."))
            return
        if point is not None and session.phase is Phase.COUNTING:
            session.marking.toggle(point)
            return
        if point is not None and self._needs_confirming(point):
            self._view.pending = point
            return
        try:
            session.play(point)
        except IllegalMoveError as error:
            actions.refuse(self._context, str(error))
        except OutOfTurnError:
            actions.refuse(self._context, _("It is the computer's turn."))
        else:
            self._context.overlays.toast = None  # Whatever it said is out of date.

    # Where each is offered

    def links(self) -> list[Action]:
        context = self._context
        save = actions.save(context, self._session.tree)
        return [self.review("review"), actions.open_file(context), save, actions.settings(context)]

    def menu(self) -> list[Action]:
        context, session, series = self._context, self._session, self._view.series
        return [
            *(self._series_menu(series) if series else []),
            *([self._draw_offer()] if session.people and session.rules.game is Game.GOMOKU else []),
            *actions.for_record(context, session.tree),
            self._lab(),
            actions.copy(context, session.tree),
            actions.export(context, session.position),
            actions.move_numbers(context),
            *([self._coach()] if session.people else []),
            actions.keys(context),
        ]

    def buttons(self) -> list[Action]:
        """A series keeps the same ones after a game, since the next is about to begin."""
        session, context = self._session, self._context
        tip = _("Take back your last move (U).") if session.people else _("Go back one move (U).")
        undo = actions.undo(session.undo, tip, can=session.takebacks.can_undo)
        undo = replace(undo, label=pgettext("a move in a game", "Undo"))
        redo = actions.redo(session.redo, can=session.takebacks.can_redo)
        redo = replace(redo, label=pgettext("a move in a game", "Redo"))
        if session.phase is Phase.OVER and not self._view.series:
            save = Action("save game", _("Save game"), actions.save(context, session.tree).run)
            tip = _("The win is yours. Have the computer play the game out all the same.")
            decline = Action("play on", _("Play on"), session.decline_resignation, tip)
            third = decline if session.can_decline_resignation else save
            return [undo, redo, third, Action("leave", _("Menu"), context.go.home)]
        if session.between_computers:
            return [undo, redo, *self._watching()]
        counting = session.phase is Phase.COUNTING and not session.coach.objection
        return [undo, redo, *(self._counting() if counting else self._playing())]

    def after_the_game(self) -> list[Action]:
        """A person's next step is the review."""
        review, again = self.review("review result"), self.again()
        if self._session.between_computers:
            return [review, again]
        return [replace(again, primary=False), replace(review, primary=True)]

    def answers_to_coach(self) -> list[Action]:
        session = self._session
        tip, meaning = _("The game goes on from your move (K)."), _("Keep a move against advice")
        return [
            Action("take back", _("Take it back"), session.undo, primary=True),
            Action("keep", _("Keep it"), session.overrule_coach, tip, ("k",), help=meaning),
        ]

    def unseen(self) -> list[Action]:
        """Those whose buttons come and go, so that their keys are always listed."""
        session, view = self._session, self._view
        return [
            self.again(),
            *([self._hint()] if session.people else []),
            *([self._move_now()] if view.has_computer else []),
        ]

    # Single actions

    def review(self, name: str) -> Action:
        def show() -> None:
            session.note_review()
            self._context.go.review(session.tree, session.node, self._screen)

        session, tip = self._session, _("Step through the game, and see where it turned (V).")
        return Action(name, _("Review"), show, tip, ("v",), help=_("Review the game"))

    def again(self) -> Action:
        """The next game of a series, or else a rematch."""

        def rematch() -> None:
            play_again(self._context, self._session)

        if series := self._view.series:
            tip = _("Start the next game without waiting (R).")
            meaning = _("Start the next game, once one is over")
            action = Action("next game", _("Next game"), series.next_game, tip, help=meaning)
        else:
            tip = _("Play again with the same settings (R).")
            meaning = _("Rematch, once the game is over")
            action = Action("rematch", _("Rematch"), rematch, tip, help=meaning)
        return replace(action, shortcuts=("r",), enabled=bool(self._session.outcome), primary=True)

    def reset_marks(self) -> Action:
        session, tip = self._session, _("Mark the stones as the engine sees them.")
        can = session.marking.can_reset
        return Action("reset marks", _("Reset"), session.marking.reset, tip, enabled=can)

    def retry(self) -> Action:
        session = self._session
        again = session.hints.ask if session.awaits_person else session.start
        return Action("retry", _("Try again"), again)

    def thinking(self) -> Action:
        label = _("Hide") if self._view.shows_thinking else _("Show thinking")
        tip = _("Show or hide all that the computer makes of the game (T).")
        flip = partial(actions.toggle, self._context, "shows_thinking")
        meaning = _("Show or hide the computer's thinking")
        return Action("thinking", label, flip, tip, ("t",), help=meaning)

    def details(self) -> Action:
        label = _("Fewer details") if self._view.shows_details else _("More details")
        tip = _("The search's speed, its shared moves, its pool of nodes, its best line and tree.")
        flip = partial(actions.toggle, self._context, "shows_details")
        return Action("search details", label, flip, tip)

    def ownership(self) -> Action:
        action = actions.ownership(self._context)
        cost = _("In a game against the computer it counts as help.")
        return (
            replace(action, tip=wording.sentences(action.tip, cost))
            if self._session.people
            else action
        )

    def reveal(self) -> Action:
        return Action("reveal", _("Show them (counts as help)"), self._view.reveal)

    def _draw_offer(self) -> Action:
        session, offer = self._session, self._session.draw_offer.make
        if len(session.people) == 2:
            detail = _("Does the other player accept?")
            accept = pgettext("a draw", "Accept")
            question = Confirmation(_("A draw is offered"), detail, accept, offer)
            offer = partial(self._context.overlays.show, question)
        return Action(
            "offer draw", _("Offer a draw"), offer, enabled=session.draw_offer.can_be_made
        )

    def _lab(self) -> Action:
        def show() -> None:
            self._session.note_review()
            lab.run()

        lab = actions.open_in_lab(self._context, self._session.position, self._screen)
        return replace(lab, run=show)

    def _needs_confirming(self, point: Point) -> bool:
        """A move that will be refused needs none: the reason is more use at once."""
        session = self._session
        playable = session.awaits_person and not session.referee.refusal(point)
        confirms = self._context.settings.preferences.confirms_moves
        return confirms and playable and point != self._view.pending

    def _playing(self) -> list[Action]:
        session = self._session
        search = session.searches.current
        is_long = search and search.snapshot.seconds >= _LONG_SEARCH
        buttons = [self._move_now() if is_long else self._hint()]
        if session.rules.game is Game.GO:
            tip = _("Play no stone (P). After two passes the game is counted.")
            skip = partial(self.choose, None)
            can = session.awaits_person and not session.referee.step
            buttons.append(Action("pass", _("Pass"), skip, tip, ("p",), can))
        detail = _("The other side wins the game.")
        question = Confirmation(_("Resign?"), detail, _("Resign"), session.resign)
        ask = partial(self._context.overlays.show, question)
        return [*buttons, Action("resign", _("Resign"), ask, enabled=not session.referee.step)]

    def _counting(self) -> list[Action]:
        session = self._session
        tip = _("Go back to the game, and settle on the board which stones live.")
        can_accept, is_disputed = session.can_accept_count, bool(session.marking.disputed)
        return [
            Action("play on", _("Play on"), session.play_on, tip, primary=is_disputed),
            Action(
                "accept", _("Accept"), session.accept_count, "", (), can_accept, not is_disputed
            ),
        ]

    def _watching(self) -> list[Action]:
        session = self._session
        tip, meaning = _("Play one move, then pause (N)."), _("Let them play one move")
        step = Action("step", _("Step"), self._view.game.step, tip, ("n",), help=meaning)
        label = _("Resume") if session.paused else _("Pause")
        tip = _("While paused, the finished search stays on the board (Space).")
        meaning = _("Pause or resume two computers")
        pause = Action("pause", label, session.toggle_pause, tip, ("space",), help=meaning)
        return [self._move_now(), step, replace(pause, primary=session.paused)]

    def _move_now(self) -> Action:
        session, meaning = self._session, _("Make the computer move now")
        tip, can = _("Stop the search, and take its best move so far (M)."), session.thinking
        return Action("move now", _("Move now"), session.move_now, tip, ("m",), can, help=meaning)

    def _hint(self) -> Action:
        session, meaning = self._session, _("Ask for a hint")
        tip = _("Show the move that the engine would play at full strength, and why (H).")
        ready = session.hints.can_ask
        return Action("hint", _("Hint"), session.hints.ask, tip, ("h",), ready, help=meaning)

    def _coach(self) -> Action:
        def flip() -> None:
            # With no threat on the board, nothing else would show the change.
            context.overlays.notify(_("The coach is off.") if is_on else _("The coach is on."))
            covering = (each for each in Coaching if each.covers(self._session.players.values()))
            context.settings.preferences.coaching = Coaching.NEVER if is_on else next(covering)
            context.save_settings()

        context, is_on = self._context, self._view.has_coach
        label = _("Turn the coach off") if is_on else _("Turn the coach on")
        return Action("coach", label, flip, shortcuts=("w",), help=_("Turn the coach on or off"))

    def _series_menu(self, series: SeriesSession) -> list[Action]:
        def change() -> None:
            context.overlays.show(SetupDialog(context, Mode.WATCH))

        def restart() -> None:
            context.go.play(series.afresh())

        context, detail = self._context, _("The score goes back to 0 – 0.")
        question = Confirmation(_("Start a new series?"), detail, _("New series"), restart)
        return [
            Action("change series", _("Change the duel…"), change, shortcuts=("d",)),
            Action("new series", _("New series"), partial(context.overlays.show, question)),
        ]
