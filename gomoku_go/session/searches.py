"""What the computer's searches have made of a game so far."""

from collections.abc import Iterator

from gomoku_go.games.vocabulary import Colour, Game
from gomoku_go.records.analysis import Analysis, ForcedWin
from gomoku_go.records.seats import Computer
from gomoku_go.records.tree import Node
from gomoku_go.session.opening_steps import seat_to_act
from gomoku_go.session.referee import Phase, Referee


class Searches:
    """Only the computer's own turns count. A review may have analysed the player's too."""

    def __init__(self, referee: Referee) -> None:
        self.in_opening: dict[Node, Analysis] = {}
        """For the steps of an opening rule. Few seek the best move, so no node keeps them."""
        self._referee = referee

    @property
    def current(self) -> Analysis | None:
        """That of the position on the board, while the computer is to move there."""
        seat, node = self._referee.to_act, self._referee.cursor.node
        if seat is None or seat.is_human:
            return None
        return self.in_opening.get(node) if self._referee.step else node.analysis

    @property
    def latest(self) -> Analysis | None:
        """The search in progress, or else the last one."""
        return self.latest_by(None)

    def latest_by(self, colour: Colour | None) -> Analysis | None:
        """Of whoever now has that colour, or with None of either side."""
        if self._referee.step:  # Any search on a node is then a review's.
            return self._latest_in_opening(colour)
        return next(self._latest_first(colour), None) or self._latest_in_opening(colour)

    def chances(self, colour: Colour | None = None) -> dict[int, float]:
        """Black's chance of winning by the number of moves played, as one side or both saw it."""
        found = filter(_tells_chances, reversed(list(self._latest_first(colour))))
        return {len(each.position.moves): each.snapshot.black_win_rate for each in found}

    @property
    def opinions(self) -> dict[Colour, dict[int, float]]:
        """Each side's `chances`, if two unlike computers play, and else nothing."""
        black, white = self._referee.tree.seats.values()
        if black.is_human or white.is_human or black.player == white.player:
            return {}
        return {colour: self.chances(colour) for colour in Colour}

    @property
    def estimates_score(self) -> bool:
        """Whether a computer plays whose searches give a `ScoreEstimate`."""
        tree = self._referee.tree
        return tree.rules.game is Game.GO and any(
            isinstance(seat.player, Computer) and seat.player.options.algorithm.is_graph
            for seat in tree.seats.values()
        )

    @property
    def latest_estimate(self) -> Analysis | None:
        """The last search that has one, until a count takes its place."""
        if self._referee.count or self._referee.phase is Phase.COUNTING:
            return None
        return next((each for each in self._latest_first() if each.snapshot.estimate), None)

    @property
    def forced_win(self) -> ForcedWin | None:
        """What has been proved of the position on the board."""
        node, latest = self._referee.cursor.node, self.latest
        if latest is None or self._referee.phase is not Phase.PLAYING:
            return None
        if latest is node.analysis:
            return latest.forced_win(played=False)
        is_last = node.parent and node.parent.analysis is latest
        was_played = node.move and latest.choice and latest.choice.point == node.move.point
        return latest.forced_win(played=True) if is_last and was_played else None

    def _latest_in_opening(self, colour: Colour | None) -> Analysis | None:
        tree = self._referee.tree
        for node in self._referee.cursor.node.way_back():
            search = self.in_opening.get(node)
            if search and (colour is None or seat_to_act(tree, node) is tree.seats[colour]):
                return search
        return None

    def _latest_first(self, colour: Colour | None = None) -> Iterator[Analysis]:
        seats = self._referee.tree.seats
        sides = [side for side in Colour if not seats[side].is_human and colour in (None, side)]
        for node in self._referee.cursor.node.way_back() if sides else ():
            if node.analysis and node.analysis.snapshot.colour in sides:
                yield node.analysis


def _tells_chances(search: Analysis) -> bool:
    snapshot = search.snapshot
    return snapshot.judged_win_rate is not None or snapshot.candidates[0].has_figures
