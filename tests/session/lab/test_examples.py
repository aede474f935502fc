import pytest

from gomoku_go.evaluation.go.ladders import LadderReader
from gomoku_go.games.notation import parse_point
from gomoku_go.games.vocabulary import Point
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.lab.examples import Example
from gomoku_go.session.lab.replay import positions_along
from tests.session.lab.benches import observe

seeds = pytest.mark.parametrize("seed", [1, 2])


def test_the_whole_tree_of_the_sum_game_is_shown_and_the_large_budget_plays_better():
    experiment = Example.SUM_GAME.prepared().experiment
    assert len(observe(experiment, 2000, exploration=2).tree.nodes) == 1 + 4 + 16 + 64
    seen = observe(experiment, 100)
    assert seen.best == (2,)
    small, large = seen.sum_games.values()
    assert len(small) == len(large) == 50
    assert sum(large) > sum(small) + 20


@seeds
def test_ucg_shares_a_transposition_that_uct_does_not(seed):
    experiment, iterations = Example.TRANSPOSITION.prepared()
    one, other, *_ = observe(experiment, iterations, seed=seed).tree.meetings[0]
    assert one.line != other.line
    assert (one.visits, one.win_rate) == (other.visits, other.win_rate)
    ends = [positions_along(experiment.position, node.line)[-1].position for node in (one, other)]
    assert ends[0].stones == ends[1].stones
    plain = observe(experiment, iterations, seed=seed, algorithm=Algorithm.UCT)
    assert (plain.tree.meetings, plain.transpositions) == ([], 0)


@seeds
def test_radius_one_cannot_see_the_jump_that_wins(seed):
    experiment, iterations = Example.JUMP.prepared()
    jump = parse_point("f7", experiment.position.rules)
    narrow = observe(experiment, iterations, (jump,), seed=seed)
    assert jump not in narrow.neighbors
    assert (jump,) not in narrow.tree.nodes
    wide = observe(experiment, iterations, seed=seed, neighbors=2)
    assert jump in wide.neighbors
    assert wide.best == (jump,)
    assert observe(experiment, 100, algorithm=Algorithm.FULL).tree.nodes[jump,].proof > 0


@seeds
def test_random_playouts_run_in_a_ladder_that_full_gives_up(seed):
    experiment, iterations = Example.LADDER.prepared()
    board, run = experiment.position.board(), parse_point("d4", experiment.position.rules)
    assert not LadderReader(9).escapes_by(board, board.cell(Point(2, 3)), board.cell(run))
    assert observe(experiment, iterations, seed=seed).best == (run,)
    full = observe(experiment, 400, (run,), seed=seed, algorithm=Algorithm.FULL)
    assert full.tree.nodes[run,].win_rate < full.tree.nodes[full.best].win_rate - 0.1


@seeds
def test_only_full_sees_that_huayue_favours_black(seed):
    experiment, iterations = Example.HUAYUE.prepared()
    full = observe(experiment, iterations, seed=seed)
    assert max(child.win_rate for child in full.tree.root.children) < 0.35
    plain = observe(experiment, iterations, seed=seed, algorithm=Algorithm.UCT)
    assert 0.4 < plain.tree.nodes[plain.best].win_rate < 0.6
