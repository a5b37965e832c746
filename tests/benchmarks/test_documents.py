import json

import pytest

from benchmarks import documents, second_reader
from tests.benchmarks.printing import printed

README = """# Profiler

## Threads

Pass `--threads` to sample each worker thread apart, with a flame graph for each thread.

## Colours

Set `PALETTE` to change the colours of the report.
"""


@pytest.fixture
def arguments(tmp_path):
    post = {"repo": "acme/profiler", "commit": "abc123", "title": "How do I sample each worker thread apart?"}
    post["body"] = "Can I get a flame graph for each worker thread?"
    labels = [
        {"docs": [{"path": "README.md", "holds": "Pass --threads to sample"}]},
        {"docs": [{"path": "FAQ.md", "holds": "Pass --threads to sample"}], "arguable": True},
        {"docs": []},
    ]
    lines = (json.dumps(post | {"id": str(number), "expect": label}) for number, label in enumerate(labels))
    (questions := tmp_path / "questions.jsonl").write_text("\n".join(lines))
    (tmp_path / "profiler").mkdir()
    (tmp_path / "profiler" / "README.md").write_text(README)
    return "--questions", questions, tmp_path


def test_a_passage_is_right_by_its_file_and_words_and_an_arguable_post_counts_only_for_the_ranking(arguments):
    lines = printed(documents.main, *arguments)
    assert {"top_1 50% 1/2", "top_3 50% 1/2", "answered 0% 0/1", "unbothered 100% 2/2"} <= set(lines)


def test_a_missing_checkout_is_named_with_its_commit(arguments, tmp_path):
    (tmp_path / "profiler").rename(tmp_path / "other")
    [line] = printed(documents.main, *arguments)
    assert line == f"Error: {tmp_path / 'profiler'} is missing: check out acme/profiler there, at abc123"


def test_a_recorded_choice_of_the_second_reader_is_scored(arguments, tmp_path, monkeypatch):
    monkeypatch.setattr(second_reader, "ANSWERS", tmp_path / "answers.jsonl")
    prompts, choices = tmp_path / "prompts.jsonl", tmp_path / "choices.jsonl"
    assert "answered 0% 0/1 0% 0/1" in printed(second_reader.main, "documents", prompts, *arguments)

    prompt = second_reader.read_lines(prompts)[0]
    picked = [reply["number"] for reply in prompt["replies"] if "--threads" in reply["text"]]
    choices.write_text(json.dumps({"id": prompt["id"], "failure": None, "line": None, "post": picked}))
    printed(second_reader.main, "record", prompts, choices)
    lines = printed(second_reader.main, "documents", prompts, *arguments)
    assert lines[-2:] == ["answered 0% 0/1 100% 1/1", "unbothered 100% 2/2 50% 1/2"]
