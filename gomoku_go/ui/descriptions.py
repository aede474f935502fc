"""Players, games, series and saved games in words, where more than one screen needs them."""

from collections.abc import Mapping, Sequence

from gomoku_go.games.opening_rules import Choice
from gomoku_go.games.vocabulary import Colour
from gomoku_go.records.seats import Computer, Seat
from gomoku_go.records.tree import GameTree, Node
from gomoku_go.search.algorithm import Algorithm
from gomoku_go.session.game import GameSession
from gomoku_go.session.opening_steps import actor_of, is_swapped_at, step_at
from gomoku_go.session.referee import Phase
from gomoku_go.session.series import SeriesSession
from gomoku_go.storage.saved_game import SavedGame
from gomoku_go.support.i18n import _
from gomoku_go.ui import wording


def computer_name(computer: Computer) -> str:
    level, algorithm = computer.options.exact_level, computer.options.algorithm
    return (
        _("Level {level}").format(level=f"{level:g}")
        if level
        else wording.algorithm_name(algorithm)
    )


def choice_made(tree: GameTree, node: Node) -> str:
    """Who chose what at that node, if it holds a choice of the game's opening."""
    step = node.choice and node.parent and step_at(tree, node.parent)
    if not (step and (seat := actor_of(tree, node))):
        return ""
    if node.choice is Choice.ADD_TWO:
        text = _("{player} chose to add two stones.")
    elif node.choice is Choice.OFFER:
        text = _("{player} chose to offer ten fifth moves.")
    elif node.choice and node.choice.leaves(step.colour) is Colour.BLACK:
        text = _("{player} took Black.")
    else:
        text = _("{player} took White.")
    colour = next(colour for colour, each in tree.seats.items() if each is seat)
    name, other = (seat_names(tree.seats, each)[-1] for each in (colour, colour.opponent))
    if name in {other, wording.colour_name(colour)}:  # It would not say who.
        opened = (colour is Colour.BLACK) != is_swapped_at(tree.last_node())
        name = _("The first player") if opened else _("The second player")
    return text.format(player=name)


def pairing(contenders: Sequence[Computer]) -> str:
    return wording.against(*map(computer_name, contenders))


def what_to_watch(contenders: Sequence[Computer]) -> str:
    """For two algorithms of which one builds on the other, and else nothing."""
    sentences = {
        (Algorithm.UCT, Algorithm.UCG): _(
            "Watch “shared”: where move orders meet, UCG pools what it learns. It gains little "
            "by that, so expect a close score."
        ),
        (Algorithm.UCG, Algorithm.RAVE): _(
            "Watch the depth: RAVE learns from every move of a playout, so it drops bad moves "
            "sooner and follows the good ones further."
        ),
        (Algorithm.RAVE, Algorithm.PATTERNS): _(
            "Watch the visits: playouts that know good shapes are slower, but each says more."
        ),
        (Algorithm.RAVE, Algorithm.FULL): _(
            "Watch the winning chances: Full reads threats, and proves a win while RAVE's random "
            "games still give it hope."
        ),
        (Algorithm.PATTERNS, Algorithm.FULL): _(
            "Watch the visits: the network looks at far fewer positions, and judges each better."
        ),
    }
    algorithms = {each.options.algorithm for each in contenders if not each.options.level}
    return next((words for pair, words in sentences.items() if set(pair) == algorithms), "")


def standing(game: GameSession | SeriesSession) -> str:
    """Where a game or a series stands, in one line."""
    if isinstance(game, SeriesSession):
        return wording.joined(pairing(game.contenders), series_score(game), game_number(game))
    if game.outcome:
        state = wording.verdict(game.outcome)
    elif game.phase is Phase.COUNTING:
        state = _("Counting")
    else:
        state = wording.to_play(game.position.to_move)
    title, moves = wording.game_title(game.rules), len(game.position.moves)
    return wording.joined(title, wording.move_number(moves), state)


def series_score(series: SeriesSession) -> str:
    return f"{series.match_score.wins:,} – {series.match_score.losses:,}"


def game_number(series: SeriesSession) -> str:
    return _("Game {number:,}").format(number=series.index + 1)


def saved_pairing(game: SavedGame) -> str:
    return wording.against(*(_saved_name(game, colour) for colour in Colour))


def saved_summary(game: SavedGame) -> str:
    return wording.joined(wording.game_title(game.rules), wording.move_count(game.moves))


def saved_state(game: SavedGame) -> str:
    """Its result, or else whose turn it is."""
    person = _only_person(game)
    if game.resume_at is not None:
        return _("Playing a variation")
    if outcome := game.outcome:
        if person and outcome.winner:
            return _("You won") if outcome.winner is person else _("You lost")
        return wording.verdict(outcome)
    if not game.can_resume:
        return game.result or _("No result")
    return _("Your turn") if game.to_move is person else wording.to_play(game.to_move)


def seat_names(seats: Mapping[Colour, Seat], colour: Colour) -> list[str]:
    """In full, and then for where there is less room."""
    seat = seats[colour]
    if isinstance(seat.player, Computer):
        kind = computer_name(seat.player)
        return [wording.joined(_("Computer"), kind), kind]
    unnamed = wording.colour_name(colour) if seats[colour.opponent].is_human else _("You")
    return [seat.name.strip() or unnamed]


def _only_person(game: SavedGame) -> Colour | None:
    """The side that the player took against the computer."""
    people = [colour for colour, seat in game.seats.items() if seat.is_human]
    return people[0] if len(people) == 1 else None


def _saved_name(game: SavedGame, colour: Colour) -> str:
    player = game.seats[colour].player
    has_no_level = isinstance(player, Computer) and not player.options.level
    return _("Computer") if has_no_level else seat_names(game.seats, colour)[-1]
