"""Finds gomoku's puzzles where a game was decided."""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from hashlib import sha256
from itertools import chain, product
from operator import itemgetter

from gomoku_go.arena.puzzles.games import PlayedGame
from gomoku_go.evaluation.gomoku import exhaustive
from gomoku_go.evaluation.gomoku.solver import Win
from gomoku_go.games.notation import point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rule
from gomoku_go.learn.puzzles.forced_wins import THOROUGH, Prover, five_point
from gomoku_go.learn.puzzles.gomoku import DefencePuzzle, WinPuzzle
from gomoku_go.learn.puzzles.proved import Kind, ProvedPuzzle

_QUICK, _PROOF = 2_000, 40_000  # Efforts: to screen a position, and to prove it.
_STONES = range(8, 45)
_MOST_OVERLOOKED = 2  # From one game.
_MOST_ANSWERS = 3
_LONGEST_LOSS = 8  # Moves. A wrong defence has to fail in a way that a player can follow.


def puzzles_in(
    game: PlayedGame, kinds: Set[Kind], longest: int, is_wanted: Callable[[ProvedPuzzle], bool]
) -> Iterator[ProvedPuzzle]:
    """The caller may take from `kinds` meanwhile."""
    is_renju = game.start.rules.rule is Rule.RENJU
    if game.start.stones or (kinds == {Kind.FORBIDDEN} and not is_renju):
        return
    numbers = _STONES[: max(len(game.moves) - _STONES.start + 1, 0)]
    for number in numbers:
        if Kind.DEFENCE in kinds and (game.forced is None or number in game.forced):
            position = game.start.after(game.moves[:number])
            is_likely = _is_calm(position) and only_defence(position)
            if is_likely and (puzzle := only_defence(position, THOROUGH)):
                yield puzzle
    for position in chain(_slips(game, numbers, kinds), _overlooked_fours(game, numbers, kinds)):
        line = quickest_win(position, _PROOF // 4)
        yield from _wins_along(position, line, kinds, longest, is_wanted)


def _slips(game: PlayedGame, numbers: range, kinds: Set[Kind]) -> Iterator[Position]:
    """Wins that the game reached, or would have if a side had made its next move too early.

    Between strong players a win is too long to prove quickly at the moment that it arises.
    """
    for number in numbers:
        is_end = number + 2 > len(game.moves)
        if not (Kind.THREES in kinds or (is_end and Kind.FOURS in kinds)):
            continue
        before = game.start.after(game.moves[: number - 1])
        point = game.moves[number - 1 if is_end else number + 1].point
        if before.refusal(point) or not _is_calm(position := before.play(point)):
            continue
        is_plain = not is_end and exhaustive.winning_move(position, 2)
        if not is_plain and Prover(position, position.to_move).find(_QUICK // 2):
            yield position


def _overlooked_fours(game: PlayedGame, numbers: range, kinds: Set[Kind]) -> Iterator[Position]:
    """Where a side might have overlooked a win by fours, and made a three of its own.

    Strong players never let such a win happen. The longest comes first.
    """
    found = []
    for number in numbers:
        could_trap = game.start.rules.rule is Rule.RENJU and number % 2 == 0
        if Kind.FOURS in kinds or (Kind.FORBIDDEN in kinds and could_trap):
            position = game.start.after(game.moves[:number])
            passed = position.with_turn(position.to_move.opponent)
            if not (position.outcome or exhaustive.winning_move(passed, 1)):
                win = Prover(passed, passed.to_move, fours_only=True).shortest(_QUICK)
                found += [(win.plies, position)] if win and (could_trap or win.plies > 3) else []
    for plies, position in sorted(found, key=itemgetter(0), reverse=True)[:_MOST_OVERLOOKED]:
        for three in exhaustive.threats(position):
            if position.refusal(three) or not _is_calm(after := position.play(three)):
                continue
            if Prover(after, after.to_move, fours_only=True).find(_QUICK, within=plies):
                yield after
                break


def _is_calm(position: Position) -> bool:
    return not (position.outcome or five_point(position, position.to_move.opponent))


def _wins_along(
    position: Position,
    line: tuple[Point, ...],
    kinds: Set[Kind],
    longest: int,
    is_wanted: Callable[[ProvedPuzzle], bool],
) -> Iterator[WinPuzzle]:
    """A long win passes through shorter ones, so any point of its line may make a puzzle."""
    while len(line) > 2 and len(position.moves) in _STONES:
        if len(line) < 2 * longest and not is_padded(position, line):
            puzzle = win_puzzle(position, line)
            is_sought = puzzle.kind in kinds and is_wanted(puzzle) and _is_typical(puzzle)
            if is_sought and _has_few_answers(puzzle) and len(quickest_win(position)) == len(line):
                yield puzzle
                return
        position, line = position.play(line[0]).play(line[1]), line[2:]


def quickest_win(position: Position, effort: int = _PROOF) -> tuple[Point, ...]:
    """By fours if those are as quick. Empty unless proved that no win by threats is quicker."""
    prover = Prover(position, position.to_move)
    if not ((win := prover.shortest(effort)) and prover.is_refuted):
        return ()
    by_fours = Prover(position, position.to_move, fours_only=True)
    quick = by_fours.find(effort, within=win.plies)
    line = by_fours.line(quick) if quick else prover.line(win)
    return line if len(line) == win.plies else ()


def is_padded(position: Position, line: tuple[Point, ...]) -> bool:
    """Whether the defender gains time by a four that blocks nothing, or has one to begin with."""
    defender = position.to_move.opponent
    if five_point(position, defender):
        return True
    for attack, reply in zip(line[::2], line[1::2], strict=False):
        position = position.play(attack)
        is_block = five_point(position, defender.opponent)
        position = position.play(reply)
        if not is_block and five_point(position, defender):
            return True
    return False


def win_puzzle(position: Position, line: tuple[Point, ...]) -> WinPuzzle:
    attacker, after, threes, is_trap = position.to_move, position, 0, False
    for attack, reply in zip(line[::2], line[1::2], strict=False):
        after = after.play(attack)
        threes += not five_point(after, attacker)
        is_trap = attacker is Colour.WHITE and line[-1] in after.forbidden
        after = after.play(reply)
    kind = Kind.FORBIDDEN if is_trap else Kind.THREES if threes else Kind.FOURS
    rating = 330 + 95 * (len(line) - 3) + 6 * len(position.moves) + 130 * threes + 150 * is_trap
    return WinPuzzle(_name(position), kind, round(rating, -1), position, line, _game(position))


def _is_typical(puzzle: WinPuzzle) -> bool:
    """A win by threes has none by fours, and a trap is no win without the forbidden point."""
    position, attacker = puzzle.position, puzzle.position.to_move
    if puzzle.kind is Kind.THREES:
        return not Prover(position, attacker, fours_only=True).find(_QUICK)
    if puzzle.kind is Kind.FORBIDDEN:
        free = Position(replace(position.rules, rule=Rule.FREESTYLE), position.stones, attacker)
        return not Prover(free, attacker).find(_PROOF, within=len(puzzle.solution))
    return True


def _has_few_answers(puzzle: WinPuzzle) -> bool:
    if puzzle.moves == 2:
        return True  # With an open three on the board, any four wins too.
    prover, answers = Prover(puzzle.position, puzzle.position.to_move), 0
    for point in _moves(puzzle.position, (*puzzle.solution, *puzzle.position.stones), reach=2):
        answers += bool(prover.find(_QUICK // 8, point))
        if answers > _MOST_ANSWERS:
            return False
    return True


def only_defence(position: Position, effort: int = _PROOF // 4) -> DefencePuzzle | None:
    """One move that is no four leaves no win by threats, and each other is proved to lose."""
    defender, attacker = position.to_move, position.to_move.opponent
    threat = Prover(position.with_turn(attacker), attacker)
    if (
        not (win := threat.find(_QUICK // 8) and threat.shortest(_QUICK))
        or win.plies >= 2 * _LONGEST_LOSS
    ):
        return None
    prover, losses, held = Prover(position, attacker), dict[Point, Win](), None
    for point in _moves(position, threat.line(win), reach=position.rules.size):
        if loss := prover.find(effort, point):
            losses[point] = loss
        elif held or not prover.is_refuted:
            return None
        else:
            held = point
    if not held or five_point(position.play(held), defender):
        return None
    if Prover(position, defender).find(effort):
        return None
    slower = [point for point, loss in losses.items() if loss.plies > win.plies]
    lengths = [(prover.shortest(_QUICK, point) or losses[point]).plies for point in slower]
    longest = max([win.plies, *lengths])
    if longest >= 2 * _LONGEST_LOSS:
        return None
    decoys = min(sum(length > win.plies for length in lengths), 6)
    rating = 330 + 45 * win.plies + 50 * longest + 25 * decoys + 4 * len(position.moves)
    parts = _name(position), Kind.DEFENCE, round(rating, -1), position, (held,), _game(position)
    return DefencePuzzle(*parts)


def _moves(position: Position, likely: tuple[Point, ...], reach: int) -> Iterator[Point]:
    """The legal ones within `reach` of the `likely` ones, the nearest first."""
    seen = set()
    for distance in range(reach + 1):
        steps = list(product(range(-distance, distance + 1), repeat=2))
        for (column, row), (right, up) in product(likely, steps):
            if (point := Point(column + right, row + up)) not in seen:
                seen.add(point)
                if not position.refusal(point):
                    yield point


def _game(position: Position) -> str:
    return " ".join(point_name(move.point, position.rules) for move in position.moves)


def _name(position: Position) -> str:
    """It follows from the moves, so that progress outlasts a change to the set."""
    return sha256(_game(position).encode()).hexdigest()[:8]
