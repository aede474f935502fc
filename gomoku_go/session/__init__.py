"""Playing and reviewing, with no pixels and no files. All of it works on a `records.tree.GameTree`.

referee   keeps a game to its rules, in the window and in matches, with a `timekeeper` and
              `opening_steps`
game      seats people and the engine before a referee. Its parts are `computer_turn`, `searches`,
              `hints`, `takebacks`, `draw_offer`, `marking` (of dead stones) and the `coach`
setups    the player's choices, from which `new_games` and `players` make a game
series    two players again and again, with `openings` and a `rating` of their score
player_rating
          the player's `glicko` rating against the levels
review/   the analysis of a game, and setting up a position
lab/      the search lab's experiments
"""
