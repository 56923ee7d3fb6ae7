import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from benchmarks.similarity import average_precision, write_class
from grader import similarity
from grader.languages import LANGUAGES
from grader.model import CheckResult, Result, SourceFile, Status
from grader.similarity import likeness
from tests.similarity.programs import DISGUISED, ORIGINAL, UNRELATED, compare, example, scores, work
from tests.support import FIXTURES

SUFFIXES = [language.suffixes[0] for language in LANGUAGES.values()]
HELPER = (
    "\nint extra(int a, int b) { while (a != b) { if (a > b) a -= b; else b -= a; } return a; }\n"
)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated") / "class"
    copies = write_class(folder, 70, 80)
    return [work(path.stem, path.read_text()) for path in sorted(folder.iterdir())], copies


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_names_layout_order_strings_loops_and_dead_code_hide_nothing(suffix):
    texts = (example(name + suffix) for name in ("original", "disguised", "unrelated"))
    comparison = compare(*texts, path=f"main{suffix}")
    found = scores(comparison)
    assert found["s0", "s1"] > 0.8
    assert max(found["s0", "s2"], found["s1", "s2"]) < 0.25
    top = comparison.pairs[0]
    assert min(top.overlap(top.a), top.overlap(top.b)) > 0.9


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("if (a < b) f(a); else return;", "if (!(b > a)) { return; } else { f(a); }", True),
        ("if (a == 0) f(a * 2);", "if (0 == a) f(2 * a);", True),
        ("while (1) f(a);", "for (;;) f(a);", True),
        ("f(a);", "do { f(a); } while (false);", True),
        ("a = a - b; f(a);", "a = b - a; f(a);", False),
        ("f(a);", "int unused = f(b); f(a);", False),
    ],
)
def test_only_respellings_have_the_same_shape(one, other, is_same):
    (pair,) = compare(*(ORIGINAL.replace("return 0;", code) for code in (one, other))).pairs
    assert pair.is_same == is_same


@pytest.mark.parametrize(("base", "is_same"), [("", True), (": public Task", False)])
def test_an_uncalled_method_is_dead_unless_a_library_may_call_it(base, is_same):
    plain = example("original.cpp").replace("class Stack", f"class Stack {base}")
    padded = plain.replace("private:", "void run() { items.clear(); }\nprivate:")
    assert compare(plain, padded, path="a.cpp").pairs[0].is_same == is_same


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'def half(a):\n    return a // 2\nn = 7 * 8\nprint(f"Half: {half(n)}")\n'),
        ("a.c", "int half(int a) {\nreturn a / 2; }\n#define H half(7)\nint main() { f(H, 1); }"),
    ],
    ids=["f-string", "macro"],
)
def test_code_that_is_used_only_from_a_string_or_a_macro_is_not_dead(path, text):
    assert 1 in compare(text, path=path).entries[0].program.tokens.lines


def test_a_few_edited_copies_rank_above_a_class_that_shares_its_approaches(generated):
    works, copies = generated
    comparison = similarity.compare(works)
    pairs = json.loads("".join(similarity.json_chunks(comparison)))["pairs"]
    assert average_precision(pairs, copies) == 1
    assert {frozenset(entry.title for entry in c) for c in comparison.clusters} == copies
    assert comparison.cautions == []


def test_scores_depend_on_neither_the_order_nor_the_way_of_counting(generated, monkeypatch):
    works = generated[0][:20]
    forwards = similarity.compare(works).scores
    monkeypatch.setattr(likeness, "_DENSE_ONE_IN", 1)
    assert np.array_equal(similarity.compare(works[::-1]).scores[::-1, ::-1], forwards)


def test_an_exact_copy_comes_first_in_a_class_of_slight_variations():
    folders = sorted((FIXTURES / "c-functions" / "class").iterdir())
    works = [work(folder.name, (folder / "functions.c").read_bytes()) for folder in folders]
    twin = work("twin", works[-1].submission.files[0].data)
    top = similarity.compare([*works, twin]).pairs[0]
    assert (top.a.title, top.b.title) == (folders[-1].name, "twin")


def test_a_large_ring_is_one_cluster_and_crowds_no_pair_out(generated):
    ring = [work(f"ring{n:02}", ORIGINAL) for n in range(30)]
    comparison = similarity.compare([*ring, *generated[0][:30]])
    assert [len(cluster) for cluster in comparison.clusters] == [30, 2]
    assert [len(group) for group in comparison.same] == [30]
    assert ("student0000", "student0001") in {(p.a.title, p.b.title) for p in comparison.pairs}


def test_starter_code_counts_for_nothing_even_when_renamed_and_reformatted():
    starter = [SourceFile("starter.c", ORIGINAL.encode())]
    comparison = compare(ORIGINAL, ORIGINAL, DISGUISED, DISGUISED, UNRELATED, starter=starter)
    assert max(scores(comparison).values()) < 0.1
    assert comparison.same == []


def test_the_same_work_on_top_of_a_starter_is_wholly_alike():
    starter = example("original.c").partition("int main")[0]
    texts = starter + UNRELATED, starter + UNRELATED, starter + HELPER
    comparison = compare(*texts, starter=[SourceFile("starter.c", starter.encode())])
    found = scores(comparison)
    assert found["s0", "s1"] > 0.9
    assert found["s0", "s2"] < 0.1
    assert comparison.pairs[0].a.program.given_lines >= {4, 5, 6}


def test_supplied_code_counts_for_nothing_as_a_file_or_pasted_in():
    supplied = (SourceFile("given.c", ORIGINAL.encode()),)
    assignment = replace(grader.load_assignment("c-functions"), supplied=supplied)
    with_file = work("s1", UNRELATED)
    files = (*with_file.submission.files, SourceFile("given.c", (ORIGINAL + HELPER).encode()))
    with_file = replace(with_file, submission=replace(with_file.submission, files=files))
    comparison = similarity.compare([work("s0", ORIGINAL + HELPER), with_file], assignment)
    assert scores(comparison)["s0", "s1"] < 0.1


def test_functions_that_the_class_was_asked_for_count_though_main_skips_them():
    functions, _, rest = ORIGINAL.partition("int main")
    only_sorts = functions + "int main" + rest.replace("largest(values, count)", "0")
    (pair,) = compare(ORIGINAL, only_sorts).pairs
    assert {4, 5, 6} <= {line for block in pair.blocks for line in block.b_lines}


def test_nearly_empty_work_never_tops_the_list():
    empty = "#include <stdio.h>\nint main(void) {\n    return 0;\n}\n"
    found = scores(compare(empty, empty, ORIGINAL, DISGUISED, UNRELATED))
    assert found["s0", "s1"] < 0.4 < found["s2", "s3"]


def test_a_small_task_and_a_small_class_are_told():
    small_task, small_class = compare("print(1)", "print(2)", path="a.py").cautions
    assert "too small" in small_task
    assert "only 2 submissions" in small_class


def test_a_program_split_over_files_matches_the_whole():
    functions, main, rest = ORIGINAL.partition("int main")
    files = SourceFile("a.c", (main + rest).encode()), SourceFile("lib/b.h", functions.encode())
    split = similarity.Work(replace(work("s1", "").submission, files=files))
    (pair,) = similarity.compare([work("s0", ORIGINAL), split]).pairs
    assert pair.is_same


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ("MAIN.C", ORIGINAL.replace("\n", "\r\n").encode("utf-16")),
        ("main.c.txt", ORIGINAL.rstrip().encode("utf-8-sig")),
        ("answer.txt", ORIGINAL.replace("\n", "\r").encode()),
    ],
    ids=["utf-16", "txt-added", "misnamed"],
)
def test_how_a_file_was_saved_does_not_matter(path, data):
    saved = similarity.compare([work("s0", DISGUISED), work("s1", data, path)])
    assert scores(saved) == scores(compare(DISGUISED, ORIGINAL))


def test_rare_wrong_answers_and_wording_are_evidence_and_common_ones_are_not(generated):
    def graded(one, behaviour):
        check = CheckResult("sum", "Adds up", Status.FAILED, 0, 0, 1, behaviour=behaviour)
        return replace(one, result=Result("lab", "", (), True, 0, 1, 0, (check,)))

    plain = [work("s0", ORIGINAL), work("s1", ORIGINAL + HELPER), *generated[0][:8]]
    behaviours = ["odd", None, "odd", *["usual"] * 7]
    comparison = similarity.compare(map(graded, plain, behaviours))
    (pair,) = [pair for pair in comparison.pairs if pair.answers]
    assert (pair.a.title, pair.b.title) == ("s0", "student0000")
    assert [(same.check, same.alike, same.failing) for same in pair.answers] == [("Adds up", 2, 10)]
    assert "// keep on reading untill the end" in comparison.pairs[0].wording
    assert scores(comparison) == scores(similarity.compare(plain))


def test_unreadable_work_is_named_and_the_rest_is_compared():
    works = [work("pdf", "%PDF-1.4", "a.pdf"), work("huge", "int a;\n" * 200_000)]
    comparison = similarity.compare([*works, work("s0", ORIGINAL), work("s1", DISGUISED)])
    problems = [entry.problem for entry in comparison.entries]
    assert "a.pdf" in problems[0]
    assert "over the limit" in problems[1]
    assert scores(comparison)["s0", "s1"] == scores(compare(ORIGINAL, DISGUISED))["s0", "s1"]


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("a.c", "int main() { " + "a = " * 5000 + "1; }", "nested past the limit"),
        pytest.param(
            "a.py",
            "if a:\n" + " #\n" * 200_000 + " b",
            "could not be read within",
            marks=pytest.mark.slow,
        ),
    ],
    ids=["nesting", "parsing"],
)
def test_code_that_would_take_too_long_stops_at_a_limit(path, text, cause):
    assert cause in compare(text, path=path).entries[0].problem


def test_a_notebook_is_compared_by_its_code_cells():
    cells = [{"cell_type": "code", "source": [example("original.py")]}]
    notebook = work("s0", json.dumps({"cells": cells}), "lab.ipynb")
    (pair,) = similarity.compare([notebook, work("s1", example("original.py"), "a.py")]).pairs
    assert pair.is_same


def test_deep_and_repetitive_code_is_compared():
    deep = "int main() { int a = 1; return " + "(a + " * 3000 + "1" + ")" * 3000 + "; }"
    (pair,) = compare(deep, deep).pairs
    assert sum(block.tokens for block in pair.blocks) == len(pair.a.program.tokens)


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=10)
@given(data=st.data())
def test_damaged_code_gets_a_score_and_blocks_within_its_lines(suffix, data):
    text = example(f"original{suffix}")
    start, end = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
    damaged = text[:start] + data.draw(st.text("(){}[]\"'#=+:.\\\n aé", max_size=9)) + text[end:]
    comparison = compare(text, damaged, path=f"main{suffix}")
    assert 0 <= scores(comparison)["s0", "s1"] <= 1
    lines = [n for pair in comparison.pairs for block in pair.blocks for n in block.b_lines]
    assert max(lines, default=0) <= damaged.count("\n")
