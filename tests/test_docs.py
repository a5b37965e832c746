import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from bot.cli import main
from bot.settings.problem_messages import PATH, ConfigFile
from bot.triage.config_file.policies import load
from scripts.generate_docs import ROOT, SCHEMA, generated, pages


def anchors(page):
    """As GitHub makes them from the headings."""
    blocks = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    headings = (text.content for opening, text in pairwise(blocks) if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    tokens = (token for block in blocks for token in block.children or ())
    for link in filter(None, (token.attrGet("href") or token.attrGet("src") for token in tokens)):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if not url.scheme and (not target.exists() or (url.fragment and unquote(url.fragment) not in anchors(target))):
            yield link


def config_examples():
    for page in pages():
        for block in MarkdownIt().parse(page.read_text(encoding="utf-8")):
            if block.info in ("yaml", "yml") and block.content.startswith(f"# {PATH}"):
                yield ConfigFile(f"{page.name}:{block.map[0] + 1}", block.content.encode())


@pytest.mark.parametrize("path", [SCHEMA, *pages()], ids=lambda path: str(path.relative_to(ROOT)))
def test_generated_text_is_up_to_date(path):
    assert path.read_text(encoding="utf-8") == generated(path), "run: python scripts/generate_docs.py"


@pytest.mark.parametrize("example", list(config_examples()), ids=lambda example: example.name)
def test_a_config_example_is_valid_and_changes_something(example):
    assert load(None, example) != load(None)


def test_the_worked_example_of_a_fix_prints_what_the_page_shows(tmp_path):
    blocks = [block.content for block in MarkdownIt().parse((ROOT / "docs" / "rules.md").read_text(encoding="utf-8"))]
    (config := tmp_path / "buildmedic.yml").write_text(
        next(text for text in blocks if "id: stale-symbol-cache" in text)
    )
    console = next(text for text in blocks if "$ cat posts.jsonl" in text)
    post, _, shown = console.partition("$ cat posts.jsonl\n")[2].split("\n", 2)
    printed = CliRunner().invoke(main, ["replay", "--config", str(config), "-"], post).stdout
    assert [line.rstrip() for line in printed.splitlines()] == shown.splitlines()


def test_a_stale_table_is_replaced(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Before\n<!-- generated: commands -->\nold\n<!-- end generated -->\nAfter\n")
    text = generated(page)
    assert "`/diagnose`" in text
    assert "\nold\n" not in text
    assert text.startswith("Before\n") and text.endswith("<!-- end generated -->\nAfter\n")


@pytest.mark.parametrize("page", [ROOT / "CONTRIBUTING.md", *pages()], ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("page", [ROOT / "CONTRIBUTING.md", *pages()], ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_exist(page):
    named = re.findall(r"`((?:bot|tests|training|scripts)/[\w/]+(?:\.py|/))`", page.read_text(encoding="utf-8"))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `fix`'s id\n[a](#a-fixs-id) [b](page.md#gone) ![c](gone.png) [d](https://example.com/#e)")
    assert list(broken_links(page)) == ["page.md#gone", "gone.png"]
