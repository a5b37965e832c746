"""The format of what the bot knows. Built-in rules, project profiles and a repository's own file all use it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FailureType = Literal[
    "missing-dependency",
    "source-fetch",
    "toolchain-version",
    "configure-error",
    "compile-error",
    "link-error",
    "resource-exhausted",
    "test-failure",
    "library-load",
    "permission",
    "unsupported-hardware",
    "driver-mismatch",
    "crash",
    "hang",
    "wrong-data",
    "runtime-error",
]
FailurePhase = Literal["build", "run"]
Phase = Literal["build", "run", "none"]
Weight = Literal["cause", "error", "symptom", "echo", "hint", "success", "harmless"]
System = Literal["linux", "windows", "macos", "android", "bsd"]

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9._-]{0,63}$", description="A short lower-case name.")]
Pattern = Annotated[str, Meta(min_length=1, extra_json_schema={"format": "re2"})]
Patterns = Pattern | tuple[Pattern, ...]


class Section(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class ListEntry(Section, frozen=True, kw_only=True):
    """An item of a list that merges by id."""

    id: Id
    enabled: Annotated[bool, Meta(description="False turns off an inherited entry.")] = True


class Conditions(Section, frozen=True, kw_only=True):
    """All must be met. An unknown system or version counts as met."""

    os: Annotated[tuple[System, ...], Meta(description="Only for these systems, or an unknown one.")] = ()
    distribution: Annotated[tuple[str, ...], Meta(description="Only for a reporter known to use one of these.")] = ()
    isolation: Annotated[
        tuple[Literal["container", "vm", "wsl", "none"], ...],
        Meta(description="Only in these environments. `none` means no sign of the other three."),
    ] = ()
    version_from: Annotated[str | None, Meta(description="Only for this release of the project and later ones.")] = None
    version_before: Annotated[str | None, Meta(description="Only for releases before this one.")] = None
    mentions: Annotated[Patterns, Meta(description="Each must occur somewhere in the report.")] = ()
    lacks: Annotated[Patterns, Meta(description="None may occur anywhere in the report.")] = ()


class KnownFix(Section, frozen=True, kw_only=True):
    id: Annotated[Id | None, Meta(description="The name for `/fix`; the rule's id by default.")] = None
    text: Annotated[str, Meta(description="Markdown. `{{ name }}` stands for a named group of the rule's pattern.")]
    source: Annotated[str | None, Meta(description="A URL that confirms the fix.")] = None
    when: Conditions = Conditions()
    tried: Annotated[Patterns, Meta(description="Signs in a post that the reporter did this already.")] = ()
    caution: Annotated[str | None, Meta(description="What the fix weakens or can lose, and how to undo it.")] = None


class Rule(ListEntry, frozen=True, kw_only=True):
    pattern: Annotated[Patterns, Meta(description="One of these must match within a line.")] = ()
    type: Annotated[FailureType | None, Meta(description="Leave it out if the line does not show the type.")] = None
    phase: Annotated[FailurePhase | None, Meta(description="Leave it out if the context decides.")] = None
    weight: Annotated[Weight, Meta(description="Among several errors, the highest weight wins.")] = "cause"
    scope: Annotated[
        Literal["output", "prose", "fallback"],
        Meta(
            description="`output` matches tools' output, and `prose` the reporter's own sentences. `fallback` matches "
            "the title and quoted error of a report that has the rule's type and no other untried fix."
        ),
    ] = "output"
    detector: Annotated[
        Literal["unlinked-library"] | None, Meta(description="A built-in check that takes the place of a pattern.")
    ] = None
    unless: Annotated[Patterns, Meta(description="Skip a line that matches one of these.")] = ()
    near: Annotated[Patterns, Meta(description="One of these must match within five lines.")] = ()
    follows: Annotated[
        Pattern | None, Meta(description="Must match the line just above; its groups count as the rule's.")
    ] = None
    items: Annotated[
        Pattern | None,
        Meta(description="Finds each name in the pattern's group `list`, which can span several lines."),
    ] = None
    check: Annotated[
        str | None,
        Meta(description="The formatter or linter that prints this. A group `check` in the pattern overrides it."),
    ] = None
    when: Conditions = Conditions()
    generic: Annotated[
        bool, Meta(description="Unrelated problems print this too, so it is not used to link issues.")
    ] = False
    fixes: Annotated[tuple[KnownFix, ...], Meta(description="Put the most specific first.")] = ()
    match: Annotated[tuple[str, ...], Meta(description="Examples that the rule must match.")] = ()
    no_match: Annotated[tuple[str, ...], Meta(description="Examples that it must not match.")] = ()


class ProjectNote(ListEntry, frozen=True, kw_only=True):
    pattern: Annotated[
        Patterns, Meta(description="One must match the opening post. Without it, every issue matches.")
    ] = ()
    phases: Annotated[tuple[Phase, ...], Meta(description="Only for such posts; any by default.")] = ()
    when: Conditions = Conditions()
    text: str
    source: str | None = None
    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()


class SupportRow(Section, frozen=True, kw_only=True):
    name: Annotated[str, Meta(description="What the answer calls this hardware.")]
    pattern: Patterns
    first: Annotated[str | None, Meta(description="The first release that supports it.")] = None
    last: Annotated[str | None, Meta(description="The last such release; left out while it is supported.")] = None
    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()


class SupportTable(ListEntry, frozen=True, kw_only=True):
    pattern: Annotated[Patterns, Meta(description="The question or error that the table answers.")]
    rows: tuple[SupportRow, ...]
    source: str | None = None


class LogRequest(ListEntry, frozen=True, kw_only=True):
    """The first request that fits is the one posted."""

    phase: FailurePhase | None = None
    types: Annotated[tuple[FailureType, ...], Meta(description="Only for these failure types; any by default.")] = ()
    when: Conditions = Conditions()
    text: Annotated[str, Meta(description="Which output is wanted, and the command that makes it.")]


class RequiredDetail(ListEntry, frozen=True, kw_only=True):
    pattern: Annotated[Patterns, Meta(description="If none of these matches, the bot asks for the detail.")]
    phase: FailurePhase | None = None
    text: Annotated[str, Meta(description="What to ask for.")]
    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()


class Knowledge(Section, frozen=True, kw_only=True, cache_hash=True):
    rules: Annotated[tuple[Rule, ...], Meta(description="What a line means, and its fixes.")] = ()
    notes: Annotated[tuple[ProjectNote, ...], Meta(description="Policy notes for issues.")] = ()
    support: Annotated[tuple[SupportTable, ...], Meta(description="Which release supports which hardware.")] = ()
    log_requests: Annotated[tuple[LogRequest, ...], Meta(description="What to ask for when the log is missing.")] = ()
    details: Annotated[tuple[RequiredDetail, ...], Meta(description="What every failure report must state.")] = ()
    version_pattern: Annotated[
        Patterns, Meta(description="Finds the project's release in a report, as the group `version`.")
    ] = ()
    own_files: Annotated[
        Patterns, Meta(description="The project's own headers and libraries, for which no package is advised.")
    ] = ()


def each(patterns: Patterns) -> tuple[str, ...]:
    return (patterns,) if isinstance(patterns, str) else patterns
