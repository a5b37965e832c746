import json

from benchmarks.logs import LOGDX_LARGEST, main
from tests.benchmarks.printing import printed

LOG = "cc -c main.c\nmain.c:1:10: fatal error: zlib.h: No such file or directory\nmake: *** [main.o] Error 1\n"


def test_each_log_counts_for_the_measures_that_it_is_labelled_for(tmp_path):
    (tmp_path / "failed.log").write_text(LOG)
    (tmp_path / "fine.log").write_text("cc -c main.c\n")
    right = {"log": "failed.log", "lines": [[2, 2]], "failure": ["missing-dependency"], "fix_any": ["zlib1g-dev"]}
    labels = [
        right | {"fix_all": ["zlib1g-dev", "libelf-dev"]},
        right | {"lines": [[3, 3]], "failure": ["link-error"]},
        {"log": "failed.log", "lines": [[1, 2]]},
        {"log": "fine.log", "failure": []},
    ]
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))
    assert printed(main, tmp_path)[1:] == [
        "cause 67% 2/3",
        "fix 50% 1/2",
        "quiet 100% 1/1",
        "type_precision 50% 1/2",
        "type_recall 50% 1/2",
        "whole_fix 0% 0/1",
    ]


def test_only_a_critical_signal_of_logdx_that_names_a_cause_is_right(tmp_path):
    for name, kind, importance, size in [
        ("dev/cargo-tokio-001", "compile_error", "critical", 1),
        ("v2/dev/exit", "exit_code", "critical", 1),
        ("v2/dev/minor", "compile_error", "important", 1),
        ("v2/dev/large", "compile_error", "critical", LOGDX_LARGEST),
    ]:
        (case := tmp_path / "cases" / name).mkdir(parents=True)
        signals = [
            {"type": kind, "importance": importance, "evidence_lines": [[2, 2]]},
            {"type": "assertion", "importance": "critical", "evidence_lines": [[1, 1]]},
        ]
        (case / "ground_truth.json").write_text(json.dumps({"required_signals": signals}))
        (case / "case.json").write_text(json.dumps({"byte_size": size}))
        (case / "raw.log").write_text(LOG)
    expected = ["LogDx-CI, tuned to (1)", "cause 100% 1/1", "LogDx-CI, not tuned to (2)", "cause 0% 0/2"]
    assert printed(main, "--logdx", tmp_path) == expected


def test_a_folder_of_something_else_is_refused(tmp_path):
    assert printed(main, tmp_path) == [f"Error: {tmp_path} has no labels.jsonl"]
    assert printed(main, "--logdx", tmp_path) == [f"Error: {tmp_path} is not a checkout of LogDx-CI"]
