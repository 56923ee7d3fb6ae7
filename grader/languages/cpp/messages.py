"""How things are said to a student of C or C++."""

import re

from grader.languages.parts import Wording
from grader.running.values import Signature, ValueType
from grader.text import one_line, shorten

_THROWN = re.compile(r"(?:an instance of '|exception of type )([\w:]+)(?:'\s+what\(\): +(.*))?")


class CppWording(Wording):
    import_verb = "include"
    constant_advice = "make it const"

    def declaration(self, signature: Signature) -> str:
        parameters = (self._declare(p.type, p.name, p.reference) for p in signature.parameters)
        return f"{self._declare(signature.returns, signature.name)}({', '.join(parameters)})"

    def _declare(self, kind: ValueType | None, name: str, reference: bool = False) -> str:
        if kind is None:
            return f"void {name}"
        is_c = self.language.name == "c"
        base = "char *" if kind.base == "string" and is_c else f"{kind.base} "
        if kind.container == "array":
            return f"{base}{name}[{kind.length or ''}]"
        base = f"vector<{kind.base}> " if kind.container else base
        if reference and "*" not in base:
            base += "*" if is_c else "&"
        return f"{base}{name}"

    def refusal(self, kind: ValueType, *, changed: bool = False, returned: bool = False) -> str:
        if kind.container == "vector" and self.language.name == "c":
            return f"C has no vector; use {kind.base}[] and a length_of parameter."
        if returned and kind.container == "array":
            return "an array cannot be returned; use a reference parameter."
        return ""

    def crash_reason(self, stderr: str) -> str | None:
        thrown = _THROWN.search(stderr)
        if not thrown:
            return None
        detail = f" ({shorten(one_line(thrown[2]), 160)})" if thrown[2] else ""
        return f"it threw {shorten(thrown[1], 60)}{detail}, and nothing caught it"


PART = CppWording
