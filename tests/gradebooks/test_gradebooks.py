import csv
import io
import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.adjust.people import Person
from grader.errors import InputError
from grader.gradebooks import Grade, fill, match, read_gradebook
from grader.gradebooks.sheet import read_number
from tests.gradebooks.exports import BLACKBOARD, BRIGHTSPACE, CANVAS, EXPORTS, MOODLE, cells


def read(text, column=None):
    data = text.encode() if isinstance(text, str) else text
    return read_gradebook(data, "export.csv", ("Yahtzee scoring", "yahtzee"), column)


def saved(rows, encoding="utf-8", separator=",", line_end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def with_commas(rows):
    return [[re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell) for cell in row] for row in rows]


def fill_two(book, comment=""):
    return fill(book, [Grade(book.rows[0], 86.25, 100, comment), Grade(book.rows[1], 0, 100)])


@pytest.mark.parametrize("lms", EXPORTS)
@pytest.mark.parametrize(
    "style",
    [
        {"encoding": "utf-8-sig", "line_end": "\r\n"},
        {"encoding": "utf-16", "separator": "\t"},
        {"encoding": "utf-16-be"},
        {"encoding": "cp1252", "separator": ";"},
        {"line_end": "\r"},
    ],
)
def test_an_export_is_written_back_as_it_was_saved(lms, style):
    localise = with_commas if style.get("separator") == ";" else list
    expected = localise(cells(fill_two(read(EXPORTS[lms])).data.decode()))
    rows = localise(cells(EXPORTS[lms]))
    messy = [["Autumn grades", ""], [], *rows[:2], [""] * len(rows[0]), *rows[2:], []]
    assert fill_two(read(saved(messy, **style))).data == saved(expected, **style)


@pytest.mark.parametrize("lms", EXPORTS)
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_scores_are_scaled_and_other_grades_stay(lms, case):
    book = read(case(EXPORTS[lms]))
    after = read(fill_two(book).data)
    assert book.lms == lms
    column = [after.sheet.rows[row.index][after.column.index] for row in after.rows]
    assert column == ["8.63", "0.00", "7.00"]


def test_blackboard_keeps_every_field_quoted():
    expected = BLACKBOARD.replace("Needs Grading", "8.63", 1).replace("Needs Grading", "0.00")
    assert fill_two(read(BLACKBOARD)).data.decode() == expected


def test_cells_that_must_not_change():
    excused = fill_two(read(CANVAS.replace("19.50,,", "19.50,EX,")))
    assert cells(excused.data.decode())[3][6] == "EX"
    assert (excused.written, "is excused" in excused.warnings[0]) == (1, True)
    assert fill_two(read(MOODLE.replace("Yes", "No"))).written == 0


def test_a_replaced_grade_and_a_capped_one_are_reported():
    book = read(MOODLE)
    filled = fill(book, [Grade(book.rows[2], 120, 100)])
    assert cells(filled.data.decode())[3][4] == "10.00"
    assert "the most that Moodle takes" in filled.warnings[0]
    assert "had 7 and now has 10" in filled.warnings[1]


def test_a_comment_is_escaped_and_added_once_after_what_is_there():
    once = fill_two(read(MOODLE), "<script> & =1+1").data
    assert cells(once.decode())[1][9] == "<p>Good</p><p>&lt;script&gt; &amp; =1+1</p>"
    assert fill_two(read(once), "<script> & =1+1").data == once


def test_a_name_that_is_a_formula_stays_text():
    filled = fill_two(read(CANVAS.replace("One, Student", "=1+1")))
    assert cells(filled.data.decode())[3][0] == "'=1+1"


def test_choosing_the_column():
    two = CANVAS.replace("Essay", "Yahtzee draft")
    assert read(two).column.id == "5501"
    assert read(two, "yahtzee DRAFT").column.id == read(two, "5500").column.id == "5500"
    assert read(CANVAS.replace("Yahtzee", "Lab 11: Yahtzee")).column.id == "5501"
    with pytest.raises(InputError, match=r"(?s)more than one.*--column.*\(5500\).*\(5501\)"):
        read(CANVAS.replace("Essay", "Yahtzee"))
    with pytest.raises(InputError, match="Did you mean 'Essay'"):
        read(CANVAS, "Esay")


@pytest.mark.parametrize("title", ["Pre-Lab 1", "Lab 1.5", "Lab 1 Quiz"])
def test_grades_for_other_work_are_not_replaced_unasked(title):
    export = BRIGHTSPACE.replace("Yahtzee", title).encode()
    with pytest.raises(InputError, match="--column"):
        read_gradebook(export, "export.csv", ("Lab 1",), None)
    assert read_gradebook(export, "export.csv", ("Lab 1",), title).column.title == title


def test_a_lone_column_of_another_name_is_taken_only_if_it_is_empty():
    other = BRIGHTSPACE.replace("Yahtzee", "Lab 1")
    assert read(other.replace("7.00", "")).column.title == "Lab 1"
    with pytest.raises(InputError, match="no column matches"):
        read(other)


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        ("", "empty"),
        (b"PK\3\4", "Save it as CSV"),
        ("a,b\n1,2\n", "not a gradebook export"),
        (CANVAS.replace("10.00", "0.00"), "Points Possible is '0.00'"),
        (CANVAS.replace('"One, Student"', "One, Student"), "more cells than the header"),
        (MOODLE.replace(",Student Three", ',"Student Three'), "never closed"),
        (BRIGHTSPACE.replace("MaxPoints:10", ""), "MaxPoints is missing"),
        (BLACKBOARD.replace("10 Score", "10 Letter"), "shown as Letter"),
        (MOODLE.replace("Maximum Grade", "Scale"), "graded on a scale"),
        (MOODLE.split("\n")[0], "no students"),
    ],
)
def test_a_bad_export_names_the_cause(export, cause):
    with pytest.raises(InputError, match=cause):
        read(export)


@pytest.mark.parametrize(
    ("text", "mark", "number"),
    [("1,000", ".", 1000), ("1.000,50", ",", 1000.5), ("8,5", ".", 8.5), ("EX", ".", None)],
)
def test_numbers(text, mark, number):
    assert read_number(text, mark) == number


def matched(export, *people, pinned=None):
    found = match(read(export), people, pinned or {})
    return {label: [row.index for row in rows] for label, rows in found.rows.items()}, found


def test_an_id_decides_and_a_name_never_overrules_it():
    right = Person("a", "twöstudent", (), "Canvas", "4101")
    dropped = Person("b", "threestudent", (), "Canvas", "4999")
    rows, found = matched(CANVAS, right, dropped)
    assert (rows, list(found.unmatched)) == ({"a": [2]}, ["b"])
    assert [row.person.lms_id for row in found.absent] == ["4102", "4103"]


@pytest.mark.parametrize("lms", EXPORTS)
@pytest.mark.parametrize("folder", ["STUDENT02", "student02@example.edu", "twö_student"])
def test_a_plain_folder_matches_by_login_or_name(lms, folder):
    found = matched(EXPORTS[lms], Person(folder, folder, (folder,)))[1]
    assert "Twö" in found.rows[folder][0].person.name


def test_namesakes_are_not_guessed_but_can_be_pinned():
    twins = BRIGHTSPACE.replace("Twö", "One")
    person = Person("a", "Student One", (), "Brightspace download", "1002")
    rows, found = matched(twins, person)
    assert (rows, len(found.absent)) == ({}, 1)
    assert found.unmatched == {"a": "2 students in the gradebook have this name"}
    assert matched(twins, person, pinned={"a": "1001"})[0] == {"a": [0]}
    assert matched(BRIGHTSPACE, person, Person("b", "Student One"))[0] == {}


def test_a_namesake_with_another_student_number_is_someone_else():
    assert matched(BRIGHTSPACE, Person("a", "Student One", ("2002",)))[0] == {}
    lettered = BRIGHTSPACE.replace("1001", "S1001")
    assert matched(lettered, Person("a", "Student One", ("S7777",)))[0] == {}
    assert matched(lettered, Person("a", "Student One", ("sone",)))[0] == {"a": [0]}


def test_a_time_that_could_mean_two_days_is_kept_for_the_warning():
    export = "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\n"
    export += "Participant 1,Student One,,10,9/10/2026 0:05\n"
    assert [(r.submitted, r.unclear_time) for r in read(export).rows] == [(None, "9/10/2026 0:05")]


def test_a_moodle_group_id_is_not_a_participant_id():
    team = Person("t", "Team Red", (), "Moodle", "7003")
    grouped = MOODLE.replace("Status", "Group").replace("Submitted for grading", "Team Red")
    assert matched(grouped, team)[0] == {"t": [0, 1]}
    assert matched(MOODLE, team)[0] == {}


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(list(EXPORTS.values())),
    st.integers(0, 600),
    st.text('",;\n\r\0.1x', max_size=3),
)
def test_a_damaged_export_is_read_or_refused(export, at, noise):
    try:
        book = read(export[:at] + noise + export[at + 1 :])
    except InputError as error:
        assert str(error).startswith("export.csv: ")
    else:
        assert fill(book, [Grade(row, 50, 100) for row in book.rows]).written == len(book.rows)


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([float(c) if re.fullmatch(r"[\d.]+", c) else c or None for c in row])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("lms", EXPORTS)
def test_a_workbook_is_read_and_comes_back_as_csv(lms):
    data = workbook([["Notes", "for me"]], [["Autumn"], [], *cells(EXPORTS[lms])])
    book = read_gradebook(data, "export.xlsx", ["Yahtzee"])
    assert [row.person for row in book.rows] == [row.person for row in read(EXPORTS[lms]).rows]
    after = read(fill_two(book).data)
    column = [after.sheet.rows[row.index][after.column.index] for row in after.rows]
    assert (column, book.suffix) == (["8.63", "0.00", "7"], ".csv")


@pytest.mark.slow
def test_a_workbook_that_claims_a_vast_size_is_refused():
    book = openpyxl.Workbook()
    for row in range(1, 400):
        book.active.cell(row, 16_000, "x")
    saved = io.BytesIO()
    book.save(saved)
    with pytest.raises(InputError, match="limit of 5,000,000 cells"):
        read(saved.getvalue())


def test_a_guessed_encoding_is_said_and_a_named_one_is_obeyed():
    data = BRIGHTSPACE.replace("Twö", "Wałęsa").encode("cp1250")
    assert "taken to be Windows-1252, which gives 'Wa³êsa'" in fill_two(read(data)).warnings[0]
    named = read_gradebook(data, "export.csv", ["Yahtzee"], encoding="windows-1250")
    assert (named.rows[1].person.name, fill_two(named).warnings) == ("Wałęsa, Student", [])


def test_canvas_settings_that_would_change_a_score_are_warned_of():
    book = read(CANVAS)
    assert fill_two(book).warnings == []
    assert "late policy" in fill(book, [Grade(book.rows[0], 90, 100, penalised=True)]).warnings[0]
    assert "Complete/Incomplete" in fill_two(read(CANVAS.replace("7.00", "10.00"))).warnings[0]


def test_an_id_with_another_students_name_is_not_believed():
    assert matched(CANVAS, Person("a", "Student Three", ("S1001",)))[0] == {}
