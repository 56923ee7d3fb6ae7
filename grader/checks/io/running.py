"""Running a program on io cases."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.checks.io.config import Case
from grader.checks.io.matching import answers_only, matches, pieces_of
from grader.checks.io.steering import script_of
from grader.toolchains.trials import Facts, Setting, Trial
from grader.toolchains.workbench import Runner, Workbench

_MAY_USE_FILES = re.compile(
    r"open|creat\s*\(|fstream|filebuf|filesystem|mk(?:dir|stemp)|"
    r"\b(?:os|pathlib|shutil|tempfile|shelve|sqlite3|dbm|logging)\b"
)


def trial_of(case: Case) -> Trial:
    return Trial(case.seed, script_of(case), stdin=case.stdin.encode())


def setting_of(case: Case) -> Setting:
    files = {name: text.encode() for name, text in case.files.items()}
    return Setting(case.arguments, files, tuple(case.files_out))


def can_share(cases: Sequence[Case], bench: Workbench) -> bool:
    """Whether the cases may run in one folder, as none could find another's files there."""
    plain = all(setting_of(case) == Setting() for case in cases)
    return plain and not any(map(_MAY_USE_FILES.search, bench.sources.values()))


def run_cases(cases: Sequence[Case], bench: Workbench) -> list[Facts]:
    runner = Runner(bench, bench.build())

    def run(chosen: Sequence[Case]) -> list[Facts]:
        found = []
        for group in [chosen] if can_share(chosen, bench) else [[case] for case in chosen]:
            facts = runner.run(list(map(trial_of, group)), setting_of(group[0])) if group else []
            found += facts + [Facts("cut")] * (len(group) - len(facts))
        return found

    runs = run(cases)
    # A last pause is over once Enter is pressed. A program that wanted more goes on.
    waiting = [index for index, facts in enumerate(runs) if facts.ending == "end-of-input"]
    again = run([replace(cases[index], stdin=f"{cases[index].stdin}\n") for index in waiting])
    for index, facts in zip(waiting, again, strict=True):
        if facts.ending == "exit" and _only_paused(cases[index], runs[index], facts):
            runs[index] = facts
    return runs


def _only_paused(case: Case, before: Facts, after: Facts) -> bool:
    pieces = pieces_of(after)
    if answers_only(pieces).split() == answers_only(pieces_of(before)).split():
        return True
    return case.stdout is not None and matches(case.stdout, pieces, case.matching)
