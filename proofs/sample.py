"""Scenarios for a seeded random sample of the package index."""

import random
from collections import defaultdict
from pathlib import PurePosixPath

from bot.answers.packages.index import Provider, entries
from proofs.scenario import Scenario

# Three entries in four are headers, mostly of a few huge packages, so each kind gets a share of the hundred.
SHARES = {
    "header": 30,
    "library": 20,
    "pkgconfig": 15,
    "cmake_package": 10,
    "shared_object": 10,
    "program": 10,
    "python_module": 5,
}
MAIN = "int main(void) { return 0; }"
CMAKE_SUFFIXES = ("Config.cmake", "-config.cmake")
# CMake has read the package's file, which expects the project to find others first. No install cures that.
NEEDS_ITS_SIBLINGS = "The following imported targets are referenced, but are missing"


def sampled_scenarios(seed: int) -> list[Scenario]:
    """For each kind, random packages, and a random entry of each."""
    by_package: dict[str, dict[str, list[tuple[str, Provider]]]] = {kind: defaultdict(list) for kind in SHARES}
    for kind, name, provider in entries():
        # Left out: what no archive holds, and names for Find modules, which need a project that carries one.
        if kind in SHARES and provider.path and (kind != "cmake_package" or provider.path.endswith(CMAKE_SUFFIXES)):
            by_package[kind][provider.package].append((name, provider))
    chance = random.Random(seed)
    return [
        scenario_for(kind, *chance.choice(by_package[kind][package]))
        for kind, share in SHARES.items()
        for package in chance.sample(sorted(by_package[kind]), share)
    ]


def scenario_for(kind: str, name: str, provider: Provider) -> Scenario:
    files = {"main.c": MAIN}
    take = None
    match kind:
        case "header":
            # Many headers cannot be included alone, so the test is that the compiler finds this one.
            files = {"found.cpp": f"#if !__has_include(<{name}>)\n#error\n#endif", "main.cpp": f"#include <{name}>"}
            run = "g++ -fsyntax-only $FIX found.cpp 2>/dev/null || g++ -fsyntax-only $FIX main.cpp"
            take = r"(?s)\A(?:.*`(-I[^`]+)`)?"
        case "library":
            run = f"gcc main.c -l{name}"
        case "pkgconfig":
            run = f"pkg-config --print-errors --libs {name}"
        case "cmake_package":
            name = PurePosixPath(provider.path).name.removesuffix(CMAKE_SUFFIXES[0]).removesuffix(CMAKE_SUFFIXES[1])
            lines = [
                "cmake_minimum_required(VERSION 3.16)",
                "project(p C CXX)",
                f"find_package({name} CONFIG REQUIRED)",
            ]
            files = {"CMakeLists.txt": "\n".join(lines)}
            run = f"cmake -S . -B build 2>&1 | tee said || tr -s ' \\n' ' ' <said | grep -qF '{NEEDS_ITS_SIBLINGS}'"
        case "shared_object":
            # ldd resolves the library as a start would, without running a stranger's constructors.
            stub = f"gcc -shared -o stub.so -Wl,-soname,{name} main.c && gcc main.c -Wl,--no-as-needed ./stub.so"
            run = f"{stub}\nldd a.out >loaded\nif grep -F '{name} => not found' loaded; then ./a.out; fi"
        case "program":
            run = f"command -v {name} || {name}"
        case _:
            run = f"python3 -c \"import importlib.util as u; u.find_spec('{name}') or __import__('{name}')\""
    return Scenario(
        fix="install-package",
        about=f"{kind} {name}",
        needs=("g++", "cmake", "make", "pkg-config", "python3"),
        hide=(provider.path.removesuffix("/__init__.py"),),
        files=files,
        run=run,
        install=r"apt install ([^`\n]+)",
        dependencies=kind in ("library", "pkgconfig", "cmake_package") or name.endswith(".so"),
        take=take,
        rounds=3,
    )
