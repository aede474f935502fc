"""A game as this player wishes to see it. The board and the panel both ask here, so they agree."""

from collections.abc import Sequence
from dataclasses import replace

from gomoku_go.explain.threats import Threat, threat_in
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Move, Point
from gomoku_go.records.seats import Computer
from gomoku_go.session.game import GameSession
from gomoku_go.session.referee import Phase
from gomoku_go.session.series import SeriesSession
from gomoku_go.storage.settings import Settings
from gomoku_go.support.i18n import _, ngettext, pgettext
from gomoku_go.ui import descriptions, wording
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.panels.player_card import PlayerCard, captured, waiting_status
from gomoku_go.ui.screens.play.opening import with_step


class GameView:
    def __init__(self, game: GameSession | SeriesSession, settings: Settings) -> None:
        self.game = game
        self.series = game if isinstance(game, SeriesSession) else None
        self._settings = settings
        self._pending: tuple[Position, Point | None] = (self.session.position, None)
        self._revealed_at: Position | None = None

    @property
    def session(self) -> GameSession:
        """In a series, the game that is on the board."""
        return self.game.game if isinstance(self.game, SeriesSession) else self.game

    @property
    def has_computer(self) -> bool:
        return len(self.session.people) < 2

    @property
    def shows_thinking(self) -> bool:
        return self.has_computer and self._settings.preferences.shows_thinking

    @property
    def shows_details(self) -> bool:
        return self._settings.preferences.shows_details

    @property
    def has_coach(self) -> bool:
        session = self.session
        coaching = self._settings.preferences.coaching
        return bool(session.people) and coaching.covers(session.players.values())

    @property
    def hides_answer(self) -> bool:
        """The moves and proofs of the computer's last search would tell a person what to play."""
        session = self.session
        is_playing = bool(session.people) and session.phase is Phase.PLAYING
        is_at_stake = is_playing and not (session.tree.result or session.searches.current)
        return is_at_stake and self._revealed_at is not session.position

    def reveal(self) -> None:
        """For this turn."""
        self._revealed_at = self.session.position
        self.session.note_review()

    @property
    def is_helping(self) -> bool:
        """Whether the board tells a person, on their turn, of stones in danger."""
        session, has_ownership = (
            self.session,
            self.shows_thinking and self._settings.shows_ownership,
        )
        estimate = session.searches.latest_estimate if has_ownership else None
        return session.awaits_person and bool(estimate or self.threat)

    @property
    def threat(self) -> Threat | None:
        warns = self.has_coach and self.session.awaits_person and not self.session.referee.step
        return threat_in(self.session.position) if warns else None

    @property
    def pending(self) -> Point | None:
        """The point whose stone waits to be confirmed."""
        position, point = self._pending
        waits = self._settings.preferences.confirms_moves and self.session.awaits_person
        return point if waits and position is self.session.position else None

    @pending.setter
    def pending(self, point: Point | None) -> None:
        self._pending = (self.session.position, point)

    def board_state(self, target: Point | None, line: Sequence[Point | None]) -> BoardState:
        """The game, or else the `line` pointed at in the panel, or that of the `target`."""
        session, state = self.session, self._with_thinking(BoardState.of(self.session.position))
        if (line := line or state.line_at(target)) and session.searches.latest:
            preview = BoardState.after_line(session.searches.latest.position, line)
            return replace(preview, ownership=state.ownership)
        if session.count:
            state = state.with_count(session.count.territory, session.dead)
            state = state.with_mark(Mark.ILLEGAL, session.marking.disputed)
        elif self._settings.preferences.move_numbers:
            state = state.with_move_numbers(session.position.moves)
        state = state.with_mark(Mark.FORBIDDEN, session.forbidden)
        if threat := self.threat:
            state = state.with_mark(Mark.THREATENED, threat.stones)
            state = state.with_mark(Mark.THREAT, threat.points - session.forbidden)
        if session.hints.current:
            state = state.with_mark(Mark.HINT, [session.hints.current.point])
        return self._with_intent(with_step(state, session), target)

    def _with_thinking(self, state: BoardState) -> BoardState:
        session = self.session
        if not self.shows_thinking:
            return state
        if self._settings.shows_ownership:
            state = state.with_ownership(session.searches.latest_estimate)
        search = session.searches.current
        return state.with_candidates(search.ranked, search.choice) if search else state

    def _with_intent(self, state: BoardState, target: Point | None) -> BoardState:
        """What a click would do."""
        session, position = self.session, self.session.position
        if self.pending:
            state = replace(state, pending=Move(position.to_move, self.pending))
        if target is None or target == self.pending:
            return state
        if session.awaits_person and not session.referee.refusal(target):
            return state.with_ghost(position.to_move, target)
        if session.phase is Phase.COUNTING and target in position.stones:
            return state.with_mark(Mark.POINTED_STONE, [target])
        return state


def player_cards(view: GameView) -> list[PlayerCard]:
    """In a series each computer keeps its side of the panel, whatever its colour."""
    return [_card(view, colour) for colour in (view.series.colours if view.series else Colour)]


def _card(view: GameView, colour: Colour) -> PlayerCard:
    session, timekeeper = view.session, view.session.timekeeper
    to_move = session.referee.to_act is session.tree.seats[colour]
    is_timed = not session.outcome or any(map(timekeeper.elapsed, Colour))  # A file may have none.
    return PlayerCard(
        colour,
        _names(session, colour),
        _activities(view) if to_move else [_status(session, colour)],
        to_move,
        timekeeper.elapsed(colour) if is_timed else None,
        timekeeper.running_for is colour,
        timekeeper.clock(colour),
    )


def _names(session: GameSession, colour: Colour) -> list[str]:
    player = session.players[colour]
    if isinstance(player, Computer) and not (player.options.level or session.between_computers):
        return [_("Computer")]
    return descriptions.seat_names(session.tree.seats, colour)


def _activities(view: GameView) -> list[str]:
    """What the side to move is doing, in fewer and fewer words."""
    session, position = view.session, view.session.position
    if view.pending:
        return [_("Confirm {point}").format(point=wording.point_name(view.pending, session.rules))]
    if session.awaits_person:
        mover = position.to_move
        prisoners = captured(position, mover) if position.prisoners(mover) else ""
        return [wording.joined(_("Your turn"), prisoners), _("Your turn")]
    if session.coach.objection:
        return [_("Waiting")]
    if session.thinking:
        return [pgettext("a player's status", "Thinking")]
    if session.engine_failure:
        return [_("Stopped")]
    return [_("Paused")] if session.paused else [_("About to move"), _("Decided")]


def _status(session: GameSession, colour: Colour) -> str:
    if session.referee.step:
        return _("Waiting")
    if session.count is None:
        return waiting_status(session.position, colour)
    points = session.count.black if colour is Colour.BLACK else session.count.white
    text = ngettext("{points} point", "{points} points", 1 if points == 1 else 2)
    return text.format(points=wording.points(points))
