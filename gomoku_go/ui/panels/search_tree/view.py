"""A search tree that can be panned, zoomed and pointed at, in the lab and in a game."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from gomoku_go.engine.tree import Line, Tree, TreeNode
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Point, Rules
from gomoku_go.records.analysis import Analysis
from gomoku_go.support.i18n import _
from gomoku_go.ui.board.painter import stone_icon
from gomoku_go.ui.panels.search_tree.layout import TreeLayout
from gomoku_go.ui.panels.search_tree.painter import (
    Highlight,
    PlacedNode,
    TreePainter,
    draw_details,
    draw_legend,
)
from gomoku_go.ui.toolkit import ARROWS, Action, Area, Control, Frame, theme, widgets

LEAST_DEPTH = 3
"""So many moves deep show in any window."""
_ROW_HEIGHTS = (66, 96)
_WIDEST_COLUMN = 130
_RADII = (14, 23)
_ABOVE_ROOT, _BELOW_LEAVES = 27, 44
_SIDES = 24
_STONE = 12
_MOST_ZOOM, _ZOOM_STEP = 6.0, 1.25
_MEETINGS_LINKED = 2
_SLIP = 5  # How far the pointer may move in a click.


class TreeView:
    def __init__(self, select: Callable[[Line | None], object], *, has_keys: bool = False) -> None:
        """With `has_keys`, the arrows go on from a selected node without a Tab to the tree."""
        self.pointed: TreeNode | None = None
        """The node under the pointer, or the selected one while the view is pointed at."""
        self._select = select
        self._has_keys = has_keys
        self._spots: dict[Line, PlacedNode] = {}
        self._rect = Area()
        self._grip: tuple[Vector2, Vector2] | None = None
        self._followed: Line | None = None
        self._follows_children = False
        self.fit()

    def fit(self) -> None:
        self.zoom = 1.0
        self._pan = Vector2()

    def centre_of(self, line: Line) -> Vector2:
        return self._spots[line].centre

    def draw(
        self,
        frame: Frame,
        rest: Area,
        tree: Tree,
        rules: Rules | None,
        selected: Line | None,
        highlight: Highlight | None = None,
    ) -> None:
        footer = rest.cut_bottom(26, 2)
        self._rect = rest
        selected = selected if selected in tree.nodes else None
        lit = highlight.line if highlight else None
        kept = [line for line in (selected, lit) if line is not None]
        rows = int((rest.height - _ABOVE_ROOT - _BELOW_LEAVES) // _ROW_HEIGHTS[0])
        layout = TreeLayout(tree, max(rows, LEAST_DEPTH) if self.zoom == 1 else tree.depth, kept)
        focus = lit if highlight is None or highlight.focus is None else highlight.focus
        self._arrange(layout, focus if selected is None else selected)
        state = frame.controls.add(self._control(frame, layout, selected))
        if self._has_keys:
            frame.list_keys(_("Move through the tree, or between controls"), *ARROWS)
        if not state.pressed:
            self._grip = None
        pointer = frame.controls.pointer
        hovered = self._line_at(pointer) if pointer and state.hovered else None
        subject = selected if hovered is None else hovered
        node = None if subject is None else tree.nodes[subject]
        self.pointed = node if state.pointed_at else None

        painter = TreePainter(frame, self._spots, rules, self._magnified)
        meetings = self._meetings(tree, node)
        with frame.clipped(rest):
            painter.draw(highlight, meetings)
            for line, ink in ((hovered, theme.SECONDARY), (selected, theme.TEXT)):
                if line is not None:
                    painter.ring(line, ink)
            self._draw_movers(frame, layout)
        widgets.focus_ring(frame, rest.inflate(0, -6), state)

        self._draw_zoom(frame, footer)
        if self.pointed:
            draw_details(frame, footer, tree, self.pointed, rules)
        else:
            draw_legend(frame, footer, rules, has_links=bool(meetings))

    @property
    def _magnified(self) -> float:
        """Nodes and type grow more slowly than the gaps, which makes room for more figures."""
        return float(self.zoom**0.3)

    def _draw_movers(self, frame: Frame, layout: TreeLayout) -> None:
        """Whose move each row is, in a margin that a zoomed tree slides under."""
        left, top, _width, height = self._rect
        movers = [(row[0].node.line, mover) for row in layout.rows if (mover := row[0].node.mover)]
        if movers and self.zoom > 1:
            frame.box(Area(left, top, _STONE + 6, height), theme.CARD, 0)
        for line, mover in movers:
            level = self.centre_of(line).y - _STONE / 2
            stone_icon(frame, Area(left, level, _STONE, _STONE), mover)

    def _arrange(self, layout: TreeLayout, followed: Line | None) -> None:
        """Give each node its spot. When `followed` changes, it and its children come into view."""
        rect, (lowest, highest), grown = self._rect, _ROW_HEIGHTS, self._magnified
        spare = rect.height - _ABOVE_ROOT - _BELOW_LEAVES
        row = min(max(spare / max(layout.depth, 1), lowest), highest) * grown
        column = min((rect.width - _SIDES) / layout.width, _WIDEST_COLUMN) * self.zoom
        top, bottom = _ABOVE_ROOT * grown, _BELOW_LEAVES * grown
        offsets = {
            line: Vector2((place.column - (layout.width - 1) / 2) * column, top + len(line) * row)
            for line, place in layout.places.items()
        }
        has_children = any(line and line[:-1] == followed for line in offsets)
        is_news = (followed, has_children) != (self._followed, self._follows_children)
        if is_news and followed in offsets:
            spot = rect.midtop + self._pan + offsets[followed]
            inner = Area(rect.left + 40, rect.top + top, rect.width - 80, spare)
            self._pan += Area(spot, (0, row * has_children)).clamp(inner).topleft - spot
        self._followed, self._follows_children = followed, has_children
        overhang = max(layout.width * column + _SIDES - rect.width, 0) / 2
        self._pan.x = min(max(self._pan.x, -overhang), overhang)
        self._pan.y = min(max(self._pan.y, rect.height - top - layout.depth * row - bottom), 0)

        most, (smallest, largest) = max(layout.places[()].node.visits, 1), _RADII
        self._spots = {}
        for line, place in layout.places.items():
            weight = min(place.node.visits / most, 1) ** 0.5 if line else 1
            room = place.room * column
            radius = (smallest + (largest - smallest) * weight) * grown
            radius = min(radius, max(room / 2 - 1, 3) * min(0.8 + weight, 1))
            centre = rect.midtop + self._pan + offsets[line]
            self._spots[line] = PlacedNode(place.node, centre, radius, room)

    def _meetings(self, tree: Tree, node: TreeNode | None) -> list[list[Line]]:
        """Those of `node`, or else the chief ones: to link them all would hide the tree."""
        twins = tree.twins(node) if node else []
        groups = [[node, *twins]] if node and twins else tree.meetings
        shown = ([each.line for each in group if each.line in self._spots] for group in groups)
        linked: list[list[Line]] = []
        for lines in (lines for lines in shown if len(lines) > 1):
            # Links that overlapped would read as one.
            left, right = self._span(lines)
            if all(right < start or end < left for start, end in map(self._span, linked)):
                linked.append(lines)
        return linked[:_MEETINGS_LINKED]

    def _span(self, lines: list[Line]) -> tuple[float, float]:
        across = [self.centre_of(line).x for line in lines]
        return min(across), max(across)

    def _control(self, frame: Frame, layout: TreeLayout, selected: Line | None) -> Control:
        def click() -> None:
            grip, self._grip, pointer = self._grip, None, frame.controls.pointer
            if pointer and (grip is None or grip[0].distance_to(pointer) < _SLIP):
                self._select(self._line_at(pointer))

        def key(name: str) -> bool:
            if name in ARROWS:
                self._select(() if selected is None else layout.neighbour(selected, name))
            return name in ARROWS

        def wheel(notches: int) -> None:
            self._zoom_by(notches, frame.controls.pointer)

        return Control(
            "tree",
            self._rect,
            click,
            default=self._has_keys and selected is not None,
            on_key=key,
            part_at=self._line_at,
            on_wheel=wheel,
            on_drag=self._drag,
        )

    def _line_at(self, pointer: Vector2) -> Line | None:
        spot = min(self._spots.values(), key=lambda spot: spot.centre.distance_to(pointer))
        return spot.node.line if spot.centre.distance_to(pointer) <= spot.radius + 5 else None

    def _drag(self, pointer: Vector2) -> None:
        self._grip = self._grip or (pointer.copy(), self._pan.copy())
        start, pan = self._grip
        self._pan = pan + pointer - start

    def _zoom_by(self, steps: int, about: Vector2 | None = None) -> None:
        """What is at `about`, or else the node being followed or the top, stays where it is."""
        spot = self._spots.get(self._followed) if self._followed else None
        about = about or (spot.centre if spot else Vector2(self._rect.midtop))
        about = about - Vector2(self._rect.midtop)
        zoom, grown = self.zoom, self._magnified
        self.zoom = min(max(round(zoom * _ZOOM_STEP**steps, 2), 1), _MOST_ZOOM)
        self._pan.x = about.x - (about.x - self._pan.x) * self.zoom / zoom
        self._pan.y = about.y - (about.y - self._pan.y) * self._magnified / grown

    def _draw_zoom(self, frame: Frame, rest: Area) -> None:
        tip = _("Zoom with the wheel or with + and −, and drag to pan.")
        closer, further = partial(self._zoom_by, 2), partial(self._zoom_by, -2)
        zoom = partial(Action, tip=tip, help=_("Zoom in, zoom out, or fit the tree"))
        for action in (
            zoom(
                "zoom in", "+", closer, shortcuts=("+", "=", "[+]"), enabled=self.zoom < _MOST_ZOOM
            ),
            zoom("zoom out", "−", further, shortcuts=("-", "[-]"), enabled=self.zoom > 1),
        ):
            widgets.button(frame, rest.cut_right(30, 6), action)
        zoom("fit", "", self.fit, shortcuts=("0",)).listen(frame)


class TreeTab:
    """The top of the tree of a game's search."""

    def __init__(self) -> None:
        self._view = TreeView(self._select)
        self._selected: Line | None = None
        self._position: Position | None = None

    def draw(self, frame: Frame, rect: Area, search: Analysis) -> Sequence[Point | None]:
        """Draw the tab, and return the line to the node that the player is pointing at."""
        if search.snapshot.tree is None:
            return ()
        if search.position is not self._position:
            self._position, self._selected = search.position, None
        self._view.draw(frame, rect, search.snapshot.tree, search.position.rules, self._selected)
        node = self._view.pointed
        return [play if isinstance(play, Point) else None for play in node.line] if node else ()

    def _select(self, line: Line | None) -> None:
        self._selected = line
