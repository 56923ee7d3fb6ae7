"""What a Java program meets as it runs: the keyboard, the dice, the clock and its limits."""

from dataclasses import replace

import pytest

from grader.running.supervisor import RunEnding, RunRequest, RunSetup, scripted
from tests.languages.java.programs import menu, opened, run, trouble

pytestmark = pytest.mark.usefixtures("jdk")
DICE = {
    "random": "say(new Random().nextInt(6) + 1);",
    "range": "say(new Random(7).nextInt(1, 7));",
    "remainder": "say(Math.abs(new Random().nextInt()) % 6 + 1);",
    "math": "say((int) (Math.random() * 6) + 1);",
    "reference": "java.util.function.DoubleSupplier s = Math::random; "
    "say((int) (s.getAsDouble() * 6) + 1);",
    "local": "ThreadLocalRandom r = ThreadLocalRandom.current(); say(r.nextInt(1, 7));",
    "secure": "Random r = new java.security.SecureRandom(); say(r.nextInt(6) + 1);",
    "splittable": "say(new SplittableRandom().nextInt(1, 7));",
    "stream": "say(new Random().ints(1, 1, 7).sum());",
    "subclass": "say(new Random() { int roll() { return nextInt(6) + 1; } }.roll());",
    "shuffle": "var f = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6)); Collections.shuffle(f); "
    "say(f.get(5));",
}
NEW = "new Scanner(System.in)"
SUMS = {
    "scanners": f"say({NEW}.nextInt() + {NEW}.nextInt());",
    "closed": f"var s = {NEW}; int a = s.nextInt(); s.close(); say(a + s.nextInt());",
    "console": "var c = System.console(); "
    "say(Integer.parseInt(c.readLine()) + Integer.parseInt(c.readLine()));",
    "descriptors": "var s = new Scanner(new FileInputStream(FileDescriptor.in)); "
    "new PrintStream(new FileOutputStream(FileDescriptor.out)).println(s.nextInt() + s.nextInt());",
    "ready": "var r = new BufferedReader(new InputStreamReader(System.in)); int sum = 0; "
    "while (r.ready()) sum += Integer.parseInt(r.readLine()); say(sum);",
}
FAULTS = {
    "index": ("say((new int[2])[2]);", "crash", "outside an array. Java calls this Array"),
    "null": ("String name = null; name.trim();", "crash", '"name" is null'),
    "zero": ("say(1 / (args.length - 1));", "crash", "divided by zero"),
    "mismatch": ('new Scanner("x").nextInt();', "crash", "InputMismatchException"),
    "own": ('throw new Exception("no\\nluck");', "crash", "nothing caught its Exception: no luck"),
    "hungry": (f"{NEW}.nextLine();", "waits-for-input", "kept waiting"),
    "asks-on": (
        f"for (var s = {NEW};;) try {{ s.nextInt(); }} catch (Throwable t) {{}}",
        "waits-for-input",
        "kept waiting",
    ),
    "deep": ("down();", "stack-overflow", "out of stack"),
    "big": ("say(new long[20_000_000].length);", "out-of-memory", "64 MB"),
}
OTHERS = {
    "prompts": f'var s = {NEW}; System.out.print("a: "); s.nextInt(); '
    'System.out.print("b: "); s.nextInt();',
    "seeded": "say(new Random(42).nextInt(100));",
    "spoil": 'Locale.setDefault(Locale.GERMANY); System.setProperty("k", "v"); count++; '
    'Files.writeString(Path.of("left"), ""); System.out.close(); System.setIn(null); '
    "new Thread(() -> { for (;;) count++; }).start(); System.exit(0);",
    "look": 'System.out.printf("%,.1f %s %d %b é", 1234.5, System.getProperty("k"), count, '
    'new File("left").exists());',
    "finally": 'try { System.exit(4); } catch (Throwable t) { say("c"); } finally { say("f"); }',
    "threads": 'new Thread(() -> { try { Thread.sleep(30); } catch (Exception e) {} say("late"); })'
    '.start(); say("early");',
    "sleeps": "Thread.sleep(600_000); TimeUnit.HOURS.sleep(1);",
    "roomy": "say(new byte[60 << 20].length >> 20);",
    "trace": "new Exception().printStackTrace();",
}
BODIES = {**{name: body for name, (body, *_) in FAULTS.items()}, **DICE, **SUMS, **OTHERS}


@pytest.fixture(scope="module")
def program():
    return opened(
        {"Main (1).java": menu(BODIES, "static int count; static void down() { down(); }")}
    )


def asking(name, **settings):
    return RunRequest(setup=RunSetup((name,)), **settings)


def printed(program, names, **settings):
    records = run(program, *(asking(name, **settings) for name in names))
    return {name: record.stdout.decode() for name, record in zip(names, records, strict=True)}


@pytest.mark.parametrize("face", [1, 6])
def test_every_way_to_roll_is_steered(program, face):
    assert printed(program, DICE, script=[scripted(face - 1, 6)]) == dict.fromkeys(
        DICE, f"{face}\n"
    )


@pytest.mark.slow
def test_a_seed_gives_javas_own_numbers_unless_the_grader_steers_it(program):
    kept = asking("seeded", seed=5)
    own, steered = run(program, kept, replace(kept, steers_seeded=True))
    assert (own.stdout, own.draws, steered.draws) == (b"30\n", 0, 1)


def test_every_way_to_read_gets_its_lines(program):
    assert printed(program, SUMS, stdin=b"3\n4\n") == dict.fromkeys(SUMS, "7\n")


@pytest.mark.slow
def test_words_of_one_line_reach_each_scanner_and_end_each_prompt(program):
    two, one = run(program, asking("scanners", stdin=b"3 4\n"), asking("prompts", stdin=b"3 4"))
    assert two.stdout == b"7\n"
    assert [read[:2] for read in one.reads] == [(3, 1), (6, 0)]


def test_each_fault_is_named_at_the_students_line(program):
    records = run(program, *map(asking, FAULTS))
    for line, (record, (_, mistake, said)) in enumerate(
        zip(records, FAULTS.values(), strict=True), 3
    ):
        found = trouble(record, program)
        assert found.mistake == mistake and said in found.what
        assert mistake != "crash" or found.what.endswith(f"(Main (1).java, line {line}).")


def test_nothing_is_left_for_the_next_case(program):
    assert printed(program, ["spoil", "look"])["look"] == "1,234.5 null 0 false é"


def test_a_program_ends_as_under_plain_java(program):
    left, threads, sleeps, roomy, trace = run(
        program, *map(asking, ["finally", "threads", "sleeps", "roomy", "trace"])
    )
    assert (left.ending, left.code, left.stdout) == (RunEnding.EXIT, 4, b"")
    assert (threads.stdout, sleeps.ending) == (b"early\nlate\n", RunEnding.EXIT)
    assert roomy.stdout == b"60\n"
    assert trace.stderr.count(b"\tat ") == 1 and b"\tat Main.main(" in trace.stderr


def test_the_jvms_start_is_not_charged(program):
    tight = replace(program, limits=replace(program.limits, cpu_seconds=0.02, memory_mb=8))
    assert run(tight, asking("random"))[0].ending is RunEnding.EXIT
