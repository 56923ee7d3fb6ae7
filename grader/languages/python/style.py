"""Python's style, as ruff judges it."""

import json
import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from grader.languages.base import Remark
from grader.languages.quality import Workshop
from grader.languages.style_tools import OutsideStyle
from grader.model import Location, SourceFile
from grader.sandbox import Outcome

# A comment in the student's file cannot switch a rule off.
_CHECK = ("check", "--no-cache", "--no-fix", "--exit-zero", "--ignore-noqa", "--output-format=json")


class Ruff(OutsideStyle):
    tool = "ruff"
    python_packages = ("ruff",)
    environment = MappingProxyType({"RAYON_NUM_THREADS": "1"})

    def staged_names(self, workshop: Workshop) -> dict[str, str]:
        return {workshop.plan.name_of(path): path for path in workshop.plan.sources}

    def examine(
        self, texts: Mapping[str, str], config: SourceFile | None, workshop: Workshop
    ) -> Outcome:
        # The supplied modules tell ruff which imports are the program's own.
        files = dict.fromkeys(workshop.plan.supplied_texts(self.language.suffixes), b"")
        files |= {name: text.encode(errors="replace") for name, text in texts.items()}
        settings = ["--isolated"]
        if config:
            name = "pyproject.toml" if config.path == "pyproject.toml" else "ruff.toml"
            files[name], settings = config.data, ["--config", name]
        if prelude := workshop.plan.settings.prelude:
            settings += "--config", f"builtins = {json.dumps(_names_in(prelude))}"
        return self.run(
            [*_CHECK, *settings, *(f"./{name}" for name in texts)], files, workshop.sandbox
        )

    def read(
        self, outcome: Outcome, names: Mapping[str, str], texts: Mapping[str, str]
    ) -> Sequence[Remark]:
        remarks = []
        for row in json.loads(outcome.stdout):
            name = max((n for n in names if row["filename"].endswith(f"/{n}")), key=len)
            rule = f" ({row['code']})" if row["code"] else ""
            remarks.append(
                Remark(row["message"] + rule, Location(names[name], row["location"]["row"]))
            )
        return remarks


def _names_in(prelude: str) -> list[str]:
    """All that it may put in the student's namespace."""
    defining = re.findall(
        r"^(?:(?:def|class) +(\w+)|([\w, ]+)[:=]|(?:from \S+ )?import (.*))", prelude, re.M
    )
    return sorted({name for groups in defining for name in re.findall(r"\w+", " ".join(groups))})


PART = Ruff
