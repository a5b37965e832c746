"""The ways in which a call to GitHub fails, told apart by what the caller should do next."""


class GitHubError(Exception):
    """Trying again will not help until someone mends something."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class Unavailable(GitHubError):
    """Worth another try, but from a fresh read: a write may have taken effect."""


class RateLimited(GitHubError):
    def __init__(self, message: str, retry_after: float | None) -> None:
        super().__init__(message)
        self.retry_after = retry_after  # None where GitHub names no time

    def wait(self, earlier_limits: int) -> float:
        """Where GitHub names no time, it asks for a minute, and then for longer and longer waits."""
        return self.retry_after or 60 * 2.0 ** min(earlier_limits, 6)


class Unauthorized(GitHubError):
    """The key or token is wrong, expired or revoked."""


class Refused(GitHubError):
    """GitHub's no to this very request. The errors above say nothing about it, and must never be taken for one."""


class Gone(Refused):
    """Deleted, transferred, archived, locked, suspended or uninstalled: nothing is left to do."""


class NotFound(Gone):
    @property
    def may_be_late(self) -> bool:
        """A webhook can arrive before all of GitHub's servers know what it tells of. A 410 is certain."""
        return self.status == 404
