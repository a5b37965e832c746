"""Builds the two zips in config/packages. Run as `python -m scripts.build_package_index` on Debian."""

import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from bot.answers.packages import index
from bot.settings.layers import shipped
from scripts.debian_archive import fetch_lists, read_contents, read_installable, read_packages
from scripts.package_ranking import Ranker, Ranking


@click.command()
@click.argument("mirror")
def main(mirror: str) -> None:
    """Build the package index from the Debian mirror at the URL MIRROR."""
    ranking = msgspec.convert(shipped("packages/preferences.yml"), Ranking)
    indexed = next(iter(ranking.releases))
    releases: dict[str, tuple[str, ...]] = defaultdict(tuple)
    with TemporaryDirectory() as scratch:
        for number, suite in ranking.releases.items():
            try:
                fetch_lists(mirror, suite, Path(scratch, number), with_contents=number == indexed)
            except (OSError, subprocess.CalledProcessError) as error:
                raise click.ClickException(f"apt could not fetch the lists of {suite} from {mirror}") from error
            for package in read_installable(Path(scratch, number)):
                if not package.startswith(ranking.unlisted_packages):
                    releases[package] += (number,)
        ranker = Ranker(ranking, read_packages(Path(scratch, indexed)), dict(releases))
        ranker.read(read_contents(Path(scratch, indexed)))
    try:
        providers = ranker.providers()
    except KeyError as error:
        raise click.ClickException(f"preferences.yml names {error}, which Debian lacks") from error
    index.write(providers, index.INDEX)
    index.write_releases(releases, index.RELEASES)
    click.echo(f"{len(providers):,} names and {len(releases):,} packages")


if __name__ == "__main__":
    main()
