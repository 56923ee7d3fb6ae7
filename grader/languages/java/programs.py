"""Which files make a Java program: a class with a main, those it uses, and those nothing uses."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from grader.languages.java.source import facts_of, without_comments
from grader.languages.parts import Programs
from grader.languages.paths import distance, is_spare, plain_stem, reachable

# What tools put in a project's folder, none of which is the student's program.
_GENERATED = re.compile(
    r"(?:^|/)(?:(?:module|package)-info|MavenWrapperDownloader)\.java$"
    r"|(?:^|/)(?:generated-sources|\.history|\.metadata|__SHELL\w*\.java)(?:/|$)"
)


class JavaPrograms(Programs):
    looks_like = re.compile(r"^\s{0,40}(?:import java\.|public (?:final )?class \w+)", re.MULTILINE)
    uses_files = re.compile(r"File|Path|Process|Formatter|exec\b|new\s+Print(?:Writer|Stream)")

    def find(self, texts: Mapping[str, str]) -> list[list[str]]:
        own = [path for path in texts if not _GENERATED.search(path)] or list(texts)
        own = [path for path in own if not facts_of(texts[path]).is_unit_test] or own
        project = _Project({path: texts[path] for path in own})
        programs = [project.around(root) for root in project.mains or project.by_rank()]
        if project.mains:
            return programs
        return list({frozenset(paths): paths for paths in reversed(programs)}.values())

    def completed(self, starts: Sequence[str], texts: Mapping[str, str]) -> list[str]:
        return reachable(starts, uses(texts, starts))

    def without_comments(self, text: str) -> str:
        return without_comments(text)


PART = JavaPrograms


def uses(texts: Mapping[str, str], preferred: Sequence[str] = ()) -> dict[str, list[str]]:
    """For each file, the likeliest one to hold each class that it names."""
    places: dict[str, list[str]] = defaultdict(list)
    for path, text in texts.items():
        # A file too broken to show its class still has a name.
        for name in facts_of(text).classes or (PurePosixPath(path).stem,):
            places[name].append(path)

    def of(user: str) -> list[str]:
        facts = facts_of(texts[user])

        def likeliest(name: str, paths: Sequence[str]) -> str:
            return min(
                paths,
                key=lambda path: (
                    path not in preferred,
                    is_spare(path) and not is_spare(user),
                    distance(path, user),
                    PurePosixPath(path).stem != name,
                    plain_stem(path) != name.lower(),
                    path,
                ),
            )

        found = []
        for name in sorted(facts.words.intersection(places) - set(facts.classes)):
            # Classes of one name in several packages may all be meant.
            by_package: dict[str, list[str]] = defaultdict(list)
            for path in places[name]:
                by_package[facts_of(texts[path]).package].append(path)
            named = [
                paths
                for package, paths in by_package.items()
                if package == facts.package or (package and set(package.split(".")) <= facts.words)
            ]
            found += [likeliest(name, paths) for paths in named or [places[name]]]
        return found

    return {path: of(path) for path in texts}


class _Project:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.facts = {path: facts_of(text) for path, text in texts.items()}
        self.direct = uses(texts)
        self.mains = [path for path, facts in self.facts.items() if facts.has_main]
        started = set(reachable(self.mains, self.direct))
        self.loose = [path for path in self.by_rank() if path not in started]
        self.roots = {path: self._source_root(path) for path in texts}

    def by_rank(self) -> list[str]:
        used = {path for paths in self.direct.values() for path in paths}
        return sorted(self.facts, key=lambda path: (is_spare(path), path in used, path))

    def around(self, root: str) -> list[str]:
        """Steps and tests may ask for a class that no main uses, so those come too."""
        paths = reachable([root], self.direct)
        taken = {name for path in paths for name in self.facts[path].classes}
        for path in self.loose:
            classes = self.facts[path].classes
            is_near = self.roots[path] == self.roots[root] and is_spare(path) <= is_spare(root)
            if is_near and classes and taken.isdisjoint(classes):
                paths.append(path)
                taken.update(classes)
        return paths

    def _source_root(self, path: str) -> str:
        folder = f"/{PurePosixPath(path).parent}".removesuffix("/.")
        return folder.removesuffix(f"/{self.facts[path].package.replace('.', '/')}")
