"""The question about threats that a review has open, and its answers so far."""

from gomoku_go.engine.options import EngineOptions
from gomoku_go.engine.process.jobs import Job, read_threats
from gomoku_go.engine.threat_questions import ThreatAnswer, ThreatQuestion
from gomoku_go.records.cursor import Cursor
from gomoku_go.records.tree import Node
from gomoku_go.session.review import searching
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.story import searched

_OPTIONS = EngineOptions(seconds=10)


class ThreatInquiry:
    """While a question is open, it is asked of each position in place of the live analysis."""

    def __init__(self, cursor: Cursor) -> None:
        self.question: ThreatQuestion | None = None
        self._cursor = cursor
        self._answers: dict[object, ThreatAnswer] = {}
        self._ended: set[object] = set()
        self._preview: LinePreview | None = None
        self._previewed: object = None

    @property
    def answer(self) -> ThreatAnswer | None:
        """For the position on the board. It may be one from a search that is still going."""
        return self._answers.get(self._subject)

    @property
    def has_ended(self) -> bool:
        """Whether the search here has finished, run out of time, or been cancelled."""
        return self._subject in self._ended

    def end(self) -> None:
        self._ended.add(self._subject)

    def reopen(self) -> None:
        self._ended.discard(self._subject)

    def search(self) -> Job[None]:
        subject, node = self._subject, self._cursor.node

        def keep(answer: ThreatAnswer) -> None:
            self._answers[subject] = answer
            _pass_proof_on(node, answer)

        assert self.question
        keep((yield from read_threats(self.question, self._cursor.position, _OPTIONS, keep)))
        self._ended.add(subject)

    @property
    def preview(self) -> LinePreview | None:
        """Of the win. For a threat, the turn has passed."""
        win, position = self.answer and self.answer.finding.win, self._cursor.position
        if not win or self.question is ThreatQuestion.DEFENCES:
            return None
        if not (self._preview and self._previewed == (self._subject, win.line)):
            self._preview = LinePreview(position.with_turn(win.winner), win.line)
            self._previewed = self._subject, win.line
        return self._preview

    @property
    def _subject(self) -> object:
        return self._cursor.node, self.question


def _pass_proof_on(node: Node, answer: ThreatAnswer) -> None:
    """The graph and the story must not call a position even that has just been proved."""
    if (found := searched(node)) is None:
        return
    known, win = found.chances.forced_win, answer.finding.win
    if answer.question is ThreatQuestion.DEFENCES and not known:
        node.analysis = searching.with_defences(found, answer)
    elif answer.question is ThreatQuestion.WIN and win and (not known or win.moves < known.moves):
        node.analysis = searching.with_win(found, win)
