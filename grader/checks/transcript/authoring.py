"""Recording, verifying, auditing and packing transcript checks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from grader.checks.authorable import (
    UNCHANGED,
    Authorable,
    KitWriter,
    Probe,
    Reach,
    Recorder,
    Source,
    built,
    without,
)
from grader.checks.transcript.config import CASE_SCHEMA, Config
from grader.checks.transcript.probes import game_probe
from grader.checks.transcript.verifying import difference, disagreements, play_cases
from grader.model import Check
from grader.running.program import Program
from grader.yamlfile import Node


class TranscriptAuthoring(Authorable):
    reach = Reach.PROGRAM

    def record(self, checks: Sequence[Check], solution: Program, recorder: Recorder) -> None:
        _record(_fullest(checks), solution, recorder)

    def verify(
        self, checks: Sequence[Check], solution: Program, source: Source
    ) -> tuple[int, list[str]]:
        check, build = _fullest(checks), solution.build()
        if build.error:
            return 0, []
        game, faults = check.config.game, []
        match = play_cases(game, solution, build)
        for node, case in zip(case_nodes(check, source), game.cases, strict=True):
            said = disagreements(case, match)
            faults += [str(node.error(f"in {case.name}, {fault}")) for fault in said]
        return len(game.cases), faults

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        return [game_probe(checks, solution)]

    def hurried(self, config: Config) -> Config:
        return replace(config, game=replace(config.game, most_seeded=config.game.least_seeded))

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        section = kit.reader.root["transcript"]
        nodes = kit.reader.read_cases(section, CASE_SCHEMA)
        cases = [case.value for case in nodes if not case.get("hidden")]
        written = without(section, "cases")
        written["referee"] = kit.python(section["referee"], "referee")
        written["fixtures"] = kit.add("transcripts.yaml", {"cases": cases})
        kit.set("transcript", written)
        return dict(node.value)

    def essence(self, config: Config) -> object:
        game = config.game
        rest = {**vars(game), "model": None, "referee": game.referee.digest}
        return {**vars(config), "game": rest}


AUTHORABLE = TranscriptAuthoring()


def _fullest(checks: Sequence[Check]) -> Check:
    """The check that sees every case: a hidden one, if there is one."""
    return max(checks, key=lambda check: check.hidden)


def case_nodes(check: Check, source: Source) -> list[Node]:
    nodes = source.reader.read_cases(source.reader.root["transcript"], CASE_SCHEMA)
    return [node for node in nodes if check.hidden or not node.get("hidden")]


def _record(check: Check, solution: Program, recorder: Recorder) -> None:
    game = check.config.game
    match = play_cases(game, solution, built(solution.build()))
    for node, case in zip(case_nodes(check, recorder.source), game.cases, strict=True):
        played = match.played.get(case.name)
        if played is None or played.trouble:
            what = played.trouble.what if played and played.trouble else "was never run."
            raise node.error(f"on this case, the model solution {what} {UNCHANGED}")
        if case.output is None and case.shows:
            continue
        differs = difference((case.output or "").splitlines(), played.texts, match)
        if recorder.wanted(node, not case.output, not differs):
            text = "\n".join(line.rstrip() for line in played.texts).rstrip()
            recorder.set(node, "output", f"{text}\n")
