"""Writes the nearest thing to each assignment that check50 can run, for speed.py to time."""

import itertools
from pathlib import Path

from grader.spec import load_assignment

GAMES = 12

_COMPILES = '''
import glob, shlex, shutil
import check50

@check50.check()
def compiles():
    """compiles"""
    sources = [name for name in glob.glob("**/*", recursive=True)
               if name.lower().endswith((".cpp", ".cc", ".cpp.txt"))]
    check50.include("harness.inc")
    {build}
'''
_SKUNK_BUILD = (
    'check50.run("g++ -x c++ " + shlex.join(sources) + " harness.inc -o program").exit(0, 30)'
)
_SKUNK_HARNESS = """
#include <cstdlib>
extern "C" int rand() noexcept {
    static const char *dice = getenv("DICE");
    return *dice ? *dice++ - '1' : (exit(1), 0);
}
"""
_GAME = '''
@check50.check(compiles)
def game{number}():
    """game {number}"""
    if check50.run("./program", env={{"DICE": "{dice}"}}).stdout(timeout=2) != {output!r}:
        raise check50.Failure("the output differs")
'''
_YAHTZEE_BUILD = (
    'shutil.copy(sources[0], "student.inc"); '
    'check50.run("g++ -x c++ harness.inc -o program").exit(0, 30)'
)
_YAHTZEE_HARNESS = """
#define main student_main
#include "student.inc"
#undef main
#include <cstdio>
int main(int, char **argv) {{
    long digest = 0;
    for (int hand = 0; hand < 7776; hand++)
        for (int value = 1; value <= (argv[1][0] == '6' ? 6 : 1); value++) {{
            int dice[5];
            for (int i = 4, rest = hand; i >= 0; i--, rest /= 6) dice[i] = rest % 6 + 1;
            digest = (digest * 31 + ({calls} 0)) % 1000003;
        }}
    printf("\\n%ld\\n", digest);
}}
"""
_FUNCTION = '''
@check50.check(compiles)
def function{number}():
    """function {number}"""
    if check50.run("./program {number}").stdout(timeout=2).split()[-1:] != ["{digest}"]:
        raise check50.Failure("some answers differ")
'''


def write_checks(assignment: str, folder: Path) -> None:
    harness, checks = _skunk() if assignment == "skunk" else _yahtzee()
    folder.mkdir()
    (folder / ".cs50.yaml").write_text("check50: true\n")
    (folder / "harness.inc").write_text(harness)
    (folder / "__init__.py").write_text(checks)


def _skunk() -> tuple[str, str]:
    game = load_assignment("skunk").checks[0].config.game
    checks = _COMPILES.format(build=_SKUNK_BUILD)
    for number, case in enumerate(game.cases[:GAMES]):
        events = game.model.module().play(iter(case.draws), game.rules)
        output = "".join(f"{game.write(event)}\n" for event in events)
        checks += _GAME.format(number=number, dice="".join(map(str, case.draws)), output=output)
    return _SKUNK_HARNESS, checks


def _yahtzee() -> tuple[str, str]:
    checks, calls = _COMPILES.format(build=_YAHTZEE_BUILD), ""
    for number, check in enumerate(load_assignment("yahtzee").checks):
        config = check.config
        values = [(value,) for value in range(1, 7)] if len(config.axes) > 1 else [()]
        model, digest = getattr(config.plugin.module(), config.model), 0
        for hand, value in itertools.product(itertools.product(range(1, 7), repeat=5), values):
            digest = (digest * 31 + model(hand, *value)) % 1000003
        arguments = "dice, value" if values[0] else "dice"
        calls += f"argv[1][0] == '{number}' ? {config.signature.name}({arguments}) : "
        checks += _FUNCTION.format(number=number, digest=digest)
    return _YAHTZEE_HARNESS.format(calls=calls), checks
