"""Makes test pictures from the fonts and handwriting that are held out of training."""

import argparse
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

import camera
import pages
from games import games, write_labels
from glyphs import Glyphs
from patch import Image


def photograph(page: Image, width: int, quarter_turns: int, rng: Generator) -> Image:
    """Curled, at a slant and in uneven light."""
    height = width * 3 // 4
    side = len(page)
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
    angle = rng.normal(0, 0.15) + np.pi / 2 * quarter_turns
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    reach = height * rng.uniform(0.42, 0.6)
    seen = (corners + rng.normal(0, 0.07, (4, 2))) @ turn * reach + [width / 2, height / 2]
    to_page = cv2.getPerspectiveTransform(seen.astype(np.float32), (corners + 1) * side / 2)
    places = np.indices((height, width), np.float32)[::-1].transpose(1, 2, 0)
    knots = rng.normal(0, rng.uniform(0, 0.14) * pages.CELL, (4, 5, 2)).astype(np.float32)
    curl = cv2.resize(knots, (width, height), interpolation=cv2.INTER_CUBIC)
    sources = cv2.perspectiveTransform(np.ascontiguousarray(places), to_page) + curl
    soft = cv2.GaussianBlur(page, (0, 0), 0.6)
    pixels = cv2.remap(soft, sources, None, cv2.INTER_LINEAR, borderValue=(0.2, 0.3, 0.4))
    pixels = camera.blur(camera.shade(pixels, rng), rng.uniform(0.4, 1.3) * width / 1400, rng)
    light = rng.uniform(0.55, 1) * rng.uniform(0.85, 1, 3).astype(np.float32)
    return pixels * light + rng.standard_normal(pixels.shape, np.float32) * rng.uniform(0.003, 0.02)


def capture(page: Image, rng: Generator) -> Image:
    """As wide as a phone, and perhaps scaled down by a messaging app."""
    border = pages.MARGIN * pages.CELL - int(rng.integers(0, 30))
    scale = rng.uniform(0.6, 1.0)
    return cv2.resize(page[:, border:-border], None, None, scale, scale, cv2.INTER_AREA)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("glyphs", type=Path, help="the folder that fetch.sh filled")
    parser.add_argument("puzzles", type=Path, help="lines from `tutor generate --format json`")
    parser.add_argument("output", type=Path, help="a folder")
    parser.add_argument("--width", type=int, default=1400, help="of a photo, in pixels")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    glyphs = Glyphs(arguments.glyphs, held_out=True)
    rng = np.random.default_rng(arguments.seed)
    rows = []
    for number, game in enumerate(games(arguments.puzzles, rng)):
        if number % 2:
            kind = "made-screenshot"
            extension = str(rng.choice(["png", "png", "jpg", "webp"]))
            theme = pages.THEMES[rng.integers(len(pages.THEMES))]
            pixels = capture(pages.app(game, theme, glyphs, rng).pixels, rng)
        else:
            kind = "made-photo"
            extension = "jpg"
            page = pages.newspaper(game, glyphs, rng).pixels
            pixels = photograph(page, arguments.width, int(rng.integers(4)), rng)
        name = f"{kind}-{number}.{extension}"
        levels = (pixels.clip(0, 1) * 255).round().astype(np.uint8)
        quality = {"jpg": [cv2.IMWRITE_JPEG_QUALITY, 80], "webp": [cv2.IMWRITE_WEBP_QUALITY, 85]}
        cv2.imwrite(str(arguments.output / name), levels, quality.get(extension, []))
        rows.append(game.row(name, kind))
    write_labels(arguments.output, rows)


if __name__ == "__main__":
    main()
