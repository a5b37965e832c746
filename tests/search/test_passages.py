import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.search.docs import Docs
from bot.search.files import MOST_DOCUMENT_BYTES, MOST_DOCUMENTS, as_text, choose_files, is_document
from bot.search.passages import LONGEST_PASSAGE, passages
from tests.history import ASAN_ERROR, ASAN_FAQ

DETAILS = """# FAQ

<details>
<summary>
<b>Can I use it with pytest?</b>
</summary>

Yes: `prof -m pytest`.
</details>
<details><summary>Why is the plot empty?</summary>The run was too short.</details>
"""
REST = """=====
Guide
=====

.. image:: badge.svg
   :alt: a badge

Child processes
---------------

See `the manual <https://example.com/m>`_ and :func:`~prof.run`, or run::

    prof --children app

.. code-block:: python
   :linenos:

   prof.run(children=True)

.. note:: This is slow.
"""


def texts(path, text):
    return [passage.text for passage in passages(path, text)]


def test_each_question_inside_details_is_a_passage():
    assert texts("README.md", DETAILS) == [
        "**Can I use it with pytest?**\n\nYes: `prof -m pytest`.",
        "**Why is the plot empty?**\n\nThe run was too short.",
    ]
    assert {passage.anchor for passage in passages("README.md", DETAILS)} == {"faq"}


def test_rest_becomes_markdown():
    assert texts("guide.rst", REST) == [
        "**Child processes**\n\nSee [the manual](https://example.com/m) and `prof.run`, or run:\n\n"
        "```\nprof --children app\n```\n\n```\nprof.run(children=True)\n```\n\nThis is slow."
    ]


def test_plain_text_is_cut_at_its_underlined_headings():
    assert texts("INSTALL", "Linux\n=====\nRun make.\n\nWindows\n=======\nUse WSL.") == [
        "**Linux**\n\nRun make.",
        "**Windows**\n\nUse WSL.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_saved_on_windows_gives_the_same_passages(encoding):
    saved = ASAN_FAQ.replace("\n", "\r\n").encode(encoding)
    assert passages("README.md", as_text(saved)) == passages("README.md", ASAN_FAQ)


def test_what_would_be_broken_in_a_comment_is_left_out():
    page = "---\ntitle: x\n---\n# Use\n\n![shot](a.png) See [the list](list.md).<!-- later --> Keep `<br>` in code."
    assert texts("a.md", page) == ["**Use**\n\nSee the list. Keep `<br>` in code."]


PIECES = [
    "# ",
    "```",
    "~~~~",
    "\n",
    "\n\n",
    "    ",
    "- ",
    "::",
    "====",
    "<summary>",
    "</summary>",
    "word " * 90,
    "x" * 700,
]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["a.md", "a.rst"]))
def test_no_passage_is_too_long(pieces, path):
    assert all(len(text) <= LONGEST_PASSAGE for text in texts(path, "".join(pieces)))


def test_a_long_block_of_code_is_cut_into_closed_blocks():
    cut = texts("a.md", "# Options\n\n```\n" + "--option  what it does\n" * 200 + "```")
    assert sum(text.count("--option") for text in cut) == 200
    assert all(MarkdownIt().render(f"{text}\n\nafter").endswith("<p>after</p>\n") for text in cut)


def test_a_quote_at_the_end_of_a_passage_comes_with_what_follows_it():
    filler = "".join(f"Paragraph {n} {'is about something else. ' * 8}\n\n" for n in range(5))
    remedy = "The two are loaded in the wrong order. " * 5 + "Pass `--asan`."
    page = f"# Problems\n\n{filler}    {ASAN_ERROR[:64]} ...\n\n{remedy}"
    assert not any("ASan" in text and "--asan" in text for text in texts("README.md", page))
    quoted = Docs.of({"README.md": page}).quoting(ASAN_ERROR, "").text
    assert "ASan" in quoted and "--asan" in quoted


@pytest.mark.parametrize(("report", "heading"), [("In my pod", "On Kubernetes"), ("On a Mac", "macOS"), ("Help", None)])
def test_a_remedy_for_one_setting_is_only_for_reporters_in_that_setting(report, heading):
    page = "".join(f"# {name}\n\n    {ASAN_ERROR}\n\nA remedy.\n\n" for name in ("On Kubernetes", "macOS"))
    found = Docs.of({"README.md": page}).quoting(ASAN_ERROR, report)
    assert (found and found.heading) == heading


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        *((path, True) for path in ("README", "INSTALL.txt", "FAQ.md", "doc/perf.txt", ".github/CONTRIBUTING.md")),
        *((path, False) for path in ("CHANGELOG.md", "docs/CMakeLists.txt", "third_party/x/README.md", "install.sh")),
        *((path, False) for path in ("doc/ko/README.md", "README.zh-CN.md", ".github/ISSUE_TEMPLATE/bug.md")),
        ("gui/TODO-port.md", False),
    ],
)
def test_documents_are_what_the_project_wrote_for_its_users(path, expected):
    assert is_document(path) == expected


def test_files_that_list_prerequisites_are_read_but_not_searched():
    paths = [".github/workflows/ci.yml", "Dockerfile", "debian/control", "rpm/prof.spec", "src/main.c", "README.md"]
    assert set(choose_files(dict.fromkeys(paths, 10))) == set(paths) - {"src/main.c"}
    assert Docs.of({"Dockerfile": "RUN apt install libelf-dev"}).similar("libelf", "") == []


def test_past_the_limits_the_readme_is_still_read():
    many = {f"docs/{n}.md": 10 for n in range(MOST_DOCUMENTS + 5)} | {"README.md": 10}
    large = {f"docs/{n}.md": 2**20 for n in range(30)} | {"README.md": 10}
    assert (len(choose_files(many)), choose_files(many)[0]) == (MOST_DOCUMENTS, "README.md")
    assert sum(map(large.get, choose_files(large))) <= MOST_DOCUMENT_BYTES and "README.md" in choose_files(large)


def test_a_table_of_contents_and_badges_are_no_passage():
    badge = "[![Build][badge]][link]"
    contents = "1. [Usage](#usage)\n   - [macOS](#macos)\n2. [Licence](#licence)"
    found = passages("README.md", f"# Tool\n\n{badge}\n\n{contents}\n\n## Usage\n\n- See [macOS](#macos) first.")
    assert [passage.text for passage in found] == ["**Usage**\n\n- See macOS first."]


@pytest.mark.parametrize(("program", "setting"), [("podman", "Docker"), ("kubectl", "Kubernetes")])
def test_a_section_for_another_setting_ranks_lower(program, setting):
    sections = {"Docker": "Add the capability.", "Kubernetes": "Add the capability to the manifest."}
    faq = "".join(f"## In {name}\n\nTracing is denied. {text}\n\n" for name, text in sections.items())
    best, *_ = Docs.of({"FAQ.md": faq}).similar("Tracing is denied", f"I start it with {program}.")
    assert best.passage.heading == f"In {setting}"


def test_a_rest_table_becomes_a_markdown_one():
    table = "=====  ======\nSign   Remedy\n=====  ======\n``a``  Wait a while.\n=====  ======\n\nThat is all.\n"
    assert texts("guide.rst", table) == ["| Sign | Remedy |\n|---|---|\n| ``a`` | Wait a while. |\n\nThat is all."]


@pytest.mark.parametrize(
    ("heading", "report", "is_quoted"),
    [
        ("Docker", "It does not work in Docker.", True),
        ("Docker", "Bare metal, no Docker or containers.", False),
        ("Reporting bugs", "Help", False),
        ("Read this before filing an issue", "Help", True),
    ],
)
def test_a_section_that_is_not_for_the_reporter_is_no_answer(heading, report, is_quoted):
    docs = Docs.of({"README.md": f"# {heading}\n\n    {ASAN_ERROR}\n\nSome advice.\n"})
    assert bool(docs.quoting(ASAN_ERROR, report)) == is_quoted


def test_a_long_trace_does_not_crowd_out_the_remedy():
    trace = "".join(f"    {n}: a frame with a rather long name, in a file with a rather long path\n" for n in range(40))
    page = f"# Problems\n\n    {ASAN_ERROR}\n{trace}\nPass `--asan`.\n"
    assert "--asan" in Docs.of({"README.md": page}).quoting(ASAN_ERROR, "").text
