"""RunSetup values in someone's YAML file while every other byte of it stays as it was."""

import codecs
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from grader.checks.inline import inline
from grader.errors import InputError
from grader.text import decode
from grader.yamlfile import Key

# The path of a key, which need not exist yet, to its new value.
Changes = Mapping[tuple[Key, ...], Any]

_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile(r"\r*\n|\r|\Z")
_LONGEST_QUOTED = 72


class _Alias(yaml.ScalarNode):
    """An alias, which keeps its own place in the text."""

    target: yaml.Node


class _Composer(yaml.BaseLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        event: Any = self.peek_event()  # type: ignore[no-untyped-call]
        marks = event.start_mark, event.end_mark
        node = super().compose_node(parent, index)
        if not isinstance(event, yaml.AliasEvent):
            return node
        alias = _Alias("", "", *marks)
        alias.target = node
        return alias


@dataclass(frozen=True)
class _Splice:
    start: int
    end: int
    text: str


def edit(data: bytes, changes: Changes, file: str) -> bytes:
    """Raises `InputError` if the result would not read back as exactly these changes."""
    codec = _codec(data)
    errors = "surrogateescape" if codec == "utf-8" else "strict"
    text = data.decode(codec, errors)
    wanted = _plain(text)
    for path, value in changes.items():
        owner = wanted
        for key in path[:-1]:
            owner = owner[key]
        owner[path[-1]] = _plain(inline(value))
    for blocks in (True, False):
        edited = _Editor(text, blocks).apply(changes)
        try:
            if _plain(edited) == wanted and _reads_back(edited, changes):
                return edited.encode(codec, errors)
        except yaml.YAMLError:
            continue
    raise InputError(
        f"{file} cannot be filled in without changing something else. If cases or results are "
        "shared through a YAML anchor, write them out. Nothing was changed."
    )


def _codec(data: bytes) -> str:
    """One that keeps a byte-order mark as a character, and so writes it back."""
    marked = next((codec for mark, codec in _WIDE_MARKS.items() if data.startswith(mark)), None)
    if marked or decode(data)[1] != "UTF-16":
        return marked or "utf-8"
    return "utf-16-be" if data[0] == 0 else "utf-16-le"


def _readable(text: str) -> str:
    return _STRAY_BYTE.sub("x", text)


def _plain(text: str) -> Any:
    return yaml.load(_readable(text), yaml.BaseLoader)


def _reads_back(text: str, changes: Changes) -> bool:
    """Two paths may lead through an alias to one place, and disagree."""
    document = _plain(text)
    for path, value in changes.items():
        found = document
        for key in path:
            found = found[key]
        if found != _plain(inline(value)):
            return False
    return True


class _Editor:
    def __init__(self, text: str, blocks: bool) -> None:
        self.text = text
        self.blocks = blocks
        self.ascii_only = bool(_STRAY_BYTE.search(text))
        self.newline = self._line_end(0)[0] or "\n"
        self.tree = yaml.compose(_readable(text), _Composer)

    def apply(self, changes: Changes) -> str:
        splices: dict[tuple[int, Key], _Splice] = {}
        filled: set[int] = set()
        for path, value in changes.items():
            mapping = self._find(path[:-1])
            if (id(mapping), path[-1]) not in splices:
                splice = self._set(mapping, str(path[-1]), value, id(mapping) in filled)
                splices[id(mapping), path[-1]] = splice
                filled.add(id(mapping))
        pieces, position = [], 0
        # At one place, a changed value comes before a key that is added after it.
        for splice in sorted(splices.values(), key=lambda s: (s.start, s.text[:1] != ":")):
            pieces += [self.text[position : splice.start], splice.text]
            position = splice.end
        return "".join(pieces) + self.text[position:]

    def _find(self, path: Sequence[Key]) -> yaml.MappingNode:
        node: Any = self.tree
        for key in path:
            items = node.value if isinstance(key, int) else {k.value: v for k, v in node.value}
            node = items[key].target if isinstance(items[key], _Alias) else items[key]
        assert isinstance(node, yaml.MappingNode)
        return node

    def _set(self, mapping: yaml.MappingNode, key: str, value: Any, has_more: bool) -> _Splice:
        old = next(((k, v) for k, v in mapping.value if k.value == key), None)
        if mapping.flow_style:
            written = f": {inline(value, self.ascii_only)}"
            if old:
                return _Splice(old[0].end_mark.index, self._end(old[1]), written)
            at = self._end(mapping.value[-1][1]) if mapping.value else self._end(mapping) - 1
            return _Splice(at, at, f"{', ' * bool(mapping.value or has_more)}{key}{written}")
        indent = " " * mapping.value[0][0].start_mark.column
        head, body = self._block(value, indent)
        if not old:
            at = self._line_end(self._end(mapping)).start()
            return _Splice(at, at, f"{self.newline}{indent}{key}: {head}{body}")
        end = self._end(old[1])
        stop = self._line_end(end).start()
        comment = self.text[end:stop]
        if getattr(old[1], "style", None) in ("|", ">"):
            start = old[1].start_mark.index
            header = self.text[start : self._line_end(start).start()]
            comment = "".join(re.findall(r"\s+#.*", header))
        return _Splice(old[0].end_mark.index, stop, f": {head}{comment}{body}")

    def _block(self, value: Any, indent: str) -> tuple[str, str]:
        """What follows the key on its line, and the lines below it."""
        quoted = inline(value, self.ascii_only)
        if not (self.blocks and isinstance(value, str)):
            return quoted, ""
        lines = value.removesuffix("\n").split("\n")
        # An editor would trim a space at the end of a line, unseen.
        safe = all(line.isprintable() and line == line.rstrip() for line in lines)
        wanted = len(lines) > 1 or len(quoted) > _LONGEST_QUOTED
        if not (safe and wanted and lines[-1] and (value.isascii() or not self.ascii_only)):
            return quoted, ""
        head = "|" + "2" * value.lstrip("\n").startswith(" ") + "-" * (not value.endswith("\n"))
        return head, "".join(self.newline + f"{indent}  {line}".rstrip() for line in lines)

    def _end(self, node: yaml.Node) -> int:
        """Just past a node's last character, before any comment or blank line."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self.text[: node.end_mark.index].rstrip())

    def _line_end(self, position: int) -> re.Match[str]:
        found = _LINE_END.search(self.text, position)
        assert found
        return found
