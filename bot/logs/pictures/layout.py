"""From the pieces of text in a picture to the lines that a program printed."""

import re
from functools import cached_property
from itertools import pairwise
from statistics import median

from bot.logs.pictures import Picture, Piece
from bot.settings.layers import shipped

LEGIBLE_FROM = 0.95  # the engine's confidence in most of the text
SIGN_FROM = 0.5  # below this, a piece is an icon or a part of a drawing
COLUMN_GAP = "    "
# In characters.
MEASURABLE_FROM = 10
NARROWEST_TERMINAL = 40
DEEPEST_INDENT = 16
WIDEST_FRAME = 5
WIDEST_SCATTER = 0.8


class Layout:
    def __init__(self, picture: Picture) -> None:
        self._all = [piece for row in picture.rows for piece in row]
        rows = ([piece for piece in row if piece.confidence >= SIGN_FROM] for row in picture.rows)
        self._rows = [row for row in rows if row]

    @property
    def is_legible(self) -> bool:
        return median([piece.confidence for piece in self._all for _ in piece.text] or [1]) >= LEGIBLE_FROM

    @property
    def is_terminal(self) -> bool:
        """Whether most of the text runs from one margin. A chart's labels and a window's fields lie all over."""
        firsts = (row[0] for row in self._main_rows)
        running = [piece.text for piece in firsts if " " in piece.text and self._indent(piece) <= DEEPEST_INDENT]
        characters = sum(len(piece.text) for row in self._rows for piece in row)
        return sum(map(len, running)) > characters / 2 and len(running) >= len(self._rows) / 3

    @property
    def is_wrapped(self) -> bool:
        """Whether the longest rows seem to end at the terminal's edge, and not where their text did."""
        full = [piece for piece in self._measurable if self._cells(self._edge - piece.right) == 0]
        return len(full) > 1 or any(self._cells(piece.room) <= WIDEST_FRAME for piece in full)

    def text(self, *, unwrapped: bool) -> str:
        """`unwrapped` joins a row that reaches the right edge to the next, as the terminal may have broken it."""
        # What stands to the left, such as an editor's list of files, must not become the start of a line.
        parts = [f"{piece.text}\n" for row in self._rows for piece in row if self._is_aside(piece)]
        for above, row in pairwise([[], *self._main_rows]):
            written = COLUMN_GAP.join(piece.text for piece in row)
            is_next = not above or row[0].middle - above[0].middle < 1.6 * self._row_height
            if above and is_next and unwrapped and self._may_go_on(above[-1], row[0]):
                has_space = self._cells(self._edge - above[-1].right) or self._indent(row[0])
                parts.append(f" {written}" if has_space else written)
            else:
                parts.append(("\n" if is_next else "\n\n") + " " * self._indent(row[0]) + written)
        return _corrected("".join(parts).lstrip("\n"))

    def _may_go_on(self, above: Piece, below: Piece) -> bool:
        is_full = (
            self._cells(self._edge - above.right) <= 1 and self._cells(self._edge - self._margin) > NARROWEST_TERMINAL
        )
        return is_full and self._indent(below) <= 1 and not re.match(shipped("pictures.yml")["line_start"], below.text)

    def _is_aside(self, piece: Piece) -> bool:
        return piece.right < self._margin - self._cell

    def _indent(self, piece: Piece) -> int:
        return max(0, self._cells(piece.left - self._margin))

    def _cells(self, pixels: float) -> int:
        return round(pixels / self._cell)

    def _column_at(self, outermost: float, places: list[float]) -> float:
        """The engine places a character only roughly, so the outermost of a column lies too far out."""
        return median(place for place in places if abs(place - outermost) < WIDEST_SCATTER * self._cell)

    @cached_property
    def _main_rows(self) -> list[list[Piece]]:
        rows = ([piece for piece in row if not self._is_aside(piece)] for row in self._rows)
        return [row for row in rows if row]

    @cached_property
    def _measurable(self) -> list[Piece]:
        return [piece for row in self._rows for piece in row if len(piece.text) >= MEASURABLE_FROM]

    @cached_property
    def _cell(self) -> float:
        """The width of most characters."""
        return median([_cell_of(piece) for piece in self._measurable for _ in piece.text] or [float("inf")])

    @cached_property
    def _margin(self) -> float:
        """Titles and menus have another font, so they do not count."""
        alike = [piece.left for piece in self._measurable if abs(_cell_of(piece) / self._cell - 1) < 0.05]
        return self._column_at(min(alike), alike) if alike else 0

    @cached_property
    def _edge(self) -> float:
        ends = [piece.right for piece in self._measurable]
        return self._column_at(max(ends), ends) if ends else 0

    @cached_property
    def _row_height(self) -> float:
        steps = sorted(below[0].middle - above[0].middle for above, below in pairwise(self._main_rows))
        return steps[len(steps) // 4]


def first_whole_message(text: str) -> int:
    """The line from which messages are whole. Indented lines at the top have lost their heading."""
    lines = enumerate(text.split("\n"), 1)
    frame = shipped("pictures.yml")["window_frame"]
    return next((number for number, line in lines if line[:1].strip() and not re.match(frame, line)), 1)


def _cell_of(piece: Piece) -> float:
    return (piece.right - piece.left) / (len(piece.text) - 1)


def _corrected(text: str) -> str:
    for misreading in shipped("pictures.yml")["misreadings"]:
        text = re.sub(misreading["read"], misreading["meant"], text, flags=re.MULTILINE)
    return text
