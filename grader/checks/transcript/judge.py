"""The verdicts of transcript checks, and the replay of a case."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from grader import diff
from grader.checks.base import Judgement, Replay
from grader.checks.causes import not_built
from grader.checks.transcript import evidence
from grader.checks.transcript.config import PROBE, Config, Game, seeded_case
from grader.checks.transcript.playing import Match, Played
from grader.checks.transcript.refereed import RefereedMatch
from grader.languages.base import Build
from grader.model import Check, Status, Verdict
from grader.plugin import Finding
from grader.running.program import Program
from grader.running.supervisor import RunEnding
from grader.text import listed, plural, visible


def play(game: Game, program: Program, build: Build) -> Match:
    kind: type[Match] = RefereedMatch
    if game.is_loop:
        from grader.checks.transcript.loop.match import LoopMatch

        kind = LoopMatch
    match = kind(game, program, build)
    match.play()
    return match


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    build = program.build()
    if build.error:
        return not_built(checks, build.error, program.language)
    match = play(checks[0].config.game, program, build)
    findings = match.findings()
    no_game = _no_game(match)
    verdicts = {check.id: no_game or _verdict(check.config, findings, match) for check in checks}
    failed = any(verdict.status is not Status.PASSED for verdict in verdicts.values())
    judgement = Judgement(notes=list(build.notes))
    if not no_game:
        judgement.notes += [*_notes(match, findings), *_untold_troubles(match, verdicts.values())]
        judgement.attention += match.doubts
    ids = {check.config.rule: check.id for check in checks}
    causes = {(finding.check, finding.mistake) for finding in findings if finding.is_cause}
    for check in checks:
        verdict = verdicts[check.id]
        if (check.config.rule, verdict.mistake) in causes:
            judgement.understood.append(check.id)
        if verdict.status is Status.SKIPPED:
            judgement.attention.append(f"'{check.id}' could not be judged. {verdict.message}")
            message = " ".join([verdict.message, *_constant_trouble(match)])
            blocker = ids.get(verdict.blocked_by)
            # The run in which to look for a likely cause.
            case = verdicts[blocker].case if blocker else next(reversed(match.played), None)
            verdict = replace(verdict, message=message, blocked_by=blocker, case=case)
        judgement.verdicts[check.id] = verdict
    unseen = [] if failed else match.unseen()
    if unseen:
        runs = plural(len(match.played), "run")
        judgement.attention.append(f"In {runs}, these never came up: {listed(unseen[:5])}.")
    return judgement


def _no_game(match: Match) -> Verdict | None:
    """The one verdict for every rule, if the program never really plays."""
    runs = list(match.played.values())
    first = next((played for played in runs if played.trouble), runs[0])
    silent = not any(played.record.stdout.strip() for played in runs)
    enough = len(runs) > 1 or not match.draws(first, opening=True)
    alike = enough and len({played.record.stdout for played in runs}) == 1
    if not (silent or match.is_fixed() or (alike and first.trouble)):
        return None
    if first.trouble:
        mistake, title = first.trouble.mistake, first.trouble.title
        message = f"Your program {first.trouble.what}"
    elif silent:
        mistake, title, message = (
            "prints-nothing",
            "Prints nothing",
            "Your program printed nothing.",
        )
    elif match.pauses():
        mistake, title = "waits-for-input", "Waits for input"
        message = "Your program is waiting for input, where it should run without anything typed."
    else:
        mistake, title = "fixed-output", "Prints the same whatever is drawn"
        message = (
            "Your program printed the same thing whatever random numbers it was given, so no rule "
            "could be seen at work. Take each random value from rand() or the standard library."
        )
    shown = diff.excerpt([diff.context(n, text) for n, text in enumerate(first.texts, 1)][-3:])
    return Verdict(Status.FAILED, 0, message, mistake, title, diff=shown, case=first.case.name)


def _verdict(config: Config, findings: Sequence[Finding], match: Match) -> Verdict:
    own = [finding for finding in findings if finding.check == config.rule]
    broken = [finding for finding in own if finding.held is False]
    if broken:
        counts = Counter(finding.mistake for finding in broken)
        # The commonest mistake, where it shows soonest, in a named case if there is one.
        shown = min(
            broken,
            key=lambda f: (
                -counts[f.mistake],
                f.case == PROBE or bool(seeded_case(f.case)),
                f.line,
            ),
        )
        return _failure(shown, match)
    inexact = evidence.first_inexact(match) if config.exact else None
    if inexact:
        message = "The output must match the format exactly, in spaces, capitals and punctuation."
        title = "Departs from the exact format"
        return Verdict(
            Status.FAILED, 0, message, "inexact", title, diff=inexact[1], case=inexact[0]
        )
    if any(finding.held for finding in own):
        return Verdict.passed()
    reason = next((f for f in own if f.held is None), Finding(config.rule, None))
    message = reason.message or f"It never came up in {plural(len(match.played), 'run')}."
    return Verdict(Status.SKIPPED, message=visible(message), blocked_by=reason.blocked_by)


def _failure(finding: Finding, match: Match) -> Verdict:
    played = match.played.get(finding.case)
    mistake, title = finding.mistake, finding.mistake_title
    trouble = played.trouble if played and played.trouble else None
    if trouble and mistake is None:
        mistake, title = trouble.mistake, trouble.title
    return Verdict(
        Status.FAILED,
        message=visible(finding.message),
        mistake=mistake,
        mistake_title=title,
        locations=(trouble.location,) if trouble and trouble.location else (),
        diff=evidence.excerpt(finding, played.texts, match.game) if played and finding.line else (),
        case=played.case.name if played else None,
    )


def _notes(match: Match, findings: Sequence[Finding]) -> list[str]:
    runs = [played.record for played in match.played.values()]
    notes = []
    if any(record.draws for record in runs) and not any(record.seedings for record in runs):
        if "seeds" in match.program.language.features:
            notes.append(
                "Your program never seeds its random numbers, so on your machine every run is "
                "the same. Seed once, at the start of main."
            )
    elif any(record.seedings > match.game.together + 2 for record in runs) and not any(
        finding.mistake == "reseeds" for finding in findings
    ):
        notes.append(
            "Your program seeds its random numbers again and again, which can make them repeat "
            "on your machine. Seed once, at the start."
        )
    status = next(
        (record.code for record in runs if record.ending is RunEnding.EXIT and record.code), 0
    )
    if status:
        notes.append(f"Your program ended with status {status}; 0 is the one that means success.")
    if match.pauses():
        notes.append("Your program stops to wait for input, so the grader typed for it.")
    return notes


def _troubled(match: Match) -> list[Played]:
    runs = match.played.values()
    return [
        played for played in runs if played.trouble and played.record.ending is not RunEnding.CUT
    ]


def _constant_trouble(match: Match) -> list[str]:
    """What most runs ended in, which is then why a rule never came up."""
    troubled = _troubled(match)
    cut = sum(played.record.ending is RunEnding.CUT for played in match.played.values())
    trouble = troubled[0].trouble if troubled else None
    mostly = 2 * (len(troubled) + cut) > len(match.played)
    return [f"In most runs, your program {trouble.what}"] if trouble and mostly else []


def _untold_troubles(match: Match, verdicts: Collection[Verdict]) -> list[str]:
    """A crash or a hang is always told, whatever else is wrong."""
    told = " ".join(verdict.message for verdict in verdicts)
    clean = all(verdict.status is Status.PASSED for verdict in verdicts)
    notes: dict[str, str] = {}
    for played in _troubled(match):
        if played.trouble and visible(played.trouble.what) not in told:
            when = "After its output was complete" if clean else f"In the case {played.case.name}"
            notes.setdefault(played.trouble.mistake, f"{when}, your program {played.trouble.what}")
    return list(notes.values())


def case_names(check: Check) -> list[str]:
    return [case.name for case in check.config.game.cases]


def replay(checks: Sequence[Check], program: Program, name: str) -> Replay | None:
    seeded = seeded_case(name)
    if not seeded and name not in (PROBE, *case_names(checks[0])):
        return None
    build = program.build()
    if build.error:
        return Replay(name, "", (), (build.error.message,))
    # Blame depends on what the other runs show, so they are all played again.
    match = play(checks[0].config.game, program, build)
    wanted = seeded or next((case for case in match.game.cases if case.name == name), None)
    if wanted and name not in match.played:
        match.play_more([wanted])
    if name not in match.played:
        return Replay(
            name, "", (), ("This case was not reached: the program hung in earlier ones.",)
        )
    played, no_game = match.played[name], _no_game(match)
    if no_game:
        expected = played.case.output.splitlines() if played.case.output else played.texts
        rows = tuple(diff.compare(expected, played.texts))
        return Replay(name, played.case.about, rows, (no_game.message,))
    rules = {check.config.rule for check in checks}
    broken = [
        finding
        for finding in match.findings()
        if finding.held is False and finding.case == name and finding.check in rules
    ]
    remarks = [f"Line {f.line}: {visible(f.message)}" for f in sorted(broken, key=lambda f: f.line)]
    rows, about = evidence.whole(broken, played.texts, match.game), played.case.about
    shown = [value for group in match.draws(played, opening=True)[:5] for value in group]
    scripted = played.case.draws[: len(shown)]
    if sorted(shown[: len(scripted)]) != sorted(scripted):
        about = (
            "Your program draws its values in its own way, so this run does not follow a script."
        )
    return Replay(name, "\n".join([about, *_given(played, match)]).strip(), rows, tuple(remarks))


def _given(played: Played, match: Match) -> Iterator[str]:
    if args := match.game.args_of(played.case):
        yield f"Arguments: {shlex.join(args)}"
    if played.typed_on:
        yield "What was typed is shown after each prompt."
    elif played.case.typed:
        yield f"Typed: {', '.join(played.case.typed)}"
