"""`python -m training.evaluate [PUBLIC_SETS]` measures the bot on the held-out posts."""

from collections.abc import Iterable
from pathlib import Path

import click

from bot.posts.models import shipped_models
from training.cases import LabelledPost, retold_posts
from training.follow_ups import labelled_follow_ups, measure_follow_ups
from training.measures import Results, measure, percent
from training.public_sets import public_posts


def report(heading: str, posts: Iterable[LabelledPost]) -> None:
    held_out = [post for post in posts if post.is_held_out]
    show(f"{heading} ({len(held_out)})", measure(held_out))


def show(heading: str, results: Results) -> None:
    click.echo(heading)
    for name, counted in sorted(results.items()):
        right = sum(is_right for _, is_right in counted)
        click.echo(f"  {name:16}{percent(results, name):4.0f}%  {right}/{len(counted)}")


@click.command(help=__doc__)
@click.argument("public_sets", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(public_sets: Path | None) -> None:
    report("Retold posts of profiling tools", retold_posts())
    replies = [reply for reply in labelled_follow_ups() if reply.is_held_out]
    show(f"Retold follow-up comments ({len(replies)})", measure_follow_ups(replies, shipped_models()))
    if public_sets:
        posts = list(public_posts(public_sets))
        report("Word-for-word posts of native tools", (post for post in posts if post.origin == "native"))
        report("Word-for-word posts of ROCm", (post for post in posts if post.origin == "rocm"))
        report("Word-for-word posts of NLBSE'24", (post for post in posts if post.origin == "nlbse"))


if __name__ == "__main__":
    main()
