"""The levels as the player meets them: their names, and the results against each."""

from collections.abc import Callable
from functools import partial

from gomoku_go.engine.options import LEVELS
from gomoku_go.games.vocabulary import Game, Rules
from gomoku_go.storage.results import LevelResults, Results
from gomoku_go.support.i18n import _, ngettext
from gomoku_go.ui import wording
from gomoku_go.ui.context import Context
from gomoku_go.ui.dialogs.rating import RatingDialog, rating_text
from gomoku_go.ui.toolkit import Action, Area, Frame, Row, form, theme, widgets

_LINE_HEIGHT = 21


def level_row(context: Context, game: Game, level: int, choose: Callable[[int], object]) -> Row:
    def draw(frame: Frame, rest: Area) -> None:
        _draw_levels(frame, rest, context.autosave.results, game, level, choose)
        _draw_level(frame, rest, context.autosave.results, game, level, choose)

    return Row(_("Level"), draw, height=form.ROW_HEIGHT + 3 * _LINE_HEIGHT + 2)


def rated_level_row(
    context: Context,
    rules: Rules,
    level: int | None,
    choose: Callable[[int | None], object],
    reopen: Callable[[], None],
) -> Row:
    """With the player's rating, and the choice of None for a level that follows it."""

    def show_graph() -> None:
        back = Action("back", _("Back"), reopen, default=True)
        context.overlays.show(RatingDialog(rules, ratings, back))

    def draw(frame: Frame, rest: Area) -> None:
        _draw_levels(frame, rest, results, rules.game, level, choose)
        if level:
            _draw_level(frame, rest, results, rules.game, level, choose)
        else:
            text = _("Level {level:g} suits your rating now.")
            frame.caption(text.format(level=matching), rest.cut_top(_LINE_HEIGHT))
            frame.caption(
                _("It rises when you win, and falls when you lose."), rest.cut_top(_LINE_HEIGHT)
            )
        follow = Action(
            "follow", _("Follow my rating"), partial(choose, None if level else int(matching))
        )
        place = rest.cut_left(widgets.switch_width(frame, follow.label))
        widgets.switch(frame, place.cut_bottom(24), follow, on=level is None)
        if len(ratings) > 1:
            tip = _("Your rating on this board. Click for its graph.")
            graph = Action("rating", rating_text(ratings[-1]), show_graph, tip)
            place = rest.cut_right(widgets.link_width(frame, graph.label))
            widgets.link(frame, place.cut_bottom(24), graph, theme.ACCENT)

    results = context.autosave.results
    ratings, matching = results.ratings(rules), results.matching_level(rules)
    return Row(_("Level"), draw, height=form.ROW_HEIGHT + 3 * _LINE_HEIGHT + 32)


def _draw_levels(
    frame: Frame,
    rest: Area,
    results: Results,
    game: Game,
    level: int | None,
    choose: Callable[[int], object],
) -> None:
    """In a row, each over its wins and losses."""
    descriptions = _descriptions()
    by_level = {each: results.against(game, each) for each in LEVELS}
    row = rest.cut_top(form.ROW_HEIGHT, 2)
    tips = {
        each: wording.joined(descriptions[each][0], _record(by_level[each]))
        for each in LEVELS
        if each != level
    }
    widgets.choice(frame, row, "level", {n: str(n) for n in LEVELS}, level, choose, tips=tips)
    cells = rest.cut_top(_LINE_HEIGHT).inflate(-6, 0).columns(len(LEVELS), 2)
    for cell, played in zip(cells, by_level.values(), strict=True):
        ink = theme.TEXT if played.wins else theme.SECONDARY if played.games else theme.DISABLED
        frame.text(f"{played.wins}–{played.losses}", cell, theme.SMALL, ink, "center")


def _draw_level(
    frame: Frame,
    rest: Area,
    results: Results,
    game: Game,
    level: int,
    choose: Callable[[int], object],
) -> None:
    """The chosen one, in words."""
    (name, description), line = _descriptions()[level], rest.cut_top(_LINE_HEIGHT)
    frame.lead_in(name, line, 8, theme.SMALL_LABEL)
    frame.caption(description, line)
    line = rest.cut_top(_LINE_HEIGHT)
    if (suggested := results.suggested_level(game)) and suggested != level:
        label = _("Try level {level}").format(level=suggested)
        take = Action("suggested level", label, partial(choose, suggested))
        place = line.cut_right(widgets.link_width(frame, label, theme.SMALL_LABEL))
        widgets.link(frame, place.inflate(0, 4), take, theme.ACCENT, theme.SMALL_LABEL)
    frame.caption(_record(results.against(game, level)), line)


def _record(played: LevelResults) -> str:
    if not played.games:
        return _("You have not played this level yet.")
    wins = ngettext("{count} win", "{count} wins", played.wins)
    if played.helped_wins:
        wins = ngettext(
            "{count} win ({helped} with help)", "{count} wins ({helped} with help)", played.wins
        )
    losses = ngettext("{count} loss", "{count} losses", played.losses)
    draws = ngettext("{count} draw", "{count} draws", played.draws) if played.draws else ""
    return wording.joined(
        wins.format(count=played.wins, helped=played.helped_wins),
        losses.format(count=played.losses),
        draws.format(count=played.draws),
    )


def _descriptions() -> dict[int, tuple[str, str]]:
    return {
        1: (_("Beginner"), _("For your first games. It overlooks a great deal.")),
        2: (_("Novice"), _("Notices more, and still misses many good moves.")),
        3: (_("Casual"), _("Plays sensibly, with a slip now and then.")),
        4: (_("Steady"), _("Overlooks little, but does not look far ahead.")),
        5: (_("Skilled"), _("Overlooks less, and reads a little way ahead.")),
        6: (_("Strong"), _("Seldom slips, and reads further ahead.")),
        7: (_("Expert"), _("Reads deeply. Only full strength is stronger.")),
        8: (_("Full strength"), _("Its best, on every core but one.")),
    }
