"""Recording, verifying, auditing and packing transcript checks."""

from collections.abc import Iterator, Sequence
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
from grader.checks.transcript.config import Config
from grader.checks.transcript.drills import faults_of_author
from grader.checks.transcript.judge import play
from grader.checks.transcript.loop.rehearsal import describe, raised_by_author
from grader.checks.transcript.loop.rulebook import rulebook_for
from grader.checks.transcript.probes import game_probe
from grader.checks.transcript.schemas import CASE_SCHEMA
from grader.checks.transcript.verifying import difference, disagreements
from grader.errors import GraderError, InputError
from grader.model import Check
from grader.running.program import Program
from grader.text import closest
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
        game, section = check.config.game, source.reader.root["transcript"]
        author = section["play" if game.is_loop else "referee"]
        try:
            match = play(game, solution, build)
            faults = [str(author.error(fault)) for fault in faults_of_author(match)]
        except InputError as error:
            return 0, [str(error)]
        except Exception as error:
            if isinstance(error, GraderError) or not raised_by_author(error, game):
                raise
            return 0, [describe(error, game)]
        for rule in _unchecked(checks):
            if meant := closest(rule, [check.config.rule for check in checks]):
                slip = f"the loop judges '{rule}', which no check names. Did you mean '{meant}'?"
                faults.append(str(author.error(slip)))
        for node, case in zip(case_nodes(check, source), game.cases, strict=True):
            said = disagreements(case, match)
            faults += [str(node.error(f"in {case.name}, {fault}")) for fault in said]
        return len(game.cases), faults

    def cautions(self, checks: Sequence[Check], solution: Program, source: Source) -> Iterator[str]:
        for rule in _unchecked(checks):
            said = f"no check names the rule '{rule}', so breaking it costs nothing."
            yield str(source.reader.root["transcript"]["play"].error(said))

    def probes(self, checks: Sequence[Check], solution: Program) -> Sequence[Probe]:
        return [game_probe(checks, solution)]

    def hurried(self, config: Config) -> Config:
        return replace(config, game=replace(config.game, most_seeded=config.game.least_seeded))

    def pack(self, node: Node, check: Check, kit: KitWriter) -> dict[str, Any]:
        section = kit.reader.root["transcript"]
        nodes = kit.reader.read_cases(section, CASE_SCHEMA)
        cases = [case.value for case in nodes if not case.get("hidden")]
        written = without(section, "cases")
        key = "play" if check.config.game.is_loop else "referee"
        written[key] = kit.python(section[key], "loop" if key == "play" else key)
        if key == "play":
            kit.say(
                "The game loop is in the kit. It plays the whole game by the rules, so it is close "
                "to a solution. To keep it from students, have them submit to a service instead."
            )
        written["fixtures"] = kit.add("transcripts.yaml", {"cases": cases})
        kit.set("transcript", written)
        return dict(node.value)

    def essence(self, config: Config) -> object:
        game = config.game
        rest = {**vars(game), "model": None, "plugin": game.plugin.digest}
        return {**vars(config), "game": rest}


AUTHORABLE = TranscriptAuthoring()


def _fullest(checks: Sequence[Check]) -> Check:
    """The check that sees every case: a hidden one, if there is one."""
    return max(checks, key=lambda check: check.hidden)


def _unchecked(checks: Sequence[Check]) -> list[str]:
    """The rules of a game loop that no check names."""
    game = _fullest(checks).config.game
    named = {check.config.rule for check in checks}
    return (
        [rule for rule in rulebook_for(game).rules() if rule not in named] if game.is_loop else []
    )


def case_nodes(check: Check, source: Source) -> list[Node]:
    nodes = source.reader.read_cases(source.reader.root["transcript"], CASE_SCHEMA)
    return [node for node in nodes if check.hidden or not node.get("hidden")]


def _record(check: Check, solution: Program, recorder: Recorder) -> None:
    game = check.config.game
    match = play(game, solution, built(solution.build()))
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
