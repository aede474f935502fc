"""Threads search odd positions, move after move, in a store that is often far too small."""

from dataclasses import replace

from gomoku_go.engine.evaluators import make_evaluators, uses_network
from gomoku_go.engine.options import LEVELS, EngineOptions
from gomoku_go.engine.player import Engine
from gomoku_go.engine.threat_questions import ThreatQuestion
from gomoku_go.engine.threat_reader import ThreatReader
from gomoku_go.games.go.board import GoBoard
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Game, Point, Rules
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.search.search import Search
from gomoku_go.search.store import Store
from gomoku_go.support.headroom import MEGABYTE
from tests.endurance.fuzz.damage import any_size, wandering

_MOVES = 4
_NETWORK_WORK = 6000  # Points evaluated for a move.
_MEMORIES = [60_000, 60_000, 60_000, 150_000]


def fuzz(chance):
    position = _any_position(chance)
    rules = position.rules
    # A playout of Go costs a hundred times more on the largest board than on the smallest.
    most = 30_000 // rules.size**2 if rules.game is Game.GO else 2000
    options = EngineOptions(
        chance.choice([*[Algorithm.FULL] * 8, *Algorithm]),
        playouts=chance.choice([3, most, most, most]),
        memory=1,
        seed=chance.randrange(2**32),
        neighbors=chance.randrange(3),
        threads=chance.choice([2, 3, 8]),
    )
    plays = [_play_in_a_tiny_store, _play_in_a_tiny_store, _play_at_some_level]
    if rules.game is Game.GO and uses_network(options):
        options = replace(options, playouts=min(options.playouts, _NETWORK_WORK // rules.size**2))
    play = chance.choice([*plays, _ask_of_threats] if rules.game is Game.GOMOKU else plays)
    yield f"{rules.rule} games"
    yield from play(position, options, chance)


def _play_in_a_tiny_store(position, options, chance):
    store = None
    for _ in range(_MOVES):
        if position.outcome:
            return
        board = position.board()
        if isinstance(board, GoBoard):
            board.resume()
        evaluators = make_evaluators(board, options, options.seed)
        store = store or _tiny_store(options, evaluators[0].params(), chance)
        search = Search(store, evaluators)
        search.run(options.playouts)
        best = search.branches()[0]
        assert search.line(best)[0] == best.move
        position = position.play(board.point_or_pass(best.move))
        yield f"searches with a {type(evaluators[0]).__name__}"
        if search.reclaims:
            yield "reclaims"


def _tiny_store(options, params, chance):
    """Left to itself the table nearly always fills first, so often it is given more room."""
    store, roomy = (
        Store(options.algorithm, params, memory, options.playouts)
        for memory in (chance.choice(_MEMORIES), MEGABYTE)
    )
    store.table = chance.choice([store.table, roomy.table])
    return store


def _play_at_some_level(position, options, chance):
    if options.algorithm is Algorithm.FULL:
        options = replace(options, level=chance.choice([None, chance.choice(LEVELS)]))
    engine = Engine(options, shows_tree=True)
    for _ in range(_MOVES):
        if position.outcome:
            return
        decision = engine.decide(position)
        position = position.play(decision.point)
        yield "proved decisions" if decision.snapshot.candidates[0].proof else "other decisions"


def _ask_of_threats(position, options, chance):
    """One reader, so that it keeps its proofs in a table that fills."""
    reader = ThreatReader(options)
    for question in chance.choices(list(ThreatQuestion), k=_MOVES):
        answer = reader.answer(question, position)
        yield "threat questions"
        for point, finding in [(None, answer.finding), *answer.defences.items()]:
            if win := finding.win:
                end = position.play(point) if point else position.with_turn(win.winner)
                for move in win.line:
                    end = end.play(move)
                assert end.outcome, "a winning line does not end the game"
                assert end.outcome.winner is win.winner
                assert len(win.line) <= 2 * win.moves - 1
                yield "winning lines played out"


def _any_position(chance):
    """From empty to full, and for Go through many captures. Turns need not alternate."""
    game = chance.choice(list(Game))
    size = any_size(chance, game)
    komi = chance.choice([0, 7.5, -size * size, size * size]) if game is Game.GO else 0
    handicap = chance.choice([0, 0, 4]) if game is Game.GO and size >= 7 else 0
    position = Position(Rules.of(game, size, chance.choice(game.rules), komi, handicap))
    places, lopsided = wandering(chance, size), chance.choice([0, 0, 0, 0.5])
    for _ in range(chance.choice([0, 4, size, 2 * size, size**2, 4 * size**2])):
        turn = position.with_turn(Colour.BLACK) if chance.random() < lopsided else position
        point = Point(*next(places)) if chance.random() < 0.97 else None
        if turn.refusal(point) is None and not (after := turn.play(point)).outcome:
            position = after
    return position
