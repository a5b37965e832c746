"""The second reading in a visit, and whether a repository's text may leave for it."""

from bot.github import api_fields
from bot.github.repository import Repository
from bot.settings.policy import Policy
from bot.triage.case import Case, Gather
from bot.triage.second_reader.reading import read_again


def with_second_reading(repository: Repository, case: Case, gather: Gather) -> Case:
    """A sweep gives no first reply and a tick is a person's choice, so both use only the choices that are kept."""
    if not (choices := repository.choices):
        return case

    def may_send() -> bool:
        return not (case.sweeping or case.ticked) and may_leave(repository, case.policy)

    return read_again(case, lambda prompt: choices.choice(prompt, repository.id, case.now, may_send), gather)


def may_leave(repository: Repository, policy: Policy) -> bool:
    """Read afresh, since a repository can turn private at any time."""
    if policy.second_reader == "public":
        return not repository.api.get(repository.path, api_fields.Repo).private
    return policy.second_reader == "always"
