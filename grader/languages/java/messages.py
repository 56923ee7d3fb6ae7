"""How things are said to a student of Java."""

import re

from grader.languages.parts import Wording
from grader.running.values import Signature, ValueType
from grader.text import one_line, shorten

_TYPES = {"bool": "boolean", "string": "String"}
_BOXES = {"int": "Integer", "char": "Character", "bool": "Boolean"}
_THROWN = re.compile(r"((?:[\w$]+\.)*[A-Z][\w$]*(?:Exception|Error)|java\.lang\.\w+)(?:: (.*))?")
_OUTSIDE = "it used an index outside"
_MEANINGS = {
    "ArrayIndexOutOfBoundsException": f"{_OUTSIDE} an array",
    "StringIndexOutOfBoundsException": f"{_OUTSIDE} a string",
    "IndexOutOfBoundsException": f"{_OUTSIDE} a list",
    "NullPointerException": "it used something that was null",
    "NumberFormatException": "it tried to make a number from text that is not one",
    "InputMismatchException": "a Scanner was asked for one kind of value, and found another",
    "NoSuchElementException": "it asked for the next item when there was none",
    "ClassCastException": "it cast an object to a class that it does not belong to",
    "ConcurrentModificationException": "it changed a collection while a loop was going through it",
    "NegativeArraySizeException": "it made an array with a size below zero",
    "UnsupportedOperationException": "it asked an object for something that it cannot do",
    "FileNotFoundException": "it tried to open a file that is not there, or is out of reach",
    "NoSuchFileException": "it tried to open a file that is not there",
    "IllegalFormatConversionException": "a % in a format does not suit the value given for it",
    "MissingFormatArgumentException": "a format has more % signs than values",
    "UnknownFormatConversionException": "a format has a % that means nothing; write %% for a %",
    "EmptyStackException": "it took from a stack that was empty",
    "HeadlessException": "it opened a window, and only the keyboard and printed text work here",
}


class JavaWording(Wording):
    constant_advice = "make it final"

    def declaration(self, signature: Signature) -> str:
        parameters = ", ".join(f"{_type(p.type)} {p.name}" for p in signature.parameters)
        result = _type(signature.returns) if signature.returns else "void"
        return f"public static {result} {signature.name}({parameters})"

    def refusal(self, kind: ValueType, *, changed: bool = False, returned: bool = False) -> str:
        if changed and not kind.container:
            return "in Java, only an array or a list can be changed in place."
        return ""

    def crash_reason(self, stderr: str) -> str | None:
        thrown = _THROWN.fullmatch(stderr.strip().rpartition("\n")[2])
        if not thrown:
            return None
        name = shorten(re.split(r"[.$]", thrown[1])[-1], 60)
        detail = re.sub(r"\bjava\.(?:lang|util)\.(?=[A-Z])", "", thrown[2] or "")
        said = f"{name}: {shorten(one_line(detail), 160)}" if detail else name
        meaning = _MEANINGS.get(name) if thrown[1].startswith("java.") else None
        if name == "ArithmeticException" and "by zero" in detail:
            meaning = "it divided by zero, or took a remainder by zero"
        if name == "HeadlessException":
            said = name
        return f"{meaning}. Java calls this {said}" if meaning else f"nothing caught its {said}"


PART = JavaWording


def _type(kind: ValueType) -> str:
    if kind.container == "vector":
        return f"ArrayList<{_BOXES.get(kind.base, kind.base.capitalize())}>"
    return _TYPES.get(kind.base, kind.base) + ("[]" if kind.container else "")
