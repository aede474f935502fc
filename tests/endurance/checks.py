"""What must hold whatever the monkey does. Each check raises AssertionError."""

import math
import time
from functools import lru_cache
from itertools import product

from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import IllegalMoveError, Point
from gomoku_go.records import files
from gomoku_go.session.referee import Phase
from gomoku_go.support.i18n import current_language
from gomoku_go.ui.screens.lab.screen import LabScreen
from gomoku_go.ui.screens.learn.exercise import ExerciseScreen
from gomoku_go.ui.screens.play.screen import PlayScreen
from gomoku_go.ui.screens.review.editor import PositionEditor
from gomoku_go.ui.screens.review.screen import ReviewScreen

PATIENCE = 120  # Seconds, for a worker that needs a fraction of one.


def _game(app):
    return app.context.session if isinstance(app.screen, PlayScreen) else None


def _place_in_record(app):
    """A session or a cursor: both have a record, a node and a position."""
    return app.screen.cursor if isinstance(app.screen, ReviewScreen) else _game(app)


def shown_position(app):
    match app.screen:
        case ExerciseScreen(attempt=attempt):
            return attempt.position
        case PositionEditor(setup=setup):
            return Position(setup.rules) if setup.flaw else setup.position
        case LabScreen(session=lab):
            return lab.experiment.position
    place = _place_in_record(app)
    return place.position if place else None


# No illegal position


def positions_are_legal(app):
    if position := shown_position(app):
        _replay(position)
    if place := _place_in_record(app):
        _agrees_with_record(place.position, place.tree, place.node)
    if game := _game(app):
        assert game.outcome or not game.position.outcome, "a won game goes on"
        assert game.dead <= game.position.stones.keys(), "an empty point is marked dead"


@lru_cache(maxsize=1)
def _replay(position):
    """Move by move. One out of a file need only be on an empty point, as the rules say."""
    replayed = Position(position.rules, position.setup, position.first_to_move)
    try:
        replayed = replayed.after(position.moves)
    except IllegalMoveError as error:
        raise AssertionError(f"an illegal move was played: {error}") from error
    assert replayed.stones == position.stones, "the moves do not lead to the stones shown"


@lru_cache(maxsize=1)
def _agrees_with_record(position, record, node):
    assert node.path()[0] is record.root, "the board shows a move that is not in the record"
    recorded = record.position_at(node)
    assert recorded.stones == position.stones, "the record does not lead to the stones shown"
    assert recorded.to_move is position.to_move, "the record has the other side to move"


def record_reads_back(app):
    """Reading replays every variation."""
    if place := _place_in_record(app):
        record, again = place.tree, files.read_text(files.as_text(place.tree))
        assert again.moves() == record.moves(), "saving would change the game"
        ends = (each.position_at(each.last_node()).stones for each in (record, again))
        assert next(ends) == next(ends), "saving would change the board"


# No stuck turn


def all_is_well(harness):
    """After every frame. The client would hide a worker's failure by starting another."""
    app = harness.app
    assert not harness.engine.failures, "\n".join(harness.engine.failures)
    positions_are_legal(app)
    if owed := _owed(app):
        assert app.screen.next_update < math.inf, f"the window sleeps, and {owed} never comes"


def _owed(app):
    """What the player is waiting for, if anything."""
    game, screen = _game(app), app.screen
    game = None if game and game.coach.objection else game  # It waits for the player.
    if game and game.phase is Phase.PLAYING and not (game.awaits_person or game.paused):
        return f"the computer's move {len(game.position.moves) + 1}"
    if game and game.phase is Phase.COUNTING and (game.count is None or game.between_computers):
        return "the count"
    if game and (game.seeks_hint or game.draw_offer.is_pending):
        return "the hint or the answer to an offer"
    if game and not screen.game and game.outcome and not game.paused:
        return f"game {app.context.current.index + 2}"
    if isinstance(screen, ReviewScreen) and _has_work(screen.review):
        return f"the analysis beyond {screen.review.revision}"
    if isinstance(screen, LabScreen) and screen.session.observation is None:
        return "the lab's tree"
    if isinstance(screen, ExerciseScreen):
        attempt = screen.attempt
        if not (attempt.awaits_move or attempt.is_solved or attempt.shows_line):
            return "the reply"
    return None


def _has_work(review):
    is_asked = review.threats.question and not review.cursor.position.outcome
    return review.analysing or (is_asked and not review.threats.has_ended)


def turns_go_on(harness):
    """Left alone, the program must deliver what it owes."""
    owed, deadline = _owed(harness.app), time.monotonic() + PATIENCE
    while owed and _owed(harness.app) == owed:
        assert time.monotonic() < deadline, f"{owed} never comes"
        time.sleep(0.005)
        harness.turn(seconds=0.5)
        all_is_well(harness)


def person_can_move(inputs):
    """Gestures: on a person's turn, a click on a legal point must play there."""
    harness, game = inputs.harness, _game(inputs.harness.app)
    if not (game and game.awaits_person) or game.referee.step or harness.app.overlays.dialog:
        return
    before = game.position
    points = (Point(*place) for place in product(range(game.rules.size), repeat=2))
    if legal := [point for point in points if not before.refusal(point)]:
        point = inputs.chance.choice(legal)
        for _ in range(2):  # A move may need confirming.
            if game.position is before:
                yield inputs.click_point(point)
        assert game.position.moves[len(before.moves) :] == ((before.to_move, point),), (
            "a legal move is not taken"
        )


def depths(app):
    """The states that take more than a click to reach, for the report."""
    screen = app.screen
    yield f"in {current_language()}"
    if game := _game(app):
        yield f"{game.rules.game} {'game' if screen.game else 'series'}, {game.phase.name.lower()}"
        yield from _game_states(game)
    elif isinstance(screen, ExerciseScreen):
        kind = type(getattr(screen.attempt, "puzzle", screen)).__name__
        yield f"{kind}, solved" if screen.attempt.is_solved else kind
    elif isinstance(screen, ReviewScreen):
        states = {
            "review, analysed": screen.review.whole_game.is_told,
            "review, at a turning point": screen.review.turning_point,
            "review, in a moment": screen.review.moment,
            "review, in a variation": screen.cursor.in_variation,
            f"review, answering {screen.review.threats.question}": screen.review.threats.answer,
        }
        yield from (name for name, holds in states.items() if holds)
    elif isinstance(screen, LabScreen) and screen.session.selected_node:
        yield "lab, with a node selected"


def _game_states(game):
    step = game.referee.step
    states = {
        f"{game.tree.conditions.opening}, at {type(step).__name__}": step,
        "a clock running": game.timekeeper.seconds_to_spare < math.inf,
        "the coach objecting": game.coach.objection,
        "a draw declined": game.draw_offer.is_declined,
    }
    yield from (name for name, holds in states.items() if holds)
    if game.outcome:
        yield f"ended by {game.outcome.ending.name.lower()}"
