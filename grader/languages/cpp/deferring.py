"""Making libstdc++'s string conversions cost nothing in a file that does not call them.

g++ leaves the templates that an inline function uses out of a precompiled header, and instantiates
them again for every file. For `stoi`, `to_string` and their kin, that is a third of compiling a
small program. The body of a template's friend waits until it is called, and the function is
otherwise the same, so each definition is moved into one.
"""

import itertools
import re

HEADER = "bits/basic_string.h"

_BODY = r"(?P<body>\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\})"
_CONVERSION = re.compile(
    r"(?P<head>inline (?P<type>[\w ]+)\n +(?:sto\w+|to_w?string)(?P<parameters>\([^()]*\))[^{;]*)"
    + _BODY
)
_LITERAL = re.compile(rf'(?P<head>operator""s\([^{{;]*){_BODY}')
_DEFAULT_ARGUMENT = re.compile(r" = \d+(?=[,)])")


def deferred(header: str) -> str:
    """The text of `HEADER`, so changed. What is not recognised stays as it is."""
    numbers = itertools.count()

    def befriended(found: re.Match[str]) -> str:
        host, head = f"__grader_host{next(numbers)}", found["head"]
        arguments = ", ".join(re.findall(r"\b__\w+", found["parameters"]))
        # g++ 12 loses track of the local variables of such a friend, so a member has the body.
        return (
            f"{head};\ntemplate<class> struct {host} {{\n"
            f"static {found['type']} __body{found['parameters']} {found['body']}\n"
            f"friend {_DEFAULT_ARGUMENT.sub('', head)} {{ return __body({arguments}); }} }};\n"
            f'static_assert(sizeof({host}<void>), "");'
        )

    # A literal's operator cannot be such a friend. A file that has a "literal"s then fails to
    # compile, and a failed build is always repeated with no precompiled header.
    return _LITERAL.sub(r"\g<head>= delete;", _CONVERSION.sub(befriended, header))
