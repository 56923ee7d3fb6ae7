"""Small Java programs, built and run in this process."""

from grader import engine
from grader.model import Assignment, Bundle, Limits, SourceFile, Submission
from grader.running.failures import trouble_in
from grader.running.supervisor import RunRequest, StopAfter
from grader.sandbox import open_sandbox
from grader.spec.reading import COMPILE_LIMITS

LIMITS = Limits(cpu_seconds=1, memory_mb=64, output_kb=16, disk_mb=2, processes=4)
_HEAD = (
    "import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;"
)


def menu(bodies, members=""):
    """A program that runs the body whose name it is given. The nth body is on line n + 2."""
    cases = "".join(f'case "{name}" -> {{ {body} }}\n' for name, body in bodies.items())
    return (
        f"{_HEAD} public class Main {{ static void say(Object x) {{ System.out.println(x); }}\n"
        "public static void main(String[] args) throws Exception { switch (args[0]) {\n"
        f"{cases}}} }}\n{members} }}\n"
    )


def opened(files, sandbox="auto", limits=LIMITS):
    bare = Assignment("lab", "Lab", "java", (), Bundle("", {}), limits, COMPILE_LIMITS)
    given = tuple(SourceFile(path, text.encode()) for path, text in files.items())
    box = open_sandbox(sandbox, allow_unconfined=True)
    return engine.open_program(bare, Submission("student01", given), box)


def run(program, *requests):
    assert program.build().error is None
    return program.run(program.build(), requests or [RunRequest()], stop_after=StopAfter(9, 9))


def trouble(record, program):
    return trouble_in(record, program.build(), program, False)
