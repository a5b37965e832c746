from bot.search.issues import IssueEntry, IssueIndex, post_terms
from bot.search.terms import terms

TEMPLATE = "### Describe the bug\n{}\n### Checks\n- [x] I searched the existing issues"
TITLES = {1: "Timeline export loses threads", 2: "Crash in DwarfUnwinder on musl", 3: "Dark theme for the viewer"}


def index_of(titles, **fields):
    index = IssueIndex()
    for number, title in titles.items():
        index.put(IssueEntry(number=number, terms=post_terms(title, TEMPLATE.format(title)), **fields))
    return index


def found(index, title, number=100, **options):
    return [it.number for it in index.similar(post_terms(title, TEMPLATE.format(title)), number, **options)]


def test_an_identifier_is_found_whole_and_by_its_parts():
    assert {"perf_event_open", "perf", "event", "open"} == set(terms("perf_event_open"))
    assert found(index_of(TITLES), "The dwarf unwinding crashes") == [2]


def test_only_earlier_issues_count_unless_all_are_asked_for():
    assert found(index_of(TITLES), "dark theme", 2) == []
    assert found(index_of(TITLES), "dark theme crash", 2, later_too=True) == [3]


def test_of_two_equal_issues_the_nearer_comes_first():
    assert found(index_of({1: "Dark theme", 90: "Dark theme", 50: "Dark theme"}), "dark theme") == [90, 50, 1]


def test_a_changed_or_removed_issue_is_not_found_by_what_it_said():
    index = index_of(TITLES, errors=frozenset({"e"}), may_be_answered=True)
    index.put(IssueEntry(number=3, terms=post_terms("Never mind", "")))
    index.remove(2)
    assert (found(index, "dark theme on musl"), index.answered_with(["e"], before=100)) == ([], [1])


def test_a_posts_words_are_never_operators():
    assert found(index_of(TITLES), 'dark" OR NOT title:* AND (theme NEAR \0 深色') == [3]


def test_a_score_does_not_depend_on_what_was_searched_or_stored_before():
    post = post_terms("Dark timeline", "It crashes.")
    grown = index_of({1: "Dark theme", 2: "Dark theme crash", 9: "Dark timeline"})
    for number, title in TITLES.items():
        grown.similar(post, 100)
        grown.put(IssueEntry(number=number, terms=post_terms(title, TEMPLATE.format(title))))
        grown.similar(post, 100)
        grown.remove(9)
    assert grown.similar(post, 100) == index_of(TITLES).similar(post, 100)


def test_the_title_and_the_opening_say_more_than_the_rest():
    filler = " ".join(f"word{number}" for number in range(40))
    index = IssueIndex()
    posts = [("Unwinding", filler), ("Other", f"Unwinding {filler}"), ("Other", f"{filler} unwinding")]
    index.put(*(IssueEntry(number=number, terms=post_terms(*post)) for number, post in enumerate(posts, 1)))
    assert found(index, "unwinding") == [1, 2, 3]


def test_a_post_without_words_is_like_nothing():
    index = index_of(TITLES | {4: "?"})
    assert found(index, "?") == []


def test_the_prompts_of_githubs_template_make_no_likeness():
    assert post_terms("", "**Describe the bug**\nA clear and concise description of what the bug is.").body == ""
