"""Counts how often real logs hold the rules' literals: python -m scripts.count_literals FOLDER...

Reads every *.log below the folders, writes config/literal-counts.json, and then prepares the literals again.
The counts decide only how fast a log is searched, never what is found.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from bot.logs import literals
from bot.logs.lines import without_escapes
from bot.logs.prefilter import LiteralFinder
from scripts import prepare_literals

# Only the end of a log is counted: the step that failed is there, and one huge log must not outweigh the rest.
COUNTED_BYTES = 200_000
FEWEST_TIMES = 10


def counts_a_gigabyte(wanted: list[str], logs: list[bytes]) -> dict[str, int]:
    # A pattern that ignores case has its literals in lower case.
    finder = LiteralFinder([(literal.encode(), literal == literal.lower()) for literal in wanted])
    counts = Counter(wanted[number] for log in logs for number, _ in finder.places(log))
    gigabytes = sum(map(len, logs)) / 1e9
    return {literal: round(count / gigabytes) for literal, count in counts.items() if count >= FEWEST_TIMES}


def main(folders: list[str]) -> None:
    paths = [path for folder in folders for path in Path(folder).rglob("*.log")]
    if not paths:
        sys.exit(__doc__)
    logs = [without_escapes(path.read_bytes())[-COUNTED_BYTES:] for path in paths]
    counts, counted = literals.counts_in_logs(), {""}
    counts.clear()
    # A literal that proves common gives way to another, which must then be counted too.
    while True:
        literals.frequency.cache_clear()
        chosen = prepare_literals.shipped_literals().values()
        new = {literal for found in chosen for literal in (*found.required, *found.confirming)} - counted
        if not new:
            break
        counts |= counts_a_gigabyte(sorted(new), logs)
        counted |= new
    literals.COUNTS_FILE.write_text(json.dumps(counts, indent=0, sort_keys=True) + "\n")
    prepare_literals.main()


if __name__ == "__main__":
    main(sys.argv[1:])
