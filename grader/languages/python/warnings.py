"""What Python's own compiler warns of, such as `is` with a literal, or a bad escape."""

import json
from collections.abc import Sequence

from grader.errors import InternalError
from grader.languages.base import Remark
from grader.languages.python.build import find
from grader.languages.quality import Complaints, Warnings, Workshop
from grader.model import Location
from grader.text import decode_output

_COMPILE = """
import json, sys, warnings
found = []
for name in sys.argv[1:]:
    with open(name, encoding="utf-8") as file, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            compile(file.read(), name, "exec")
        except SyntaxError as error:
            found.append([int(name), error.lineno or 1, error.msg])
    found += [[int(name), said.lineno, str(said.message)] for said in caught]
print(json.dumps(found[:1000]))
"""


class PythonWarnings(Warnings):
    reads_tests = True

    def refusal(self, flags: Sequence[str], workshop: Workshop) -> str:
        return "Python takes none, as all of its warnings count." if flags else ""

    def find(self, flags: Sequence[str], workshop: Workshop) -> Complaints:
        build = workshop.toolchain.build(workshop.plan, workshop.sandbox, workshop.limits)
        if build.error:
            return Complaints(error=build.error, repeatable=build.repeatable)
        paths = list(workshop.plan.sources)
        files = {
            str(n): workshop.plan.sources[p].encode(errors="replace") for n, p in enumerate(paths)
        }
        command = find(self.language, workshop.sandbox).command(
            ("-c", _COMPILE, *files), workshop.limits, files
        )
        outcome = workshop.sandbox.run(command)
        if not outcome.succeeded:
            said = decode_output(outcome.stderr).strip()[-300:] or outcome.ending.value
            raise InternalError(f"Python could not list its warnings: {said}")
        rows = json.loads(outcome.stdout)
        return Complaints(tuple(Remark(said, Location(paths[n], line)) for n, line, said in rows))


PART = PythonWarnings
