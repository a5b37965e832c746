"""Policies, cached by the content of their files."""

from functools import lru_cache

from bot.settings.layers import profile_for
from bot.settings.policy import Policy, default_policy
from bot.settings.problem_messages import BrokenConfig, ConfigFile


def load(repository: str | None, *files: ConfigFile) -> Policy:
    """The policy of OWNER/NAME under these files, the organisation's first. Raises BrokenConfig."""
    if not files:
        return default_policy(repository)
    result = _checked(profile_for(repository), files)
    if isinstance(result, BrokenConfig):
        raise BrokenConfig(result.file, result.problems)
    return result


@lru_cache(maxsize=128)
def _checked(profile: str | None, files: tuple[ConfigFile, ...]) -> Policy | BrokenConfig:
    # Imported here, so that a repository without a file never loads the validator.
    from bot.settings.loading import checked_policy
    from bot.triage.config_file.example_flaws import example_flaws

    try:
        return checked_policy(profile, files, example_flaws)
    except BrokenConfig as broken:
        return BrokenConfig(broken.file, broken.problems)  # without the traceback, which holds the parsed file
