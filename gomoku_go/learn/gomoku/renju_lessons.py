"""What gomoku has from renju: the forbidden moves, and the named openings."""

from gomoku_go.games.vocabulary import Colour, Game, Refusal, Rule
from gomoku_go.learn.attempt import N_
from gomoku_go.learn.gomoku.opening_goals import PlayBeside, PlayOpening
from gomoku_go.learn.gomoku.win_goals import ForceFoul, MakeFive
from gomoku_go.learn.lesson import FindRefused, Lesson

_IS_ALLOWED = N_("Black may play there. Look for the point that would join your stones up.")

FORBIDDEN_MOVES = Lesson(
    "forbidden moves",
    Game.GOMOKU,
    N_("Forbidden moves"),
    N_("Renju's rules for Black"),
    ".X. X#X .X.",
    Rule.RENJU,
)
FORBIDDEN_MOVES.add_step(
    "threes",
    N_(
        "Moving first is a big help, so renju forbids Black three things. One is making two open "
        "threes at once. Find that point, and try it."
    ),
    N_("Forbidden: a double three. In a game, a cross marks such points."),
    FindRefused(Refusal.DOUBLE_THREE, _IS_ALLOWED),
    """
    7 ..O......
    6 ....X.O..
    5 ...X.X...
    4 ..O.X....
    3 .....O...
    """,
)
FORBIDDEN_MOVES.add_step(
    "fours",
    N_("Black may not make two fours at once, either. Find that point."),
    N_("Forbidden: a double four. A four together with a three is allowed, and is how Black wins."),
    FindRefused(Refusal.DOUBLE_FOUR, _IS_ALLOWED),
    """
    9 ....O....
    8 ....X....
    7 ....X.O..
    6 ..O.X....
    5 OXXX.....
    4 ...O.O...
    """,
)
FORBIDDEN_MOVES.add_step(
    "overline",
    N_("Nor may Black make six or more in a row. Find that point."),
    N_("Forbidden: an overline. Black needs exactly five."),
    FindRefused(Refusal.OVERLINE, _IS_ALLOWED),
    """
    6 ..O..O...
    5 .XXX.XX..
    4 ...O..O..
    3 ..O......
    """,
)
FORBIDDEN_MOVES.add_step(
    "five",
    N_("Exactly five always wins, even if the stone makes two threes as well. Make five."),
    N_("Five comes before every ban."),
    MakeFive(),
    """
    8 ..O......
    7 ...X.X.O.
    6 ...XX....
    5 OXX.XX...
    4 .O..O....
    3 ..O...O..
    """,
)
FORBIDDEN_MOVES.add_step(
    "trap",
    N_(
        "Now you are White, and nothing is forbidden to you. Make a four that Black could block "
        "only on the cross."
    ),
    N_("Black may not block there, so you will make five next. White can win by Black's bans."),
    ForceFoul(),
    """
    7 ..O......
    6 ....X....
    5 ...X.X...
    4 ...OX....
    3 ..O......
    2 .O.......
    1 X........
    """,
    learner=Colour.WHITE,
)

OPENINGS = Lesson(
    "openings",
    Game.GOMOKU,
    N_("Common openings"),
    N_("The first three stones"),
    "..... ..O+. ..X.. ..... .....",
    Rule.RENJU,
)
OPENINGS.add_step(
    "second",
    N_(
        "Black begins in the centre, where rows have the most room. You are White. Stay close: "
        "play on a point next to that stone."
    ),
    N_("Straight beside Black's stone begins a direct opening, and diagonally an indirect one."),
    PlayBeside(),
    """
    8 .......X.......
    """,
    learner=Colour.WHITE,
)
OPENINGS.add_step(
    "third",
    N_(
        "Now you are Black. Play anywhere within two lines of the centre, and see what that "
        "opening is called."
    ),
    N_("There are 26 openings, 13 direct and 13 indirect."),
    PlayOpening(),
    """
    9 .......O.......
    8 .......X.......
    """,
)
OPENINGS.add_step(
    "kagetsu",
    N_(
        "Play Kagetsu, the Flower Moon: straight beside White's stone, and diagonally next to your "
        "own."
    ),
    N_("Kagetsu makes an open two at once, so Black can attack from the start."),
    PlayOpening("D4"),
    """
    9 .......O.......
    8 .......X.......
    """,
)
OPENINGS.add_step(
    "hogetsu",
    N_(
        "White has played diagonally. Play Hogetsu, the Bay Moon: next to your stone, on the other "
        "diagonal."
    ),
    N_(
        "Hogetsu makes an open two as well. With best play both win for Black, which is why there "
        "are opening rules."
    ),
    PlayOpening("I7"),
    """
    9 ........O......
    8 .......X.......
    """,
)
OPENINGS.add_step(
    "zuisei",
    N_(
        "Play Zuisei, the Lucky Star: in line with both stones, two points from yours, on the side "
        "away from White."
    ),
    N_("White's stone spoils that line, so Zuisei makes no open two. It is a quieter start."),
    PlayOpening("D11"),
    """
    9 .......O.......
    8 .......X.......
    """,
)
