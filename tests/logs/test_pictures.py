import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from bot.logs import pictures
from bot.logs.archives import BadFile
from bot.logs.pictures import LARGEST_PICTURE, Picture, is_picture, read_picture
from bot.logs.pictures.layout import Layout
from tests.pictures import MISSING_HEADER, as_read, drawn, piece, saved, screenshot


def turned_by_a_phone():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(drawn(MISSING_HEADER).rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "content",
    [
        turned_by_a_phone(),
        saved(drawn(MISSING_HEADER, mode="RGBA", colours=((0, 0, 0, 0), "black")), "WEBP", lossless=True),
        saved(drawn(MISSING_HEADER), "GIF"),
    ],
    ids=["turned JPEG", "transparent WebP", "GIF"],
)
def test_a_picture_is_read_as_people_save_it(content):
    assert is_picture(file := BytesIO(content))
    assert "fatal error: hwloc.h: No such file or directory\nmake" in Layout(read_picture(file)).text(unwrapped=True)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (screenshot().ljust(LARGEST_PICTURE + 1), "more than 10 MiB"),
        (saved(Image.new("1", (5001, 5000))), "more than 25 megapixels"),
        (saved(Image.new("1", (8000, 8000))), "more than 25 megapixels"),
        (screenshot()[:300], "damaged"),
    ],
    ids=["bytes", "pixels", "far more pixels", "cut short"],
)
def test_past_a_limit_a_picture_is_refused(content, why):
    with pytest.raises(BadFile, match=why):
        read_picture(BytesIO(content))


@pytest.mark.parametrize("size", [(1, 1), (30_000, 3), (5000, 5000)])
def test_a_picture_of_any_shape_fits_in_the_memory(size):
    assert read_picture(BytesIO(saved(Image.new("RGBA", size, "teal"), compress_level=1))) == Picture([], True)


def test_when_time_runs_out_the_picture_is_not_whole(monkeypatch):
    monkeypatch.setattr(pictures, "LONGEST_WAIT_SECONDS", 0.01)
    assert read_picture(BytesIO(screenshot())) == Picture([], is_whole=False)


def test_the_engine_is_not_loaded_with_the_bot():
    code = "import sys, bot.cli.diagnose, bot.github.visit; sys.exit(bool({'PIL', 'numpy'} & sys.modules.keys()))"
    subprocess.run([sys.executable, "-c", code], check=True)


FULL_ROW = "src/profiler/counters/linux/events.c:3:10: fatal error: hwl"


@pytest.mark.parametrize(
    ("shown", "printed"),
    [
        (f"{FULL_ROW}\noc.h: No such file", f"{FULL_ROW}oc.h: No such file"),
        (f"{FULL_ROW}\n oc.h: No such file", f"{FULL_ROW} oc.h: No such file"),
        (f"{FULL_ROW}\n{FULL_ROW[:-1]}\nand the rest", f"{FULL_ROW}{FULL_ROW[:-1]} and the rest"),
        (f"{FULL_ROW}\nmake: *** Error 1", None),
        ("CMake Error at a.txt:1 (x):\n  Could NOT find Vulkan\n\n-- Configuring incomplete", None),
        ("/usr/bin/1d: cannot find -1elf", "/usr/bin/ld: cannot find -lelf"),
        ("undefined reference to main'", "undefined reference to `main'"),
        ("undefined macro: AC_PR0G_LIBT0OL", "undefined macro: AC_PROG_LIBTOOL"),
        ("a.c:l:10： 致命的エラー： a.h： ファイルはあリません", "a.c:1:10: 致命的エラー: a.h: ファイルはありません"),
        ("GPU0 has no CPU0 at 0x7F0A, in libfoo.so.0", None),
        ("took 1.5 s, exit code -1", None),
    ],
)
def test_rows_become_the_lines_that_were_printed(shown, printed):
    assert Layout(as_read(shown)).text(unwrapped=True) == (printed or shown)


def test_a_list_of_files_beside_the_terminal_does_not_start_its_lines():
    rows = [[piece("main.c", 0, 0), piece("make: *** [a.o] Error 1", 30, 0)], [piece("a.h", 0, 1)]]
    assert Layout(Picture(rows, True)).text(unwrapped=True).endswith("\nmake: *** [a.o] Error 1")


def test_rows_that_the_engine_places_a_little_apart_start_at_one_margin():
    starts = (-0.3, 0, 0, 0.3, 2)
    rows = [[piece("make: *** [a.o] Error 1", start, row)] for row, start in enumerate(starts)]
    lines = Layout(Picture(rows, True)).text(unwrapped=False).split("\n")
    assert [line.index("make") for line in lines] == [0, 0, 0, 0, 2]
