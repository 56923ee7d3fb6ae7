import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader import cache
from grader.languages.cpp.commands import Compilation
from grader.running.program import Program
from grader.spec import load_assignment
from tests.grading import copied, copy_of, edited, grade_source, solution


@pytest.fixture
def entries(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "grader-entries"


def test_a_damaged_entry_is_a_miss(entries):
    cache.put("small", b"data")
    cache.put_file("large", b"data")
    assert (cache.get("small"), cache.get_file("large").read_bytes()) == (b"data", b"data")
    for name in ("small", "large.file"):
        (entries / name).write_bytes((entries / name).read_bytes()[:-1] + b"X")
        os.utime(entries / name, (1, 1))
    assert (cache.get("small"), cache.get_file("large")) == (None, None)


def test_a_cache_that_cannot_be_written_is_only_slow(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path / "file" / "cache"))
    assert cache.remember("name", lambda: b"made") == b"made"


def test_it_stays_under_its_cap_and_keeps_what_is_in_use(entries, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE_MB", "1")
    cache.put("favourite", b"x")
    for number in range(100):
        cache.put(f"entry{number}", bytes(50_000))
        assert cache.get("favourite") == b"x"
        assert sum(path.stat().st_size for path in entries.iterdir()) <= 2**20
    assert cache.get("entry0") is None


def test_writers_never_show_a_reader_a_mixture(entries):
    def write_and_read(number):
        cache.put("shared", bytes([number]) * 100_000)
        return len(set(cache.get("shared")))

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write_and_read, range(100))) == {1}


@pytest.mark.slow
def test_results_are_the_same_with_the_cache_off_cold_warm_and_damaged(entries, monkeypatch):
    right = solution("skunk")
    sources = [
        edited(right, "        total = 0;\n", ""),
        edited(right, "int curly = 0;", "int curly;"),
        edited(right, "<< worth <<", "<< wroth <<"),
        edited(right, "std::cout << worth", "std::cout >> worth"),
    ]

    def results(mark=""):
        return [grade_source("skunk", source + mark) for source in sources]

    cold = results()
    assert list(entries.glob("*.file")), "no header was precompiled"
    assert results() == cold == results("// compiled again, with the header")
    for path in entries.iterdir():
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert results()[::2] == cold[::2]
    monkeypatch.setenv("GRADER_CACHE", "off")
    assert results() == cold


def test_new_points_need_no_rerun_but_a_new_referee_does(tmp_path, monkeypatch):
    assert grade_source("skunk", solution("skunk")).score == 100
    monkeypatch.setattr(Compilation, "run", None)
    with monkeypatch.context() as patch:
        patch.setattr(Program, "run", None)
        repointed = copied("skunk", tmp_path / "points", "points: 14", "points: 20")
        assert grade_source(repointed, solution("skunk")).score == 106
    spec = copy_of("skunk", tmp_path / "referee")
    rules = tmp_path / "referee" / "reference" / "skunk" / "rules.py"
    rules.write_text(edited(rules.read_text(), "else first + second", "else first * second"))
    assert grade_source(load_assignment(spec), solution("skunk")).score == 90
