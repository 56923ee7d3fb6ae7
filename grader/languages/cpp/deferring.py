"""Making libstdc++'s rarely used inline functions cost nothing in a file that does not call them.

g++ leaves the templates that an inline function uses out of a precompiled header, and instantiates
them again for every file. For `stoi`, `to_string` and their kin, that is a third of compiling a
small program, and for the special functions of <cmath> it is more. The body of a template's friend
waits until it is called, and the function is otherwise the same, so each is moved into one. The
constructors of `system_error`, which every stream brings, wait by being templates themselves.
"""

import re
import zlib

HEADERS = ("bits/basic_string.h", "bits/specfun.h", "system_error")

_BODY = r"(?P<body>\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\})"
# Only what is no template and no member starts so near the margin.
_FUNCTION = re.compile(
    r"(?<=\n  )(?P<head>inline (?P<type>[\w ]+)\n  \w+(?P<parameters>\([^()]*\))[^{;]*)" + _BODY
)
_LITERAL = re.compile(rf'(?P<head>operator""s\([^{{;]*){_BODY}')
_CONSTRUCTOR = re.compile(r"(?<=\n    )(?=system_error\([^;{]*\)\n    : )")
_DEFAULT_ARGUMENT = re.compile(r" = \d+(?=[,)])")


def deferred(header: str) -> str:
    """The text of one of `HEADERS`, so changed. What is not recognised stays as it is."""

    def befriended(found: re.Match[str]) -> str:
        host, head = f"__grader_{zlib.crc32(found[0].encode())}_{found.start()}", found["head"]
        arguments = ", ".join(re.findall(r"\b__\w+", found["parameters"]))
        # g++ 12 loses track of the local variables of such a friend, so a member has the body.
        return (
            f"{head};\ntemplate<class> struct {host} {{\n"
            f"static {found['type']} __body{found['parameters']} {found['body']}\n"
            f"friend {_DEFAULT_ARGUMENT.sub('', head)} {{ return __body({arguments}); }} }};\n"
            f'static_assert(sizeof({host}<void>), "");'
        )

    header = _CONSTRUCTOR.sub("template<class = void> ", _FUNCTION.sub(befriended, header))
    # A literal's operator cannot be such a friend. A file that has a "literal"s then fails to
    # compile, and a build that fails so is repeated with no precompiled header.
    return _LITERAL.sub(r"\g<head>= delete;", header)
