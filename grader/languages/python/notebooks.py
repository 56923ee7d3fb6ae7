"""A Jupyter notebook as a program: its code cells, in order."""

import json
import re

# A shell escape, a magic, or a request for help.
_NOT_PYTHON = re.compile(
    r"^([ \t]*)(?:![\w./].*|%%?[a-z]+(?: .*)?|\?{1,2}[\w.]+|[\w.]+\?{1,2})$", re.M
)
_TIMED = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_MAGICS_ROUND_PYTHON = ("time", "timeit", "capture")


def code_of(data: bytes) -> str:
    """Empty if the file is no notebook."""
    try:
        cells = json.loads(data)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
    return "".join(f"{_python_in(source)}\n" for source in sources)


def _python_in(cell: str) -> str:
    magic = _CELL_MAGIC.match(cell)
    if magic and magic[1] not in _MAGICS_ROUND_PYTHON:
        return ""
    cell = _TIMED.sub(r"\1", cell.replace("\r\n", "\n"))
    return _NOT_PYTHON.sub(r"\1pass", cell) if _is_broken(cell) else cell


def _is_broken(cell: str) -> bool:
    """Only then is a line taken for a magic, as one in a long string may look like it."""
    from grader.syntax.trees import parse

    return bool(_NOT_PYTHON.search(cell)) and parse(cell, "python").root_node.has_error
