"""Time `grader similar` on a generated class, and see how it ranks the few copies planted there.

    python benchmarks/similarity.py [--size 2000] [--lines 200] [--all-pairs]

Students build each function on one of a few common approaches, with steps of their own. A copy has
other names, strings, loops and layout, its functions in another order, dead code and a few edits.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_SECONDS = 60
TARGET_MB = 1024
ONE_COPY_IN = 50
STEPS_IN_A_FUNCTION = 6
LINES_IN_A_FUNCTION = 20
APPROACHES = 4
OWN_STEPS = 0.25
EDITED_STEPS = 0.15
WORDS = ("sum", "count", "total", "index", "value", "left", "right", "best", "size", "item", "next")

# Its kind, and a line of code with the fields {0} to {3} for variables and {text} for a string.
Step = tuple[str, str]
Plan = list[list[Step]]


def expression(draw: random.Random, depth: int = 2) -> str:
    if not depth or draw.random() < 0.3:
        return draw.choice(["{0}", "{1}", "{2}", "{3}", "table[{1}]", "1", "2", "10"])
    return f"{expression(draw, depth - 1)} {draw.choice('+-*/%')} {expression(draw, depth - 1)}"


def step(draw: random.Random) -> Step:
    kind = draw.choice(["plain", "plain", "if", "loop"])
    if draw.random() < 0.2:
        return kind, f'printf("{{text}} %d\\n", {expression(draw)});'
    return kind, f"{{{draw.randrange(3)}}} {draw.choice(['=', '+=', '-='])} {expression(draw)};"


def varied(steps: list[Step], share: float, draw: random.Random) -> list[Step]:
    return [step(draw) if draw.random() < share else kept for kept in steps]


def write_function(name: str, steps: list[Step], style: random.Random, dead: bool) -> list[str]:
    a, b, c, i = names = [f"{word}{style.choice('ABXY12')}" for word in style.sample(WORDS, 4)]
    lines = [f"int {name}(int {a}, int {b})", "{", f"int {c} = 0, {i} = 0;"]
    for number, (kind, template) in enumerate(steps):
        code = template.format(*names, text=" ".join(style.sample(WORDS, 2)))
        if kind == "plain":
            lines.append(code)
        elif kind == "if":
            lines += [style.choice([f"if ({a} < {b}) {{", f"if ({b} > {a}) {{"]), code, "}"]
        elif style.random() < 0.5:
            lines += [f"for ({i} = 0; {i} < {a}; {i}++) {{", code, "}"]
        else:
            lines += [f"{i} = 0;", f"while ({i} < {a}) {{", code, f"{i} += 1;", "}"]
        if dead and style.random() < 0.3:
            lines.append(f"int spare{number} = {a} * {style.randrange(99)};")
    return [*lines, f"return {a} + {b} + {c};", "}", ""]


def write_program(plan: Plan, style: random.Random, *, is_copy: bool) -> str:
    names = [f"{style.choice(WORDS)}Of{number}" for number in range(len(plan))]
    functions = [write_function(n, s, style, is_copy) for n, s in zip(names, plan, strict=True)]
    if is_copy:
        style.shuffle(functions)
    lines = ["#include <stdio.h>", "int table[100];"]
    lines += [line for function in functions for line in function]
    lines += ["int main(void) {", *(f"{name}(3, 4);" for name in names), "return 0;", "}"]
    indent, depth, indented = style.choice(["\t", "  ", "    "]), 0, []
    for line in lines:
        depth -= line == "}"
        indented.append(indent * depth + line)
        depth += line.endswith("{")
    return "\n".join(indented) + "\n"


def write_class(folder: Path, size: int, lines: int) -> set[frozenset[str]]:
    """Return the pairs that are copies."""
    draw = random.Random(1)
    task = [
        [[step(draw) for _ in range(STEPS_IN_A_FUNCTION)] for _ in range(APPROACHES)]
        for _ in range(lines // LINES_IN_A_FUNCTION)
    ]
    popularity = [1 / rank for rank in range(1, APPROACHES + 1)]
    plans: list[Plan] = []
    copies = set()
    folder.mkdir()
    for number in range(size):
        is_copy = number % ONE_COPY_IN == 1
        if is_copy:
            plans.append([varied(steps, EDITED_STEPS, draw) for steps in plans[-1]])
            copies.add(frozenset((f"student{number - 1:04}", f"student{number:04}")))
        else:
            chosen = (draw.choices(approaches, popularity)[0] for approaches in task)
            plans.append([varied(steps, OWN_STEPS, draw) for steps in chosen])
        program = write_program(plans[-1], draw, is_copy=is_copy)
        (folder / f"student{number:04}.c").write_text(program)
    return copies


def average_precision(pairs: list[dict], copies: set[frozenset[str]]) -> float:
    ranks = [n for n, pair in enumerate(pairs, 1) if frozenset((pair["a"], pair["b"])) in copies]
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(copies)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--size", type=int, default=2000)
    parser.add_argument("--lines", type=int, default=200)
    parser.add_argument("--all-pairs", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        source, out = Path(scratch, "class"), Path(scratch, "out")
        copies = write_class(source, options.size, options.lines)
        lines = sum(path.read_text().count("\n") for path in source.iterdir()) / options.size
        command = [sys.executable, "-m", "grader", "similar", source, "-o", out]
        if options.all_pairs:
            command.append("--all-pairs")
        started = time.monotonic()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds = time.monotonic() - started
        pairs = json.loads((out / "similar.json").read_text())["pairs"]
        page_mb = (out / "similar.html").stat().st_size / 2**20
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{options.size:,} submissions of {lines:.0f} lines: {seconds:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {peak_mb:.0f} MB at most, "
        f"a page of {page_mb:.1f} MB.\n"
        f"Average precision on {len(copies)} copies: {average_precision(pairs, copies):.3f}."
    )
    return int(seconds > TARGET_SECONDS or peak_mb > TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
