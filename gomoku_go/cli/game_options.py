"""GAME and the options that choose its rules."""

from argparse import ArgumentParser, Namespace

from gomoku_go.games.vocabulary import Game, Rule, Rules

GAME_NAMES = [game.value for game in Game]


def add_game_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", type=str.lower, choices=GAME_NAMES, metavar="GAME", help=" or ".join(GAME_NAMES)
    )


def add_game_options(parser: ArgumentParser) -> None:
    usual_sizes = ", ".join(f"{Rules.of(game).size} for {game}" for game in Game)
    rules = "; ".join(f"{' or '.join(game.rules)} for {game}" for game in Game)
    group = parser.add_argument_group("game options")
    group.add_argument("--size", type=int, metavar="N", help=f"board size (default {usual_sizes})")
    group.add_argument("--rule", type=str.lower, choices=[rule.value for rule in Rule], help=rules)
    group.add_argument(
        "--komi",
        type=float,
        metavar="X",
        help=f"points given to White in go (default {Rules.of(Game.GO).komi})",
    )


def has_game_options(arguments: Namespace) -> bool:
    return any(value is not None for value in (arguments.size, arguments.rule, arguments.komi))


def rules_from(arguments: Namespace, game: Game) -> Rules:
    rule = Rule(arguments.rule) if arguments.rule else None
    return Rules.of(game, arguments.size, rule, arguments.komi)
