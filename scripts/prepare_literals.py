"""Writes config/rule-literals.json, which spares each start the work: python -m scripts.prepare_literals"""

import json

from bot.logs.literals import PREPARED_FILE, Literals, pattern_digest, work_out
from bot.settings.knowledge import each
from bot.settings.layers import profile_names, shipped_knowledge


def shipped_literals() -> dict[str, Literals]:
    rules = (rule for profile in (None, *profile_names()) for rule in shipped_knowledge(profile).rules)
    groups = (group for rule in rules if rule.scope == "output" for group in (rule.pattern, rule.follows or rule.near))
    patterns = {pattern for group in groups for pattern in each(group)}
    return {pattern_digest(pattern): work_out(pattern) for pattern in patterns}


def main() -> None:
    # One sorted line for each pattern lets git merge changes to different rules.
    entries = sorted(shipped_literals().items())
    lines = (f'"{digest}": {json.dumps(literals, ensure_ascii=False)}' for digest, literals in entries)
    PREPARED_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
