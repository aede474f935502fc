"""The tab that asks of a gomoku position: is there a win, what is the threat, what defends?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gomoku_go.engine.threat_questions import Finding, ProvedWin, ThreatAnswer, ThreatQuestion
from gomoku_go.games.vocabulary import Colour, Point
from gomoku_go.session.review.line_preview import LinePreview
from gomoku_go.session.review.review import Review
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.board.state import BoardState, Mark
from gomoku_go.ui.screens.review import line_stepper
from gomoku_go.ui.screens.review.tab import Tab
from gomoku_go.ui.toolkit import Action, Area, Frame, theme, widgets

_ROW_HEIGHT = 28
_MOST_NAMED = 6  # Moves that hold. The board shows them all.


class ThreatsTab(Tab):
    def __init__(self, review: Review, add_line: Callable[[LinePreview], None]) -> None:
        self._review = review
        self._inquiry = review.threats
        self._add_line = add_line
        self._question = ThreatQuestion.WIN

    def close(self) -> None:
        self._inquiry.question = None

    def choose(self, _point: Point, /) -> bool:
        """While a line covers the board, a click only takes it off."""
        if (preview := self._inquiry.preview) and preview.shown:
            preview.show(0)
            return True
        return False

    def _board_state(self, target: Point | None) -> BoardState:
        inquiry, position = self._inquiry, self._review.cursor.position
        if (preview := inquiry.preview) and preview.shown:
            return line_stepper.board_state(preview)
        state = BoardState.of(position)
        if answer := inquiry.answer:
            losses = {point: each.win.moves for point, each in answer.defences.items() if each.win}
            state = replace(state, losses=losses).with_mark(Mark.FOUND, answer.holding)
        is_free = target and not position.refusal(target)
        return state.with_ghost(position.to_move, target) if target and is_free else state

    def draw(self, frame: Frame, rest: Area, target: Point | None) -> BoardState:
        self._inquiry.question = self._question
        self._draw_questions(frame, rest.cut_top(32, 6))
        if reason := self._why_no_search():
            widgets.placeholder(frame, rest, reason)
        else:
            self._draw_controls(frame, rest.cut_bottom(_ROW_HEIGHT))
            self._draw_answer(frame, rest, target)
        return self._board_state(target)

    def _draw_answer(self, frame: Frame, rest: Area, target: Point | None) -> None:
        if answer := self._inquiry.answer:
            headline, detail = self._words(answer, target)
            frame.text(headline, rest.cut_top(_ROW_HEIGHT), theme.NAME)
            height = frame.paragraph_height(detail, theme.SMALL, rest.width)
            frame.paragraph(detail, rest.cut_top(height, 8), theme.SMALL, theme.SECONDARY)
            if preview := self._inquiry.preview:
                line_stepper.draw_chips(frame, rest, preview)

    def _draw_questions(self, frame: Frame, rect: Area) -> None:
        labels = {
            ThreatQuestion.WIN: _("Forced win"),
            ThreatQuestion.THREAT: _("Threat"),
            ThreatQuestion.DEFENCES: _("Defences"),
        }
        tips = {
            ThreatQuestion.WIN: _("Can the side to move win by fours (VCF) or by threats (VCT)?"),
            ThreatQuestion.THREAT: _("How would the opponent win, given a free move?"),
            ThreatQuestion.DEFENCES: _("Which moves hold, and how soon do the others lose?"),
        }
        widgets.choice(frame, rect, "question", labels, self._question, self._ask, tips=tips)

    def _ask(self, question: ThreatQuestion) -> None:
        self._question = question

    def _why_no_search(self) -> str:
        review = self._review
        if review.cursor.position.outcome:
            return _("The game is over. Step back to see what the engine makes of it.")
        return review.engine_failure or ""

    def _draw_controls(self, frame: Frame, rest: Area) -> None:
        inquiry, answer, links = self._inquiry, self._inquiry.answer, []
        if preview := inquiry.preview:
            line_stepper.draw_stepper(frame, rest, preview)
            if inquiry.question is ThreatQuestion.WIN and inquiry.has_ended:
                links.append(line_stepper.add_action(partial(self._add_line, preview)))
        if not inquiry.has_ended:
            tip = _("Stop searching, and keep what has been found.")
            links.append(Action("stop solving", _("Cancel"), inquiry.end, tip))
        elif not (answer and answer.is_final):
            tip = _("Search again, starting from what has been proved.")
            label = _("Again") if links else _("Search again")
            links.append(Action("solve again", label, inquiry.reopen, tip))
        widgets.end_links(frame, rest, links)
        if not inquiry.has_ended:
            widgets.progress_bar(frame, rest, answer.progress if answer else 0)

    def _words(self, answer: ThreatAnswer, target: Point | None) -> tuple[str, str]:
        mover = self._review.cursor.position.to_move
        if answer.question is not ThreatQuestion.DEFENCES:
            is_own = answer.question is ThreatQuestion.WIN
            side = mover if is_own else mover.opponent
            return _win_headline(answer.finding, side, is_own=is_own), self._win_detail(answer)
        detail = _(
            "✓ holds, which means that no forced win was found against it. "
            "A point marked L·5 loses in 5."
        )
        if answer.untried and self._inquiry.has_ended:
            detail = wording.sentences(detail, _("Unmarked points were not tried."))
        return self._defences_headline(answer, target), detail

    def _win_detail(self, answer: ThreatAnswer) -> str:
        win = answer.finding.win
        if win is None and answer.is_final:
            return _("Every series of fours and threats can be answered.")
        if win is None:
            return _("A longer search may still find one.")
        how = _("Every move is a four.") if win.by_fours else _("Every move is a threat.")
        quicker = (
            _("The line shows the longest defence.")
            if win.is_shortest
            else _("There may be a quicker win.")
        )
        return wording.sentences(how, self._foul(win), quicker)

    def _foul(self, win: ProvedWin) -> str:
        position = self._review.cursor.position
        if not (point := win.forbidden_block(position)):
            return ""
        name = wording.point_name(point, position.rules)
        return _("Black cannot block at {move}, which is forbidden.").format(move=name)

    def _defences_headline(self, answer: ThreatAnswer, target: Point | None) -> str:
        rules, holding = self._review.cursor.tree.rules, answer.holding
        if target and (finding := answer.defences.get(target)):
            name = wording.point_name(target, rules)
            if finding.win:
                return _("{move} loses in {moves}").format(move=name, moves=finding.win.moves)
            return _("{move} holds").format(move=name)
        if answer.untried:
            text = _("Moves tried: {tried} of {count}")
            return text.format(
                tried=len(answer.defences), count=len(answer.defences) + answer.untried
            )
        if not holding:
            return _("Every move loses")
        if len(holding) == len(answer.defences):
            return _("Every move holds")
        if len(holding) > _MOST_NAMED:
            text = ngettext("{count} move holds", "{count} moves hold", len(holding))
            return text.format(count=len(holding))
        names = " ".join(wording.point_name(point, rules) for point in holding)
        return ngettext("Only {moves} holds", "Only {moves} hold", len(holding)).format(moves=names)


def _win_headline(finding: Finding, side: Colour, *, is_own: bool) -> str:
    name = wording.colour_name(side)
    if win := finding.win:
        text = (
            _("{side} has a {kind}: wins in {moves}")
            if is_own
            else _("{side} threatens a {kind}: wins in {moves}")
        )
        return text.format(side=name, kind=win.kind, moves=win.moves)
    if not finding.is_final:
        return _("No VCF or VCT found for {side}").format(side=name)
    text = _("{side} has no VCF or VCT") if is_own else _("{side} threatens no VCF or VCT")
    return text.format(side=name)
