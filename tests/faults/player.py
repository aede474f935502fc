"""The real program, played by random keys. It prints a line of JSON when the picture changes.

Its arguments are a seed and the number of moves after which to quit, if any.
"""

import json
import random
import sys

import pygame

from gomoku_go.__main__ import main
from gomoku_go.engine.clock import TimeControl
from gomoku_go.games.notation import point_name
from gomoku_go.games.opening_rules import OFFERS, Choose, OpeningRule
from gomoku_go.games.vocabulary import Game, Rule, Rules
from gomoku_go.records.conditions import Conditions
from gomoku_go.records.seats import Human
from gomoku_go.session.players import computer_at
from gomoku_go.session.referee import Phase
from gomoku_go.ui.app.window import Window
from tests.games.diagrams import all_points

ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
LONGEST_GAME = 8  # So that many kills come in an opening.
FISCHER, BYO_YOMI = TimeControl(600, increment=5), TimeControl.byo_yomi(0.1, 50, 30)
GAMES = [
    (Rules.of(Game.GOMOKU), Conditions()),
    (Rules.of(Game.GOMOKU), Conditions(OpeningRule.SWAP2, FISCHER)),
    (Rules.of(Game.GOMOKU, rule=Rule.RENJU), Conditions(OpeningRule.TARAGUCHI)),
    (Rules.of(Game.GO, handicap=4), Conditions(OpeningRule.FREE_HANDICAP, BYO_YOMI)),
    (Rules.of(Game.GO), Conditions(time_control=FISCHER)),
]


def acts_up_to(node, rules):
    """Each move with the clock that it left, each choice, and each full set of offers."""
    acts = []
    for each in node.path():
        if each.move:
            acts.append(f"{point_name(each.move.point, rules)} {each.time_left or 0:.2f}")
        if each.choice:
            acts.append(str(each.choice))
        if len(each.offers) == OFFERS:
            acts.append(" ".join(sorted(point_name(point, rules) for point in each.offers)))
    return acts


def take_step(game, chance):
    """Random keys would seldom find a point that the opening rule allows."""
    if isinstance(step := game.referee.step, Choose):
        game.choose(chance.choice(step.choices))
    else:
        points = set(all_points(game.rules.size)) - game.node.offers
        game.play(chance.choice([at for at in sorted(points) if not game.referee.refusal(at)]))


def press(key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0, unicode=""))


def play(seed, most_moves=None):
    chance, present, said = random.Random(seed), Window.present, []

    def present_and_answer(window, app):
        present(window, app)
        game, toast = app.context.session, app.overlays.toast
        shown = {"acts": game and acts_up_to(game.node, game.rules), "toast": toast and toast.words}
        shown["is_opening"] = bool(game and game.referee.step)
        shown["is_timed"] = bool(game and game.tree.conditions.time_control)
        if [shown] != said:
            said[:] = [shown]
            print(json.dumps(shown), flush=True)
        if game and most_moves and len(game.position.moves) >= most_moves:
            window.is_open = False
        elif game and game.coach.objection:
            press(pygame.K_k)
        elif game and game.awaits_person and game.referee.step:
            take_step(game, chance)
            app.invalidate()
        elif game and game.awaits_person and len(game.position.moves) > LONGEST_GAME:
            game.resign()
            app.invalidate()
        elif game and game.awaits_person:
            for key in (*[chance.choice(ARROWS)] * chance.randint(1, 4), pygame.K_RETURN):
                press(key)
        elif not game and (latest := app.autosave.latest()) and latest.game.can_resume:
            press(pygame.K_c)
        elif not game or game.phase is not Phase.PLAYING:
            rules, conditions = GAMES[0] if most_moves else chance.choice(GAMES)
            app.go.new_game(rules, Human(), computer_at(1, None), conditions)

    Window.present = present_and_answer
    del sys.argv[1:]
    return main()


if __name__ == "__main__":
    sys.exit(play(*map(int, sys.argv[1:])))
