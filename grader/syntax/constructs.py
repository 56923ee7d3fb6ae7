"""The constructs that a spec can require or forbid, and how a student is told of each."""

from dataclasses import dataclass

_ALL = ("cpp", "c", "python")
_C = ("cpp", "c")
_CPP = ("cpp",)
_CLASSES = ("cpp", "python")
_PYTHON = ("python",)


@dataclass(frozen=True)
class Construct:
    phrase: str
    languages: tuple[str, ...]
    # Added when it is required and missing.
    advice: str = ""


CONSTRUCTS = {
    "loop": Construct("a loop", _ALL),
    "for-loop": Construct("a for loop", _ALL),
    "while-loop": Construct("a while loop", _ALL),
    "do-while-loop": Construct("a do-while loop", _C),
    "if": Construct("an if statement", _ALL),
    "switch": Construct("a switch statement", _C),
    "match": Construct("a match statement", _PYTHON),
    "conditional-expression": Construct("a conditional expression", _ALL),
    "break": Construct("a break out of a loop", _ALL),
    "continue": Construct("a continue statement", _ALL),
    "goto": Construct("a goto statement", _C),
    "try": Construct("a try block", _CLASSES),
    "with": Construct("a with statement", _PYTHON),
    "recursion": Construct(
        "recursion", _ALL, "A recursive function calls itself on a smaller part of the problem."
    ),
    "lambda": Construct("a lambda", _CLASSES),
    "template": Construct("a template", _CPP),
    "reference-parameter": Construct(
        "a reference parameter",
        _CPP,
        "Put & after a parameter's type, as in void add(int &total). "
        "Pointers and arrays do not count.",
    ),
    "default-argument": Construct(
        "a default argument",
        _CLASSES,
        "Give a function's last parameter a value where the function is first declared, "
        "as in sides = 6, so that a call can leave it out.",
    ),
    "class": Construct("a class", _CLASSES),
    "inheritance": Construct("inheritance", _CLASSES),
    "struct": Construct("a struct", _C),
    "enum": Construct("an enum", _C),
    "array": Construct("an array", _C),
    "pointer": Construct("a pointer", _C),
    "dynamic-memory": Construct("dynamic memory", _C),
    "list": Construct("a list", _PYTHON),
    "dictionary": Construct("a dictionary", _PYTHON),
    "comprehension": Construct("a comprehension", _PYTHON),
    "global-variable": Construct("a global variable", _ALL),
    "static-local": Construct("a static local variable", _C),
}
