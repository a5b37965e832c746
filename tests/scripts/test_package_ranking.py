import msgspec
import pytest
from msgspec.structs import replace

from bot.answers.packages.index import key_of, look_up
from bot.settings.layers import shipped
from scripts.debian_archive import Package
from scripts.package_ranking import Ranker, Ranking

SHIPPED = msgspec.convert(shipped("packages/preferences.yml"), Ranking)
UNPINNED = replace(SHIPPED, packages={}, later_packages={}, pip_packages={}, find_modules={})


def package(name, builds=5, **fields):
    return Package(**{"name": name, "source": name, "builds": builds, **fields})


def rank(files, ranking=UNPINNED, releases=()):
    ranker = Ranker(ranking, {owner.name: owner for owner in files}, dict(releases))
    ranker.read((path, owner.name) for owner, paths in files.items() for path in paths.split())
    return ranker.providers()


def test_the_most_used_package_wins_and_a_cross_copy_never():
    header = "usr/include/tick/tick_api.h"
    found = rank({package("libtock-dev", 2): header, package("libtick-dev"): header, package("tick-cross", 99): header})
    assert found["header", "tick/tick_api.h"].package == "libtick-dev"


def test_only_the_main_header_of_a_folder_answers_without_the_folder():
    found = rank({package("libtick-dev"): "usr/include/tick/tick.h usr/include/tick/wheel.h"})
    assert {name for _, name in found} == {"tick/tick.h", "tick/wheel.h", "tick.h"}


def test_a_name_that_the_toolchain_has_is_left_out():
    assert rank({package("libc6-dev"): "usr/include/err.h", package("liberr-dev"): "usr/include/err.h"}) == {}


@pytest.mark.parametrize(("builds", "answers"), [(1, False), (50, True)])
def test_a_word_that_many_projects_use_needs_a_popular_package(builds, answers):
    others = {package(f"app{number}"): f"usr/share/app{number}/clock.py" for number in range(30)}
    found = rank({package("libclock-dev", builds): "usr/include/clock.h", **others})
    assert (("header", "clock.h") in found) == answers


def test_a_versioned_package_gives_way_to_its_default():
    found = rank({package("llvm-14-dev"): "usr/lib/llvm-14/include/llvm/Pass.h", package("llvm-dev"): ""})
    assert found["header", "llvm/Pass.h"].package == "llvm-dev"


@pytest.mark.parametrize(("wraps_library", "pip_name"), [(False, "Py-Tick"), (True, "")])
def test_the_pip_name_comes_from_metadata_but_not_for_bindings(wraps_library, pip_name):
    paths = " ".join(f"usr/lib/python3/dist-packages/{path}" for path in ("tick.py", "Py_Tick-1.2.dist-info/RECORD"))
    found = rank({package("python3-tick", wraps_library=wraps_library): paths})
    assert found["python_module", "tick"].pip_name == pip_name


def test_a_pin_to_a_package_that_debian_lacks_is_refused():
    with pytest.raises(KeyError, match="libabsent-dev"):
        rank({}, replace(UNPINNED, packages={"header": {"absent.h": "libabsent-dev"}}))


def test_the_shipped_index_was_built_after_the_last_pin():
    pins = {key_of(kind, name): wanted for kind, names in SHIPPED.packages.items() for name, wanted in names.items()}
    assert {key: look_up(*key).package for key in pins} == pins


def test_a_package_that_every_release_has_wins_over_a_more_used_one():
    header = "usr/include/tick/tick_api.h"
    files = {package("libtick1-dev", 50): header, package("libtick-dev"): header}
    found = rank(files, releases={"libtick1-dev": ("12",), "libtick-dev": ("12", "13")})
    assert found["header", "tick/tick_api.h"].package == "libtick-dev"


def test_a_find_module_may_drop_the_punctuation_and_the_version():
    found = rank({package("libtick-c-dev"): "usr/lib/pkgconfig/tick-c-2.0.pc"})
    assert {("cmake_package", "tickc"), ("cmake_package", "libtickc2")} <= found.keys()


def test_a_perl_module_is_known_only_by_the_package_named_after_it():
    found = rank({package("libtick-tock-perl"): "usr/share/perl5/Tick/Tock.pm usr/share/perl5/Other.pm"})
    assert set(found) == {("perl_module", "Tick::Tock")}
