"""Example programs, and classes made of them."""

import json
from pathlib import Path

from grader import similarity
from grader.model import SourceFile, Submission

EXAMPLES = Path(__file__).with_name("examples")


def example(name):
    return (EXAMPLES / name).read_text()


ORIGINAL, DISGUISED, UNRELATED = (example(f"{n}.c") for n in ("original", "disguised", "unrelated"))


def work(student, text, path="main.c", **facts):
    data = text if isinstance(text, bytes) else text.encode()
    return similarity.Work(Submission(student, (SourceFile(path, data),)), **facts)


def compare(*texts, path="main.c", **options):
    """The students are called s0, s1 and so on."""
    return similarity.compare([work(f"s{n}", t, path) for n, t in enumerate(texts)], **options)


def scores(comparison):
    return by_pair("".join(similarity.json_chunks(comparison, all_pairs=True)))


def by_pair(text):
    return {(pair["a"], pair["b"]): pair["score"] for pair in json.loads(text)["pairs"]}


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return folder
