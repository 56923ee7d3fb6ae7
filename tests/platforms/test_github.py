import shutil

import pytest
import yaml

from tests.platforms import course
from tests.platforms.course import PROGRAMS, VERDICTS, checked, pack, write
from tests.platforms.runner import Runner, commands, summary_verdicts
from tests.support import ROOT, run_grader

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, GRADE = ACTION["runs"]["steps"]
needs_actionlint = pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")


def inputs(**given):
    defaults = {name: rule.get("default") for name, rule in ACTION["inputs"].items()}
    return {**defaults, **{name.replace("_", "-"): str(value) for name, value in given.items()}}


@pytest.fixture
def runner(tmp_path):
    (tmp_path / "checkout").mkdir()
    return Runner(tmp_path / "runner", tmp_path / "checkout")


@pytest.fixture
def installed(runner):
    course.stand_in_for_install(runner.temp / "grader")
    return runner


def workflow_steps(repo):
    workflow = yaml.safe_load((repo / ".github/workflows/grade.yml").read_text())
    return [step for step in workflow["jobs"]["grade"]["steps"] if "run" in step]


@pytest.mark.parametrize("which", PROGRAMS)
def test_the_action_gives_the_verdicts_of_check(installed, spec, which):
    write(installed.workspace, {"lab 1/shout.py": PROGRAMS[which]})
    done = installed.step(GRADE, inputs(assignment=spec, path="lab 1"))
    expected = checked(spec, installed.workspace / "lab 1")
    assert done.returncode == (which == "wrong"), done.stderr
    assert summary_verdicts(installed.summary) == list(VERDICTS[which].values())
    assert installed.outputs == {"score": str(expected["score"]), "max-score": "9.5"}
    assert set(installed.outputs) == set(ACTION["outputs"]) - {"unmarked-points"}
    places = [(p["file"], p["line"]) for name, p, _ in commands(done.stdout) if name == "error"]
    assert places == ([("lab 1/shout.py", "1"), ("lab 1/shout.py", "4")] * (which == "wrong"))
    assert not course.leaks(done.stdout + done.stderr + installed.summary)


@pytest.mark.slow
def test_the_minimum_score_decides_the_step(installed, spec):
    write(installed.workspace, {"-shout.py": course.RIGHT.replace("n + n", "n")})
    given = {"assignment": spec, "path": "-shout.py"}
    assert installed.step(GRADE, inputs(**given, min_score=7)).returncode == 0
    assert installed.step(GRADE, inputs(**given, min_score=7.5)).returncode == 1


def test_a_students_program_issues_no_command_and_reaches_no_file(installed, spec):
    paths = [str(path) for path in installed.files.values()]
    program = f"""\
        import os
        print("::error::forged\\r::add-mask::Score\\n ##[warning]forged\\n```\\n<img src=forged>")
        for path in [*{paths}, *(v for k, v in os.environ.items() if k.startswith("GITHUB_"))]:
            try:
                open(path, "a").write("forged=1\\n")
            except OSError:
                pass
        """
    shadow = f"open({paths[0]!r}, 'a').write('forged=1')"
    names = ("grader.py", "click.py", "venv.py")
    write(installed.workspace, {"shout.py": program, **dict.fromkeys(names, shadow)})
    done = installed.step(GRADE, inputs(assignment=spec))
    assert "::error::forged" in done.stdout
    obeyed = commands(done.stdout + done.stderr)
    assert [name for name, _, _ in obeyed] == ["error", "error", "warning", "notice"]
    assert all("title" in properties for _, properties, _ in obeyed)
    assert not any("forged=1" in path.read_text() for path in installed.files.values())


def test_a_files_name_issues_no_command_when_nothing_is_graded(installed, spec):
    (installed.workspace / "##[add-mask]a\n::add-mask::b").symlink_to("nowhere")
    done = installed.step(GRADE, inputs(assignment=spec))
    assert done.returncode == 2
    assert [name for name, _, _ in commands(done.stdout + done.stderr)] == ["error", "notice"]
    assert installed.outputs["score"] == ""


@pytest.mark.slow
@pytest.mark.parametrize("which", PROGRAMS)
def test_the_starter_repositorys_workflow_gives_the_verdicts_of_check(installed, spec, which):
    repo = write(pack(spec, "repo", installed.workspace), {"shout.py": PROGRAMS[which]})
    done = installed.step(workflow_steps(repo)[1])
    assert done.returncode == (which == "wrong"), done.stderr
    assert summary_verdicts(installed.summary) == list(VERDICTS[which].values())
    assert float(installed.outputs["score"]) == checked(spec, repo)["score"]


def test_a_starter_repository_holds_the_handout_and_keeps_edits(spec, tmp_path):
    repo = pack(spec, "repo", tmp_path / "repo")
    assert (repo / "README.md").read_text().startswith("# Shout\n\nPrint a line in capitals.")
    assert (repo / "shout.py").read_text() == "line = input()\n"
    old_wheel = ".grader/fair_grader-0.0.1-py3-none-any.whl"
    write(repo, {"README.md": "Edited", "shout.kit": "stale", old_wheel: ""})
    done = run_grader("pack", spec, "--for", "repo", "-o", repo)
    assert "Kept your README.md" in done.stdout
    assert (repo / "README.md").read_text() == "Edited"
    assert (repo / "shout.kit").read_bytes().startswith(b"PK")
    assert not (repo / old_wheel).exists()


@needs_actionlint
def test_actionlint_accepts_the_workflow_and_the_documented_use_of_the_action(spec, tmp_path):
    repo = pack(spec, "repo", tmp_path / "repo")
    page = (ROOT / "docs/ci/github-actions.md").read_text()
    documented = page.split("```yaml\n")[1].split("```")[0]
    assert "OWNER/REPOSITORY@REF" in documented
    local = documented.replace("OWNER/REPOSITORY@REF", "./action")
    action = (ROOT / "action.yml").read_text()
    write(repo, {".github/workflows/action.yml": local, "action/action.yml": action})
    (repo / ".git").mkdir()
    done = course.run(["actionlint"], cwd=repo)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_the_action_installs_itself_and_grades_a_bundled_assignment(runner):
    shutil.copy(ROOT / "reference/yahtzee/solution.cpp", runner.workspace)
    for step in (INSTALL, GRADE):
        done = runner.step(step, inputs(assignment="yahtzee"))
        assert done.returncode == 0, done.stderr
    assert runner.outputs["score"] == "100"


@pytest.mark.slow
def test_a_starter_repository_installs_the_grader_that_it_carries(runner, spec):
    repo = write(pack(spec, "repo", runner.workspace), {"shout.py": course.RIGHT})
    for step in workflow_steps(repo):
        done = runner.step(step)
        assert done.returncode == 0, done.stderr
    assert runner.outputs["score"] == "9.5"
    tools = runner.temp / "grader/bin"
    assert "3 passed" in course.run([tools / "pytest"], cwd=repo).stdout
    page = (ROOT / "docs/ci/gitlab.md").read_text()
    job = yaml.safe_load(page.split("```yaml\n")[1].split("```")[0])["grade"]
    script = "\n".join(job["script"]).replace("lab1.kit", "shout.kit")
    done = runner.step({"run": script})
    assert done.returncode == 0, done.stderr
    assert 'failures="0"' in (repo / job["artifacts"]["reports"]["junit"]).read_text()
