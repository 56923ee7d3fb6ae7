"""What a program's shape leaves out: how it is typed, and its names, strings and comments."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from tree_sitter import Node

from grader.similarity import grams, kinds
from grader.similarity.grams import Hashes
from grader.similarity.sources import Source
from grader.syntax.trees import walk

_LEXEME = re.compile(r"\w+|\s+|.")
_WORD = re.compile(r"\w+")
_TEXTS = kinds.STRINGS | kinds.COMMENTS
_SPELLING_RUN = 4
_LAYOUT_RUN = 5


@dataclass(frozen=True)
class Text:
    """A program's text, taken apart."""

    # Line for line, but with no comments and with empty strings.
    code: str
    strings: list[str]
    comments: list[str]


def features(text: Text, names: Set[str], given_lines: Set[int]) -> dict[str, Hashes]:
    """`names` are those that the student chose."""
    lines = text.code.split("\n")
    own = (line.rstrip() for at, line in enumerate(lines) if at not in given_lines)
    lexemes = _LEXEME.findall("\n".join(own).strip())
    codes = grams.hashed(lexemes, blanked=names)
    printed = codes[~np.fromiter(map(str.isspace, lexemes), bool, len(lexemes))]
    comments = (_WORD.findall(comment.lower()) for comment in text.comments)
    found = {
        "spelling": grams.runs(printed, _SPELLING_RUN),
        "layout": grams.runs(codes, _LAYOUT_RUN),
        "names": grams.hashed(set(lexemes) & names),
        "strings": grams.hashed(text.strings),
        "comments": grams.hashed([" ".join(two) for words in comments for two in pairwise(words)]),
    }
    return {family: grams.distinct(hashes) for family, hashes in found.items()}


def take_apart(sources: Sequence[Source], roots: Sequence[Node]) -> Text:
    code: list[bytes] = []
    strings: list[str] = []
    comments: list[str] = []
    for source, root in zip(sources, roots, strict=True):
        data, at = source.text.encode(errors="replace"), 0
        for node in walk(root):
            if node.type in _TEXTS and node.start_byte >= at:
                text = data[node.start_byte : node.end_byte].decode(errors="replace")
                is_string = node.type in kinds.STRINGS
                (strings if is_string else comments).append(text)
                code += [data[at : node.start_byte], b'"' if is_string else b""]
                code.append(b"\n" * text.count("\n"))
                at = node.end_byte
        code += [data[at:], b"\n"]
    return Text(b"".join(code).decode(errors="replace"), strings, comments)
