"""Things in an io check that are allowed, but are more often a slip than meant."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.checks.authorable import Source
from grader.checks.io.blind_spots import blind_spots
from grader.checks.io.comparing import build_for
from grader.checks.io.config import Case, Vocabulary
from grader.checks.io.prompts import pieces_of, text_of, told_in
from grader.checks.io.recording import case_nodes, quoted
from grader.checks.io.running import run_cases
from grader.model import Check
from grader.running.program import Program
from grader.text import listed
from grader.yamlfile import Node

_CASES_RUN = 5


def cautions_about(check: Check, solution: Program, source: Source) -> Iterator[str]:
    owner, cases = source.node_of(check), check.config.cases
    given = solution.plan.supplied_texts(solution.language.suffixes)
    driver = text_of(cases[0].driver.data) if cases[0].driver else ""
    code = "\n".join([*solution.sources.values(), *given.values(), driver])
    for node, case in zip(case_nodes(check, source), cases, strict=True):
        yield from (str(node.error(said)) for said in _about_case(node, case, code, source))
    ignored = dict(spot for case in cases[::-1] for spot in blind_spots(case, code))
    if ignored and owner.get("compare") != []:
        aspects = sorted({*ignored, *owner.get("compare", ())})
        examples = listed(f'{aspect} (as in "{example}")' for aspect, example in ignored.items())
        said = (
            f"'{owner.get('id')}' ignores {examples}, which its answers seem to be about. Give it "
            f"'compare: [{', '.join(aspects)}]' or 'match: exact'. To ignore that on "
            "purpose, give it 'compare: []'."
        )
        yield str(owner.error(said))
    if all(map(_passes_silence, cases)) and not check.hidden:
        yield str(owner.error(f"a program that does nothing would pass '{owner.get('id')}'."))
    if owner.get("prompts") != "compare" and (stored := _stored_prompts(cases, solution)):
        said = (
            f"the expected output holds {quoted(stored)}, which the solution prints just before "
            "it reads. Every student must print those very words. If they are prompts, remove them"
        )
        advice = "" if cases[0].matching.ignore_prompts else " and set 'prompts: ignore'"
        yield str(owner.error(f"{said}{advice}; if they are wanted, set 'prompts: compare'."))


def _about_case(node: Node, case: Case, code: str, source: Source) -> Iterator[str]:
    named = " ".join(
        [*case.arguments, text_of(case.stdin), code, *map(text_of, case.files.values())]
    )
    for name, written in node.get("files", {}).items():
        if name not in named:
            yield f"nothing in this case or the solution names the file {name}."
        is_short = isinstance(written, str) and 0 < len(written) < 200 and written.isprintable()
        if is_short and source.locate(written).is_file():
            yield (
                f"{name} will hold the words '{written}', not that file's contents. "
                f"Write {{path: {written}}}."
            )
    if case.exit_status and case.stdout and case.stdout.data.strip():
        yield (
            "this case ends in failure, and 'stdout' makes students use the same words. "
            "To grade only the exit status, remove 'stdout'."
        )


def _passes_silence(case: Case) -> bool:
    others = case.stderr or case.exit_status or case.files_out or case.dialogue or case.checker
    return case.stdout is not None and not case.stdout.data.strip() and not others


def _stored_prompts(cases: Sequence[Case], solution: Program) -> list[str]:
    chosen = [case for case in cases if case.stdout and not case.checker][:_CASES_RUN]
    if not chosen or build_for(chosen[0], solution).error:
        return []
    stored = []
    for case, record in zip(chosen, run_cases(chosen, solution), strict=True):
        expected = (case.stdout and case.stdout.text) or ""
        pieces = pieces_of(record, replace(case, vocabulary=Vocabulary()))
        # What comes before the first read cannot be an answer.
        opens_with_one = bool(record.reads and record.reads[0].printed)
        prompts = (p.prompt for p in pieces if p.is_sure or opens_with_one)
        asked = (prompt.strip().removeprefix(told_in(prompt).strip()).strip() for prompt in prompts)
        stored += [prompt for prompt in asked if len(prompt) > 1 and prompt in expected]
    return stored
