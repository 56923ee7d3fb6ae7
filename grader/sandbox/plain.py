"""Limits without containment."""

import contextlib
import math
import os
import resource
import signal
import subprocess
import tempfile
import threading
from pathlib import Path

from grader.errors import InternalError
from grader.sandbox.protocol import Command, Ending, Outcome


class Plain:
    name = "none"

    def run(self, command: Command) -> Outcome:
        try:
            with tempfile.TemporaryDirectory() as folder:
                return _run(command, Path(folder))
        except OSError as error:
            raise InternalError(f"Cannot run {command.argv[0]}: {error}") from error


def _run(command: Command, scratch: Path) -> Outcome:
    limits = command.limits
    for name in (*command.files, *command.shared):
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
    for name, data in command.files.items():
        (scratch / name).write_bytes(data)
        (scratch / name).chmod(0o755 if name in command.executables else 0o644)
    for name, source in command.shared.items():
        (scratch / name).symlink_to(source)
    cap = limits.output_kb << 10

    def restrict() -> None:
        seconds = math.ceil(limits.cpu_seconds)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        resource.setrlimit(resource.RLIMIT_AS, (limits.memory_mb << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (max(cap + 1, limits.disk_mb << 20),) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    env = {"PATH": "/usr/bin:/bin", "LC_ALL": "C", "HOME": ".", "TMPDIR": ".", **command.env}
    with tempfile.TemporaryFile() as i, tempfile.TemporaryFile() as o, tempfile.TemporaryFile() as e:
        i.write(command.stdin)
        i.seek(0)
        child = subprocess.Popen(
            command.argv,
            cwd=scratch,
            env=env,
            stdin=i,
            stdout=o,
            stderr=e,
            start_new_session=True,
            preexec_fn=restrict,
        )
        timer = threading.Timer(limits.wall_seconds, os.killpg, (child.pid, signal.SIGKILL))
        timer.start()
        _, status, usage = os.wait4(child.pid, 0)
        late = timer.finished.is_set()
        timer.cancel()
        child.returncode = code = os.waitstatus_to_exitcode(status)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        o.seek(0)
        e.seek(0)
        stdout, stderr = o.read(cap + 1), e.read(cap + 1)
    ending = Ending.EXITED if code >= 0 else Ending.SIGNALLED
    if max(len(stdout), len(stderr)) > cap:
        ending = Ending.OUTPUT_LIMIT
    elif code == -signal.SIGXCPU:
        ending = Ending.CPU_LIMIT
    elif late:
        ending = Ending.WALL_LIMIT
    files = {n: (scratch / n).read_bytes() for n in command.collect if (scratch / n).is_file()}
    spent = usage.ru_utime + usage.ru_stime
    return Outcome(ending, abs(code), stdout[:cap], stderr[:cap], files, spent)
