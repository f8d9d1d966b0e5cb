"""Draws a game whole, in color: as a newspaper prints it, or as an app shows it."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from canvas import Canvas
from games import Game, peers_of
from glyphs import Glyphs
from paper import Writer
from patch import Image

CELL = 72
MARGIN = 3
"""In cells, on each side of the grid."""
Color = tuple[float, float, float]
"""Blue, green and red, from 0 to 1."""


class Page:
    def __init__(self, ground: Color, side: int = 9) -> None:
        self.side = side
        self.pixels: Image = np.full(((side + 2 * MARGIN) * CELL,) * 2 + (3,), ground, np.float32)
        self.canvas = Canvas(2 * CELL, CELL, 0)

    def paint(self, cell: int, alpha: Image, color: Color) -> None:
        """`alpha` is drawn on `self.canvas`, whose middle is the cell's."""
        top, left = ((index + MARGIN) * CELL - CELL // 2 for index in divmod(cell, self.side))
        area = self.pixels[top : top + 2 * CELL, left : left + 2 * CELL]
        area += alpha[..., None] * (np.array(color, np.float32) - area)

    def rule(self, line: int, width: int, color: Color) -> None:
        start = (MARGIN + line) * CELL - width // 2
        span = slice(MARGIN * CELL - width // 2, (MARGIN + self.side) * CELL + width // 2)
        self.pixels[start : start + width, span] = color
        self.pixels[span, start : start + width] = color

    def columns_of_text(self, color: Color, rng: Generator) -> None:
        """Above and below the grid."""
        mask = np.zeros(self.pixels.shape[:2], np.uint8)
        for y in [
            *range(20, (MARGIN - 1) * CELL, 26),
            *range(len(self.pixels) - 2 * CELL, len(self.pixels), 26),
        ]:
            words = "".join(rng.choice(list("etaoinshrdlu   "), 110))
            cv2.putText(mask, words, (10, y), cv2.FONT_HERSHEY_COMPLEX, 0.6, (255,))
        self.pixels += mask[..., None] / 255 * (np.array(color) - self.pixels)


def newspaper(game: Game, glyphs: Glyphs, rng: Generator) -> Page:
    page = Page((0.86, 0.9, 0.92))
    black = (rng.uniform(0.08, 0.3),) * 3
    page.columns_of_text(black, rng)
    if rng.random() < 0.25:
        for cell in (cell for cell in range(81) if (cell // 27 + cell % 9 // 3) % 2):
            page.paint(cell, page.canvas.tile((0, 0), 0.5, 0.01), (0.8, 0.78, 0.72))
    thin = int(rng.integers(1, 3))
    thick = int(rng.integers(3, 7))
    for line in range(10):
        page.rule(line, thin if line % 3 else thick, black)
    font = glyphs.font(rng)
    height = rng.uniform(0.46, 0.68)
    for cell, digit in game.givens.items():
        page.paint(cell, page.canvas.glyph(font[digit], (0, 0), height), black)
    writer = Writer(page.canvas, glyphs, rng)
    pens: list[Color] = [(0.4, 0.38, 0.38), (0.5, 0.2, 0.1), (0.12, 0.1, 0.1)]
    pen = pens[rng.integers(len(pens))]
    for cell, digit in game.entries.items():
        page.paint(cell, writer.entry(digit), pen)
    for cell in game.marks:
        page.paint(cell, writer.notes(), pen)
    return page


@dataclass
class Theme:
    ground: Color
    line: Color
    given: Color
    entry: Color
    mark: Color
    highlight: Color
    behind_givens: Color | None = None


def gray(level: float) -> Color:
    return (level, level, level)


THEMES = [
    Theme(gray(1), gray(0.25), (0.38, 0.28, 0.2), (0.89, 0.45, 0), gray(0.45), (0.96, 0.92, 0.88)),
    Theme(gray(0.1), gray(0.6), gray(0.9), (1, 0.7, 0.45), gray(0.65), (0.3, 0.2, 0.15)),
    Theme(gray(1), gray(0), gray(0), gray(0), gray(0.4), (0.75, 0.93, 0.98), gray(0.88)),
    Theme(
        (0.8, 0.92, 0.97),
        (0.2, 0.3, 0.4),
        (0.1, 0.15, 0.2),
        (0.2, 0.5, 0.1),
        gray(0.35),
        (0.6, 0.82, 0.93),
    ),
    Theme(
        (0.2, 0.13, 0.1), (0.5, 0.42, 0.4), gray(0.95), (0.4, 0.8, 1), gray(0.7), (0.35, 0.25, 0.2)
    ),
]


def app(game: Game, theme: Theme, glyphs: Glyphs, rng: Generator) -> Page:
    page = Page(theme.ground)
    square = page.canvas.tile((0, 0), 0.5, 0.01)
    for cell in game.givens:
        page.paint(cell, square, theme.behind_givens or theme.ground)
    cursor = int(rng.integers(81))
    for cell in [*peers_of(cursor), cursor]:
        page.paint(cell, square * 0.7, theme.highlight)
    blend = np.add(theme.ground, 0.35 * np.subtract(theme.line, theme.ground))
    for line in (1, 2, 4, 5, 7, 8):
        page.rule(line, int(rng.integers(1, 3)), (blend[0], blend[1], blend[2]))
    for line in (3, 6) if rng.random() < 0.3 else (0, 3, 6, 9):
        page.rule(line, 4, theme.line)
    font = glyphs.font(rng)
    height = rng.uniform(0.42, 0.62)
    for cell, digit in (game.givens | game.entries).items():
        ink = theme.given if cell in game.givens else theme.entry
        page.paint(cell, page.canvas.glyph(font[digit], (0, 0), height), ink)
    for cell, marks in game.marks.items():
        for digit in marks:
            place = (((digit - 1) % 3 - 1) * 0.29, ((digit - 1) // 3 - 1) * 0.29)
            page.paint(cell, page.canvas.glyph(font[digit], place, 0.2), theme.mark)
    for digit in range(1, 10):
        # The row of buttons under the grid.
        page.paint(89 + digit, page.canvas.tile((0, 0), 0.46, 0.1), theme.highlight)
        page.paint(89 + digit, page.canvas.glyph(font[digit], (0, 0), height), theme.entry)
    return page
