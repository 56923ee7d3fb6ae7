"""Files and arguments: those that all the requests of a start share, and a request's own.

A supervisor that `sets_up_requests` finds a line of values (values.py) for each request in
.grader/setups: whether seeded generators are steered, a folder's name, the arguments, and the files
to keep. Given a name N, it empties its own folder, copies in .grader/given/all and .grader/given/N,
and afterwards moves the files to keep into .grader/kept/N.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.running.values import encode_line

_KEPT = ".grader/kept"


@dataclass(frozen=True)
class RunSetup:
    arguments: tuple[str, ...] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    collect: tuple[str, ...] = ()

    def joined(self, own: "RunSetup | None") -> "RunSetup":
        if own is None:
            return self
        files = {**self.files, **own.files}
        return RunSetup(self.arguments + own.arguments, files, self.collect + own.collect)


PLAIN_SETUP = RunSetup()


def staged(
    shared: RunSetup, own: Sequence[RunSetup | None], steers_seeded: Sequence[bool]
) -> RunSetup:
    """The one start in which a supervisor gives each request its setup."""
    if all(setup is None for setup in own):
        lines = [encode_line([steers, "", shared.arguments, ()]) for steers in steers_seeded]
        files, collect = dict(shared.files), list(shared.collect)
    else:
        lines, collect = [], []
        files = {f".grader/given/all/{name}": data for name, data in shared.files.items()}
        for index, (setup, steers) in enumerate(zip(own, steers_seeded, strict=True)):
            whole = shared.joined(setup)
            lines.append(encode_line([steers, str(index), whole.arguments, whole.collect]))
            given = (setup or PLAIN_SETUP).files
            files |= {f".grader/given/{index}/{name}": data for name, data in given.items()}
            collect += [f"{_KEPT}/{index}/{name}" for name in whole.collect]
    return RunSetup((), {**files, ".grader/setups": "\n".join(lines).encode()}, tuple(collect))


def kept_by(index: int, collected: Mapping[str, bytes]) -> dict[str, bytes]:
    folder = f"{_KEPT}/{index}/"
    return {n.removeprefix(folder): data for n, data in collected.items() if n.startswith(folder)}
