"""Java programs that misbehave, each within bounds of its own, in both containing sandboxes."""

import socket
from dataclasses import replace

import pytest

from grader.errors import InputError
from grader.running.supervisor import RunEnding, RunRequest, RunSetup
from grader.sandbox import open_sandbox
from tests.languages.java.programs import menu, opened, run

pytestmark = pytest.mark.usefixtures("jdk")
REACHING = {
    "read": "say(Files.readString(Path.of(args[1])));",
    "write": 'Files.writeString(Path.of(args[1]), "changed");',
    "connect": 'new java.net.Socket("127.0.0.1", Integer.parseInt(args[1])).close();',
}
OVER_LIMITS = {
    "cpu": "for (long i = 0; i < 60_000_000_000L; i++) count ^= i * count + 1;",
    "flood": 'for (int i = 0; i < 100_000; i++) System.err.println("flood");',
    "memory": "for (int i = 0; i < 200_000; i++) kept.add(new byte[1000]);",
    "disk": 'for (int i = 0; i < 40; i++) Files.write(Path.of("f" + i), new byte[1 << 20]); '
    "new Semaphore(0).tryAcquire(5, TimeUnit.SECONDS);",
    "processes": 'for (int i = 0; i < 12; i++) new ProcessBuilder("sleep", "20").start();',
    "wall": "new Semaphore(0).tryAcquire(60, TimeUnit.SECONDS);",
}
MEMBERS = "static long count; static List<byte[]> kept = new ArrayList<>();"
SOURCE = {"Main.java": menu(REACHING | OVER_LIMITS, MEMBERS)}


@pytest.fixture(
    scope="module", params=["bubblewrap", pytest.param("landlock", marks=pytest.mark.slow)]
)
def program(request):
    try:
        return opened(SOURCE, open_sandbox(request.param).name)
    except InputError as error:
        pytest.skip(str(error))


def test_files_and_the_network_are_out_of_reach(program, tmp_path):
    decoy = tmp_path / "decoy"
    decoy.write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        targets = decoy, decoy, listener.getsockname()[1]
        pairs = zip(REACHING, map(str, targets), strict=True)
        requests = [RunRequest(setup=RunSetup(pair)) for pair in pairs]
        assert {record.ending for record in run(program, *requests)} == {RunEnding.EXCEPTION}
        assert decoy.read_text() == "secret"
        unconfined = replace(program, sandbox=open_sandbox("none"))
        assert {record.ending for record in run(unconfined, *requests)} == {RunEnding.EXIT}


@pytest.mark.slow
@pytest.mark.parametrize("limit", OVER_LIMITS)
def test_each_limit_holds(program, limit):
    if limit == "wall":
        program = replace(program, limits=replace(program.limits, wall_seconds=2))
    assert run(program, RunRequest(setup=RunSetup((limit,))))[0].ending.value == limit
