"""The format of config/line-shapes.yml, which describes each of these."""

from functools import cache

import msgspec

from bot.settings.knowledge import Patterns, Section
from bot.settings.layers import shipped


class LineShapes(Section, frozen=True):
    boilerplate: Patterns
    machine: Patterns
    personal: Patterns
    wordy: Patterns
    prompt: Patterns
    command: Patterns
    build_command: Patterns
    side_command: Patterns
    aside_heading: Patterns
    introduces_output: Patterns
    frame: Patterns
    log_line: Patterns
    progress: Patterns
    state: Patterns
    build_output: Patterns
    ci_run: Patterns
    complaint: Patterns
    no_complaint: Patterns
    bare_crash: Patterns
    points_below: Patterns
    wishful_titles: dict[str, Patterns]
    failed_command_title: Patterns
    question_title: Patterns
    failure_title: Patterns
    wishful_sentence: Patterns
    solved_title: Patterns
    bare_failure: Patterns
    retold: Patterns
    message: Patterns
    titled_error: Patterns
    hearsay: Patterns
    denial: Patterns
    proposal_tag: Patterns


@cache
def shapes() -> LineShapes:
    return msgspec.convert(shipped("line-shapes.yml"), LineShapes)
