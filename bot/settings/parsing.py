"""From a config file's bytes to plain values, within the limits, with the line of each."""

import re

import webencodings
import yaml
from yaml.constructor import SafeConstructor

from bot.settings.problem_messages import LARGEST_FILE, BrokenConfig, ConfigFile, Flaw, Place, Problem, shown
from bot.settings.schema import Schema, below, file_schema, kinds

DEEPEST = 20
_TOO_DEEP = f"nested more than {DEEPEST} levels deep"
_LIMIT = f"{LARGEST_FILE // 1024} KiB"
_STANDARD_TAG = "tag:yaml.org,2002:"
# YAML 1.1 would also read 010 as 8 and 1:30 as 90.
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{0,15})?|\.[0-9]{1,15})")
_ISSUE_NUMBER = re.compile(r" +(#\d+)")
_HOW_TO_WRITE = 'Indent with spaces, type a plain space after ":", and put text with special signs in single quotes'


class Document:
    """Raises BrokenConfig if the file is not YAML or is past a limit."""

    def __init__(self, file: ConfigFile) -> None:
        self._file = file
        text = self._decoded()
        self._text = text.splitlines()
        root = self._root(text)
        self.problems: list[Problem] = []
        self._lines: dict[Place, int] = {(): _line(root) if root else 1}
        self.settings = self._value(root, file_schema(), ()) if root else {}

    def locate(self, flaw: Flaw) -> Problem:
        places = (flaw.place[:length] for length in range(len(flaw.place), -1, -1))
        return Problem(next(self._lines[place] for place in places if place in self._lines), flaw.cause)

    def _decoded(self) -> str:
        content = self._file.content
        if content is None or len(content) > LARGEST_FILE:
            raise self._broken(1, f"this must be a plain file of at most {_LIMIT}")
        try:
            return webencodings.decode(content, webencodings.UTF8, errors="strict")[0]
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise self._broken(line, "this is not UTF-8; save it as UTF-8") from None

    def _root(self, text: str) -> yaml.Node | None:
        depth, line, event = 0, 1, None
        try:
            # The C parser would overflow its stack if it built the nodes of a very deep file.
            for event in yaml.parse(text, yaml.CSafeLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                line = _line(event)
                if depth > DEEPEST:
                    raise self._broken(line, _TOO_DEEP)
            documents: list[yaml.Node] = [node for node in yaml.compose_all(text, yaml.CSafeLoader) if node.value]
        except yaml.reader.ReaderError as error:
            line = text.encode().count(b"\n", 0, error.position) + 1
            cause = f"control character U+{error.character:04X}; remove it, or save as UTF-8"
            raise self._broken(line, cause) from None
        except UnicodeDecodeError:  # from the escapes in a tag
            raise self._broken(line, 'YAML reads a value that starts with "!" as a tag; put it in quotes') from None
        except yaml.MarkedYAMLError as error:
            raise self._invalid(error, event) from None
        if documents[1:]:
            raise self._broken(_line(documents[1]), 'a second document starts here; remove the "---" before it')
        if documents:
            self._limit_aliases(documents[0])
        return next(iter(documents), None)

    def _invalid(self, error: yaml.MarkedYAMLError, last_read: yaml.Event | None) -> BrokenConfig:
        # An open quote or bracket, or a key without its colon, is noticed only some lines after it began.
        noticed_late = any(word in (error.context or "") for word in ("quoted scalar", "flow", "simple key"))
        mark = error.context_mark if noticed_late else error.problem_mark
        line = min(mark.line + 1 if mark else 1, len(self._text))
        cause = f"{error.problem} {error.context or ''}".rstrip()
        # Text without quotes can run over several lines, and then the mistake may be in its first one.
        ends_here = last_read and last_read.end_mark and last_read.end_mark.line + 1 == line
        if isinstance(last_read, yaml.ScalarEvent) and not last_read.style and ends_here and _line(last_read) < line:
            cause += f", after the text that starts on line {_line(last_read)}, {shown(last_read.value)}"
        return self._broken(line, f"{shown(self._text[line - 1])} is not valid YAML: {cause}. {_HOW_TO_WRITE}")

    def _limit_aliases(self, root: yaml.Node) -> None:
        """An alias is the same node again, so this measures the expanded file without building it."""
        size, waiting = 0, [(root, 1)]
        while waiting:
            node, depth = waiting.pop()
            size += len(node.value)  # characters, items or pairs
            if size > LARGEST_FILE:
                raise self._broken(_line(node), f"over {_LIMIT} with its aliases expanded")
            if isinstance(node, yaml.CollectionNode):
                if depth > DEEPEST:
                    raise self._broken(_line(node), f"{_TOO_DEEP} with its aliases expanded")
                rows = node.value if isinstance(node, yaml.MappingNode) else [node.value]
                waiting += [(child, depth + 1) for row in rows for child in row]

    def _value(self, node: yaml.Node, schema: Schema, place: Place) -> object:
        if not node.tag.startswith(_STANDARD_TAG) or "python" in node.tag:
            self._refuse(node, f"YAML reads {shown(node.tag)} as a tag; put the value in single quotes")
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, kinds(schema))
        if isinstance(node, yaml.SequenceNode):
            self._lines |= {(*place, index): _line(item) for index, item in enumerate(node.value)}
            return [self._value(item, below(schema, n), (*place, n)) for n, item in enumerate(node.value)]
        pairs = self._pairs(node)
        self._lines |= {(*place, name): _line(key) for name, (key, _) in pairs.items()}
        return {name: self._value(value, below(schema, name), (*place, name)) for name, (_, value) in pairs.items()}

    def _pairs(self, mapping: yaml.Node) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in mapping.value:
            if not isinstance(key, yaml.ScalarNode):
                self._refuse(key, 'a key must be a word; put text that starts with "{{" in single quotes')
            elif key.tag == f"{_STANDARD_TAG}merge":
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if isinstance(source, yaml.MappingNode):
                        merged = self._pairs(source) | merged
                    else:
                        self._refuse(key, '"<<" merges only maps')
            elif key.value in own:
                self._refuse(key, f"{shown(key.value)} is already set on line {_line(own[key.value][0])}")
            else:
                own[key.value] = key, value
        return merged | own

    def _scalar(self, node: yaml.ScalarNode, expected: list[str]) -> object:
        text: str = node.value
        if node.style:  # in quotes, or a block
            return text
        if node.tag == f"{_STANDARD_TAG}null":
            return {} if expected == ["object"] else [] if expected == ["array"] else None
        if node.tag == f"{_STANDARD_TAG}bool":
            return SafeConstructor.bool_values.get(text.lower(), text)
        if "string" not in expected and _NUMBER.fullmatch(text):
            return float(text) if "." in text else int(text)
        end = node.end_mark
        if "string" in expected and (lost := _ISSUE_NUMBER.match(self._text[end.line], end.column)):
            self._refuse(node, f"YAML drops {shown(lost[1])} and the rest as a comment; put the text in single quotes")
        return text

    def _refuse(self, node: yaml.Node, cause: str) -> None:
        self.problems.append(Problem(_line(node), cause))

    def _broken(self, line: int, cause: str) -> BrokenConfig:
        return BrokenConfig(self._file, [Problem(line, cause)])


def _line(part: yaml.Node | yaml.Event) -> int:
    return part.start_mark.line + 1 if part.start_mark else 1
