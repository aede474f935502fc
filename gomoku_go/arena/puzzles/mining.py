"""Goes through games until it has the puzzles that a recipe asks for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from gomoku_go.arena.puzzles import go, gomoku
from gomoku_go.arena.puzzles.games import PlayedGame
from gomoku_go.games.symmetry import SYMMETRIES
from gomoku_go.games.vocabulary import Game, IllegalMoveError, Rule
from gomoku_go.learn.puzzles.go import FightPuzzle
from gomoku_go.learn.puzzles.proved import Grade, Kind, ProvedPuzzle

SHORTEST = 2
_GRADES = {  # Those that a kind's ratings reach, if not all.
    Kind.THREES: list(Grade)[1:],
    Kind.FORBIDDEN: list(Grade)[:-1],
    Kind.DEFENCE: list(Grade)[1:],
    Kind.CAPTURE: list(Grade)[:-1],
    Kind.LADDER: list(Grade)[1:3],
    Kind.NET: list(Grade)[1:4],
    Kind.SNAPBACK: list(Grade)[1:3],
    Kind.RACE: list(Grade)[1:],
}


@dataclass(frozen=True)
class PuzzleRecipe:
    """The same recipe gives the same puzzles, for as long as the engine stays the same."""

    each: int
    """How many to find of each kind and grade, or with no `kinds`, of each length."""
    longest: int
    seed: int
    games: int
    """The most games to look through."""
    kinds: tuple[Kind, ...] = ()
    """All of one game. With none, any freestyle win on the usual board will do."""

    @property
    def game(self) -> Game:
        return self.kinds[0].game if self.kinds else Game.GOMOKU

    @property
    def rules(self) -> tuple[Rule, ...]:
        """For the games that are played."""
        if self.kinds == (Kind.FORBIDDEN,):
            return (Rule.RENJU,)
        return self.game.rules if self.kinds and self.game is Game.GOMOKU else self.game.rules[:1]

    @property
    def quotas(self) -> Counter[Hashable]:
        graded = [(kind, grade) for kind in self.kinds for grade in _GRADES.get(kind, Grade)]
        return Counter(dict.fromkeys(graded or range(SHORTEST, self.longest + 1), self.each))

    def quota_of(self, puzzle: ProvedPuzzle) -> Hashable:
        if self.kinds:
            return puzzle.kind, Grade.of(puzzle.rating)
        rules = puzzle.position.rules
        is_usual = rules.rule is Rule.FREESTYLE and rules.size == 15
        return puzzle.moves if is_usual and puzzle.kind is not Kind.DEFENCE else None


def mine(
    recipe: PuzzleRecipe,
    games: Iterable[PlayedGame],
    kept: Sequence[ProvedPuzzle] = (),
    watch: Callable[[int, int], None] = lambda _lacking, _games: None,
) -> tuple[list[ProvedPuzzle], int]:
    """`kept` and the new ones, the easiest first, and how many are still lacking.

    A game gives at most one puzzle of a kind.
    """
    lacking = recipe.quotas - Counter(map(recipe.quota_of, kept))
    found, seen = list(kept), set(map(_shape, kept))

    def is_wanted(puzzle: ProvedPuzzle) -> bool:
        return lacking[recipe.quota_of(puzzle)] > 0 and _shape(puzzle) not in seen

    puzzles: Iterable[ProvedPuzzle]
    suitable = (game for game in games if game.start.rules.game is recipe.game)
    for number, game in enumerate(islice(suitable, recipe.games if lacking else 0), 1):
        kinds = {quota[0] if isinstance(quota, tuple) else Kind.FOURS for quota in lacking}
        kinds |= set() if recipe.kinds else {Kind.THREES}
        try:
            if recipe.game is Game.GO:
                puzzles = go.puzzles_in(game, kinds)
            else:
                puzzles = gomoku.puzzles_in(game, kinds, recipe.longest, is_wanted)
            for puzzle in filter(is_wanted, puzzles):
                found.append(puzzle)
                seen.add(_shape(puzzle))
                lacking -= Counter([recipe.quota_of(puzzle)])
                kinds.discard(puzzle.kind)
        except IllegalMoveError:
            continue  # A record from elsewhere may break our rules.
        watch(lacking.total(), number)
        if not lacking:
            break
    return sorted(found, key=lambda puzzle: puzzle.rating), lacking.total()


def _shape(puzzle: ProvedPuzzle) -> Hashable:
    """Equal for puzzles that are the same near their answer, however turned or coloured."""
    position, (column, row) = puzzle.position, puzzle.solution[0]
    reach, size = 2 if isinstance(puzzle, FightPuzzle) else 4, position.rules.size
    near = {
        point: colour is position.to_move
        for point, colour in position.stones.items()
        if max(abs(point.column - column), abs(point.row - row)) <= reach
    }
    return min(
        tuple(sorted((symmetry.image(point, size), is_own) for point, is_own in near.items()))
        for symmetry in SYMMETRIES
    )
