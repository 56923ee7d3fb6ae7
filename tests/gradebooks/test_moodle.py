"""Worksheets in other languages, with teams and with deadlines of a student's own."""

import csv
import io
from datetime import datetime

import pytest

from grader.adjust import read_adjustments
from grader.adjust.people import Person
from grader.course.roll import settle, take_roll
from grader.gradebooks import match, read_gradebook
from grader.intake.download import Download
from grader.intake.handin import Handin
from grader.model import Result

RULES = b"format: 1\ndue: 2026-09-14 23:59\ntimezone: Europe/Berlin\nlate: {percent_per_day: 10}"
# The header; then the identifier, two statuses, an extension, yes, no and a time on day {}.
LANGUAGES = {
    "en": (
        "Identifier|Full name|Email address|Status|Allow submissions from|Due date|Cut-off date|"
        "Group|Grade|Maximum Grade|Grade can be changed|Last modified (submission)|"
        "Last modified (grade)|Feedback comments",
        "Participant |Submitted for grading|Draft (not submitted)|Extension granted until:|Yes|No|"
        "Thursday, {} September 2026, 10:00 AM",
    ),
    "de": (
        "ID|Vollständiger Name|E-Mail-Adresse|Status|Abgabebeginn|Fälligkeitsdatum|Letzte Abgabe|"
        "Gruppe|Bewertung|Bestwertung|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|"
        "Zuletzt geändert (Bewertung)|Feedback als Kommentar",
        "Teilnehmer/in|Zur Bewertung abgegeben|Entwurf (nicht abgegeben)|Verlängert bis:|Ja|Nein|"
        "Donnerstag, {}. September 2026, 10:00",
    ),
    "ru": (
        "Идентификатор|Полное имя|Почта|Состояние|Начало|Срок|Конец|Команда|Оценка|Максимум|"
        "Оценка может быть изменена|Изменено (ответ)|Изменено (оценка)|Отзыв",
        "Участник|Отправлено|Черновик (не отправлено)|Срок продлен до:|Да|Нет|"
        "четверг, {} сентября 2026, 10:00",
    ),
    "ja": (
        "ID|フルネーム|メール|ステータス|開始|終了|遮断|グループ|評点|最大評点|評定は変更可能です|"
        "最終更新日時 (提出)|最終更新日時 (評定)|コメント",
        "参加者|評定のために提出済み|下書き (未提出)|次の日時まで延長が許可されました:|Yes|No|"
        "2026年 09月 {}日(木曜日) 10:00",
    ),
}


def worksheet(language, groups=("Rot", "Rot", "R&D", "Blau")):
    header, words = (part.split("|") for part in LANGUAGES[language])
    who, submitted, draft, extended, yes, no, time = words
    late, due = time.format(17), time.format(14)
    statuses = [submitted, f"{submitted} - {extended} {late} -  - ", submitted, draft]
    rows = [
        [f"{who}{n}", f"Student {'ABCD'[n - 1]}", f"student0{n}@example.edu", statuses[n - 1]]
        for n in (1, 2, 3, 4)
    ]
    for n, row in enumerate(rows):
        row += [time.format(1), late if n == 2 else due, "", groups[n], "", "10.00"]
        row += [no if n == 3 else yes, late, "-", ""]
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return read_gradebook(text.getvalue().encode(), "worksheet.csv", ["lab"])


def folders(*named):
    return [Person(name, name, (), "Moodle", str(id)) for name, id in named]


def rows_of(book, people):
    return {who: [row.index for row in rows] for who, rows in match(book, people, {}).rows.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_column_is_read(language):
    book = worksheet(language)
    assert (book.column.index, book.comment_column) == (8, 13)
    first, last = book.rows[0], book.rows[3]
    assert (first.person.name, first.person.ids) == ("Student A", ("student01@example.edu",))
    assert (first.submitted, first.group, first.maximum) == (datetime(2026, 9, 17, 10), "Rot", 10)
    assert (first.draft, first.locked, last.draft, bool(last.locked)) == (False, None, True, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_teams_grade_goes_to_its_members_whatever_its_id(language):
    teams = folders(("Rot", 4), ("Blau", 1), ("Ramp;D", 2), ("Aufgelöst", 3))
    assert rows_of(worksheet(language), teams) == {"Rot": [0, 1], "Blau": [3], "Ramp;D": [2]}


def test_older_team_folders_go_by_the_participant():
    members = folders(("Rot-Student A", 1), ("Ramp;D-Teilnehmerin", 3))
    assert rows_of(worksheet("de"), members) == {"Rot-Student A": [0], "Ramp;D-Teilnehmerin": [2]}


def test_groups_that_differ_only_in_punctuation_are_kept_apart():
    book = worksheet("en", ("Team 1.1", "Team 11", "A/B", "AB"))
    teams = folders(("Team 11", 1), ("Team 1.1", 2), ("AB", 3))
    assert rows_of(book, teams) == {"Team 11": [1], "Team 1.1": [0]}


def test_a_student_who_changed_name_is_found_among_others_who_did_not():
    people = folders(("Student A", 1), ("Student B", 2), ("Married Name", 3))
    assert rows_of(worksheet("en"), people)["Married Name"] == [2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_extensions_and_overridden_due_dates_hold(language):
    people = folders(("Student A", 1), ("Student B", 2), ("Student C", 3))
    download = Download("Moodle download", [Handin(person, ()) for person in people], ())
    roll = take_roll(download, worksheet(language), read_adjustments(RULES, "adjust.yaml"))
    perfect = Result("lab", "", ("a.c",), True, 10, 10, 10, ())
    assert [settle(perfect, seat, roll.rules, {}).score for seat in roll.seats] == [7, 10, 10]
    assert roll.warnings == ["The worksheet's later deadline was used for Student B and Student C."]
