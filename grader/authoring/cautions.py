"""Things in a spec that are allowed, but are more often a slip than meant."""

from collections.abc import Iterator, Mapping

from grader.authoring.signatures import guesses_in
from grader.authoring.workspace import Workspace, locate
from grader.model import Check
from grader.sandbox import Sandbox


def cautions(workspace: Workspace, sandbox: Sandbox) -> list[str]:
    sources = workspace.bench(sandbox).sources
    found = [said for c in workspace.checks("io") for said in _about_io(workspace, c, sources)]
    for check in workspace.checks("function"):
        found += _about_references(workspace, check, sources)
    return list(dict.fromkeys(found))


def _about_io(workspace: Workspace, check: Check, sources: Mapping[str, str]) -> Iterator[str]:
    for node, case in zip(workspace.case_nodes(check), check.config.cases, strict=True):
        named = " ".join([*case.arguments, case.stdin, *sources.values(), *case.files.values()])
        for name, text in case.files.items():
            if name not in named:
                yield str(
                    node.error(f"nothing in this case or the solution names the file {name}.")
                )
            if (
                0 < len(text) < 200
                and text.isprintable()
                and locate(workspace.spec, text).is_file()
            ):
                yield str(
                    node.error(
                        f"{name} will hold the words '{text}', not that file's contents. "
                        "Write the contents here, under a '|'."
                    )
                )
        if case.exit_status and (case.stdout or "").strip():
            yield str(
                node.error(
                    "this case ends in failure, and 'stdout' makes students use the same words. "
                    "To grade only the exit status, remove 'stdout'."
                )
            )


def _about_references(
    workspace: Workspace, check: Check, sources: Mapping[str, str]
) -> Iterator[str]:
    signature = check.config.signature
    for guess in guesses_in(sources, workspace.assignment.language).get(signature.name, [])[:1]:
        for ours, theirs in zip(signature.parameters, guess.signature.parameters, strict=False):
            if (
                theirs.reference
                and not ours.reference
                and not (ours.type.container or ours.type.base == "string")
            ):
                yield str(
                    workspace.node_of(check).error(
                        f"the solution can change '{ours.name}', but the change is not checked. "
                        "Give that parameter 'reference: true'."
                    )
                )
