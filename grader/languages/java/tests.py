"""Unit tests in Java: JUnit 4 and 5."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from grader.languages.base import BuildPlan
from grader.languages.java import junit
from grader.languages.java.build import find
from grader.languages.java.remedies import member_name
from grader.languages.java.source import code_only, facts_of
from grader.languages.units import Declared, Framework, Tests
from grader.model import Limits
from grader.sandbox import Sandbox
from grader.syntax.trees import field_text, last_line_of, line_of, parse, text_of, walk

_MARK = re.compile(r"@(?:[\w.]+\.)?(?:(?:Parameterized|Repeated)?Test|TestFactory|Theory)\b")
_TITLE = re.compile(r'@DisplayName\(\s*"((?:\\.|[^"\\])*)"')


class JavaTests(Tests):
    frameworks = (Framework("junit", "JUnit", junit.FIX, ("junit4", "junit5")),)

    def framework_of(self, text: str) -> str | None:
        return "junit" if re.search(r"\borg\.junit\b|\bjunit\.framework\b", text) else None

    def declared(self, text: str) -> Sequence[Declared]:
        is_old = bool(re.search(r"\bextends\s+[\w.]*TestCase\b", code_only(text)))
        nodes = walk(parse(text, self.language.name).root_node)
        found = (_declared(node, is_old) for node in nodes if node.type == "method_declaration")
        return list(filter(None, found))

    def may_declare_more(self, text: str) -> bool:
        inherits = r"\bclass\s+\w+\s+(?:extends|implements)\s+(?!TestCase\b)|@Suite"
        return bool(re.search(inherits, code_only(text)))

    def companions(self, name: str, text: str) -> Sequence[str]:
        facts = facts_of(text)
        others = sorted(facts.words - set(facts.classes))
        # Any other class beside the tests may be the instructor's solution.
        return [
            f"{word}.java" for word in others if re.fullmatch(r"[A-Z]?\w*Test\w+|\w+Test", word)
        ]

    def installed(self, framework: str) -> str | None:
        numbers = [str(each.number) for each in (junit.FOUR, junit.FIVE) if each.installed()]
        return f"JUnit {' and '.join(numbers)}" if numbers else None

    def prepare(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> None:
        find(self.language, sandbox).framework_for(plan)


PART = JavaTests


def _declared(method: Node, is_old: bool) -> Declared | None:
    marks = "".join(text_of(part) for part in method.children if part.type == "modifiers")
    is_named_as_one = is_old and field_text(method, "name").startswith("test") and "public" in marks
    if not (_MARK.search(code_only(marks)) or is_named_as_one):
        return None
    name = member_name(method)
    titles = (title.replace('\\"', '"') for title in _TITLE.findall(marks))
    return Declared(name, (*name.split("."), *titles), line_of(method), last_line_of(method))
