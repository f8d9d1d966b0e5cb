"""Makes the sample photo and the tests' pictures, from the fonts and handwriting that are held out."""

import argparse
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import ExifTags
from PIL import Image as Pil

import pages
import paper
from canvas import Canvas
from games import Game, peers_of, write_labels
from glyphs import Glyphs
from patch import Image
from pictures import photograph

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
FILLED = [3, 5, 10, 18, 21, 29, 32, 37, 40, 43, 47, 54, 58, 63, 69, 74]
MARKED = [2, 7, 16, 30, 48, 64, 72, 77]
WRONG_CELL = 24
WRONG_DIGIT = 4
"""A 4 in r3c7 repeats no digit, so it takes the solution to find it."""
PHOTO_WIDTH = 1000
TURNED_RIGHT = 6
"""An EXIF orientation."""


def game(entries: list[int], marked: list[int]) -> Game:
    solution = [int(symbol) for symbol in SOLUTION]
    givens = {cell: int(symbol) for cell, symbol in enumerate(PUZZLE) if symbol != "."}
    played = Game(solution, givens, {cell: solution[cell] for cell in entries}, {})
    for cell in marked:
        seen = {(givens | played.entries).get(peer) for peer in peers_of(cell)}
        played.marks[cell] = [digit for digit in range(1, 10) if digit not in seen]
    return played


def save(pixels: Image, path: Path, orientation: int = 1) -> None:
    picture = Pil.fromarray((pixels[..., ::-1].clip(0, 1) * 255).round().astype(np.uint8))
    exif = Pil.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if path.suffix == ".png":
        picture.quantize(64).save(path, optimize=True)
    else:
        picture.save(path, quality=65, exif=exif)


def cropped(page: pages.Page, scale: float) -> Image:
    border = (pages.MARGIN - 1) * pages.CELL
    inner = page.pixels[border:-border, border:-border]
    return np.asarray(cv2.resize(inner, None, None, scale, scale, cv2.INTER_AREA), np.float32)


def beside_a_solution(played: Game, glyphs: Glyphs, rng: Generator) -> Image:
    """Today's puzzle, with a small full grid above it."""
    page = pages.newspaper(played, glyphs, rng).pixels
    full = Game([], dict(enumerate(int(symbol) % 9 + 1 for symbol in SOLUTION)), {}, {})
    small = cropped(pages.newspaper(full, glyphs, rng), 0.36)
    page = np.concatenate([np.full_like(page[:100], page[0, 0]), page])
    page[: len(small), 300 : 300 + len(small)] = small
    return page


def killer(glyphs: Glyphs, rng: Generator) -> Image:
    page = pages.newspaper(Game([], {}, {}, {}), glyphs, rng)
    font = glyphs.font(rng)
    for cell in range(81):
        cage = Canvas(2 * pages.CELL, pages.CELL, 0)
        paper.draw_cage(cage, font, 1, rng)
        page.paint(cell, cage.pixels * page.canvas.tile((0, 0), 0.47, 0.01), pages.gray(0.1))
    return cropped(page, 0.7)


def six_by_six(glyphs: Glyphs, rng: Generator) -> Image:
    page = pages.Page(pages.gray(1), side=6)
    font = glyphs.font(rng)
    for line in range(7):
        page.rule(line, 2 if line % 6 else 5, pages.gray(0))
    for cell in rng.permutation(36)[:16]:
        digit = font[rng.integers(1, 7)]
        page.paint(int(cell), page.canvas.glyph(digit, (0, 0), 0.55), pages.gray(0))
    return cropped(page, 0.7)


def without_lines(played: Game, glyphs: Glyphs, rng: Generator) -> Image:
    """No grid is found in it, but it can be read from its corners."""
    page = pages.Page(pages.gray(1))
    font = glyphs.font(rng)
    for cell, digit in played.givens.items():
        page.paint(cell, page.canvas.glyph(font[digit], (0, 0), 0.55), pages.gray(0))
    return cropped(page, 0.6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glyphs", type=Path, help="the folder that fetch.sh filled")
    parser.add_argument("repository", type=Path)
    arguments = parser.parse_args()
    folder = arguments.repository / "tests/fixtures/pictures"
    folder.mkdir(parents=True, exist_ok=True)
    glyphs = Glyphs(arguments.glyphs, held_out=True)
    rng = np.random.default_rng(1)
    bare, played, marked, wrong = (
        game([], []),
        game(FILLED, []),
        game(FILLED, MARKED),
        game(FILLED, []),
    )
    wrong.entries[WRONG_CELL] = WRONG_DIGIT

    def photo(shown: Game, quarter_turns: int) -> Image:
        return photograph(
            pages.newspaper(shown, glyphs, rng).pixels, PHOTO_WIDTH, quarter_turns, rng
        )

    def screenshot(shown: Game, theme: pages.Theme) -> Image:
        return cropped(pages.app(shown, theme, glyphs, rng), 0.8)

    readable = [
        ("wrong-entry.jpg", wrong, photo(wrong, 0)),
        ("notes-upside-down.webp", marked, photo(marked, 2)),
        ("false-exif.jpg", bare, photo(bare, 0)),
        ("beside-a-solution.jpg", bare, beside_a_solution(bare, glyphs, rng)),
        ("dark-app.png", marked, screenshot(marked, pages.THEMES[1])),
        ("light-app.gif", played, screenshot(played, pages.THEMES[0])),
    ]
    for name, _, pixels in readable:
        save(pixels, folder / name, TURNED_RIGHT if name == "false-exif.jpg" else 1)
    write_labels(folder, [shown.row(name, "fixture") for name, shown, _ in readable])
    save(killer(glyphs, rng), folder / "killer.png")
    save(six_by_six(glyphs, rng), folder / "six-by-six.png")
    save(without_lines(bare, glyphs, rng), folder / "without-lines.png")
    save(screenshot(played, pages.THEMES[0])[:, 130:], folder / "cut-off.png")
    save(photo(played, 0), arguments.repository / "samples/photo.jpg")


if __name__ == "__main__":
    main()
