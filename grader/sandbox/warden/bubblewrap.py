"""The command line that has bubblewrap build a private machine around a job."""

from . import linux
from .landlock import DEVICES
from .messages import Job
from .scratch import allowance_for

SCRATCH = "/scratch"
CHANNEL_FD, FILTER_FD = 3, 4
PROGRAM_PID_INSIDE = 2

# The scratch space exists only inside, so a shell waits there while the warden fills it.
_GATE = f"""
echo >&{CHANNEL_FD} && read -r _ <&{CHANNEL_FD} || exit
command -v "$1" >/dev/null || {{ echo "!cannot run $1: it is missing" >&{CHANNEL_FD}; exit; }}
exec "$@" {CHANNEL_FD}>&-
"""
# Room to go over the cap, which is how the warden sees that a program has reached it.
_HEADROOM = 1 << 20
_STREAMS = {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}


def command_line(job: Job, env: dict[str, str]) -> list[str]:
    line = [job.bubblewrap, "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    line += ["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"]
    if not linux.has_capability(linux.CAP_SYS_ADMIN):
        line.append("--unshare-user")
    line += ["--hostname", "sandbox", "--seccomp", str(FILTER_FD)]
    for path in job.readable:
        line += ["--ro-bind-try", path, path]
    for path, target in job.links.items():
        line += ["--symlink", target, path]
    for path in job.hidden:
        line += ["--tmpfs", path, "--remount-ro", path]
    for path in DEVICES:
        line += ["--dev-bind", path, path]
    for name, number in _STREAMS.items():
        line += ["--symlink", f"/proc/self/fd{number}", f"/dev/{name}"]
    line += ["--proc", "/proc", "--remount-ro", "/proc"]
    size = job.disk_bytes + allowance_for(job.files) + _HEADROOM
    line += ["--size", str(size), "--tmpfs", SCRATCH]
    for name, source in job.shared.items():
        line += ["--ro-bind", source, f"{SCRATCH}/{name}"]
    line += ["--remount-ro", "/", "--chdir", SCRATCH]
    for name, value in env.items():
        line += ["--setenv", name, value]
    return [*line, "/bin/sh", "-c", _GATE, "sh", *job.argv]
