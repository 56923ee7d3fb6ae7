"""The one `Sandbox`: it turns a command into a job for a warden, under the chosen protection."""

import os
import stat
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InternalError
from grader.sandbox import wardens
from grader.sandbox.protocol import Command, Ending, Outcome
from grader.sandbox.view import View, view_of
from grader.sandbox.warden.messages import Job
from grader.sandbox.warden.scratch import PREFIX

_NO_VIEW = View((), (), {})


def _for_warden(path: Path | str) -> str:
    """A real path as the warden spells it, which is in UTF-8 whatever our locale."""
    return os.fsencode(os.path.realpath(path)).decode(errors="surrogateescape")


@dataclass(frozen=True)
class Kernel:
    """What this machine lets an ordinary process do to confine itself."""

    landlock_abi: int = 0
    seccomp: bool = False
    # Whether a seccomp filter can refer calls to another process.
    listener: bool = False
    fixed_addresses: bool = False


@dataclass(frozen=True)
class Backend:
    name: str
    # The parts of the kernel that this back end uses.
    kernel: Kernel
    bubblewrap: str = ""

    def run(self, command: Command) -> Outcome:
        report, files = wardens.run(self._job(command))
        return Outcome(
            Ending(report.ending),
            report.code,
            report.stdout,
            report.stderr,
            files,
            report.cpu_seconds,
        )

    def consult(self, command: Command, question: bytes, seconds: float) -> bytes | None:
        from grader.sandbox import residents

        return residents.ask((self, command), lambda: self._job(command), question, seconds)

    def _job(self, command: Command) -> Job:
        for name in (*command.files, *command.shared, *command.collect):
            if {"", ".."} & set(name.split("/")):
                raise InternalError(f"The sandbox failed: {name!r} is not a path inside it.")
        limits = command.limits
        confines_files = self.bubblewrap or self.kernel.landlock_abi
        view = view_of(command.readable, command.unneeded) if confines_files else _NO_VIEW
        return Job(
            backend=self.name,
            bubblewrap=self.bubblewrap,
            landlock_abi=self.kernel.landlock_abi,
            seccomp=self.kernel.seccomp,
            listener=self.kernel.listener,
            # Always as long, so that the program's stack starts at the same address.
            folder=f"{self._scratch_place()}/{PREFIX}{os.urandom(8).hex()}",
            argv=tuple(map(str, command.argv)),
            env=dict(command.env),
            stdin=command.stdin,
            pipes=(),
            files=dict(command.files),
            executables=tuple(command.executables),
            shared={name: _for_warden(path) for name, path in command.shared.items()},
            collect=tuple(command.collect),
            readable=view.readable,
            hidden=view.hidden,
            links=view.links,
            cpu_seconds=limits.cpu_seconds,
            wall_seconds=limits.wall_seconds,
            memory_bytes=int(limits.memory_mb * 2**20),
            reserves_addresses=command.reserves_addresses,
            output_bytes=int(limits.output_kb * 2**10),
            disk_bytes=int(limits.disk_mb * 2**20),
            processes=limits.processes,
        )

    def _scratch_place(self) -> str:
        for place in (os.environ.get("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm"):
            if place and self._suits(Path(place)):
                return _for_warden(place)
        if self.bubblewrap:
            return "/tmp"
        raise InternalError(
            "The sandbox failed: no temporary folder lets programs be written and run; set TMPDIR."
        )

    def _suits(self, place: Path) -> bool:
        if not os.access(place, os.W_OK | os.X_OK) or not place.is_dir():
            return False
        if os.statvfs(place).f_flag & getattr(os, "ST_NOEXEC", 0):
            return False
        if self.name != "user":
            return True
        real = place.resolve()
        return all(step.stat().st_mode & stat.S_IXOTH for step in (real, *real.parents))
