"""Games under every opening rule and clock: whatever is done, each reopens as it stands."""

from contextlib import suppress

from gomoku_go.engine.clock import TimeControl
from gomoku_go.games.opening_rules import Choose, OpeningRule
from gomoku_go.games.vocabulary import Colour, Game, IllegalMoveError, Rules
from gomoku_go.records import files
from gomoku_go.records.conditions import Conditions
from gomoku_go.records.seats import Human
from gomoku_go.session.game import GameSession
from gomoku_go.session.new_games import new_game
from gomoku_go.session.players import computer_at
from tests.endurance.fuzz.quick_engine import QuickEngine
from tests.games.diagrams import all_points
from tests.session.doubles import Clock

_CLOCKS = [None, TimeControl(9), TimeControl(6, increment=2), TimeControl.byo_yomi(4, 2, 3)]
_ACTS = 40


def fuzz(chance):
    game = chance.choice([Game.GOMOKU, Game.GOMOKU, Game.GO])
    handicap = chance.choice([0, 2, 4]) if game is Game.GO else 0
    rules = Rules.of(game, chance.choice([7, 9]), chance.choice(game.rules), handicap=handicap)
    conditions = Conditions(chance.choice(OpeningRule.suiting(rules)), chance.choice(_CLOCKS))
    players = chance.sample([Human(), Human(), computer_at(1, None)], 2)
    yield f"games opened by {conditions.opening}"
    yield from play_on(new_game(rules, conditions).seat(*players), chance, _ACTS)


def play_on(tree, chance, acts):
    clock = Clock()
    session = GameSession(tree, QuickEngine(), clock)
    session.coach.is_on = chance.random() < 0.2
    session.start()
    for _ in range(acts):
        _act(session, chance)
        for _ in range(chance.choice([0, 1, 3, 3])):
            clock.now += chance.choice([0.01, 0.2, 1, 60])
            session.update()
        assert not session.engine_failure, session.engine_failure
        if session.referee.step:
            yield f"steps of an opening: {type(session.referee.step).__name__}"
        if chance.random() < 0.15:
            session.suspend()
            reopened = GameSession(files.read_text(files.as_text(tree)), QuickEngine(), clock)
            assert tree.result or _agree(reopened, session), files.as_text(tree)
            assert reopened.tree.result == tree.result
            session.start()
            yield "games reopened"
    if session.outcome:
        yield f"games ended by {session.outcome.ending.name.lower()}"


def _act(session, chance):
    referee = session.referee
    if chance.random() < 0.2:
        often = [session.undo, session.undo, session.redo, session.overrule_coach]
        often += [session.hints.ask, session.accept_count, session.play_on]
        seldom = [session.resign, session.draw_offer.make, session.decline_resignation]
        chance.choice(seldom if chance.random() < 0.15 else often)()
    elif session.awaits_person and isinstance(referee.step, Choose):
        session.choose(chance.choice(referee.step.choices))
    elif session.awaits_person and not session.coach.objection:
        points = list(all_points(session.rules.size))
        legal = [point for point in points if not referee.refusal(point)]
        assert legal or not referee.step, "the opening rule leaves no point"
        with suppress(IllegalMoveError):
            session.play(chance.choice([None, *chance.choices(legal or points, k=7)]))


def _agree(one, other):
    """A file has the time to a tenth of a second."""
    clocks = ((one.timekeeper.clock(side), other.timekeeper.clock(side)) for side in Colour)
    gaps = (abs(first.in_all - second.in_all) for first, second in clocks if first or second)
    return _state(one) == _state(other) and all(gap <= 0.1 for gap in gaps)


def _state(session):
    position, opening = session.position, (session.referee.step, session.node.offers)
    return position.stones, position.to_move, session.phase, opening, set(session.people)
