"""Just Wild's table as rows of cells. A late table has hundreds, too many for a template each turn."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from games.presenters.fragments import escaped
from games.presenters.fragments import gettext as _
from games.presenters.pieces import Piece
from games.rules.just_wild import Board, Cell, Half
from games.rules.just_wild.board import neighbours

MARGIN = 2  # A card laid outwards from the edge needs two cells.
SIDES = {(1, 0): "to-e", (0, 1): "to-s", (-1, 0): "to-w", (0, -1): "to-n"}
# What a screen reader hears for each class that a sighted child sees.
SPOKEN = {
    "to-e": gettext_noop("card goes right"),
    "to-s": gettext_noop("card goes down"),
    "to-w": gettext_noop("card goes left"),
    "to-n": gettext_noop("card goes up"),
    "area": gettext_noop("in the bright patch"),
    "hinted": gettext_noop("glowing"),
    "picked": gettext_noop("chosen"),
}
TALLEST = 4
GAP = "<i></i>"


def described(half: Half, pieces: tuple[Piece, ...]) -> str:
    return _described(
        half.number, None if half.owner is None else pieces[half.owner].name, half.baby, half.token
    )


@lru_cache(maxsize=512)
def _described(number: int, owner: str | None, baby: bool, token: bool) -> str:
    what = _("protected baby %s") if token else _("baby %s") if baby else "%s"
    return f"{number}, {what % owner if owner else _('face down')}"


@lru_cache(maxsize=15_000)
def _half(
    cell: Cell,
    column: int,
    marks: str,
    number: int,
    owner: Piece | None,
    half: int,
    baby: bool,
    token: bool,
    height: int,
    other: Cell,
) -> str:
    face = owner.slug if owner else f"night back{half}"
    side = SIDES[other[0] - cell[0], other[1] - cell[1]]
    classes = f"half {face} n{number} {side} h{min(height, TALLEST)}{' baby' * baby}{' safe' * token}{marks}"
    what = _described(number, owner.name if owner else None, baby, token)
    return _button(cell, column, classes, what, f"<b>{number}</b>")


@lru_cache(maxsize=5000)
def _place(cell: Cell, column: int, marks: str) -> str:
    return _button(cell, column, f"place{marks}", _("empty"), "")


@lru_cache(maxsize=2000)
def _square(column: int, row: int) -> str:
    return f"M{column * 100 + 22} {row * 100 + 8}h56q14 0 14 14v56q0 14-14 14h-56q-14 0-14-14v-56q0-14 14-14z"


def _button(cell: Cell, column: int, classes: str, what: str, content: str) -> str:
    what = ", ".join([what, *(_(SPOKEN[name]) for name in classes.split() if name in SPOKEN)])
    label = escaped(_("%(what)s, column %(column)d") % {"what": what, "column": column})
    value = f"cell:{cell[0]}:{cell[1]}"
    return f'<button name="do" value="{value}" class="{classes}" aria-label="{label}">{content}</button>'


class Ground:
    """The cells of one board, of which each screen changes a few."""

    def __init__(self, board: Board, pieces: tuple[Piece, ...], fresh: tuple[Cell, ...]) -> None:
        self.board, self.pieces = board, pieces
        xs, ys = zip(*board, strict=True)
        self.columns = range(min(xs) - MARGIN, max(xs) + MARGIN + 1)
        self.rows = range(min(ys) - MARGIN, max(ys) + MARGIN + 1)
        self.grid = [[GAP] * len(self.columns) for _row in self.rows]
        for (x, y), half in board.items():
            html = self.half((x, y), half, " fresh" * ((x, y) in fresh))
            self.grid[y - self.rows.start][x - self.columns.start] = html

    def half(self, cell: Cell, half: Half, marks: str = "") -> str:
        owner = None if half.owner is None else self.pieces[half.owner]
        look = half.number, owner, half.half, half.baby, half.token, half.height, half.other
        return _half(cell, cell[0] - self.columns.start + 1, marks, *look)

    def place(self, cell: Cell, marks: str = "") -> str:
        return _place(cell, cell[0] - self.columns.start + 1, marks)

    def empty_beside(self, cell: Cell) -> list[Cell]:
        return [other for other in neighbours(cell) if other not in self.board]

    def shore(self) -> dict[Cell, str]:
        """The empty places where a card can begin."""
        places = {cell for filled in self.board for cell in self.empty_beside(filled)}
        return {cell: self.place(cell) for cell in places if self.empty_beside(cell)}

    def drawing(self, places: Iterable[Cell]) -> SafeString:
        """Those places as one path, at 100 units a cell."""
        left, top = self.columns.start, self.rows.start
        path = "".join([_square(x - left, y - top) for x, y in places])
        box = f"0 0 {len(self.columns)}00 {len(self.rows)}00"
        return SafeString(
            f'<svg id="shore" data-part class="shore" viewBox="{box}" aria-hidden="true">'
            f'<path d="{path}"></path></svg>'
        )

    def html(self, changed: Mapping[Cell, str]) -> SafeString:
        grid = [row.copy() for row in self.grid]
        for (x, y), html in changed.items():
            if x in self.columns and y in self.rows:
                grid[y - self.rows.start][x - self.columns.start] = html
        rows = "".join(
            f"{_row_start(y, y - self.rows.start + 1)}{''.join(row)}</div>"
            for y, row in zip(self.rows, grid, strict=True)
        )
        return SafeString(rows)


@lru_cache(maxsize=1024)
def _row_start(y: int, number: int) -> SafeString:
    return format_html('<div id="row{}" data-part role="group" aria-label="{}">', y, _("Row %d") % number)
