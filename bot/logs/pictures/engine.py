"""The process that reads a picture from standard input with RapidOCR, and prints each row as a line of JSON.

The last row comes first: an error is near the end of a terminal, and the process may be stopped at any moment.
"""

import re
import resource
import signal
import sys
import warnings
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from math import sqrt
from statistics import median
from typing import Any, NamedTuple

import msgspec
import numpy
from PIL import Image, ImageOps

from bot.logs.archives import BadFile
from bot.logs.pictures import LONGEST_SECONDS, MOST_MEMORY, MOST_PIXELS, REFUSED, Piece

# Finding text takes time and memory by the pixel, so it is done on a copy. The text is read from the original.
USUAL_PIXELS_SEARCHED, MOST_PIXELS_SEARCHED = 500_000, 1_500_000
LONGEST_SIDE_SEARCHED = 4000
MOST_ENLARGED = 1.25
MOST_SHRUNK = 0.6  # while the limits allow: any further, and a small font is lost
# In heights of a row.
WIDEST_GAP = 2.5
WIDEST_PIECE = 200
# Reading takes time by the width, and a terminal's wide letters read as well when they are narrowed. Those of other
# fonts get lost, so a row is read again if its characters got too few pixels each.
ROW_PIXELS = 48
NARROWED, BARELY_NARROWED = 0.72, 0.9
FEWEST_PIXELS_EACH = 13.5


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def main() -> None:
    signal.setitimer(signal.ITIMER_PROF, LONGEST_SECONDS)  # its signal ends the process
    with suppress(ValueError):  # the cap is lower already, or this is macOS, which has none
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        picture = _decoded(sys.stdin.buffer.read())
    except BadFile as why:
        print(why)
        sys.exit(REFUSED)
    engine = _engine()
    if not (boxes := _find_text(engine, picture)):
        return
    height = median(box.height for box in boxes)
    starts = sorted(box.left for box in boxes)
    for row in reversed(_rows(boxes)):
        if pieces := [piece for box in _runs(row, starts, height) if (piece := _read(engine, picture, box))]:
            sys.stdout.buffer.write(msgspec.json.encode(pieces) + b"\n")
            sys.stdout.flush()


def _decoded(content: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = MOST_PIXELS
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        picture = Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP"))
        ImageOps.exif_transpose(picture, in_place=True)
    except (Image.DecompressionBombWarning, Image.DecompressionBombError) as error:
        raise BadFile(f"it is a picture of more than {MOST_PIXELS // 1_000_000} megapixels") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise BadFile("it is a damaged picture") from error
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    flat, clear = Image.new("RGB", picture.size, "grey"), picture.convert("RGBA")  # black and white both show on it
    flat.paste(clear, mask=clear)
    return flat


def _engine() -> Any:
    import rapidocr  # after the cap is set, and not for a picture that is refused

    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,  # screenshots are upright
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": LONGEST_SIDE_SEARCHED,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def _find_text(engine: Any, picture: Image.Image) -> list[Box]:
    width, height = picture.size
    usual = max(MOST_SHRUNK, sqrt(USUAL_PIXELS_SEARCHED / (width * height)))
    most = min(MOST_ENLARGED, sqrt(MOST_PIXELS_SEARCHED / (width * height)), LONGEST_SIDE_SEARCHED / max(picture.size))
    scale = min(usual, most)
    size = [max(32, 32 * round(side * scale / 32)) for side in picture.size]  # as the model takes it
    found = engine(picture.resize(size, Image.Resampling.BICUBIC), use_det=True, use_rec=False).boxes
    outlines = () if found is None else found * (width / size[0], height / size[1])
    return [Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()) for corners in outlines]


def _rows(boxes: list[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if rows and box.middle - rows[-1][0].middle < min(box.height, rows[-1][0].height) / 2:
            rows[-1].append(box)
        else:
            rows.append([box])
    return rows


def _runs(row: list[Box], starts: list[float], usual_height: float) -> Iterator[Box]:
    """The search passes over lone signs such as `--` and `_`, so what lies around words is read with them."""
    runs: list[list[Box]] = []
    for box in sorted(row):
        if runs and box.left - runs[-1][-1].right < WIDEST_GAP * box.height:
            runs[-1].append(box)
        else:
            runs.append([box])
    for run in runs:
        longest = max(run, key=lambda box: box.right - box.left)
        height = usual_height if 0.7 < longest.height / usual_height < 1.4 else longest.height
        left = starts[bisect(starts, run[0].left - WIDEST_GAP * height)] if run is runs[0] else run[0].left
        right = max(box.right for box in run) + height / 2
        yield Box(left, longest.middle - height / 2, right, longest.middle + height / 2)


def _read(engine: Any, picture: Image.Image, box: Box, narrowed: float = NARROWED) -> Piece | None:
    box = box._replace(top=max(0, box.top), right=min(box.right, picture.width), bottom=min(box.bottom, picture.height))
    width = round(ROW_PIXELS * min(WIDEST_PIECE, narrowed * (box.right - box.left) / box.height))
    strip = picture.resize((max(1, width), ROW_PIXELS), Image.Resampling.BICUBIC, box)
    read = engine(strip, use_det=False, use_rec=True, return_word_box=True)
    if not read.txts or not (text := read.txts[0].strip()):
        return None
    if narrowed == NARROWED and strip.width < FEWEST_PIXELS_EACH * len(text):
        return _read(engine, picture, box, BARELY_NARROWED)
    found, scale = read.word_results[0], (box.right - box.left) / strip.width
    places = [(step + 0.5) * strip.width / found.line_txt_len for word in found.word_cols for step in word]
    text = _with_lost_spaces(text, places, strip)
    left, right = box.left + places[0] * scale, box.left + places[-1] * scale
    return Piece(text, float(read.scores[0]), left, right, box.middle, picture.width - right)


def _with_lost_spaces(text: str, places: list[float], strip: Image.Image) -> str:
    """The model drops a space now and then. `places` are the middles of the other characters."""
    if len(places) < 2:
        return text
    cell = (places[-1] - places[0]) / (len(text) - 1)
    pixels = numpy.asarray(strip, dtype=int)[ROW_PIXELS // 5 :]  # without what hangs down from the row above
    contrast = abs(pixels - numpy.median(pixels, axis=(0, 1))).max(axis=(0, 2))
    inked = numpy.flatnonzero(contrast > 0.35 * numpy.percentile(contrast, 90))
    gaps = ((left + right) / 2 for left, right in pairwise(inked) if right - left > cell)
    starts = {bisect(places, gap) for gap in gaps}
    characters = enumerate(re.findall(r"\s*\S", text))
    return "".join(f" {each.strip()}" if index in starts else each for index, each in characters).strip()


if __name__ == "__main__":
    main()
