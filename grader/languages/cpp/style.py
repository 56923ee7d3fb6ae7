"""The layout of C and C++, as clang-format judges it."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from grader.languages.base import Remark
from grader.languages.quality import Workshop
from grader.languages.style_tools import OutsideStyle
from grader.model import Location, SourceFile
from grader.sandbox import Outcome
from grader.text import one_line, plural, shorten

_SWITCH = re.compile(r"clang-format off")
# It sends the characters that it was given, and XML allows only some.
_NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


class ClangFormat(OutsideStyle):
    tool = "clang-format"
    system_packages = ("clang-format",)

    def folders(self, path: Path) -> tuple[Path, ...]:
        return (path.parent.parent,)

    def staged_names(self, workshop: Workshop) -> dict[str, str]:
        """Each keeps its stem, as a file's own header is sorted first."""
        names = {}
        for index, path in enumerate(workshop.plan.sources):
            own = PurePosixPath(workshop.plan.name_of(path))
            is_header = own.suffix.lower() in self.language.header_suffixes
            # In a .h file, it would guess at Objective-C.
            suffix = ".hpp" if is_header else self.language.suffixes[0]
            names[f"{index}/{re.sub(r'[^A-Za-z0-9_-]', '_', own.stem)}{suffix}"] = path
        return names

    def examine(
        self, texts: Mapping[str, str], config: SourceFile | None, workshop: Workshop
    ) -> Outcome:
        # A comment in the student's file cannot switch the tool off.
        files = {
            name: _SWITCH.sub("clang_format_off", t).encode(errors="replace")
            for name, t in texts.items()
        }
        files[".clang-format"] = config.data if config else b"BasedOnStyle: LLVM\n"
        return self.run(
            ["--style=file", "--output-replacements-xml", *texts], files, workshop.sandbox
        )

    def read(
        self, outcome: Outcome, names: Mapping[str, str], texts: Mapping[str, str]
    ) -> Sequence[Remark]:
        documents = re.findall(
            rb"<replacements\b.*?</replacements>", _NOT_XML.sub(b"", outcome.stdout), re.S
        )
        # An empty file has no document.
        filled = [name for name in names if texts[name]]
        return [
            Remark(advice, Location(names[name], line))
            for name, document in zip(filled, documents, strict=True)
            for line, advice in _changes(texts[name].encode(errors="replace"), document)
        ]


def _changes(data: bytes, document: bytes) -> Iterator[tuple[int, str]]:
    """Each line that would change, and what to do there."""
    rows, line, counted = [], 1, 0
    for change in ElementTree.fromstring(document):
        if change.tag == "replacement":
            start = int(change.attrib["offset"])
            end, new = start + int(change.attrib["length"]), (change.text or "").encode()
            # Space that spans a line end belongs to the line that follows it.
            reach = end if b"\n" in new and not data[start:end].strip() else start
            line, counted = line + data.count(b"\n", counted, reach), reach
            if data[start:end] != new.replace(b"\r", b""):
                rows.append((line, _advice(data, start, end, new.replace(b"\r", b""))))
    for line, own in itertools.groupby(rows, lambda row: row[0]):
        yield line, "; ".join(list(dict.fromkeys(advice for _, advice in own))[:3])


def _advice(data: bytes, start: int, end: int, new: bytes) -> str:
    old, following = data[start:end], re.match(rb"\w+|\S{0,2}", data[end : end + 40])
    word = shorten(one_line((following[0] if following else b"").decode(errors="replace")), 20)
    if old.strip() or new.strip():
        text = shorten(one_line(new.decode(errors="replace").strip()), 100)
        return f"write {text or 'nothing'} here"
    breaks, wanted = old.count(b"\n"), new.count(b"\n")
    if end == len(data):
        return "end the file just after its last line"
    if not breaks and wanted:
        return f"start a new line before '{word}'"
    if breaks and not wanted and start:
        return "join the next line to this one"
    if breaks != wanted:
        return "have fewer blank lines above" if breaks > wanted else "put a blank line above"
    indent = new.rpartition(b"\n")[2]
    if (wanted or not start) and indent != old.rpartition(b"\n")[2]:
        kind = "tab" if b"\t" in indent else "space"
        return f"indent by {plural(len(indent), kind)}" if indent else "do not indent"
    if wanted:
        return "remove the spaces at the end of the line above"
    return (
        f"put {plural(len(new), 'space')} before '{word}'"
        if new
        else f"remove the space before '{word}'"
    )


PART = ClangFormat
