"""Keeping the code that `dataclasses` generates, which is otherwise compiled at every start.

That took a quarter of a `grader check`. Only the command does this, never the library.
"""

import contextlib
import dataclasses
import marshal
import os
import sys
from collections.abc import Iterator
from types import CodeType
from typing import Any

from grader import cache


@contextlib.contextmanager
def remembering_dataclasses() -> Iterator[None]:
    key, process = cache.key("dataclasses", sys.version), os.getpid()
    stored = cache.get(key)
    compiled: dict[str, CodeType] = marshal.loads(stored) if stored else {}
    known = len(compiled)

    def run(source: str, *namespaces: Any) -> None:
        if source not in compiled:
            compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *namespaces)

    # A name in the module hides the built-in one. If it stops being used, starts are only slower.
    vars(dataclasses)["exec"] = run
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
        if len(compiled) > known and os.getpid() == process:
            cache.put(key, marshal.dumps(compiled))
