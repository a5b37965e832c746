from concurrent.futures import ThreadPoolExecutor

from bot.answers.packages.index import INDEX, Provider, entries, look_up, write

PROVIDERS = {
    ("header", "tick.h"): Provider("libtick-dev", "usr/include/tick.h", pkgconfig="tick"),
    ("header", "tick.hpp"): Provider("libtick++-dev"),
    ("cmake_package", "tick"): Provider("tick-cmake"),
}


def test_finds_a_whole_name_of_the_right_kind(tmp_path):
    index = tmp_path / "index.zip"
    write(PROVIDERS, index)
    assert {(kind, name): provider for kind, name, provider in entries(index)} == PROVIDERS
    assert {key: look_up(*key, index) for key in PROVIDERS} == PROVIDERS
    assert look_up("cmake_package", "Tick", index) == Provider("tick-cmake")
    assert [look_up("header", name, index) for name in ("tick", "ick.h", "Tick.h")] == [None] * 3


def test_the_same_entries_give_the_same_bytes(tmp_path):
    write(PROVIDERS, tmp_path / "one")
    write(dict(reversed(PROVIDERS.items())), tmp_path / "other")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes()


def test_threads_get_their_own_answers():
    names = ["elf", "dw", "numa", "hwloc", "papi", "zstd"] * 4
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda name: look_up.__wrapped__("library", name).package, names)
    assert list(found) == [f"lib{name}-dev" for name in names]


def test_the_shipped_index_is_under_five_megabytes():
    assert INDEX.stat().st_size < 5_000_000


def test_a_cmake_file_that_debian_ships_broken_is_not_advised():
    assert look_up("cmake_package", "modest") is None
    assert look_up("header", "modest/modest.h").package == "libmodest-dev"
