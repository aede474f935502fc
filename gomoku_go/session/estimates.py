"""What the computer's searches have made of a game so far."""

from dataclasses import dataclass, field

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour
from gomoku_go.session.outlook import Outlook
from gomoku_go.session.search import ForcedWin, Search


@dataclass
class Estimates:
    search: Search | None = None
    chances: dict[int, float] = field(default_factory=dict)
    outlooks: dict[int, Outlook] = field(default_factory=dict)
    """Like `chances`, by the number of moves played when the position was judged."""

    def note(self, search: Search) -> None:
        self.search = search
        number = len(search.position.moves)
        self.chances[number] = search.snapshot.black_win_rate
        if outlook := Outlook.of(search):
            self.outlooks[number] = outlook

    def up_to(self, moves: int) -> "Estimates":
        """Those that still hold once the game has gone back to that many moves."""
        return Estimates(
            None,
            {number: share for number, share in self.chances.items() if number <= moves},
            {number: outlook for number, outlook in self.outlooks.items() if number <= moves},
        )

    @property
    def outlook(self) -> Outlook | None:
        return self.outlooks[max(self.outlooks)] if self.outlooks else None

    def forced_win(self, position: Position) -> ForcedWin | None:
        if self.search is None:
            return None
        moves_since = len(position.moves) - len(self.search.position.moves)
        return self.search.forced_win(played=moves_since == 1) if moves_since <= 1 else None

    def chances_by_judge(self, position: Position) -> dict[Colour, dict[int, float]]:
        judges = [*(move.colour for move in position.moves), position.to_move]
        return {
            side: {
                number: share for number, share in self.chances.items() if judges[number] is side
            }
            for side in Colour
        }
